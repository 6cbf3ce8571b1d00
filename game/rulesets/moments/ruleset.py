"""Where the engine meets these rules."""

from collections.abc import Mapping
from typing import Any, ClassVar

import msgspec

from game.engine.components import Component, Overwatch, Weapon
from game.engine.explosives import Pouch, bare
from game.engine.orders import order_halted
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
from game.rulesets.moments import attack_value, fighter, initiative, lanes, load, turns
from game.rulesets.moments.actions.attacking import AttackInStyle, AttackWith, Charge
from game.rulesets.moments.actions.casting import Cast, ShapeEffect
from game.rulesets.moments.actions.countering import Counter
from game.rulesets.moments.actions.handling import Break, ChangeStance, ChangeWeapon, Lean, WorkDoor
from game.rulesets.moments.actions.helping import Drag, Give, Secure
from game.rulesets.moments.actions.loading import ChangeArmour, ShiftBaggage
from game.rulesets.moments.actions.moving import Run, TurnRound, Walk
from game.rulesets.moments.actions.waiting import Guard, Wait, Work
from game.rulesets.moments.armoury import ArmedTraits, Armoury, Options, Traits
from game.rulesets.moments.blasts import Blasts, Throw
from game.rulesets.moments.calculators import CALCULATORS
from game.rulesets.moments.clock import columns, heading, when
from game.rulesets.moments.components import (
    Baggage,
    Drain,
    Dressing,
    Dropped,
    Fighter,
    Harness,
    Pack,
    Wind,
)
from game.rulesets.moments.display import areas, look, sheet
from game.rulesets.moments.effects import elements
from game.rulesets.moments.movement import ENTRY_SHARE, range_of, tariff_of
from game.rulesets.moments.nerve import NERVE_RULES, Suppress
from game.rulesets.moments.numbers import NUMBERS
from game.tactics.inventory import check_carried


def wound_locations(armoury: Armoury, traits: Mapping[str, Any]) -> tuple[str, ...]:
    """Fire and intangible Effects strike no one part."""
    race = armoury.races[msgspec.convert(bare(traits), Traits).race]
    return (*(each.name for each in armoury.bodies[race.body]), "")


def check_condition(armoury: Armoury, component: Component) -> None:
    check_carried(component, lambda name: look_up("weapon", name, armoury.weapons).rounds)
    for piece in (*component.worn, *component.stowed) if isinstance(component, Harness) else ():
        look_up("armour", piece, armoury.armour)


EDITING = EditingRules[Scene, BattleState](
    terms=Terms(Distance("dm"), Wounding("damage", 20, "chest")),
    condition_components=(Weapon, Pouch, Pack, Harness, Baggage, Dropped, Wind, Drain),
    check_condition=check_condition,
    wound_locations=wound_locations,
    joined=initiative.join,
    calculators=CALCULATORS,
)


class Moments(Ruleset):
    id = "moments"
    unit = "moment"
    time_limit = 120
    armoury_shape, options_shape, traits_shape = Armoury, Options, ArmedTraits
    numbers = NUMBERS
    unarmed: ClassVar = {"weapons": [], "style": [], "shield": "", "explosives": {}}
    armoury: Armoury
    options: Options

    clock = ClockRules(
        heading=heading,
        when=when,
        turns=turns.of_moment,
        take_turn=turns.take,
        begin=initiative.begin,
        order_components=(
            Dressing,
            Overwatch,
        ),
    )
    movement = MovementRules(
        tariff=tariff_of,
        range_of=range_of,
        halted=order_halted,
        stepped=turns.stepped,
        entry_share=ENTRY_SHARE,
    )
    combat = CombatRules(
        resolve=turns.resolve,
        harmed=turns.harmed,
        health=fighter.health,
        prospect=attack_value.prospect,
        soonest_attack=turns.soonest_attack,
        threat=fighter.threat,
    )
    vision = VisionRules(seen_part=elements.seen_part)
    display = DisplayRules(
        look=look, sheet=sheet, columns=columns, lanes=lanes.lanes, links=lanes.links, areas=areas
    )
    watch = WatchRules(covers=Guard().covers, fire=Guard().fire)
    editing = EDITING
    ground = NUMBERS.ground
    nerve = NERVE_RULES
    blasts = Blasts()

    actions = (
        Walk(),
        Run(),
        AttackInStyle(),
        Cast(),
        ShapeEffect(),
        Counter(),
        AttackWith("full"),
        AttackWith("half"),
        Charge(),
        Suppress(),
        Throw(),
        Guard(),
        Wait(),
        TurnRound(),
        ChangeStance(),
        Lean(),
        ChangeWeapon(),
        ChangeArmour(),
        ShiftBaggage(),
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
        figure, kinds = msgspec.convert(bare(traits), Traits), self.armoury.weapons
        self.armoury.check_figure(figure)
        load.check(self.armoury, figure)
        carried = list(dict.fromkeys(figure.weapons))
        if all(kinds[each].is_missile for each in carried):
            carried.append(self.armoury.races[figure.race].weapon)
        in_hand, *pack = (Weapon(each, kinds[each].rounds) for each in carried)
        return [Fighter(figure), in_hand, Pack(tuple(pack)), *self.armoury.pouch(traits)]
