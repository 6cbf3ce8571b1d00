"""Where the engine meets these rules."""

from collections.abc import Mapping
from typing import Any, ClassVar, get_args

import msgspec

from game.board.tariff import CostItem, Tariff
from game.board.terrain import Movement
from game.engine.components import Component, Footing, Move, Weapon
from game.engine.rules import (
    ClockRules,
    CombatRules,
    DisplayRules,
    EditingRules,
    MovementRules,
    always,
)
from game.engine.ruleset import Ruleset
from game.errors import look_up
from game.protocol.terms import Terms, Wounding
from game.rulesets.challenges import blows, character, count, declaration, lanes, odds, story
from game.rulesets.challenges.actions.attacking import ChallengeWith
from game.rulesets.challenges.actions.casting import Cast, Teleport
from game.rulesets.challenges.actions.escaping import Block, Escape
from game.rulesets.challenges.actions.rallying import Rally
from game.rulesets.challenges.actions.securing import Secure
from game.rulesets.challenges.actions.waiting import JoinLate, Wait
from game.rulesets.challenges.actions.working import Work
from game.rulesets.challenges.armoury import INNATE, Armoury, Options, Track, Traits
from game.rulesets.challenges.clock import TURN, heading, when
from game.rulesets.challenges.components import Character, Insight, Paradox
from game.rulesets.challenges.display import look, sheet, wound
from game.rulesets.challenges.numbers import NUMBERS

_USUAL_TURNS = 24
# Nobody walks, but a figure needs a cell to be in.
_GROUND = [kind for kind in get_args(Movement) if kind != "blocked"]
_FREE = Tariff(
    step=(CostItem("step", 1),) * 5, turn=(0,) * 5, terrain=tuple((kind, 0) for kind in _GROUND)
)


class Challenges(Ruleset):
    id = "challenges"
    unit = "count"
    time_limit = _USUAL_TURNS * TURN
    defeat = "Beat every opponent, or make them give way"
    uses_facing = False
    starting_distance = 5
    secret_options = "first_side_wins", "second_side_wins"
    armoury_shape, options_shape, traits_shape = Armoury, Options, Traits
    numbers = NUMBERS
    unarmed: ClassVar = {"melee_weapon": "", "ranged_weapon": "", "rotes": []}
    armoury: Armoury
    options: Options

    clock = ClockRules(
        heading=heading, when=when, turns=count.turns, take_turn=count.take, begin=declaration.begin
    )
    movement = MovementRules(
        tariff=always(_FREE),
        range_of=always({}),
        halted=lambda state, figure, _: state.drop(figure, Move, Footing),
    )
    combat = CombatRules(
        resolve=blows.resolve,
        harmed=blows.harmed,
        health=character.health,
        prospect=odds.prospect,
        soonest_attack=count.soonest_attack,
        outcome=story.outcome,
        story=story.tell,
    )
    display = DisplayRules(
        look=look,
        wound=wound,
        sheet=sheet,
        columns=lanes.columns,
        lanes=lanes.lanes,
        lead=lanes.lead,
        links=lanes.links,
    )
    editing = EditingRules(
        terms=Terms(wound=Wounding("levels", 1, "bashing")),
        condition_components=(Paradox, Insight),
        wound_locations=always(get_args(Track)),
        joined=lambda state, figure: declaration.join(state, [figure]),
    )

    def __init__(self, armoury: Mapping[str, Any], options: Mapping[str, Any]) -> None:
        super().__init__(armoury, options)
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
            Secure(),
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
