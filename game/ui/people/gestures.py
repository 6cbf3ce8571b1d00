"""How a figure carries itself, and where that puts its hands.

Points are in radii of the base, as complex numbers: ahead, and to the figure's right.
"""

from itertools import pairwise
from typing import Literal, NamedTuple

from game.protocol.view import FigureView
from game.ui.people.pen import turned
from game.ui.people.weapons import Grip, WeaponArt

GestureKind = Literal[
    "rest",
    "stride",
    "swing",
    "thrust",
    "parry",
    "recoil",
    "draw",
    "cast",
    "throw",
    "flinch",
    "fall",
]
Manner = Literal["ready", "aiming", "pinned", "surrendered", "down", "dead"]

_FRAMES = 12
_STRIDE = (0, 0.125, 0.25, 0.125, 0, 0.625, 0.75, 0.625)  # A leg goes back the way that it came.
_SHORT_WEAPON = 105


class Gesture(NamedTuple):
    """A movement, and how far through it the figure is, from 0 to 1."""

    kind: GestureKind = "rest"
    phase: float = 0

    def framed(self) -> "Gesture":
        """The nearest of the frames that are drawn."""
        if self.kind == "stride":
            phase = _STRIDE[round(self.phase * len(_STRIDE)) % len(_STRIDE)]
            return Gesture("stride", phase) if phase else AT_REST
        if self.kind == "rest":
            return AT_REST
        return Gesture(self.kind, round(min(1, max(0, self.phase)) * _FRAMES) / _FRAMES)


AT_REST = Gesture()


class Carriage(NamedTuple):
    stance: str = "standing"
    manner: Manner = "ready"
    gesture: Gesture = AT_REST
    feet: complex = 0j  # Where a leaning figure has left them.
    close: bool = False  # Somebody is just ahead, whom its weapon would hide if it were not raised.

    @property
    def fallen(self) -> float:
        """From 0, on its feet, to 1."""
        if self.gesture.kind == "fall":
            return self.gesture.phase
        return float(self.manner in ("down", "dead"))


def manner_of(figure: FigureView) -> Manner:
    """One that is down and yet is `doing` something is awake: it has given in."""
    look = figure.look
    if figure.is_prisoner or figure.held or (figure.state == "down" and look.doing):
        return "surrendered"
    if figure.state != "up":
        return "down" if figure.state == "down" else "dead"
    if look.nerve and look.nerve.state == "pinned":
        return "pinned"
    return "aiming" if look.aiming or look.preparing or figure.pin else "ready"


class Arms(NamedTuple):
    twist: float  # Of the shoulders, in degrees. More brings the left one forward.
    right: complex
    left: complex
    point: float = 0  # Where the weapon points, in degrees to the right.
    lunge: float = 0
    length: float = 1  # A weapon that is raised looks shorter.

    def towards(self, other: "Arms", share: float) -> "Arms":
        return Arms._make(a + (b - a) * share for a, b in zip(self, other, strict=True))


_READY: dict[Grip, Arms] = {
    "empty": Arms(0, 0.3 + 0.68j, 0.3 - 0.68j),
    "fists": Arms(10, 0.6 + 0.42j, 0.78 - 0.36j),
    "magic": Arms(-10, 0.8 + 0.45j, 0.5 - 0.58j),
    "blade": Arms(-6, 0.56 + 0.64j, 0.52 - 0.54j, -3),
    "great": Arms(16, 0.5 + 0.6j, 0j, 0),
    "pole": Arms(24, -0.1 + 0.56j, 0j, -5),
    "staff": Arms(-4, 0.42 + 0.66j, 0.56 - 0.52j, -3),
    "bow": Arms(18, 0.58 + 0.06j, 1.06 - 0.02j),
    "pistol": Arms(-12, 0.8 + 0.56j, 0.3 - 0.66j),
    "gun": Arms(18, 0.5 + 0.42j, 0j, -6),
}
_AIMING: dict[Grip, Arms] = {
    "empty": _READY["fists"],
    "fists": Arms(18, 0.5 + 0.36j, 0.85 - 0.25j),
    "magic": Arms(0, 0.95 + 0.25j, 0.9 - 0.3j),
    "blade": Arms(22, 0.3 + 0.76j, 0.66 - 0.36j, -14),
    "great": Arms(30, 0.3 + 0.6j, 0j, -12),
    "pole": Arms(36, -0.15 + 0.52j, 0j, -6),
    "staff": Arms(-16, 0.7 + 0.42j, 0.8 - 0.4j, -10),
    "bow": Arms(48, 0.3 + 0.1j, 1.2 + 0.04j),
    "pistol": Arms(0, 1.04 + 0.08j, 0.98 - 0.06j),
    "gun": Arms(36, 0.68 + 0.16j, 0j),
}
# Drawn back, so that the weapon lies over its own figure and not under the neighbour's.
_CLOSE: dict[Grip, Arms] = {
    "blade": Arms(16, 0.06 + 0.74j, 0.5 - 0.5j, -10),
    "great": Arms(30, 0.02 + 0.68j, 0j, -12),
    "pole": Arms(36, -0.32 + 0.6j, 0j, -6),
    "staff": Arms(10, 0.06 + 0.7j, 0.5 - 0.52j, -8),
    "pistol": Arms(0, 0.42 + 0.58j, 0.3 - 0.66j),
}
_HANDS_UP = Arms(0, 0.22 + 0.98j, 0.22 - 0.98j)
_COWERING = Arms(0, 0.26 + 0.17j, 0.26 - 0.17j)
_WOUND_UP = Arms(40, -0.1 + 0.8j, 0.6 - 0.35j, 95, -0.08)
_STRUCK = Arms(-26, 0.95 + 0.15j, 0.2 - 0.65j, -8, 0.2)
_FOLLOWED = Arms(-42, 0.72 - 0.32j, 0.05 - 0.68j, -62, 0.14)
_PARRYING = Arms(-16, 1.02 + 0.5j, 0.56 - 0.5j, -78, -0.12)
_CASTING = Arms(0, 0.95 + 0.3j, 1 - 0.3j, -12, 0.12)
_GATHERING = Arms(0, 0.1 + 0.85j, 0.1 - 0.85j, 20, -0.08)


