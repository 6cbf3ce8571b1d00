"""Where the engine meets these rules."""

from collections.abc import Mapping
from typing import Any, ClassVar

import msgspec

from game.engine.components import Component, Overwatch, Weapon
from game.engine.explosives import Pouch, bare
from game.engine.rules import (
    ClockRules,
    CombatRules,
    DisplayRules,
    EditingRules,
    MovementRules,
    VisionRules,
    WatchRules,
    always,
)
from game.engine.ruleset import Ruleset
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.errors import look_up
from game.protocol.terms import Distance, Terms, Wounding
from game.rulesets.beats import attacks, blows, fighter, lanes, risk, turns
from game.rulesets.beats.actions.attacking import AttackOnce, Guard
from game.rulesets.beats.actions.handling import Break, ChangeWeapon, Reload, Wait, Work
from game.rulesets.beats.actions.helping import Drag, Give, Secure
from game.rulesets.beats.actions.moving import ChangeStance, Go, Lean, TurnRound, WorkDoor
from game.rulesets.beats.armoury import ArmedTraits, Armoury, Options, Traits
from game.rulesets.beats.blasts import Blasts, Throw
from game.rulesets.beats.clock import ROUND, heading, when
from game.rulesets.beats.components import Fighter, Pack, Wear
from game.rulesets.beats.display import look, sheet
from game.rulesets.beats.movement import range_of, tariff_of
from game.rulesets.beats.nerve import NERVE_RULES, Suppress
from game.rulesets.beats.numbers import NUMBERS
from game.tactics.inventory import check_carried


def check_condition(armoury: Armoury, component: Component) -> None:
    check_carried(component, lambda name: look_up("weapon", name, armoury.weapons).rounds)


EDITING = EditingRules[Scene, BattleState](
    terms=Terms(Distance("yd", points=NUMBERS.move.yard), Wounding("Trauma", 8, "body")),
    condition_components=(Weapon, Pouch, Pack, Wear),
    check_condition=check_condition,
    wound_locations=always(tuple(NUMBERS.aims)),
)


class Beats(Ruleset):
    id = "beats"
    unit = "beat"
    time_limit = 20 * ROUND
    starting_distance = 10
    armoury_shape, options_shape, traits_shape = Armoury, Options, ArmedTraits
    numbers = NUMBERS
    unarmed: ClassVar = {"weapons": [], "explosives": {}}
    armoury: Armoury
    options: Options

    clock = ClockRules(
        heading=heading,
        when=when,
        turns=turns.of_beat,
        take_turn=turns.take,
        order_components=(Overwatch,),
    )
    movement = MovementRules(tariff=tariff_of, range_of=range_of, halted=turns.halted)
    combat = CombatRules(
        resolve=blows.land,
        harmed=blows.suffer,
        health=fighter.health,
        prospect=risk.prospect,
        soonest_attack=turns.soonest_attack,
        threat=attacks.threat,
        outcome=turns.outcome,
    )
    vision = VisionRules(sighted=turns.sighted, short_absence=ROUND)
    display = DisplayRules(
        look=look, sheet=sheet, columns=lanes.columns, lanes=lanes.lanes, links=lanes.links
    )
    watch = WatchRules(covers=Guard().covers, fire=Guard().fire)
    editing = EDITING
    ground = NUMBERS.ground
    nerve = NERVE_RULES
    blasts = Blasts()

    actions = (
        Go(),
        AttackOnce(),
        Suppress(),
        Throw(),
        Guard(),
        Wait(),
        Reload(),
        ChangeWeapon(),
        TurnRound(),
        ChangeStance(),
        Lean(),
        WorkDoor(),
        Drag(),
        Give(),
        Secure(),
        Break(),
        Work(),
    )

    def __init__(self, armoury: Mapping[str, Any], options: Mapping[str, Any]) -> None:
        super().__init__(armoury, options)
        self.uses_facing = self.options.facing

    def enlist(self, traits: Mapping[str, Any]) -> list[Component]:
        own = msgspec.convert(bare(traits), Traits)
        self.armoury.check_figure(own)
        carried = dict.fromkeys((*own.weapons, self.armoury.unarmed))
        in_hand, *pack = (Weapon(each, self.armoury.weapons[each].rounds) for each in carried)
        return [Fighter(own), in_hand, Pack(tuple(pack)), *self.armoury.pouch(traits)]
