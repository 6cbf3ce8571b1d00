"""The art for heads, clothes and beasts, and the colours that it comes in."""

from functools import cache

from msgspec import Struct, convert

from game.data import read_asset
from game.ui.kit.theme import Colour
from game.ui.people.catalogue import Artwork


class Kindred(Artwork, frozen=True):
    """A people. Its drawings are what sticks out of the head: ears, tusks."""

    size: float = 1
    breadth: float = 1
    jaw: float = 1
    skins: str = "skins"
    beards: float = 0.3  # The share who have one.
    face: str = ""  # Drawn over the portrait's.
    hairless: bool = False


class Headwear(Artwork, frozen=True):
    """Hair, or what goes over it."""

    behind: str = ""  # In a portrait, behind the head.
    hides_hair: bool = False
    marks: str = "none"  # The wearer's name chooses one, to tell helmets of a kind apart.
    flattened: str = ""  # The cut that this one becomes under a hat.


class Garment(Artwork, frozen=True):
    sleeve: str = "cloth"
    cuff: str = ""  # The forearm, if it differs.
    legs: str = "trousers"
    skirt: str = ""  # The colour of one.


class Costume(Artwork, frozen=True):
    """What a role wears. Where there are several, the figure's name chooses."""

    garment: str = ""
    hat: str = ""
    armour: str = ""  # These two are for rulesets that do not say what is worn.
    helmet: str = ""
    kin: str = ""
    old: bool = False
    breadth: float = 1


class BeastArt(Artwork, frozen=True):
    head: str
    coats: str
    tail: str = ""
    paws: tuple[int, int, int, int] | None = None  # Fore, hind, out to the side, and their size.
    neck: int = 50


class FaceParts(Struct, frozen=True, forbid_unknown_fields=True):
    noses: list[str]
    mouths: list[str]
    brows: list[str]
    eyes: list[str]
    blemishes: list[str]
    scars: list[str]
    wounds: list[str]
    gritted_teeth: str
    slack_mouth: str
    pained_brows: str
    shut_eyes: str
    black_eye: str
    beast_eyes: str
    beast_shut_eyes: str


class Wardrobe(Struct, frozen=True, forbid_unknown_fields=True):
    paints: dict[str, str]
    ranges: dict[str, str]
    beardless: str
    faces: FaceParts
    kin: dict[str, Kindred]
    hair: dict[str, Headwear]
    beards: dict[str, Artwork]
    hats: dict[str, Headwear]
    helmets: dict[str, Headwear]
    marks: dict[str, Artwork]
    garments: dict[str, Garment]
    armour: dict[str, Garment]
    shields: dict[str, Artwork]
    costumes: dict[str, Costume]
    beasts: dict[str, BeastArt]

    def colours(self, name: str) -> list[Colour]:
        return [colour_of(each) for each in self.ranges[name].split()]


def colour_of(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


@cache
def wardrobe() -> Wardrobe:
    tables: dict[str, object] = {}
    for name in ("colours", "faces", "heads", "clothes", "beasts"):
        tables |= read_asset(f"figures/{name}.toml", dict[str, object])
    return convert(tables, Wardrobe)
