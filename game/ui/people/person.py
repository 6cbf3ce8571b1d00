"""A person from above, from the boots up."""

import math
from typing import NamedTuple

from game.ui.people.appearance import Appearance
from game.ui.people.gestures import Arms, Carriage, arms_of
from game.ui.people.pen import Pen, turned
from game.ui.people.wardrobe import wardrobe
from game.ui.people.weapons import WeaponArt, weapon_arts

_SIZE = 1.1
_WEAPON_WIDTH = 1.2  # Larger than life, so that its kind can be read.
_HEAD = 0.38
_ARM = 0.95
_SHOULDER = 0.54
_BRACED = ((0.66, 0.24), (1.1, 0.3))  # A leaner's knees and feet: how far back, and how far apart.
_GRIPPED = ("blade", "great", "pole", "staff")  # Hands over a gun would spoil its outline.


class _Skeleton(NamedTuple):
    """Each leg is a knee and a foot, the left one first."""

    legs: tuple[complex, complex, complex, complex]
    hips: complex = -0.06
    chest: complex = -0.04
    head: complex = 0.04
    height: float = 1
    stretch: float = 1  # How much of the back shows.
    reach: float = 0  # How far forward the hands are carried.
    size: float = 1  # What is lower is further from the eye.

    def towards(self, other: "_Skeleton", share: float) -> "_Skeleton":
        legs = tuple(a + (b - a) * share for a, b in zip(self.legs, other.legs, strict=True))
        rest = (a + (b - a) * share for a, b in zip(self[1:], other[1:], strict=True))
        return _Skeleton._make((legs, *rest))


_STANCES = {
    "standing": _Skeleton((0.08 - 0.24j, 0.14 - 0.27j, 0.02 + 0.24j, 0.06 + 0.3j)),
    "kneeling": _Skeleton(
        (0.62 - 0.56j, 0.44 - 0.5j, -0.5 + 0.46j, -1.12 + 0.3j),
        hips=-0.26, chest=0, head=0.1, height=0.45, stretch=1.1, size=0.92,
    ),
    "prone": _Skeleton(
        (-0.98 - 0.3j, -1.56 - 0.44j, -0.94 + 0.36j, -1.54 + 0.46j),
        hips=-0.42, chest=0.1, head=0.56, height=0.1, stretch=1.5, reach=0.36, size=0.86,
    ),
}  # fmt: skip
_ON_BOTH_KNEES = _Skeleton(
    (-0.2 - 0.3j, -0.9 - 0.26j, -0.2 + 0.3j, -0.9 + 0.26j),
    hips=-0.22, chest=0, head=0.14, height=0.45, stretch=1.1, size=0.92,
)  # fmt: skip
# The fallen have gone over backwards, so they are drawn turned about, with the head first.
_CURLED = _Skeleton(
    (-0.9 + 0.16j, -1.52 - 0.06j, -0.7 + 0.62j, -1.34 + 0.6j),
    hips=-0.36, chest=0.22 - 0.1j, head=0.94 - 0.02j, height=0, stretch=1.45, size=0.84,
)  # fmt: skip
_SPRAWLED = _Skeleton(
    (-0.82 - 0.38j, -1.3 - 0.66j, -0.88 + 0.3j, -1.44 + 0.3j),
    hips=-0.3, chest=0.22, head=0.84 + 0.06j, height=0, stretch=1.45, size=0.84,
)  # fmt: skip
_FALLEN = {
    "down": (_CURLED, Arms(8, 0.2 + 0.84j, 0.86 + 0.62j)),
    "dead": (_SPRAWLED, Arms(-6, -0.08 + 1.1j, 0.9 - 1j)),
}
_EYES = "dot ink 84,32 11,13 both"
_FACE_UP = """
line ink 12 -4,22 -4,52 both
line lips- 12 -58,-16 -58,16
"""


