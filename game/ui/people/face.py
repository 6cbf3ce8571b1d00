"""A head and shoulders from the front. The eyes are level with the middle."""

from game.ui.people.appearance import Appearance
from game.ui.people.drawings import smoothed
from game.ui.people.pen import Pen
from game.ui.people.wardrobe import wardrobe
from game.ui.people.weapons import WeaponArt, weapon_arts

_NOSES = (
    "flat skin- 2,-6 9,13 -2,15\nline skin-- 2.5 -6,14 0,16 7,14",
    "flat skin- 2,-4 11,12 0,14\nline skin-- 2.5 -9,12 -4,15 4,15 10,12",
    "flat skin- 1,-8 7,16 -1,19\nline skin-- 2.5 -5,16 0,19 6,16",
    "line skin-- 2.5 -5,11 0,13 5,11",
)
_MOUTHS = (
    "line lips- 3.5 -11,27 11,27",
    "line lips- 3.5 -12,25 -4,28 5,28 13,24",
    "line lips- 3.5 -10,29 -3,26 4,26 11,29",
    "patch lips -13,27 -4,22 0,24 4,22 13,27 0,34\nline lips-- 2 -10,27 10,27",
    "line lips- 3.5 -9,28 4,28 12,24",
)
_GRITTED = "rod white 5 -10,28 10,27"
_SLACK = "dot lips--- 0,29 7,4"
_BROWS = (
    "line hair- 4.5 8,-15 26,-17 both",
    "line hair- 5.5 7,-12 27,-19 both",
    "line hair- 3.5 9,-16 18,-20 27,-16 both",
    "line hair- 6 8,-14 18,-17 27,-14 both",
)
_PAINED = "line hair- 4.5 7,-19 27,-13 both"
_EYES = tuple(
    f"dot white {x},-4 8,{tall} both\ndot ink {x - 1},-4 4.4,{tall} both\n"
    f"line ink 2.4 {x - 8},{-2 - tall} {x},{-4 - tall} {x + 8},{-2 - tall} both"
    for x in (16, 18)
    for tall in (4, 5.5)
)
_SHUT = "line ink 3 9,-4 17,-1 25,-4 both"
_BLEMISHES = (
    "",
    "",
    "",
    "dot skin-- 22,11 1.6 both\ndot skin-- 28,8 1.6 both\ndot skin-- 16,8 1.6 both",
    "dot skin--- -21,20 2.2",
    "line skin- 2.5 14,14 19,25 both",
    "ball gold 43,13 4",
)
_SCARS = (
    "line scar 3.5 -27,-24 -14,18\nline scar 2 -22,11 -11,8",
    "line scar 3.5 14,18 33,7\nline scar 2 20,10 24,18\nline scar 2 26,6 30,14",
    "line scar 3.5 -7,20 -3,40",
    "line scar 3.5 -12,2 12,8",
)
_WOUNDS = (
    "line blood 4 17,13 31,6\nline blood 2.5 22,17 29,14",
    "line blood 4.5 -26,-40 -32,-14 -30,8\nline blood 3.5 8,30 10,40",
    "plate white -42,-2 -38,-18 30,-50 39,-36 -8,-12 -12,4 -26,8\npatch blood -30,-12 -16,-16 -14,-2 -27,2",
    "line blood 4 -3,18 -4,27\nline blood 5 34,-8 35,14 29,30",
)
_BLACK_EYE = "dot bruise 18,-2 13,11"
MOST_SCARS, MOST_WOUNDS = len(_SCARS), len(_WOUNDS)


def draw_bust(pen: Pen, who: Appearance, wounds: int, scars: int, state: str) -> None:
    art = wardrobe()
    if who.beast:
        pen.draw(art.beasts[who.beast].front, True)
        eyes = "dot gold 21,-12 8,6 both\ndot ink 20,-12 3.5,5 both"
        pen.draw(eyes if state == "up" else "line ink 4 13,-11 29,-13 both", True)
        pen.draw("\n".join((*_SCARS[:scars], *_WOUNDS[: min(2, wounds)])), True)
        return
    gear, cut, kin = who.headgear, who.haircut, art.kin[who.kin]
    head = pen.placed(-0.06j, 0 if state == "up" else 9)
    head.draw(gear.behind if gear else "", True)
    head.draw(cut.behind, True)
    shoulders = pen.placed(0, 0, who.breadth, 1)
    shoulders.draw("plate skin- -17,20 17,20 20,66 -20,66", True)
    shoulders.draw(art.garments[who.garment].front, True)
    if who.armour:
        shoulders.draw(who.outermost.front, True)
    head.draw(kin.front, True)
    _draw_features(head, who, wounds, scars, state)
    head.draw(cut.front, True)
    head.draw(gear.front if gear else "", True)
    head.draw(art.marks[who.mark].front, True)
    _draw_weapon(pen, weapon_arts()[who.weapon if state == "up" else "none"])
    if who.shield:
        pen.placed(0.62 + 0.72j, -90, 0.8).draw(art.shields[who.shield].front)


def _draw_weapon(pen: Pen, weapon: WeaponArt) -> None:
    """Held up beside the face."""
    if weapon.grip == "bow":
        pen.placed(-0.72 + 0.2j, 190, 0.7).draw(weapon.above)
    elif weapon.tip:
        tip = -0.66 + (0.05j if weapon.tip < 70 else -0.22j)
        pen.placed(tip, -102, 0.66, -0.66).placed(-weapon.tip / 100).draw(weapon.above)


def _draw_features(pen: Pen, who: Appearance, wounds: int, scars: int, state: str) -> None:
    art = wardrobe()
    kin = art.kin[who.kin]
    jaw = who.pick("jaw", (0.3, 0.35, 0.4)) * kin.jaw
    chin = complex(who.pick("chin", (0.1, 0.16, 0.22)) * kin.jaw, who.pick("long", (0.46, 0.5)))
    half = (0.22 - 0.62j, 0.43 - 0.42j, 0.42 + 0j, jaw + 0.3j, chin)
    pen.shape("skin", smoothed((*half, *(-at.conjugate() for at in reversed(half)))))
    awake, bad = state == "up", wounds >= 3
    layers = (
        "" if kin.hairless else who.pick("blemish", _BLEMISHES),
        art.beards[who.beard].front if who.beard else "",
        _BLACK_EYE if bad else "",
        who.pick("eyes", _EYES) if awake else _SHUT,
        _PAINED if bad else who.pick("brows", _BROWS),
        who.pick("nose", _NOSES),
        _SLACK if not awake else _GRITTED if wounds >= 2 else who.pick("mouth", _MOUTHS),
        kin.face,
        *_SCARS[:scars],
        *_WOUNDS[:wounds],
    )
    for layer in layers:
        pen.draw(layer, True)
