"""Where the engine meets these rules."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

import msgspec

from game.board.grid import Cell
from game.board.sight import Posture
from game.board.tariff import Tariff
from game.engine.components import Attack, Component, Entity, Footing, Harm, Move, Turn, Weapon
from game.engine.ruleset import Halt, Ruleset
from game.engine.scene import Scene
from game.engine.table import Table
from game.errors import look_up
from game.protocol.decision import FigureId
from game.protocol.forecast import Prospect, Reach
from game.protocol.sheet import Sheet
from game.protocol.terms import Terms, Wounding
from game.protocol.timeline import Column, Lane, Link
from game.protocol.view import Look, Pose, Result
from game.rulesets.challenges import (
    blows,
    character,
    clock,
    count,
    declaration,
    display,
    lanes,
    odds,
    stage,
    story,
)
from game.rulesets.challenges.actions.attacking import ChallengeWith
from game.rulesets.challenges.actions.casting import Cast, Teleport
from game.rulesets.challenges.actions.escaping import Block, Escape
from game.rulesets.challenges.actions.rallying import Rally
from game.rulesets.challenges.actions.waiting import JoinLate, Wait
from game.rulesets.challenges.actions.working import Work
from game.rulesets.challenges.armoury import INNATE, Armoury, Options, Track, Traits
from game.rulesets.challenges.components import Character, Insight, Means, Paradox
from game.rulesets.challenges.odds import Blow
from game.rulesets.challenges.sheet import sheet

_USUAL_TURNS = 24


class Challenges(Ruleset):
    id = "challenges"
    name = "Challenges"
    blurb = "Declare, count down from 15, tell the story. Fists, words and magic, in minutes."
    unit = "count"
    time_limit = _USUAL_TURNS * clock.TURN
    has_positions = False
    defeat = "Beat every opponent, or make them give way"
    uses_facing = False
    starting_distance = 5
    condition_components = (Paradox, Insight)
    terms = Terms(wound=Wounding("levels", 1, "bashing"))
    armoury_shape, options_shape, traits_shape = Armoury, Options, Traits
    armoury: Armoury

    def __init__(self, armoury: Mapping[str, Any], options: Mapping[str, Any]) -> None:
        self.armoury = msgspec.convert(armoury, Armoury)
        self.options = msgspec.convert(options, Options)
        self.armoury.check()
        self.scene = look_up("scene", self.options.scene, self.armoury.scenes)
        ways = {w: look_up("approach", w, self.armoury.approaches) for w in self.options.approaches}
        self.ways = tuple(ways.values())
        rotes = self.armoury.rotes.items()
        self.actions = (
            *(Work(number, *way) for number, way in enumerate(ways.items())),
            ChallengeWith("melee"),
            ChallengeWith("ranged"),
            *(Cast(key, rote) for key, rote in rotes if rote.effect != "escape"),
            ChallengeWith("brawl"),
            ChallengeWith("mental"),
            ChallengeWith("social"),
            Rally(),
            Block(),
            Escape(),
            *(Teleport(key, rote) for key, rote in rotes if rote.effect == "escape"),
            JoinLate(),
            Wait(),
        )

    def enlist(self, traits: Mapping[str, Any]) -> list[Component]:
        own = msgspec.convert(traits, Traits)
        self.armoury.check_figure(own)
        return [Character(own), Weapon(own.ranged_weapon or own.melee_weapon or INNATE["brawl"])]

    def begin(self, table: Table) -> None:
        declaration.begin(table)

    def turns(self, table: Table) -> Sequence[Turn]:
        return count.turns(table)

    def take_turn(self, table: Table, turn: Turn) -> None:
        count.take(table, turn)

    def tariff(self, scene: Scene, figure: FigureId, posture: Posture) -> Tariff:
        return stage.TARIFF

    def halted(self, table: Table, figure: FigureId, halt: Halt) -> None:
        table.drop(figure, Move, Footing)

    def resolve(self, table: Table, attack: Entity) -> None:
        flying = table.get(attack, Attack)
        assert flying.target is not None
        blows.meet(table, Blow(flying.attacker, flying.target, table.get(attack, Means).weapon))

    def harmed(self, table: Table, entity: Entity, harm: Harm) -> None:
        blows.harmed(table, harm)

    def outcome(self, scene: Scene, usual: Result | None) -> Result | None:
        return story.outcome(scene, usual)

    def story(self, table: Table, result: Result) -> Sequence[str]:
        return story.tell(table, result)

    def clock(self, tick: int) -> str:
        return clock.heading(tick)

    def when(self, tick: int, now: int) -> str:
        return clock.when(tick, now)

    def health(self, scene: Scene, figure: FigureId) -> float:
        return character.condition(scene, figure).share

    def look(self, scene: Scene, figure: FigureId) -> Look:
        return display.look(scene, figure)

    def sheet(self, scene: Scene, figure: FigureId) -> Sheet:
        return sheet(scene, figure)

    def columns(self, scene: Scene) -> Sequence[Column]:
        return lanes.columns(scene)

    def lanes(self, scene: Scene) -> Sequence[Lane]:
        return lanes.lanes(scene)

    def lead(self, scene: Scene) -> float:
        return lanes.lead(scene)

    def links(self, scene: Scene) -> Sequence[Link]:
        return lanes.links(scene)

    def range_of(self, scene: Scene, figure: FigureId, ticks: int | None) -> Mapping[Cell, Reach]:
        return {}

    def prospect(
        self, scene: Scene, attacker: FigureId, target: FigureId, attacker_at: Pose, target_at: Pose
    ) -> Prospect:
        """Its best attack. Where either of them stands makes no difference."""
        tries = (Blow(attacker, target, each) for each in character.arsenal(scene, attacker))
        seen = [odds.outlook(scene, blow) for blow in tries if not odds.out_of_reach(scene, blow)]
        if not seen or not character.is_in(scene, attacker):
            return Prospect(period=clock.TURN)
        best = max(seen, key=lambda each: each.harm + each.down)
        return Prospect(best.check.chance, best.harm, best.down, clock.TURN)

    def joined(self, table: Table, figure: FigureId) -> None:
        declaration.join(table, [figure])

    def wound_locations(self, traits: Mapping[str, Any]) -> Sequence[str]:
        return get_args(Track)
