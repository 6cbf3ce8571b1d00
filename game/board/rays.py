"""Which cells a straight line crosses, in whole numbers so that ties are exact.

A line that runs along an edge or through a corner is traced twice, leaning left and right.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.grid import GridKind, Vector

Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

# A cell's corners on the lattice, and the factor that makes them whole.
_CORNERS: dict[GridKind, tuple[int, tuple[Vector, ...]]] = {
    "hex": (3, ((1, 1), (-1, 2), (-2, 1))),
    "square": (2, ((1, 1), (-1, 1))),
}


class Crossings(NamedTuple):
    """The cells strictly between the ends of many lines, one row a cell, line after line."""

    line: Ints
    u: Ints
    v: Ints
    along: Ints  # How far along its line the cell's middle lies, out of `length`.
    length: Ints
    left: Mask
    right: Mask


def crossings(kind: GridKind, du: Ints, dv: Ints) -> Crossings:
    """For lines from the origin to each (du, dv)."""
    longer = np.maximum(abs(du), abs(dv))
    counts = 3 * (longer + 1)
    line = np.repeat(np.arange(len(du)), counts)
    place = np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)
    du, dv, longer = du[line], dv[line], np.maximum(longer[line], 1)

    # Each row along the longer axis has three candidates: the nearest cell and one either side.
    row, aside = place // 3, place % 3 - 1
    by_u = abs(du) >= abs(dv)
    u = (2 * row * du + longer) // (2 * longer) + np.where(by_u, 0, aside)
    v = (2 * row * dv + longer) // (2 * longer) + np.where(by_u, aside, 0)

    scale, corners = _CORNERS[kind]
    offset = scale * (du * v - dv * u)
    half_width = np.max([abs(du * y - dv * x) for x, y in corners], axis=0)
    left = (-half_width < offset) & (offset <= half_width)
    right = (-half_width <= offset) & (offset < half_width)

    skew = int(kind == "hex")
    along = 2 * (u * du + v * dv) + skew * (u * dv + v * du)
    length = 2 * (du * du + dv * dv + skew * du * dv)
    keep = (left | right) & (along > 0) & (along < length)
    return Crossings(*(column[keep] for column in (line, u, v, along, length, left, right)))


Trace = tuple[tuple[Vector, int], ...]


@lru_cache(maxsize=1 << 15)
def traces(kind: GridKind, vector: Vector) -> tuple[Trace, ...]:
    """One line's cells in order, each with how far along it lies. Two traces on a tie."""
    found = crossings(kind, np.array([vector[0]]), np.array([vector[1]]))

    def trace(side: Mask) -> Trace:
        rows = zip(
            *(column[side].tolist() for column in (found.along, found.u, found.v)), strict=True
        )
        return tuple(((u, v), along) for along, u, v in sorted(rows))

    return tuple(dict.fromkeys((trace(found.left), trace(found.right))))
