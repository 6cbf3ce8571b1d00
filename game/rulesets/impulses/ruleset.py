"""Where the engine meets these rules."""

from collections.abc import Mapping
from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from game.engine.components import Component, Footing, Weapon
from game.engine.explosives import TRAIT, bare
from game.engine.rules import (
    ClockRules,
    CombatRules,
    DisplayRules,
    MovementRules,
    VisionRules,
    WatchRules,
)
from game.engine.ruleset import Ruleset
from game.rulesets.impulses import gunnery, impulse, landing, news, overwatch, wounds
from game.rulesets.impulses.actions import (
    handling,
    helping,
    moving,
    readying,
    shooting,
    throwing,
    waiting,
)
from game.rulesets.impulses.armoury import MOST_GEAR, ArmedTraits, Armoury, Options, Traits
from game.rulesets.impulses.blasts import Blasts
from game.rulesets.impulses.clock import columns, heading, when
from game.rulesets.impulses.components import EMPTY_HANDS, Kit, OrderProgress, Person, Purse
from game.rulesets.impulses.display import lanes, light, look, sheet, wound
from game.rulesets.impulses.editing import EDITING
from game.rulesets.impulses.first_strike import soonest_attack
from game.rulesets.impulses.movement import halted, range_of, tariff_of
from game.rulesets.impulses.nerve import NERVE_RULES, Suppress
from game.rulesets.impulses.numbers import NUMBERS, VIEW, nearest
from game.rulesets.impulses.soldier import field_of_view, posture, read, vigour


class Impulses(Ruleset):
    id = "impulses"
    unit = "impulse"
    time_limit = 240
    starting_distance = 20
    armoury_shape, options_shape, traits_shape = Armoury, Options, ArmedTraits
    numbers = NUMBERS
    unarmed: ClassVar = {"weapon": "", "sidearm": "", "explosives": {}}
    armoury: Armoury
    options: Options

    clock = ClockRules(
        heading=heading,
        when=when,
        turns=impulse.turns,
        take_turn=impulse.take,
        begin=impulse.begin,
        recovery_rate=0,  # A bolt does not work itself: its timer runs down as it is paid for.
        refills_early=True,
        orders_phase=impulse.ORDERS,
        order_components=(OrderProgress, Footing),
    )
    movement = MovementRules(
        tariff=tariff_of,
        range_of=range_of,
        halted=halted,
        stepped=impulse.stepped,
        stance_barred=lambda scene, figure, stance: read(scene, figure).cannot_be(stance),
    )
    combat = CombatRules(
        resolve=landing.resolve,
        harmed=landing.harmed,
        health=vigour,
        prospect=gunnery.prospect,
        soonest_attack=soonest_attack,
        threat=gunnery.threat,
        outcome=impulse.outcome,
        story=wounds.story,
        died_later=wounds.died_later,
    )
    vision = VisionRules(
        field_of_view=field_of_view,
        posture=posture,
        sighted=news.sighted,
        short_absence=VIEW.forgets,
    )
    display = DisplayRules(
        look=look, wound=wound, sheet=sheet, columns=columns, lanes=lanes, light=light
    )
    watch = WatchRules(covers=waiting.covers, fire=overwatch.fire)
    editing = EDITING
    ground = NUMBERS.ground
    nerve = NERVE_RULES
    blasts = Blasts()

    actions = (
        moving.Go(),
        shooting.Shoot(),
        shooting.FireBurst(),
        throwing.Throw(),
        waiting.KeepWatch(),
        waiting.Hold(),
        readying.Duck(),
        readying.LookOver(),
        readying.DuckBack(),
        readying.Lean(),
        moving.ChangeStance(),
        moving.TurnRound(),
        readying.Shoulder(),
        readying.Lower(),
        readying.Brace(),
        readying.Cycle(),
        readying.Reload(),
        shooting.FireBlind(),
        Suppress(),
        waiting.Glance(),
        handling.ChangeWeapon(),
        handling.PickUp(),
        handling.WorkDoor(),
        handling.Break(),
        handling.FirstAid(),
        helping.Drag(),
        helping.Give(),
        helping.Secure(),
        waiting.Work(),
    )

    def enlist(self, traits: Mapping[str, Any]) -> list[Component]:
        person = msgspec.convert(bare(traits), Traits)
        pouch = self.armoury.pouch(traits)
        if pouch and self.plays("blasts"):
            kinds = self.armoury.explosives
            pounds = sum(kinds[name].weight * count for name, count in traits[TRAIT].items())
            person = replace(person, gear=min(MOST_GEAR, person.gear + nearest(pounds)))
        self.armoury.worn(person)
        names = filter(None, (person.weapon, person.sidearm))
        guns = zip(names, self.armoury.carried(person), strict=True)
        weapons = [Weapon(name, gun.holds) for name, gun in guns]
        in_hand, *stowed = weapons or [EMPTY_HANDS]
        spare = {each.id: person.magazines * (each.rounds or 0) for each in weapons}
        return [Person(person), in_hand, Kit(next(iter(stowed), None), spare), Purse(), *pouch]
