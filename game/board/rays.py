"""Which cells a straight line crosses: those nearer than its end whose `_outline` it is within.

A line that runs along an edge or through a corner is traced twice, a hair to either side.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.grid import GridKind, Vector, dot

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

# A cell's corners on the lattice, and the factor that makes them whole.
_CORNERS: dict[GridKind, tuple[int, Ints]] = {
    "hex": (3, np.array([(1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2), (2, -1)])),
    "square": (2, np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])),
}
_FULL_TURN = 4
_OPEN = np.iinfo(np.uint16).max  # Above any length within sight.


def _angle(u: Any, v: Any) -> Any:
    """Grows with the true angle, from 0 to 4. One division, so parallel vectors tie exactly."""
    share = u / (abs(u) + abs(v))
    return np.where(v >= 0, 1 - share, 3 + share)


def _outline(kind: GridKind, u: Ints, v: Ints) -> tuple[Floats, Floats]:
    """The angles of each cell's two outermost corners. The last may be in a second lap."""
    scale, corners = _CORNERS[kind]
    around = _angle(scale * u + corners[:, :1], scale * v + corners[:, 1:])
    around += _FULL_TURN * (around.max(axis=0) - around > _FULL_TURN / 2)
    return around.min(axis=0), around.max(axis=0)


def traces(kind: GridKind, vector: Vector) -> list[list[tuple[int, int, int]]]:
    """One line's cells in order, each as how far along it is by `dot`, and its own vector."""
    (du, dv), length = vector, dot(kind, vector, vector)
    longer = max(abs(du), abs(dv))
    if not longer:
        return [[]]
    # Each row along the longer axis has three candidates: the nearest cell and one either side.
    row, aside = np.divmod(np.arange(3 * longer + 3), 3)
    u, v = ((2 * row * each + longer) // (2 * longer) for each in vector)
    near: Any = (u, v + aside - 1) if abs(du) == longer else (u + aside - 1, v)
    along: Any = dot(kind, near, vector)
    between = np.array([along, *near])[:, (along > 0) & (along < length)]
    first, last = _outline(kind, *between[1:])
    angle = _angle(du, dv)
    angle = angle + _FULL_TURN * (angle < first)
    one, other = (
        sorted(zip(*between[:, within].tolist(), strict=True))
        for within in (angle < last, (first < angle) & (angle <= last))
    )
    return [one] if one == other else [one, other]


def is_corner(kind: GridKind, near: Any, far: Any) -> Any:
    """Whether the line to `far` is a diagonal, which only touches `near`. They may be arrays."""
    return (kind == "square") & (abs(far[0]) == abs(far[1])) & (abs(near[0]) != abs(near[1]))


class Skyline:
    """Which lines from a viewer meet a wall, found without pairing lines with walls.

    Each line is two rays, a hair to either side, and a wall's shadow is a run of rays in order of
    angle. Any run is the union of two blocks whose size is a power of two, so a wall marks two
    entries in a table of blocks. Halving every block in turn leaves each ray's nearest wall.
    """

    def __init__(self, laps: Floats, first: Floats, last: Floats, length: Ints) -> None:
        """For each cell: its angle on two laps, those of its outermost corners, and its length."""
        corners = np.unique([first, last])
        gaps = np.array([corners.searchsorted(laps, "right"), corners.searchsorted(laps, "left")])
        # Rays that no corner comes between are always shadowed alike, so they count as one.
        used = np.unique(gaps)
        rays = used.searchsorted(gaps)
        begin, end = (used.searchsorted(corners.searchsorted(at, "right")) for at in (first, last))
        level = np.frexp(end - begin)[1].astype(np.int64) - 1
        self._shape = int(level.max()) + 1, len(used)
        self._blocks = level * len(used) + np.array([begin, end - (1 << level)])
        self._rays = rays[:, 0].copy()
        self._second_lap = rays[:, 1, : laps[1].searchsorted(corners[-1], "right")].copy()
        self._length = length.astype(np.uint16)

    def open_traces(self, walls: Ints) -> Mask:
        """For each of the two traces, whether the line to each cell misses all of these cells."""
        table = np.full(self._shape, _OPEN, np.uint16)
        cells, lengths = table.ravel(), self._length[walls]
        for blocks in self._blocks:
            np.minimum.at(cells, blocks[walls], lengths)
        nearest, *levels = table[::-1]
        half = 1 << len(levels)
        for halves in levels:
            half >>= 1
            later = halves[half:]
            np.minimum(halves, nearest, out=halves)
            np.minimum(later, nearest[:-half], out=later)
            nearest = halves
        reach = nearest.take(self._rays)
        seam = reach[:, : self._second_lap.shape[1]]
        np.minimum(seam, nearest.take(self._second_lap), out=seam)
        clear: Mask = reach >= self._length
        return clear


class Fan(NamedTuple):
    """All lines within a radius, in order of angle, so that those across a cell are a slice."""

    u: Ints
    v: Ints
    length: Ints  # As `dot` counts it.
    steps: Ints
    # For each cell, four places in this order, which may run on into a second lap: where the
    # lines that touch its first corner begin and end, and likewise for its last corner.
    shadow: Ints
    skyline: Skyline

    def along(self, kind: GridKind, near: Ints, far: Ints) -> Any:
        """`dot` for pairs of places in the fan."""
        return dot(kind, self.vectors(near), self.vectors(far))

    def half_steps(self, kind: GridKind, near: Ints, far: Ints) -> Any:
        """The same in half steps, as lines are measured where the ground has levels."""
        return 2 * self.steps[near] - is_corner(kind, self.vectors(near), self.vectors(far))

    def vectors(self, places: Ints) -> Any:
        return self.u[places], self.v[places]

    def crossings(self, obstacles: Ints, wanted: Mask) -> tuple[Ints, Ints, tuple[Mask, Mask]]:
        """Every pair of an obstacle and a wanted line that crosses it, and on which traces."""
        before = np.concatenate([[0], np.tile(wanted, 2).cumsum()])
        begin, inner_begin, inner_end, end = before[self.shadow[:, obstacles]]
        counts, ends = end - begin, np.tile(np.flatnonzero(wanted), 2)
        caster = np.repeat(np.arange(len(obstacles)), counts)
        place = np.arange(len(caster)) + (begin - counts.cumsum() + counts)[caster]
        beyond = np.flatnonzero(self.length[ends][place] > self.length[obstacles][caster])
        caster, place = caster[beyond], place[beyond]
        on = place < inner_end[caster], place >= inner_begin[caster]
        return obstacles[caster], ends[place], on


@lru_cache(maxsize=4)
def fan(kind: GridKind, radius: int) -> Fan:
    span, skew = np.arange(-radius, radius + 1), int(kind == "hex")
    u, v = (axis.ravel() for axis in np.meshgrid(span, span))
    steps = np.maximum(np.maximum(abs(u), abs(v)), skew * abs(u + v))
    inside = np.flatnonzero((steps > 0) & (steps <= radius))
    order = inside[np.argsort(_angle(u[inside], v[inside]), kind="stable")]
    u, v, steps = u[order], v[order], steps[order]
    angles, (first, last) = _angle(u, v), _outline(kind, u, v)
    laps = np.concatenate([angles, angles + _FULL_TURN])
    shadow = [laps.searchsorted(at, end) for at in (first, last) for end in ("left", "right")]
    length = 2 * (u * u + v * v + skew * u * v)
    skyline = Skyline(laps.reshape(2, -1), first, last, length)
    return Fan(u, v, length, steps, np.array(shadow), skyline)
