"""The shapes of what players write: gear, spells, figures and a scenario's options."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.board.field import SIGHT_RANGE
from game.engine.armoury import ZONES, Entry, named
from game.engine.explosives import Carried, ExplosivesArmoury
from game.engine.options import NerveTraits, SharedOptions
from game.errors import BadInput, look_up
from game.protocol.events import Element, element_named
from game.rulesets.action_points.numbers import NUMBERS
from game.tactics.rolled_blasts import RolledExplosive

UNARMED = "unarmed"

Score = Annotated[int, Meta(ge=0, le=20)]
Shift = Annotated[int, Meta(ge=-20, le=20)]
Amount = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Skill = Literal["melee", "bow", "gun", "spell"]
DamageType = Literal[
    "bludgeoning", "slashing", "piercing", "ballistic", "fire", "lightning", "force"
]


class Means(Entry, frozen=True):
    """What weapons and spells have in common. Distances are in cells."""

    name: str
    icon: str = "sword"
    dice: Annotated[int, Meta(ge=1, le=10)] = 1
    sides: Annotated[int, Meta(ge=2, le=20)] = 6
    damage: Amount = 0
    damage_type: DamageType = "bludgeoning"
    to_hit: Shift = 0
    knockback: Score = 0
    # No further than sight, so that a target always sees who attacks it.
    reach: Annotated[int, Meta(ge=1, le=SIGHT_RANGE)] = 1
    short: Positive | None = None

    @property
    def formula(self) -> str:
        return f"{self.dice}d{self.sides}" + (f"+{self.damage}" if self.damage else "")


class WeaponKind(Means, frozen=True):
    kind: Literal["melee", "bow", "gun"] = "melee"
    rounds: Annotated[int, Meta(ge=1, le=30)] = 1


class Spell(Means, frozen=True):
    kind: Literal["spell", "mending"] = "spell"
    taps: Annotated[int, Meta(ge=0, le=NUMBERS.mana.most)] = 0


class Traits(NerveTraits, frozen=True):
    role: Annotated[str, Meta(description="What it is called on its sheet")] = "Adventurer"
    hp: Annotated[Positive, Meta(description="Hit points")] = 24
    body: Annotated[Positive, Meta(description="How far below 0 HP it survives")] = 10
    strength: Annotated[Score, Meta(description="Knockback, and grip against a pull")] = 1
    reflex: Annotated[Score, Meta(description="Initiative, and Setup for ToHit")] = 1
    mind: Annotated[Score, Meta(description="Tasks, and Setup for damage")] = 1
    initiative: Annotated[Shift, Meta(description="Initiative modifier")] = 0
    ap: Annotated[int, Meta(ge=1, le=8, description="Action points a turn")] = 3
    move: Annotated[int, Meta(ge=1, le=30, description="Cells a turn")] = 6
    ability: Annotated[Score, Meta(description="Combat ability, added to every ToHit")] = 2
    skills: Annotated[dict[Skill, Score], Meta(description="Sub-abilities, by attack")] = field(
        default_factory=dict
    )
    evasion: Annotated[Amount, Meta(description="The ToHit that makes contact")] = 10
    deflection: Annotated[Amount, Meta(description="The ToHit to beat for full damage")] = 11
    resists: Annotated[dict[DamageType, Amount], Meta(description="Resistance, by type")] = field(
        default_factory=dict
    )
    weapons: Annotated[
        tuple[str, ...], Meta(description="Weapons, the first in hand"), named("weapons")
    ] = ()
    spells: Annotated[tuple[str, ...], Meta(description="Spells known"), named("spells")] = ()
    nocked: Annotated[bool, Meta(description="Starts with an arrow on the string")] = False
    speed_loaders: Annotated[Score, Meta(description="Speed-loaders carried")] = 0
    breathes: Annotated[bool, Meta(description="Is harmed by thin air")] = True
    loot: Annotated[tuple[str, ...], Meta(description="Valuables found on it")] = ()
    experience: Annotated[int, Meta(ge=0, le=10**6, description="Experience so far")] = 0


class Options(SharedOptions, frozen=True):
    order: Annotated[
        Literal["direct", "alternating", "pairs"], Meta(description="How turns are ordered")
    ] = "alternating"
    surprised: Annotated[
        int, Meta(ge=0, le=2, description="The side that is surprised: 1, 2, or 0 for neither")
    ] = 0
    facing: Annotated[bool, Meta(description="House rules for facing and stance")] = False
    experience: Annotated[
        Literal["difficulty", "suffering", "none"], Meta(description="What earns experience")
    ] = "difficulty"
    difficulty: Annotated[Amount, Meta(description="Experience for each winner")] = 100
    party: Annotated[int, Meta(ge=1, le=2, description="The side that is the party")] = 1
    restarts: Annotated[Score, Meta(description="Restarts after a total party kill")] = 0
    task_target: Annotated[Positive, Meta(description="What d12 + Mind needs at a task")] = 10
    breach: Annotated[
        str, Meta(description="The zone that the air pulls towards"), named(ZONES)
    ] = ""
    pull: Annotated[Score, Meta(description="Cells of pull in round 1")] = 4
    pull_growth: Annotated[Score, Meta(description="More pull each round")] = 2
    thin_air: Annotated[Score, Meta(description="Damage, times the round's number")] = 2


class AreaWeapon(RolledExplosive, frozen=True, kw_only=True):
    damage_type: DamageType = "force"
    taps: Annotated[int, Meta(ge=0, le=NUMBERS.mana.most)] = 0  # The mana that a spell needs.

    @property
    def element(self) -> Element | None:
        return element_named(self.damage_type) if self.use == "cast" else None


class ArmedTraits(Traits, frozen=True):
    """As a figure is written. Whoever meets it learns only its `Traits`."""

    explosives: Carried = field(default_factory=dict)


class Armoury(ExplosivesArmoury, frozen=True, kw_only=True):
    weapons: dict[str, WeaponKind]
    spells: dict[str, Spell]
    figures: dict[str, ArmedTraits]
    explosives: dict[str, AreaWeapon] = field(default_factory=dict)

    def means(self, name: str) -> WeaponKind | Spell:
        return self.weapons.get(name) or self.spells[name]

    def check(self) -> None:
        super().check()
        if both := self.weapons.keys() & self.spells.keys():
            raise BadInput(f"{min(both)!r} is both a weapon and a spell. Rename one of them.")
        if look_up("weapon", UNARMED, self.weapons).kind != "melee":
            raise BadInput(f'The weapon {UNARMED!r} must have kind = "melee".')
        for name, weapon in self.weapons.items():
            if weapon.kind == "bow" and weapon.rounds != 1:
                raise BadInput(f"The bow {name!r} can nock only one arrow. Remove its `rounds`.")
        for figure in self.figures.values():
            self.check_figure(figure)

    def check_figure(self, figure: Traits) -> None:
        for weapon in figure.weapons:
            look_up("weapon", weapon, self.weapons)
        for spell in figure.spells:
            look_up("spell", spell, self.spells)
