"""Angles about a facing, measured from the middle of a cell, with their edges included."""

import math
from typing import Literal

from game.board.grid import DIRECTIONS, Cell, Grid, GridKind, Vector, dot
from game.board.memo import memoised

Aspect = Literal["front", "rear flank", "rear"]

FRONT_HALF = 90
STRAIGHT_BEHIND = 150

# Cosine times its own size, in quarters, for the angles that cells can lie on exactly.
_SIGNED_COSINE_SQUARED = {0: 4, 30: 3, 45: 2, 60: 1, 90: 0, 120: -1, 135: -2, 150: -3, 180: -4}


@memoised
def degrees_between(kind: GridKind, a: Vector, b: Vector) -> float:
    """The angle between two lattice vectors: exact wherever an arc's edge could fall on it."""
    along, lengths = dot(kind, a, b), dot(kind, a, a) * dot(kind, b, b)
    for angle, quarters in _SIGNED_COSINE_SQUARED.items():
        if 4 * along * abs(along) == quarters * lengths:
            return angle
    return round(math.degrees(math.acos(along / math.sqrt(lengths))), 9)


@memoised
def degrees_off(grid: Grid, origin: Cell, facing: int, target: Cell) -> float:
    """How far the target lies from straight ahead, from 0 to 180 on either hand."""
    return degrees_between(grid.kind, DIRECTIONS[grid.kind][facing], grid.vector(origin, target))


def in_arc(grid: Grid, origin: Cell, facing: int, target: Cell, width: float) -> bool:
    """Whether the target is inside an arc `width` degrees wide, centred on the facing."""
    return degrees_off(grid, origin, facing, target) <= width / 2


@memoised
def aspect(grid: Grid, defender: Cell, facing: int, attacker: Cell) -> Aspect:
    """The part of a figure that an attacker is looking at."""
    off = degrees_off(grid, defender, facing, attacker)
    if off <= FRONT_HALF:
        return "front"
    return "rear" if off >= STRAIGHT_BEHIND else "rear flank"
