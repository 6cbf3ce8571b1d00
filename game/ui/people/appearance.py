"""What somebody looks like. The name decides the face, and the role and gear decide the rest."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct

from game.protocol.view import FigureView, Outfit
from game.ui.kit import theme
from game.ui.kit.theme import Colour, mix
from game.ui.people.catalogue import suited
from game.ui.people.pen import Palette
from game.ui.people.wardrobe import Costume, Garment, Headwear, colour_of, wardrobe
from game.ui.people.weapons import weapon_art

T = TypeVar("T")

_GREY_HAIR: Colour = (0xCF, 0xCD, 0xC6)
_DARK_SKIN = 440  # The sum of its channels.
_PALLOR: Colour = (0x5C, 0x5E, 0x62)


class Appearance(Struct, frozen=True, cache_hash=True):
    """Its words are keys into the wardrobe."""

    name: str
    side: int
    weapon: str
    skin: Colour  # Or a beast's coat.
    hair_colour: Colour
    accent: Colour
    cloth: Colour
    beast: str = ""
    kin: str = "human"
    breadth: float = 1
    hair: str = "bald"
    beard: str = ""
    hat: str = ""
    helmet: str = ""
    garment: str = "tunic"
    armour: str = ""
    shield: str = ""
    off_hand: str = ""

    @property
    def headgear(self) -> Headwear | None:
        return wardrobe().helmets.get(self.helmet) or wardrobe().hats.get(self.hat)

    @property
    def mark(self) -> str:
        return self.pick("helmet", self.headgear.marks.split()) if self.headgear else "none"

    @property
    def haircut(self) -> Headwear:
        """As much of it as shows."""
        cuts, gear = wardrobe().hair, self.headgear
        if gear is None:
            return cuts[self.hair]
        return cuts["bald" if gear.hides_hair else cuts[self.hair].flattened or self.hair]

    @property
    def outermost(self) -> Garment:
        return wardrobe().armour.get(self.armour) or wardrobe().garments[self.garment]

    def pick(self, what: str, among: Sequence[T]) -> T:
        return _pick(self.name, what, among)


def _pick(name: str, what: str, among: Sequence[T]) -> T:
    """The same in every process, which `hash` is not."""
    digest = hashlib.blake2b(f"{what} {name}".encode(errors="replace"), digest_size=4).digest()
    return among[int.from_bytes(digest) % len(among)]


def appearance_in(figure: FigureView) -> Appearance:
    look = figure.look
    gear = look.role, look.weapon, look.icon, look.outfit
    return appearance_of(figure.name, *gear, figure.side, look.body, figure.civilian)


@lru_cache(maxsize=2048)
def appearance_of(
    name: str,
    role: str = "",
    weapon: str = "",
    icon: str = "",
    outfit: Outfit | None = None,
    side: int = 0,
    body: str = "person",
    civilian: bool = False,
) -> Appearance:
    """With no `outfit`, the role suggests one."""
    art, held = wardrobe(), weapon_art(weapon, icon)
    accent = _pick(name, "accent", art.colours("accents"))
    cloth = mix(theme.side_colour(side), theme.INK, _pick(name, "dye", (0, 0.04, 0.08)))
    called = f"{outfit.kin if outfit else ''} {role}"
    if body != "person":
        beast = "slug" if body == "slug" else suited(called, art.beasts) or "wolf"
        coat = _pick(name, "coat", art.colours(art.beasts[beast].coats))
        return Appearance(name, side, "none", coat, coat, accent, cloth, beast)

    costume = art.costumes[suited(role, art.costumes) or "plain"]
    kin = suited(called, art.kin) or costume.kin or "human"
    kindred = art.kin[kin]
    helmet, armour, shield = _protection(outfit, costume)
    skin = _pick(name, "skin", art.colours(kindred.skins))
    hairs = art.colours("hairs" if sum(skin[:3]) > _DARK_SKIN else "dark_hairs")
    return Appearance(
        name,
        side,
        "none" if civilian and held.grip == "fists" else held.id,
        skin,
        _GREY_HAIR if costume.old else _pick(name, "hair", hairs),
        accent,
        _pick(name, "mufti", art.colours("mufti")) if civilian else cloth,
        kin=kin,
        breadth=kindred.breadth * costume.breadth * _pick(name, "build", (0.93, 1, 1.07)),
        hair="bald" if kindred.hairless else _hair(name),
        beard=_beard(name, kindred.beards),
        hat=_pick(name, "hat", costume.hat.split() or [""]).strip("-"),
        helmet=helmet,
        garment=_pick(name, "garment", costume.garment.split()),
        armour=armour,
        shield=shield,
        off_hand=weapon_art(outfit.off_hand, "").id if outfit and outfit.off_hand else "",
    )


def _protection(outfit: Outfit | None, costume: Costume) -> tuple[str, str, str]:
    if outfit is None:
        return costume.helmet, costume.armour, ""
    art = wardrobe()
    return (
        outfit.helmet and (suited(outfit.helmet, art.helmets) or "plain"),
        outfit.armour and (suited(outfit.armour, art.armour) or "leather"),
        outfit.shield and (suited(outfit.shield, art.shields) or "round"),
    )


def _is_beardless(name: str) -> bool:
    endings = tuple(wardrobe().beardless.split())
    return any(f"^{word}".endswith(endings) for word in name.casefold().split())


def _hair(name: str) -> str:
    wanted = "long" if _is_beardless(name) else "short"
    return _pick(name, "cut", [key for key, cut in wardrobe().hair.items() if wanted in cut.words])


def _beard(name: str, share: float) -> str:
    if _is_beardless(name) or _pick(name, "shaves", range(100)) >= share * 100:
        return ""
    return "full" if share >= 1 else _pick(name, "beard", list(wardrobe().beards))


@lru_cache(maxsize=256)
def palette_of(who: Appearance | None, pallor: float = 0) -> Palette:
    """With nobody, it has the colours of things. `pallor` drains them, for the fallen."""
    colours = {name: colour_of(digits) for name, digits in wardrobe().paints.items()}
    if who:
        colours |= {
            "skin": who.skin,
            "hair": who.hair_colour,
            "felt": mix(who.accent, colours["leather"], 0.5),
            "stubble": mix(who.skin, who.hair_colour, 0.4),
            "accent": who.accent,
            "cloth": who.cloth,
            "side": theme.side_colour(who.side),
            "drab": mix(who.cloth, colours["olive"], 0.8),
            "trousers": mix(who.cloth, who.pick("trousers", wardrobe().colours("trousers")), 0.62),
            "lips": mix(who.skin, colours["blood"], 0.4),
            "bruise": mix(who.skin, colours["plum"], 0.55),
        }
    return {name: mix(colour, _PALLOR, pallor) for name, colour in colours.items()}
