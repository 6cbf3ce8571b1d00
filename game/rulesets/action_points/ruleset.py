"""Where the engine meets these rules."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from game.board.grid import Cell
from game.board.sight import Posture
from game.board.tariff import Leg, Tariff
from game.engine.components import Advance, Component, Entity, Footing, Harm, Turn, Weapon
from game.engine.facing import aspect_of
from game.engine.ruleset import Halt, Ruleset, Threat
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.forecast import Prospect, Reach
from game.protocol.sheet import Sheet
from game.protocol.timeline import Column, Lane
from game.protocol.view import Area, Look, Pose, Result
from game.rulesets.action_points import (
    aftermath,
    aiming,
    breach,
    display,
    figures,
    initiative,
    lanes,
    mastering,
    movement,
    responses,
    triggers,
    turns,
)
from game.rulesets.action_points.actions.attacking import Fire, Melee
from game.rulesets.action_points.actions.ending import EndTurn, KeepWatch, Retreat
from game.rulesets.action_points.actions.magic import Cast, Mend, TapMana
from game.rulesets.action_points.actions.moving import ChangeStance, TurnRound, Walk, WorkDoor
from game.rulesets.action_points.actions.readying import ChangeWeapon, Nock, Reload, SetUp, Unload
from game.rulesets.action_points.actions.tasks import Search, Work
from game.rulesets.action_points.armoury import Armoury, Options, Traits
from game.rulesets.action_points.components import Dash, Noticed, Pack, Points
from game.rulesets.action_points.harm import harmed
from game.rulesets.action_points.numbers import ID, card
from game.rulesets.action_points.sheet import sheet


class ActionPoints(Ruleset):
    id = ID
    name = "Action Points"
    blurb = "Three actions a turn on a d12. Hold one back to dodge or shoot out of turn."
    unit = "round"
    time_limit = 20
    starting_distance = 10
    short_absence = 0
    order_components = (Footing, Noticed, Dash)
    condition_components, terms = mastering.CONDITION, mastering.TERMS
    armoury_shape, options_shape, traits_shape = Armoury, Options, Traits
    armoury: Armoury

    def __init__(self, armoury: Mapping[str, Any], options: Mapping[str, Any]) -> None:
        self.armoury = msgspec.convert(armoury, Armoury)
        self.options = msgspec.convert(options, Options)
        self.uses_facing = self.options.facing
        self.armoury.check()
        spells = self.armoury.spells.items()
        self.actions = (
            Walk(),
            Fire(),
            *((Mend if spell.kind == "mending" else Cast)(name) for name, spell in spells),
            Melee(),
            Work(),
            Nock(),
            Unload(),
            Reload(),
            TapMana(),
            SetUp(),
            ChangeWeapon(),
            TurnRound(),
            ChangeStance(),
            WorkDoor(),
            Search(),
            Retreat(),
            KeepWatch(),
            EndTurn(),
        )

    def enlist(self, traits: Mapping[str, Any]) -> list[Component]:
        figure = msgspec.convert(traits, Traits)
        self.armoury.check_figure(figure)
        return figures.outfit(self.armoury, figure)

    def begin(self, table: Table) -> None:
        breach.check(table)
        initiative.begin(table)

    def turns(self, table: Table) -> Sequence[Turn]:
        return turns.of_round(table)

    def take_turn(self, table: Table, turn: Turn) -> None:
        turns.take(table, turn)

    def tariff(self, scene: Scene, figure: FigureId, posture: Posture) -> Tariff:
        return movement.tariff(scene, posture)

    def stepped(self, table: Table, figure: FigureId, leg: Leg) -> None:
        turns.stepped(table, figure, moved=leg.cost > leg.turning)

    def halted(self, table: Table, figure: FigureId, halt: Halt) -> None:
        turns.halted(table, figure, halt)

    def resolve(self, table: Table, attack: Entity) -> None:
        triggers.launch(table, attack)

    def harmed(self, table: Table, entity: Entity, harm: Harm) -> None:
        harmed(table, entity, harm)

    def sighted(self, table: Table, figure: FigureId, enemy: FigureId, why: str) -> None:
        table.drop(figure, Advance)
        table.alert(figure, why, enemy)

    def threat(self, scene: Scene, figure: FigureId) -> Threat:
        """Anything that one of the fallen carries can be looted."""
        owners = (each for each in scene.figures() if each == figure or not scene.is_up(each))
        carried = (w for f in owners for w in (scene.get(f, Weapon), *scene.get(f, Pack).weapons))
        far = any(self.armoury.weapons[weapon.id].reach > 1 for weapon in carried)
        return "ranged" if far or figures.traits(scene, figure).spells else "melee"

    def story(self, table: Table, result: Result) -> Sequence[str]:
        return tuple(aftermath.story(table, result))

    def clock(self, tick: int) -> str:
        return f"Round {max(1, tick)}"

    def when(self, tick: int, now: int) -> str:
        return f"round {max(1, tick)}"

    def health(self, scene: Scene, figure: FigureId) -> float:
        return max(0, figures.hp(scene, figure)) / figures.traits(scene, figure).hp

    def look(self, scene: Scene, figure: FigureId) -> Look:
        return display.look(scene, figure)

    def sheet(self, scene: Scene, figure: FigureId) -> Sheet:
        return sheet(scene, figure)

    def columns(self, scene: Scene) -> Sequence[Column]:
        return lanes.columns(scene)

    def lanes(self, scene: Scene) -> Sequence[Lane]:
        return [lanes.lane(scene, figure) for figure in initiative.turn_order(scene)]

    def lead(self, scene: Scene) -> float:
        return lanes.present(scene)[0] - scene.tick

    def areas(self, scene: Scene) -> Sequence[Area]:
        cells = breach.cells(scene)
        return (Area("Open to space", "weather_windy", cells, card("breach"), True),) * bool(cells)

    def range_of(self, scene: Scene, figure: FigureId, ticks: int | None) -> Mapping[Cell, Reach]:
        return movement.reach(scene, figure, rounds=ticks or 1)

    def prospect(
        self, scene: Scene, attacker: FigureId, target: FigureId, attacker_at: Pose, target_at: Pose
    ) -> Prospect:
        """Without a Setup, which serves only one attack."""
        means, aspect = (
            aiming.usual_means(scene, attacker),
            aspect_of(scene, target_at, attacker_at),
        )
        period = (
            aiming.ap_per_attack(self.armoury.means(means)) / figures.traits(scene, attacker).ap
        )
        if not aiming.in_line(scene, means, attacker_at, target_at):
            return Prospect(period=period, aspect=aspect)
        strike = aiming.Strike(attacker, target, means)
        terms = aiming.terms(scene, strike, attacker_at, target_at)
        # Whoever is taking a turn has not yet held anything back.
        holds = not scene.get(target, Points).acting
        advantage = not (holds and responses.would_move(scene, strike, terms, attacker_at))
        end = terms.outlook(advantage)
        return Prospect(terms.check(advantage).chance, end.harm, end.down, period, aspect)

    def joined(self, table: Table, figure: FigureId) -> None:
        initiative.join(table, figure)

    def backdated(self, component: Component, ticks: int) -> Component:
        return mastering.backdated(component, ticks)

    def check_condition(self, component: Component) -> None:
        mastering.check_condition(self.armoury, component)
