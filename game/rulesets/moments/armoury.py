"""The shapes of what players write: gear, races, figures and a scenario's options."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.errors import BadInput, look_up, unknown
from game.protocol.sheet import Region

Amount = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Method = Literal["dodge", "parry", "shield", "bracers"]
METHODS: tuple[Method, ...] = ("dodge", "parry", "shield", "bracers")
OTHER_SKILLS = (*METHODS, "running")


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class WeaponKind(Entry, frozen=True, cache_hash=True):
    name: str
    speed: Annotated[int, Meta(ge=1, le=20)]
    damage: Positive
    kind: Literal["melee", "natural", "thrown", "bow"] = "melee"
    icon: str = "sword"
    unresistible: Amount = 0
    parry: Amount = 0
    hands: Literal[1, 2] = 1
    reach: Annotated[int, Meta(ge=1, le=200)] = 1
    short: Amount = 0
    drop: Amount = 0
    rounds: Positive | None = None

    @property
    def is_missile(self) -> bool:
        return self.kind in ("thrown", "bow")


class Shield(Entry, frozen=True):
    name: str
    rating: Positive


class Armour(Entry, frozen=True):
    name: str
    dr: Positive
    covers: tuple[str, ...]
    rating: Amount = 0  # Bracers can block.


class Location(Entry, frozen=True):
    name: str
    region: Region
    share: Annotated[int, Meta(ge=1, le=100)]
    hide: Amount = 0


class Race(Entry, frozen=True):
    name: str
    move_base: Annotated[int, Meta(ge=2, le=100)]
    pdc: Positive
    body: str = "person"
    weapon: str = "fists"


class Traits(Entry, frozen=True):
    """A figure. It starts with its first weapon in hand."""

    role: str = ""
    race: str = "human"
    health: Positive = 70
    weapons: tuple[str, ...] = ()
    shield: str = ""
    armour: tuple[str, ...] = ()
    skills: dict[str, Amount] = {}
    pdc: Positive | None = None  # In place of the race's, as is the next.
    move_base: Annotated[int, Meta(ge=2, le=100)] | None = None


class Options(Entry, frozen=True):
    initiative: Literal["ambush", "sides", "majority", "figures"] = "sides"
    first: Literal[1, 2] = 1  # The side that springs an ambush.
    round_robin: bool = False
    facing: bool = True


class Armoury(Entry, frozen=True):
    standard_force: Annotated[tuple[str, ...], Meta(min_length=1)]
    weapons: dict[str, WeaponKind]
    shields: dict[str, Shield]
    armour: dict[str, Armour]
    bodies: dict[str, tuple[Location, ...]]
    races: dict[str, Race]
    figures: dict[str, Traits]

    def check(self) -> None:
        """Raises `BadInput` if one entry names another that is missing."""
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
        for weapon in traits.weapons:
            look_up("weapon", weapon, self.weapons)
        for piece in traits.armour:
            look_up("armour", piece, self.armour)
        if traits.shield:
            look_up("shield", traits.shield, self.shields)
        skills = {*self.weapons, *OTHER_SKILLS}
        if strange := traits.skills.keys() - skills:
            raise unknown("skill", min(strange), skills)
