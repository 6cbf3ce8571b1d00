"""A soldier's body: what follows from attributes and load, and the 00-99 hit location tables."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal, cast

from msgspec import Struct

from game.data import read_asset
from game.protocol.sheet import Region
from game.rulesets.impulses.armoury import Armour, Armoury, Traits
from game.rulesets.impulses.numbers import NUMBERS, nearest

FACES = 100
_COLUMNS = ("front", "oblique", "side")
_REGIONS: dict[str, Region] = {
    "head": "head",
    "torso": "torso",
    "pelvis": "abdomen",
    "arms": "right arm",
}
BODY = NUMBERS.body


class Tissue(Struct, frozen=True, forbid_unknown_fields=True):
    part: str
    weight: tuple[float, float, float]
    paired: bool = False
    glance: bool = False
    weapon: bool = False
    a: float = 0
    b: float = 0
    cap: float = math.inf
    exit: float = 1
    taper: float = 1.5
    flesh: str = ""
    armour: Literal["", "vest", "helmet"] = ""
    disables: Literal["never", "flesh", "always", "spine"] = "never"
    shock: int = 0


class Anatomy(Struct, frozen=True):
    shares: dict[str, dict[str, int]]
    called: dict[str, tuple[str, ...]]
    locations: dict[str, Tissue]


class Location(Struct, frozen=True, cache_hash=True):
    name: str
    region: Region
    tissue: Tissue


ANATOMY = read_asset("rules/impulses/locations.toml", Anatomy)


def _sides(name: str, tissue: Tissue) -> list[Location]:
    if not tissue.paired:
        return [Location(name, _REGIONS[tissue.part], tissue)]
    limb = {"arms": "arm", "legs": "leg"}.get(tissue.part)
    return [
        Location(
            f"{hand} {name}",
            cast("Region", f"{hand} {limb}") if limb else _REGIONS[tissue.part],
            tissue,
        )
        for hand in ("left", "right")
    ]


LOCATIONS = {
    location.name: location
    for name, tissue in ANATOMY.locations.items()
    for location in _sides(name, tissue)
}


@cache
def table_for(aspect: str, showing: str) -> tuple[Location, ...]:
    """The location for each roll of 00-99. From the rear, the front's table is used."""
    column = aspect if aspect in _COLUMNS else "front"
    shares = ANATOMY.shares.get(showing, ANATOMY.shares[column])
    parts = ANATOMY.called.get(showing, tuple(shares))
    rows: list[Location] = []
    for part, faces in zip(parts, _apportion(FACES, [shares[each] for each in parts]), strict=True):
        places = [each for each in LOCATIONS.values() if each.tissue.part == part]
        weights = [each.tissue.weight[_COLUMNS.index(column)] for each in places]
        for place, count in zip(places, _apportion(faces, weights), strict=True):
            rows += [place] * count
    return tuple(rows)


def _apportion(faces: int, weights: Sequence[float]) -> list[int]:
    """Whole numbers in proportion, the odd faces going to the largest remainders."""
    exact = [faces * weight / sum(weights) for weight in weights]
    counts = [math.floor(each) for each in exact]
    by_remainder = sorted(range(len(exact)), key=lambda index: counts[index] - exact[index])
    for index in by_remainder[: faces - sum(counts)]:
        counts[index] += 1
    return counts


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
