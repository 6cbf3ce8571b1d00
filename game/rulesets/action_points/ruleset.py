"""Where the engine meets these rules."""

from collections.abc import Mapping
from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from game.engine.components import Component, Footing, Weapon
from game.engine.explosives import Pouch, bare
from game.engine.rules import (
    ClockRules,
    CombatRules,
    DisplayRules,
    EditingRules,
    MovementRules,
    VisionRules,
    WatchRules,
)
from game.engine.ruleset import Ruleset
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.errors import look_up
from game.protocol.terms import Distance, Terms, Wounding
from game.rulesets.action_points import (
    aftermath,
    figures,
    initiative,
    lanes,
    responses,
    triggers,
    turns,
)
from game.rulesets.action_points.actions.attacking import Fire, Melee
from game.rulesets.action_points.actions.ending import EndTurn, KeepWatch, Retreat
from game.rulesets.action_points.actions.helping import Drag, Give, Secure
from game.rulesets.action_points.actions.magic import Cast, Mend, TapMana
from game.rulesets.action_points.actions.moving import ChangeStance, Lean, TurnRound, Walk, WorkDoor
from game.rulesets.action_points.actions.readying import ChangeWeapon, Nock, Reload, SetUp, Unload
from game.rulesets.action_points.actions.tasks import Break, Loot, Work
from game.rulesets.action_points.armoury import ArmedTraits, Armoury, Options, Traits
from game.rulesets.action_points.blasts import Blasts, Throw
from game.rulesets.action_points.components import Dash, Mana, Noticed, Pack, Primed
from game.rulesets.action_points.display import areas, look, sheet
from game.rulesets.action_points.first_strike import soonest_attack
from game.rulesets.action_points.movement import range_of, tariff_of
from game.rulesets.action_points.nerve import NERVE_RULES, Suppress
from game.rulesets.action_points.numbers import ID, NUMBERS
from game.rulesets.action_points.resolution import harmed
from game.tactics.inventory import check_carried


def backdated(component: Component, ticks: int) -> Component:
    if isinstance(component, Mana):
        return replace(component, until=max(0, component.until - ticks))
    return component


def check_condition(armoury: Armoury, component: Component) -> None:
    def most_rounds(name: str) -> int | None:
        kind = look_up("weapon", name, armoury.weapons)
        return kind.rounds if kind.kind in ("gun", "bow") else None

    check_carried(component, most_rounds)


EDITING = EditingRules[Scene, BattleState](
    terms=Terms(Distance("ft"), Wounding("HP", 5)),
    condition_components=(Weapon, Pouch, Pack, Primed, Mana),
    check_condition=check_condition,
    backdated=backdated,
    joined=initiative.join,
)


class ActionPoints(Ruleset):
    id = ID
    unit = "round"
    time_limit = 20
    starting_distance = 10
    armoury_shape, options_shape, traits_shape = Armoury, Options, ArmedTraits
    numbers = NUMBERS
    unarmed: ClassVar = {"weapons": [], "spells": [], "explosives": {}}
    armoury: Armoury
    options: Options

    clock = ClockRules(
        heading=lambda tick: f"Round {max(1, tick)}",
        when=lambda tick, now: f"round {max(1, tick)}",
        turns=turns.of_round,
        take_turn=turns.take,
        refilled=turns.refilled,
        begin=turns.begin,
        order_components=(Footing, Noticed, Dash),
    )
    movement = MovementRules(
        tariff=tariff_of, range_of=range_of, halted=turns.halted, stepped=turns.stepped
    )
    combat = CombatRules(
        resolve=triggers.launch,
        harmed=harmed,
        health=figures.health,
        prospect=responses.prospect,
        soonest_attack=soonest_attack,
        threat=figures.threat,
        story=aftermath.story,
    )
    vision = VisionRules(sighted=turns.sighted, short_absence=0)
    display = DisplayRules(
        look=look,
        sheet=sheet,
        columns=lanes.columns,
        lanes=lanes.lanes,
        lead=lanes.lead,
        areas=areas,
    )
    watch = WatchRules(covers=triggers.covers, fire=triggers.appeared)
    editing = EDITING
    ground = NUMBERS.ground
    nerve = NERVE_RULES
    blasts = Blasts()

    def __init__(self, armoury: Mapping[str, Any], options: Mapping[str, Any]) -> None:
        super().__init__(armoury, options)
        self.uses_facing = self.options.facing
        spells = self.armoury.spells.items()
        self.actions = (
            Walk(),
            Fire(),
            *((Mend if spell.kind == "mending" else Cast)(name) for name, spell in spells),
            Melee(),
            Suppress(),
            Throw(),
            Work(),
            Nock(),
            Unload(),
            Reload(),
            TapMana(),
            SetUp(),
            ChangeWeapon(),
            TurnRound(),
            ChangeStance(),
            Lean(),
            WorkDoor(),
            Drag(),
            Give(),
            Secure(),
            Break(),
            Loot(),
            Retreat(),
            KeepWatch(),
            EndTurn(),
        )

    def enlist(self, traits: Mapping[str, Any]) -> list[Component]:
        figure = msgspec.convert(bare(traits), Traits)
        self.armoury.check_figure(figure)
        return [*figures.outfit(self.armoury, figure), *self.armoury.pouch(traits)]
