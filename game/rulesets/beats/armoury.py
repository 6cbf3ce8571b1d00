"""The shapes of a scenario's options, a figure's traits and the armoury."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.engine.armoury import Entry, named
from game.engine.explosives import Carried, ExplosivesArmoury
from game.engine.options import NerveTraits, SharedOptions
from game.errors import BadInput, look_up
from game.rulesets.beats.numbers import NUMBERS, Aim
from game.tactics.rolled_blasts import RolledExplosive

Attribute = Annotated[int, Meta(ge=1, le=100)]
Skill = Annotated[int, Meta(ge=0, le=100)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]


class Options(SharedOptions, frozen=True):
    facing: Annotated[bool, Meta(description="Use the house rules for facing and stance")] = False


class Traits(NerveTraits, frozen=True):
    role: Annotated[Name, Meta(description="What it is called")] = "Human"
    agility: Annotated[Attribute, Meta(description="Physical Agility, which opens beats")] = 15
    strength: Annotated[Attribute, Meta(description="Adds to blocks and to Speed")] = 15
    endurance: Annotated[Attribute, Meta(description="Adds to Speed")] = 15
    capacity: Annotated[int, Meta(ge=1, le=1000, description="The Trauma that puts it out")] = (
        NUMBERS.usual_capacity
    )
    brawling: Annotated[Skill, Meta(description="Skill with fists")] = 15
    melee: Annotated[Skill, Meta(description="Skill with blades and clubs")] = 10
    firearms: Annotated[Skill, Meta(description="Skill with guns")] = 10
    dodge: Annotated[Skill, Meta(description="Skill at dodging")] = 20
    block: Annotated[Skill, Meta(description="Skill at blocking")] = 0
    parry: Annotated[Skill, Meta(description="Skill at parrying")] = 0
    weapons: Annotated[
        tuple[str, ...],
        Meta(max_length=6, description="What it carries, the first in hand"),
        named("weapons"),
    ] = ()
    armour: Annotated[str, Meta(description="What it wears"), named("armours")] = "none"


class WeaponKind(Entry, frozen=True):
    name: Name
    skill: Literal["brawling", "melee", "firearms"]
    multiplier: Annotated[int, Meta(ge=1, le=100)]
    icon: str = "sword"
    range: Annotated[int, Meta(ge=2, le=2000)] | None = None  # Yards.
    rounds: Annotated[int, Meta(ge=1, le=200)] | None = None

    @property
    def is_gun(self) -> bool:
        return self.skill == "firearms"

    @property
    def reach(self) -> int:
        """In cells."""
        return self.range // NUMBERS.range.cell if self.range else 1


class ArmourKind(Entry, frozen=True):
    name: Name
    durability: Annotated[int, Meta(ge=0, le=1000)]
    covers: tuple[Aim, ...] = ("body",)


class ArmedTraits(Traits, frozen=True):
    """As a figure is written. Whoever meets it learns only its `Traits`."""

    explosives: Carried = field(default_factory=dict)


class Armoury(ExplosivesArmoury, frozen=True, kw_only=True):
    unarmed: str
    weapons: dict[str, WeaponKind]
    armours: dict[str, ArmourKind]
    figures: dict[str, ArmedTraits]
    explosives: dict[str, RolledExplosive] = field(default_factory=dict)

    def check(self) -> None:
        super().check()
        if look_up("weapon", self.unarmed, self.weapons).is_gun:
            raise BadInput(f"`unarmed` is {self.unarmed!r}, a gun. Name a weapon such as fists.")
        for name, weapon in self.weapons.items():
            if weapon.is_gun and (weapon.range is None or weapon.rounds is None):
                raise BadInput(f"The weapon {name!r} is a gun. Give it `range` and `rounds`.")
            if not weapon.is_gun and (weapon.range or weapon.rounds):
                raise BadInput(f"The weapon {name!r} is not a gun. Remove `range` and `rounds`.")
        for traits in self.figures.values():
            self.check_figure(traits)

    def check_figure(self, traits: Traits) -> None:
        look_up("armour", traits.armour, self.armours)
        for weapon in traits.weapons:
            look_up("weapon", weapon, self.weapons)
