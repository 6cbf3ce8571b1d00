"""Which cells a straight line crosses, in whole numbers so that ties are exact.

A line that runs along an edge or through a corner is traced twice, leaning left and right.
"""

import numpy as np
from numpy.typing import NDArray

from game.board.grid import GridKind, Vector, dot

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

# Half of a cell's corners on the lattice, and the factor that makes them whole.
CORNERS: dict[GridKind, tuple[int, tuple[Vector, ...]]] = {
    "hex": (3, ((1, 1), (-1, 2), (-2, 1))),
    "square": (2, ((1, 1), (-1, 1))),
}


# The cells strictly between a line's ends, each with how far along it lies as `dot` counts.
Trace = tuple[tuple[Vector, int], ...]


def traces(kind: GridKind, vector: Vector) -> tuple[Trace, ...]:
    """One line's cells in order. Two traces on a tie."""
    (du, dv), (scale, corners) = vector, CORNERS[kind]
    longer, length = max(abs(du), abs(dv), 1), dot(kind, vector, vector)
    half_width = max(abs(du * y - dv * x) for x, y in corners)
    crossed, (per_u, per_v) = [], (dot(kind, axis, vector) for axis in ((1, 0), (0, 1)))
    beside = ((0, -1), (0, 0), (0, 1)) if abs(du) >= abs(dv) else ((-1, 0), (0, 0), (1, 0))
    # Each row along the longer axis has three candidates: the nearest cell and one either side.
    for row in range(longer + 1):
        near_u = (2 * row * du + longer) // (2 * longer)
        near_v = (2 * row * dv + longer) // (2 * longer)
        for aside_u, aside_v in beside:
            u, v = near_u + aside_u, near_v + aside_v
            offset = scale * (du * v - dv * u)
            if abs(offset) <= half_width and 0 < (along := u * per_u + v * per_v) < length:
                crossed.append((along, (u, v), offset))
    crossed.sort()
    leaning = [
        tuple([(cell, along) for along, cell, offset in crossed if offset != edge])
        for edge in (-half_width, half_width)
    ]
    return (leaning[0],) if leaning[0] == leaning[1] else tuple(leaning)