def arms_of(weapon: WeaponArt, carriage: Carriage) -> Arms:
    if carriage.manner in ("surrendered", "pinned") and carriage.gesture.kind in ("rest", "stride"):
        return _HANDS_UP if carriage.manner == "surrendered" else _COWERING
    held = arms = (_AIMING if carriage.manner == "aiming" else _READY)[weapon.grip]
    if carriage.close and weapon.grip != "bow":
        held = arms = _CLOSE.get(weapon.grip, held._replace(right=held.right - 0.14))
        if weapon.tip > _SHORT_WEAPON:
            held = arms = held._replace(length=0.8)
        elif weapon.grip == "blade":
            held = arms = held._replace(right=held.right + 0.2)
    kind, phase = carriage.gesture
    frames = {0.0: held, 1.0: held} | _key_frames(kind, weapon.grip, held)
    for start, end in pairwise(sorted(frames)):
        if start <= phase <= end:
            arms = frames[start].towards(frames[end], (phase - start) / (end - start))
    if weapon.other_hand and kind != "throw":
        return arms._replace(
            left=arms.right + turned(arms.point) * weapon.other_hand / 100 * arms.length
        )
    return arms


def _key_frames(kind: GestureKind, grip: Grip, held: Arms) -> dict[float, Arms]:
    aimed = _AIMING[grip]
    match kind:
        case "stride":
            sway = 0.2 if grip == "empty" else 0.04
            return {
                at: held._replace(
                    twist=held.twist + 7 * way,
                    right=held.right - sway * way,
                    left=held.left + sway * way,
                )
                for at, way in ((0.25, 1), (0.75, -1))
            }
        case "swing":
            return {0.3: _WOUND_UP, 0.5: _STRUCK, 0.68: _FOLLOWED}
        case "thrust":
            back = held._replace(twist=held.twist + 16, right=held.right - 0.3, lunge=-0.1)
            out = Arms(5, 0.6 + 0.3j, 0j, -6, 0.3) if grip == "pole" else _STRUCK
            return {0.3: back, 0.5: out, 0.62: out}
        case "parry":
            return {0.35: _PARRYING, 0.65: _PARRYING}
        case "recoil":
            kicked = Arms(aimed.twist + 7, aimed.right - 0.14, aimed.left - 0.14, -3, -0.08)
            return {0.0: kicked, 0.5: aimed, 0.8: aimed}
        case "draw":
            return {0.6: aimed, 0.8: aimed, 0.84: aimed._replace(right=0.05 + 0.4j)}
        case "cast":
            return {0.25: _GATHERING, 0.5: _CASTING, 0.8: _CASTING}
        case "throw":
            return {0.3: _WOUND_UP._replace(point=0), 0.5: _STRUCK, 0.7: _STRUCK}
        case "flinch":
            return {0.3: Arms(held.twist + 24, held.right - 0.2 + 0.15j, held.left, 25, -0.2)}
    return {}


def attack_with(weapon: WeaponArt) -> GestureKind:
    match weapon.grip:
        case "gun" | "pistol":
            return "recoil"
        case "bow":
            return "draw"
        case "magic" | "empty":
            return "cast"
    return "thrust" if weapon.thrusts else "swing"
