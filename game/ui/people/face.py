"""A head and shoulders from the front. The eyes are level with the middle."""

from game.ui.people.appearance import Appearance
from game.ui.people.drawings import smoothed
from game.ui.people.pen import Pen
from game.ui.people.wardrobe import wardrobe
from game.ui.people.weapons import WeaponArt, weapon_arts


def draw_bust(pen: Pen, who: Appearance, wounds: int, scars: int, state: str) -> None:
    art = wardrobe()
    if who.beast:
        pen.draw(art.beasts[who.beast].front, True)
        faces = art.faces
        pen.draw(faces.beast_eyes if state == "up" else faces.beast_shut_eyes, True)
        for drawing in (*faces.scars[:scars], *faces.wounds[: min(2, wounds)]):
            pen.draw(drawing, True)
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
    kin, faces = art.kin[who.kin], art.faces
    jaw = who.pick("jaw", (0.3, 0.35, 0.4)) * kin.jaw
    chin = complex(who.pick("chin", (0.1, 0.16, 0.22)) * kin.jaw, who.pick("long", (0.46, 0.5)))
    half = (0.22 - 0.62j, 0.43 - 0.42j, 0.42 + 0j, jaw + 0.3j, chin)
    pen.shape("skin", smoothed((*half, *(-at.conjugate() for at in reversed(half)))))
    awake, bad = state == "up", wounds >= 3
    mouth = faces.gritted_teeth if wounds >= 2 else who.pick("mouth", faces.mouths)
    layers = (
        "" if kin.hairless else who.pick("blemish", faces.blemishes),
        art.beards[who.beard].front if who.beard else "",
        faces.black_eye if bad else "",
        who.pick("eyes", faces.eyes) if awake else faces.shut_eyes,
        faces.pained_brows if bad else who.pick("brows", faces.brows),
        who.pick("nose", faces.noses),
        mouth if awake else faces.slack_mouth,
        kin.face,
        *faces.scars[:scars],
        *faces.wounds[:wounds],
    )
    for layer in layers:
        pen.draw(layer, True)
