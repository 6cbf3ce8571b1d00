"""The shapes of the armoury, of a soldier's traits and of a scenario's options."""

from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta, field

from game.board.grid import Cell
from game.engine.armoury import Entry, named
from game.engine.explosives import BlastStyle, Carried, Explosive, ExplosivesArmoury
from game.engine.options import NerveTraits, SharedOptions
from game.errors import BadInput, look_up
from game.protocol.view import Light
from game.rulesets.impulses.numbers import FIRE, nearest

MOST_GEAR = 150

Weight = Annotated[float, Meta(ge=0, le=200)]
Count = Annotated[int, Meta(ge=1, le=1000)]
DamageClass = Annotated[int, Meta(ge=1, le=10)]
AimStep = tuple[Annotated[int, Meta(ge=1, le=30)], Annotated[int, Meta(ge=-60, le=30)]]


class Gun(Entry, frozen=True, cache_hash=True):
    name: str
    weight: Weight
    fire: Literal["semi", "burst", "bolt", "pump"]
    holds: Count
    reload: Count
    aim: Annotated[tuple[AimStep, ...], Meta(min_length=1)]
    pen: Annotated[float, Meta(gt=0, le=1000)]
    halving: Count
    damage_class: tuple[DamageClass, DamageClass]
    icon: str = "rifle"
    rate: Annotated[int, Meta(ge=1, le=100)] = 1
    sustained: Annotated[int, Meta(ge=0, le=30)] = 0
    arc: Annotated[float, Meta(gt=0, le=0.2)] = 0.04
    far: Annotated[int, Meta(gt=FIRE.near, le=1000)] = 100
    speed: Count = 450
    pistol: bool = False
    pellets: Annotated[int, Meta(ge=0, le=50)] = 0
    pattern: Annotated[float, Meta(ge=-40, le=10)] = -14.3

    @property
    def longest_aim(self) -> int:
        return self.aim[-1][0]

    @property
    def cycling(self) -> int:
        """The actions that it takes to chamber the next round."""
        return self.rate if self.fire in ("bolt", "pump") else 0

    def aim_modifier(self, actions: int) -> int:
        for (shorter, low), (longer, high) in pairwise(self.aim):
            if actions <= longer:
                return nearest(low + (high - low) * (actions - shorter) / (longer - shorter))
        return self.aim[-1][1]

    def pen_at(self, hexes: int) -> float:
        return round(self.pen * 2 ** (-hexes / self.halving), 1)

    def class_at(self, hexes: int) -> int:
        near, far = self.damage_class
        along = min(1.0, max(0.0, (hexes - FIRE.near) / (self.far - FIRE.near)))
        return nearest(near + (far - near) * along)


class Armour(Entry, frozen=True, cache_hash=True):
    name: str
    weight: Weight
    protection: Count
    blunt: Annotated[int, Meta(ge=1, le=10)]


class Traits(NerveTraits, frozen=True, cache_hash=True):
    role: Annotated[str, Meta(max_length=40, description="What the soldier is called")] = "Soldier"
    skill: Annotated[int, Meta(ge=0, le=20, description="Gun skill: line 3-4, elite 5-8")] = 3
    strength: Annotated[int, Meta(ge=3, le=18, description="Carries a load faster")] = 10
    agility: Annotated[int, Meta(ge=3, le=18, description="Raises top speed")] = 10
    intelligence: Annotated[int, Meta(ge=3, le=18, description="Gives more actions")] = 10
    will: Annotated[int, Meta(ge=3, le=18, description="Resists knockout")] = 10
    health: Annotated[int, Meta(ge=3, le=18, description="Survives wounds afterwards")] = 10
    weapon: Annotated[str, Meta(description="The weapon in hand"), named("weapons")] = "m16a2"
    sidearm: Annotated[str, Meta(description="A second weapon, if any"), named("weapons")] = ""
    magazines: Annotated[int, Meta(ge=0, le=20, description="Spare loads for each weapon")] = 3
    vest: Annotated[str, Meta(description="Body armour, if any"), named("vests")] = ""
    helmet: Annotated[str, Meta(description="A helmet, if any"), named("helmets")] = ""
    gear: Annotated[
        int, Meta(ge=1, le=MOST_GEAR, description="Pounds of clothes, ammunition, kit")
    ] = 10


class Options(SharedOptions, frozen=True):
    light: Annotated[Light, Meta(description="The dark makes shots harder, but hides nobody")] = (
        "day"
    )
    group_pellets: Annotated[bool, Meta(description="A shotgun's pellets all strike one place")] = (
        False
    )
    smoke: Annotated[tuple[Cell, ...], Meta(description="Cells that are full of smoke")] = ()


class Grenade(Explosive, frozen=True, kw_only=True):
    weight: Weight = 1
    arm: Annotated[int, Meta(ge=1, le=100)] = 3
    concussion: Annotated[int, Meta(ge=0, le=10_000)] = 0
    fragments: Annotated[float, Meta(ge=0, le=10)] = 0
    pen: Annotated[float, Meta(gt=0, le=1000)] = 2.5
    damage_class: DamageClass = 2
    flash: Annotated[int, Meta(ge=0, le=60)] = 0

    @property
    def style(self) -> BlastStyle:
        return "flash" if self.flash and not self.smoke else super().style

    @property
    def effect(self) -> str:
        parts = (
            self.concussion and f"{self.concussion} PD",
            self.fragments and "fragments",
            self.flash and "dazzles",
        )
        return ", ".join(part for part in parts if isinstance(part, str))


class ArmedTraits(Traits, frozen=True):
    """As a figure is written. Whoever meets it learns only its `Traits`."""

    explosives: Carried = field(default_factory=dict)


class Armoury(ExplosivesArmoury, frozen=True, kw_only=True, eq=False):
    """Compared by identity, so that a physique can be cached against it."""

    weapons: dict[str, Gun]
    vests: dict[str, Armour]
    helmets: dict[str, Armour]
    figures: dict[str, ArmedTraits]
    explosives: dict[str, Grenade] = field(default_factory=dict)

    def check(self) -> None:
        super().check()
        for name, gun in self.weapons.items():
            times = [actions for actions, _ in gun.aim]
            if times[0] != 1 or times != sorted(set(times)):
                raise BadInput(f"The aim of {name!r} must start at 1 action and rise: {times}.")
        for traits in self.figures.values():
            self.carried(traits)
            self.worn(traits)

    def carried(self, traits: Traits) -> list[Gun]:
        names = filter(None, (traits.weapon, traits.sidearm))
        return [look_up("weapon", name, self.weapons) for name in names]

    def worn(self, traits: Traits) -> tuple[Armour | None, Armour | None]:
        """The vest and the helmet."""
        return (
            look_up("vest", traits.vest, self.vests) if traits.vest else None,
            look_up("helmet", traits.helmet, self.helmets) if traits.helmet else None,
        )
