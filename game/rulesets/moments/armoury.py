"""The shapes of what players write: gear, races, figures and a scenario's options."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from game.engine.armoury import Entry, named
from game.engine.explosives import Carried, ExplosivesArmoury
from game.engine.options import NerveTraits, SharedOptions
from game.errors import BadInput, look_up, unknown
from game.protocol.sheet import Region
from game.tactics.rolled_blasts import RolledExplosive

Amount = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Method = Literal["dodge", "parry", "shield", "bracers"]
METHODS: tuple[Method, ...] = ("dodge", "parry", "shield", "bracers")
Sphere = Literal["earth", "air", "water", "fire", "ice"]
SPHERES: tuple[Sphere, ...] = ("earth", "air", "water", "fire", "ice")
OTHER_SKILLS = (*METHODS, *SPHERES, "running", "influence", "concentration")
Weight = Annotated[float, Meta(ge=0, le=1000)]
MoveBase = Annotated[int, Meta(ge=1, le=100)]


class WeaponKind(Entry, frozen=True, cache_hash=True, gc=False):
    name: str
    speed: Annotated[int, Meta(ge=1, le=20)]
    damage: Positive
    kind: Literal["melee", "natural", "thrown", "bow", "kick", "effect"] = "melee"
    icon: str = "sword"
    unresistible: Amount = 0
    parry: Amount = 0
    hands: Literal[1, 2] = 1
    reach: Annotated[int, Meta(ge=1, le=200)] = 1
    short: Amount = 0
    drop: Amount = 0
    rounds: Positive | None = None
    kg: Weight = 0
    sphere: Sphere | None = None  # The skill of an Effect that is part of a style.
    influence: Amount = 0  # What each use of it costs.

    @property
    def is_missile(self) -> bool:
        return self.kind in ("thrown", "bow")


class Shield(Entry, frozen=True):
    name: str
    rating: Positive
    kg: Weight = 0
    bulky: bool = False


class Armour(Entry, frozen=True):
    name: str
    dr: Positive
    covers: tuple[str, ...]
    rating: Amount = 0  # Bracers can block.
    kg: Weight = 0
    penalty: Amount = 0  # To move base.
    helper: bool = False  # It takes two to put on or take off.
    time: Annotated[int, Meta(ge=1, le=400)] = 100  # As a percentage of the usual time for that.


class Location(Entry, frozen=True):
    name: str
    region: Region
    share: Annotated[int, Meta(ge=1, le=100)]
    hide: Amount = 0


class Race(Entry, frozen=True):
    name: str
    move_base: MoveBase
    pdc: Positive
    body: str = "person"
    weapon: str = "fists"


class Traits(NerveTraits, frozen=True):
    """A figure. It starts with its first weapon in hand."""

    role: Annotated[str, Meta(description="What it is called on its sheet")] = ""
    race: Annotated[str, Meta(description="Race, from the armoury"), named("races")] = "human"
    health: Annotated[Positive, Meta(description="Health, for shock and running")] = 70
    weapons: Annotated[
        tuple[str, ...], Meta(description="Weapons, the first in hand"), named("weapons")
    ] = ()
    shield: Annotated[str, Meta(description="Shield, if any"), named("shields")] = ""
    armour: Annotated[tuple[str, ...], Meta(description="Armour worn"), named("armour")] = ()
    stowed: Annotated[
        tuple[str, ...], Meta(description="Armour carried but not worn"), named("armour")
    ] = ()
    skills: Annotated[
        dict[str, Amount],
        Meta(description="Weapons, defences and Spheres"),
        named("weapons", also=OTHER_SKILLS),
    ] = field(default_factory=dict)
    style: Annotated[
        tuple[str, ...], Meta(description="Weapons joined in a style"), named("weapons")
    ] = ()
    physical: Annotated[Amount, Meta(description="Physical, a fifth of it free load")] = 60
    strength: Annotated[Amount, Meta(description="Strength, for load and armour")] = 25
    agility: Annotated[Amount, Meta(description="Agility, for armour")] = 20
    baggage: Annotated[Amount, Meta(description="Baggage, in kg")] = 0
    bulky: Annotated[Amount, Meta(description="Bulky items in the baggage")] = 0
    pdc: Annotated[Positive | None, Meta(description="PDC, if not the race's")] = None
    move_base: Annotated[MoveBase | None, Meta(description="Move base, if not the race's")] = None


class Options(SharedOptions, frozen=True):
    added: ClassVar[tuple[str, ...]] = (*SharedOptions.added, "wounds_tell")

    wounds_tell: Annotated[
        bool, Meta(description="A ruined arm spoils its weapon, and a leg the stride")
    ] = False
    initiative: Annotated[
        Literal["ambush", "sides", "majority", "figures"],
        Meta(description="Who starts: an ambush, a d10 a side, most low rolls, or a d10 each"),
    ] = "sides"
    first: Annotated[
        Literal[1, 2], Meta(description="The side that starts, if it is an ambush")
    ] = 1
    round_robin: Annotated[bool, Meta(description="Plain turns, with no recovery")] = False
    facing: Annotated[bool, Meta(description="Whether facing and stance count")] = True


class Shape(Entry, frozen=True, cache_hash=True):
    """An Effect as its caster describes it, but for its range."""

    sphere: Sphere
    damage: Positive
    radius: Annotated[int, Meta(ge=0, le=10)] = 0
    tangible: bool = False
    hold: Annotated[int, Meta(ge=0, le=100)] = 0  # Moments.
    name: str = ""


class ArmedTraits(Traits, frozen=True):
    """As a figure is written. Whoever meets it learns only its `Traits`."""

    explosives: Carried = field(default_factory=dict)


class Armoury(ExplosivesArmoury, frozen=True, kw_only=True):
    weapons: dict[str, WeaponKind]
    shields: dict[str, Shield]
    armour: dict[str, Armour]
    bodies: dict[str, tuple[Location, ...]]
    races: dict[str, Race]
    figures: dict[str, ArmedTraits]
    explosives: dict[str, RolledExplosive] = field(default_factory=dict)
    effects: dict[str, Shape] = field(default_factory=dict)

    def check(self) -> None:
        super().check()
        for name, locations in self.bodies.items():
            if (shares := sum(location.share for location in locations)) != 100:
                raise BadInput(f"The shares of bodies.{name} come to {shares}. Make them 100.")
        places = {location.name for body in self.bodies.values() for location in body}
        for piece in self.armour.values():
            if strange := set(piece.covers) - places:
                raise unknown("hit location", min(strange), places)
        for race in self.races.values():
            look_up("body", race.body, self.bodies)
            look_up("weapon", race.weapon, self.weapons)

    def check_figure(self, traits: Traits) -> None:
        look_up("race", traits.race, self.races)
        for weapon in (*traits.weapons, *traits.style):
            look_up("weapon", weapon, self.weapons)
        for piece in (*traits.armour, *traits.stowed):
            look_up("armour", piece, self.armour)
        if traits.shield:
            look_up("shield", traits.shield, self.shields)
        skills = {*self.weapons, *OTHER_SKILLS}
        if strange := traits.skills.keys() - skills:
            raise unknown("skill", min(strange), skills)
        for name in traits.weapons:
            if self.weapons[name].kind in ("kick", "effect"):
                raise BadInput(f"The {name} cannot be carried. Put it in `style` instead.")
        if traits.style:
            self._check_style(traits)

    def _check_style(self, traits: Traits) -> None:
        blades = [name for name in traits.style if name in traits.weapons]
        for name in traits.style:
            kind = self.weapons[name]
            if kind.is_missile or kind.reach > 1:
                raise BadInput(f"A style is for arm's length. Take the {name} out of it.")
            if name not in blades and kind.kind not in ("kick", "effect"):
                raise BadInput(f"The style uses the {name}. Add it to `weapons`.")
        hands = sum(self.weapons[name].hands for name in blades) + bool(traits.shield)
        if not blades or (len(blades) > 1 and hands > 2):
            raise BadInput("A style needs one weapon, or two one-handed weapons and no shield.")
