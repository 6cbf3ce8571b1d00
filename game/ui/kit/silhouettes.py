"""Long guns and stances, which the icon font lacks.

A gun is stubby, so that its telling part reads when small. It lies along 0 to 100 from butt to
muzzle, with its bore at 0 and its grip below.
"""

import pygame

from game.ui.kit import shapes
from game.ui.kit.theme import Colour, Point

Outline = tuple[Point, ...]

_TILT = -32  # Degrees. Aslant, a long gun can be larger on a round counter.
_UNITS = 90  # To an icon's size.


def _bar(left: float, top: float, right: float, bottom: float) -> Outline:
    return (left, top), (right, top), (right, bottom), (left, bottom)


_STRAIGHT_STOCK = ((0, -6), (30, -6), (30, 6), (18, 7), (0, 17))
_WOODEN_STOCK = ((0, 3), (20, 1), (30, -5), (34, 9), (25, 11), (2, 23))
_GRIP = ((29, 4), (39, 4), (34, 25), (24, 23))

_GUNS: dict[str, tuple[Outline, ...]] = {
    "rifle": (
        _STRAIGHT_STOCK,
        _GRIP,
        _bar(24, -8, 78, 6),
        _bar(76, -5, 100, 2),
        ((80, -4), (85, -15), (89, -15), (89, -4)),  # The foresight.
        ((46, 4), (58, 4), (60, 16), (68, 27), (57, 33), (48, 19)),  # A curved magazine.
    ),
    "submachine_gun": (
        _bar(20, -11, 72, 6),
        _bar(70, -6, 86, 1),
        _bar(63, -17, 69, -9),
        _bar(22, -16, 28, -9),
        ((24, 4), (36, 4), (31, 27), (19, 25)),
        _bar(50, 4, 60, 42),  # A long, straight magazine.
    ),
    "machine_gun": (
        _STRAIGHT_STOCK,
        ((23, 4), (32, 4), (28, 24), (19, 22)),
        _bar(22, -13, 62, 7),
        _bar(60, -8, 100, 2),
        _bar(37, 10, 60, 31),  # The belt's box.
        ((78, 0), (85, 0), (74, 30), (67, 30)),  # The bipod.
        ((78, 0), (85, 0), (96, 30), (89, 30)),
    ),
    "marksman_rifle": (
        _WOODEN_STOCK,
        ((28, -4), (68, -4), (68, 5), (30, 10)),
        _bar(66, -4, 106, 2),
        ((22, -21), (33, -18), (52, -18), (68, -24), (68, -8), (52, -11), (33, -11), (22, -9)),
        _bar(38, -13, 47, -3),  # The telescope's mount.
    ),
    "shotgun": (
        _WOODEN_STOCK,
        _bar(28, -7, 50, 9),
        _bar(48, -7, 100, 1),
        _bar(48, 4, 94, 9),
        _bar(57, 4, 83, 18),  # The pump.
    ),
}
_STANCES: dict[str, tuple[Outline, ...]] = {
    "kneeling": (
        tuple(shapes.arc((52, -34), 13, 0, 330, 11)),
        ((38, -17), (60, -17), (58, 8), (84, 8), (84, 44), (70, 44),
         (70, 23), (54, 23), (52, 44), (12, 44), (12, 31), (38, 31)),
    ),
    "lying_prone": (
        tuple(shapes.arc((83, -13), 13, 0, 330, 11)),
        ((0, 18), (0, 5), (40, 2), (64, -8), (74, 6), (98, 6), (98, 18)),
    ),
}  # fmt: skip
SILHOUETTES = _GUNS | _STANCES


def silhouette(name: str, size: int, colour: Colour) -> pygame.Surface:
    side, unit = 2 * max(1, size), size * shapes.OVERSAMPLE / _UNITS
    large = shapes.sheet((side * shapes.OVERSAMPLE,) * 2, colour)
    for outline in SILHOUETTES[name]:
        turned = (pygame.Vector2(x - 50, y).rotate(_TILT * (name in _GUNS)) for x, y in outline)
        pygame.draw.polygon(large, colour, [at * unit + large.get_rect().center for at in turned])
    return pygame.transform.smoothscale(large, (side, side))
