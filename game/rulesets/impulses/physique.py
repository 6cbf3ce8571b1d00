"""What follows from a soldier's attributes and load."""

import math
from functools import lru_cache

from msgspec import Struct

from game.rulesets.impulses.armoury import Armour, Armoury, Traits
from game.rulesets.impulses.numbers import NUMBERS, nearest

BODY = NUMBERS.body


class Physique(Struct, frozen=True, cache_hash=True):
    traits: Traits
    vest: Armour | None
    helmet: Armour | None
    load: float
    accuracy: int
    base_speed: float
    top_speed: int
    actions: int
    knockout: float


def skill_accuracy(skill: int) -> int:
    low = BODY.low_skill_accuracy
    return low[skill] if skill < len(low) else skill + BODY.accuracy_over_skill


@lru_cache(maxsize=1 << 10)
def physique_of(armoury: Armoury, traits: Traits) -> Physique:
    vest, helmet = armoury.worn(traits)
    load = traits.gear + sum(gun.weight for gun in armoury.carried(traits))
    load += sum(armour.weight for armour in (vest, helmet) if armour)
    brawn = traits.strength - 10
    carrying = 1 + BODY.strength_linear * brawn + BODY.strength_cubic * brawn**3
    base = nearest(2 * BODY.speed * load**BODY.load_power * carrying) / 2
    top = nearest(2 * base * math.sqrt(traits.agility / 10))
    accuracy = skill_accuracy(traits.skill)
    wits = BODY.wits_scale * math.sqrt(traits.intelligence + accuracy) - BODY.wits_offset
    actions, knockout = max(1, nearest(top * wits)), traits.will * max(1, traits.skill) / 2
    return Physique(traits, vest, helmet, load, accuracy, base, top, actions, knockout)