def draw_person(pen: Pen, who: Appearance, carriage: Carriage) -> None:
    weapon, fallen = weapon_arts()[who.weapon], carriage.fallen
    skeleton, arms = _posed(weapon, carriage)
    if fallen:
        lying, flung = _FALLEN["down" if carriage.manner == "down" else "dead"]
        skeleton, arms = skeleton.towards(lying, fallen), arms.towards(flung, fallen)
        turn, hand = who.pick("fall", (135, 160, 180)), who.pick("side", (1, -1))
        pen = pen.placed(0, turn * min(1, fallen * 1.3), 1, hand if fallen > 0.5 else 1)
    pen = pen.placed(0, 0, _SIZE * skeleton.size * wardrobe().kin[who.kin].size)
    armed = fallen < 0.4 and carriage.manner != "surrendered"
    cowering = carriage.manner == "pinned" and not fallen
    height = skeleton.height

    _draw_legs(pen, who, skeleton, carriage.feet)
    upper = pen.raised(0.1 * height).placed(arms.lunge)
    hands = upper.placed(skeleton.reach)
    torso = upper.placed(skeleton.chest, arms.twist * (1 if height > 0.2 else 0.4))
    if armed and cowering:
        upper.placed(0.62 + 0.3j, -70, 0.85).draw(weapon.above)
    if not cowering:
        _draw_arms(upper, who, skeleton, arms)
    width = who.breadth * (1 - 0.42 * (skeleton.stretch - 1))
    back = torso.placed(0.22 * (1 - skeleton.stretch), 0, skeleton.stretch * 0.88, width)
    back.draw(wardrobe().garments[who.garment].above)
    if who.armour:
        back.draw(who.outermost.above)
    if not cowering:
        _draw_hands(hands, arms, carriage.manner == "surrendered")
    if armed and not cowering:
        _draw_weapon(hands.bold(), weapon, arms, carriage)
        if who.off_hand and not weapon.other_hand:
            hands.bold().placed(arms.left, -8).draw(weapon_arts()[who.off_hand].above)
        if weapon.grip in _GRIPPED:
            _draw_hands(hands, arms, False)
    if who.shield and armed:
        slung = weapon.grip in ("great", "pole", "bow", "gun") or cowering
        strap = torso.placed(-0.4, 180, 0.85) if slung else hands.placed(arms.left + 0.06, -28)
        strap.draw(wardrobe().shields[who.shield].above)
    head = upper.raised(0.09 * height).placed(skeleton.head, 0, _HEAD)
    _draw_head(head.bold(), who, height, face_up=fallen > 0.7)
    if cowering:
        _draw_arms(upper.raised(0.12 * height), who, skeleton, arms)
        _draw_hands(hands.raised(0.12 * height), arms, False)


def muzzle_of(who: Appearance, carriage: Carriage) -> complex:
    """In radii: ahead, and to the right."""
    weapon = weapon_arts()[who.weapon]
    skeleton, arms = _posed(weapon, carriage)
    hand = arms.left if weapon.grip == "bow" else arms.right
    tip = hand + skeleton.reach + arms.lunge + turned(arms.point) * weapon.tip / 100
    return tip * _SIZE * skeleton.size * wardrobe().kin[who.kin].size


def _posed(weapon: WeaponArt, carriage: Carriage) -> tuple[_Skeleton, Arms]:
    skeleton = _STANCES[carriage.stance]
    if carriage.manner in ("surrendered", "pinned") and carriage.stance != "prone":
        standing = carriage.stance == "standing" and carriage.manner == "pinned"
        skeleton = skeleton._replace(head=0.16, stretch=1.2) if standing else _ON_BOTH_KNEES
    if carriage.gesture.kind == "stride":
        step = math.sin(carriage.gesture.phase * math.tau) * (0.14 + 0.62 * skeleton.height**2)
        moved = zip(skeleton.legs, (-0.6, -1, 0.6, 1), strict=True)
        left_knee, left, right_knee, right = (joint + step * share for joint, share in moved)
        skeleton = skeleton._replace(legs=(left_knee, left, right_knee, right))
    return skeleton, arms_of(weapon, carriage)


