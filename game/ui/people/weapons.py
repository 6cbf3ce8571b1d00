"""What a weapon looks like and how it is held, from its name or else its icon."""

from functools import cache, lru_cache
from typing import Literal

from msgspec.structs import replace

from game.data import read_asset
from game.ui.people.catalogue import Artwork, suited

Grip = Literal["empty", "fists", "magic", "blade", "great", "pole", "staff", "bow", "pistol", "gun"]


class WeaponArt(Artwork, frozen=True):
    """It is drawn pointing east, with the hand that holds it at the origin."""

    grip: Grip
    id: str = ""
    icons: str = ""
    tip: int = 0
    other_hand: int = 0  # Where that holds it.
    thrusts: bool = False


@cache
def weapon_arts() -> dict[str, WeaponArt]:
    arts = read_asset("figures/weapons.toml", dict[str, WeaponArt])
    return {key: replace(art, id=key) for key, art in arts.items()}


@lru_cache(maxsize=512)
def weapon_art(name: str, icon: str) -> WeaponArt:
    """A name is believed before an icon, unless only one of the two is a gun's."""
    arts = weapon_arts()
    named = arts.get(suited(name, arts))
    shown = next((art for art in arts.values() if icon in art.icons.split()), None)
    if named and shown and shown.grip in ("pistol", "gun") and named.grip not in ("pistol", "gun"):
        return shown
    return named or shown or arts["none"]
