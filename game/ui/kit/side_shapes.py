"""Each side has a shape as well as a colour."""

import math
from functools import cache

from game.ui.kit import shapes
from game.ui.kit.theme import Point

# For each side: how square it is, its size, and the number and depth of its lobes.
_SHAPES = (
    (2, 1, 0, 0),
    (6, 0.92, 0, 0),
    (2, 0.98, 3, 0.13),
    (2, 1, 6, 0.05),
    (2, 1, 5, 0.08),
    (2, 0.98, 8, 0.08),
    (2, 0.96, 4, 0.14),
    (2, 1, 16, 0.06),
)


@cache
def _outline(side: int) -> list[Point]:
    power, scale, lobes, depth = _SHAPES[side]
    outline = []
    for x, y in shapes.arc((0, 0), 1, 0, 360, 64)[:-1]:
        far = (abs(x) ** power + abs(y) ** power) ** (1 / power)
        reach = scale * (1 + depth * math.cos(lobes * math.atan2(y, x)))
        outline.append((x * reach / far, y * reach / far))
    return outline


def side_outline(side: int, size: float) -> list[Point]:
    """A circle for the first side, a rounded square for the second, and so on."""
    return [(x * size, y * size) for x, y in _outline(side)]