def _draw_legs(pen: Pen, who: Appearance, skeleton: _Skeleton, left_behind: complex) -> None:
    outer, height = who.outermost, skeleton.height
    ground, waist = pen.raised(-0.24 * height), pen.raised(-0.04 * height)
    flat = Pen(pen.palette, marks=pen.marks)  # The joints of a leg are at different heights.
    size = abs(pen.down)
    for side, knee, foot in ((-1, *skeleton.legs[:2]), (1, *skeleton.legs[2:])):
        trailing = foot.real < -0.7
        if left_behind:
            knee, foot = (left_behind * (far + side * wide * 1j) for far, wide in _BRACED)
        boot = ground.placed(foot, 180 - side * 25 if trailing else side * 14)
        hip = waist.at(skeleton.hips + left_behind * 0.25 + side * 0.2j)
        leg = hip, pen.raised(-0.14 * height).at(knee), ground.at(foot)
        boot.line("boot", (0, 0.22), 0.26)
        flat.line(outer.legs, leg[1:], 0.28 * size)
        flat.line(outer.legs, leg[:2], 0.35 * size)
    seat = waist.placed(skeleton.hips + left_behind * 0.25, 0, 1, who.breadth)
    if skirt := outer.skirt or wardrobe().garments[who.garment].skirt:
        seat.raised(-0.06 * height).draw(f"blob {skirt} 34,0 28,44 -22,52 -44,26 -44,0 whole")
    else:
        seat.draw(f"ball {outer.legs} 0,0 24,40")


def _draw_arms(pen: Pen, who: Appearance, skeleton: _Skeleton, arms: Arms) -> None:
    outer = who.outermost
    across = turned(arms.twist * (1 if skeleton.height > 0.2 else 0.4)) * 1j
    for side, hand in ((-1, arms.left), (1, arms.right)):
        shoulder = skeleton.chest + across * side * _SHOULDER * who.breadth * (
            1.3 - 0.3 * skeleton.stretch
        )
        span = hand + skeleton.reach - shoulder
        bend = math.sqrt(max(0.01, _ARM**2 - abs(span) ** 2)) * 0.26
        elbow = shoulder + span / 2 + span / (abs(span) or 1) * side * 1j * bend
        pen.line(outer.cuff or outer.sleeve, (elbow, shoulder + span), 0.22)
        pen.line(outer.sleeve, (shoulder, elbow), 0.28)


def _draw_hands(pen: Pen, arms: Arms, spread: bool) -> None:
    for side, hand in ((-1, arms.left), (1, arms.right)):
        for finger in range(-2, 3) if spread else ():
            pen.line("skin", (hand, hand + turned(side * 40 + finger * 32) * 0.24), 0.07)
        pen.ball("skin", hand, 0.125)


def _draw_weapon(pen: Pen, weapon: WeaponArt, arms: Arms, carriage: Carriage) -> None:
    kind, phase = carriage.gesture
    if weapon.grip == "fists":
        for hand in (arms.left, arms.right):
            pen.placed(hand).draw(weapon.above)
    elif weapon.grip == "bow":
        bow = pen.placed(arms.left, arms.point)
        loosed = kind == "draw" and phase > 0.8
        nock = -0.34 + 0j if loosed else (arms.right - arms.left) / turned(arms.point)
        bow.line("white", (-0.34 - 0.8j, nock, -0.34 + 0.8j), 0.04, solid=False)
        bow.draw(weapon.above)
        if not loosed:
            bow.placed(nock, -math.degrees(math.atan2(nock.imag, -nock.real))).draw(weapon.front)
    elif not (kind == "throw" and phase > 0.5):
        upended = weapon.grip in ("gun", "pistol") and pen.across.real < -0.1
        width = _WEAPON_WIDTH * (-1 if upended else 1)  # A gun's grip hangs down the screen.
        pen.placed(arms.right, arms.point, arms.length, width * (1 + arms.length) / 2).draw(
            weapon.above
        )


def _draw_head(pen: Pen, who: Appearance, height: float, face_up: bool) -> None:
    art, gear = wardrobe(), who.headgear
    hair = who.haircut.above
    crown = pen.raised(0.07 * height)
    if face_up:
        pen.placed(0.25, 180, 0.95).draw(gear.above if gear else hair)
        pen.placed(-0.15, 180).draw(art.kin[who.kin].above)
        pen.draw("ball skin -15,0 85,78")
        pen.draw("blob hair -45,0 -30,70 -90,55 -130,0 whole" if who.beard else "")
        pen.draw(_FACE_UP)
        return
    pen.raised(-0.06 * height).ball("cloth---", 0, 1.08, solid=False)
    if who.beard:
        pen.draw(art.beards[who.beard].above)
    pen.draw(art.kin[who.kin].above)
    pen.draw("ball skin 114,0 18,16\nball skin 16,0 98,88")
    pen.draw(_EYES)
    crown.draw(hair)
    if gear:
        crown.draw(gear.above)
        crown.draw(art.marks[who.mark].above)
