"""Walls and doors that are drawn as lines, as whole cells.

Every cell that a line touches is wall, so nothing crosses a line unchecked. That thickens walls, so
each square of the map is cut into the fewest cells that keep its passages and doors open.
"""

import math
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise, product
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from game.board.grid import Cell
from game.content.tiled.layout import Point

Line = tuple[Point, Point]  # In squares from the map's top left.
Lines = NDArray[np.float64]  # A row for each: x and y of one end, and then of the other.
Mask = NDArray[np.bool_]  # By column and row.

NARROWEST = 0.75  # Squares. A gap that is narrower may be closed.
CUTS = (2, 3, 4)  # Cells to a square. At the last, two cells' diagonals fit in the narrowest gap.

_SAMPLES = 8  # To a square, in the plan that the cells are checked against.
_NUDGE = (1e-6, 2.3e-6)  # Keeps lines off the cells' edges and corners, where they would touch two.
_AROUND = np.ones((3, 3), bool)
_REACH = 3  # Cells from a doorway, within which a way through it is looked for.


class Portal(NamedTuple):
    line: Line
    kind: Literal["door", "window"]


class WallCells(NamedTuple):
    """Where squares are cut, cells' centres lie on the lines between them, but not on the edge."""

    cuts: int
    shape: tuple[int, int]  # Columns and rows.
    kinds: dict[Cell, str]


def wall_cells(size: Point, walls: Sequence[Line], portals: Sequence[Portal]) -> WallCells:
    if not (walls or portals):
        return WallCells(1, (round(size[0]), round(size[1])), {})
    shut = [*walls, *(each.line for each in portals)]
    roomy = _roomy(size, shut)
    for cuts in CUTS:
        cutting = _Cutting(size, cuts, walls)
        last = cuts == CUTS[-1]
        kept = last or _keeps_passages(roomy, _touched(size, cuts, shut), cuts)
        if kept and all(cutting.add(each, last) or last for each in portals):
            break
    return WallCells(cuts, _shape(size, cuts), cutting.kinds())


def _shape(size: Point, cuts: int) -> tuple[int, int]:
    columns, rows = (max(1, math.ceil(side * cuts - 1e-6) - 1) for side in size)
    return columns, rows


def _cells_on(line: Line, cuts: int, shape: tuple[int, ...]) -> list[Cell]:
    """Those of the board that it passes through."""
    (x0, y0), (x1, y1) = ((x * cuts - 0.5 + _NUDGE[0], y * cuts - 0.5 + _NUDGE[1]) for x, y in line)
    shares = {0.0, 1.0}
    for start, end, extent in ((x0, x1, shape[0]), (y0, y1, shape[1])):
        first, last = max(0, math.ceil(min(start, end))), min(extent, math.floor(max(start, end)))
        shares.update(
            (edge - start) / (end - start) for edge in range(first, last + 1) if end != start
        )
    middles = ((a + b) / 2 for a, b in pairwise(sorted(shares)))
    cells = ((math.floor(x0 + (x1 - x0) * m), math.floor(y0 + (y1 - y0) * m)) for m in middles)
    return [(x, y) for x, y in cells if 0 <= x < shape[0] and 0 <= y < shape[1]]


def _touched(size: Point, cuts: int, lines: Sequence[Line]) -> Mask:
    mask = np.zeros(_shape(size, cuts), bool)
    for line in lines:
        for cell in _cells_on(line, cuts, mask.shape):
            mask[cell] = True
    return mask


def _roomy(size: Point, lines: Sequence[Line]) -> Mask:
    """Where the middle of a passage can be, finely sampled, with the map's edge all round."""
    clear = np.pad(~_touched(size, _SAMPLES, lines), 1)
    roomy: Mask = ndimage.distance_transform_edt(clear) >= NARROWEST * _SAMPLES / 2
    return roomy


def _keeps_passages(roomy: Mask, solid: Mask, cuts: int) -> bool:
    """Whether no room is lost or cut in two, and no walls meet that had a passage between them."""
    solid = np.pad(solid, 1, constant_values=True)
    under = np.ix_(
        *(
            (np.arange(n) * cuts / _SAMPLES + 0.5).astype(int).clip(0, m - 1)
            for n, m in zip(roomy.shape, solid.shape, strict=True)
        )
    )
    rooms, count = ndimage.label(roomy, _AROUND)
    floors = ndimage.label(~solid)[0][under]
    pairs = _pairs(rooms, floors)
    if not len(pairs) == len({room for room, _ in pairs}) == count:
        return False
    masses = ndimage.label(solid, _AROUND)[0][under]
    pairs = _pairs(masses, ndimage.label(~roomy)[0])
    return len(pairs) == len({mass for mass, _ in pairs})


def _pairs(first: NDArray[Any], second: NDArray[Any]) -> list[tuple[int, int]]:
    """The labels that are found together."""
    both, base = (first > 0) & (second > 0), int(second.max()) + 1
    codes = np.unique(first[both].astype(np.int64) * base + second[both])
    return [divmod(code, base) for code in codes.tolist()]


class _Cutting:
    """The board at one fineness."""

    def __init__(self, size: Point, cuts: int, walls: Sequence[Line]) -> None:
        self._cuts, self._walls = cuts, np.reshape(walls, (-1, 4))
        self._solid = _touched(size, cuts, walls)
        self._portals: dict[Cell, str] = {}

    def kinds(self) -> dict[Cell, str]:
        walls = [(x, y) for x, y in np.argwhere(self._solid).tolist()]
        return dict.fromkeys(walls, "wall") | self._portals

    def add(self, portal: Portal, forced: bool) -> bool:
        """Whether there is a way through it. Its jambs are cut back if they leave none."""
        cells = _cells_on(portal.line, self._cuts, self._solid.shape)
        for cell in cells:
            if not self._solid[cell] and self._portals.get(cell) != "door":
                self._portals[cell] = portal.kind
        if not cells:
            return True
        doorway = _Doorway(portal.line, self._cuts, self._walls, self._solid)
        way = doorway.way_through(tight=True)
        way = doorway.way_through(tight=False) if way is None and forced else way
        for cell in way or ():
            if self._solid[cell]:
                self._solid[cell], self._portals[cell] = False, portal.kind
        return way is not None


class _Doorway:
    """The cells about a door, and which of its two faces each can see."""

    def __init__(self, line: Line, cuts: int, walls: Lines, solid: Mask) -> None:
        self._cuts, self._solid = cuts, solid
        start, end = np.array(line)
        self._middle, along = (start + end) / 2, end - start
        normal = np.array([-along[1], along[0]]) / max(1e-9, math.hypot(*along))
        near = (_REACH + 2) / cuts
        lows, highs = np.minimum(walls[:, :2], walls[:, 2:]), np.maximum(walls[:, :2], walls[:, 2:])
        walls = walls[((lows < self._middle + near) & (highs > self._middle - near)).all(axis=1)]
        self._faces: dict[Cell, int] = {}  # 1 or -1, or 0 for a cell that a wall cuts off.
        for cell in self._within(_REACH + 1):
            centre = (np.array(cell) + 1) / cuts
            face = 1 if np.dot(centre - self._middle, normal) > 0 else -1
            self._faces[cell] = face * (
                not _crosses(self._middle + face * normal / 20, centre, walls)
            )
        self._on_line = set(_cells_on(line, cuts, solid.shape))

    def _within(self, reach: int) -> Iterator[Cell]:
        spans = (
            range(max(0, at - reach), min(extent, at + reach + 1))
            for at, extent in zip(
                (self._middle * self._cuts - 0.5).astype(int).tolist(),
                self._solid.shape,
                strict=True,
            )
        )
        return ((x, y) for x, y in product(*spans))

    def way_through(self, tight: bool) -> list[Cell] | None:
        """From one face to the other, by the fewest walls. If `tight`, none that hides a room."""
        floor = [c for c in self._within(_REACH) if not self._solid[c] and c not in self._on_line]
        starts, ends = ({c for c in floor if self._faces[c] == face} for face in (1, -1))
        if not (starts and ends):
            return [] if self._leads_off_the_board() else None
        usable = {c for c in self._within(_REACH) if self._is_usable(c, tight)}
        queue, done = [(0, cell, [cell]) for cell in sorted(starts)], set[Cell]()
        while queue:
            cost, (x, y), way = heappop(queue)
            if (x, y) in ends:
                return way
            for ahead in {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & usable - done:
                heappush(queue, (cost + 1 + 20 * int(self._solid[ahead]), ahead, [*way, ahead]))
            done.add((x, y))
            usable.discard((x, y))
        return None

    def _leads_off_the_board(self) -> bool:
        return len(list(self._within(1))) < _AROUND.size

    def _is_usable(self, cell: Cell, tight: bool) -> bool:
        if not self._solid[cell]:
            return cell in self._on_line or bool(self._faces[cell])
        around = [(cell[0] + x, cell[1] + y) for x, y in product((-1, 0, 1), repeat=2)]
        hides = any(
            self._faces.get(c) == 0 and not self._solid[c] and c not in self._on_line
            for c in around
        )
        return not self._on_line.isdisjoint(around) and not (tight and hides)


def _crosses(start: NDArray[Any], end: NDArray[Any], lines: Lines) -> bool:
    def side(a: NDArray[Any], b: NDArray[Any], point: NDArray[Any]) -> Any:
        (x, y), (dx, dy) = (point - a).T, (b - a).T
        return np.sign(dx * y - dy * x)

    firsts, seconds = lines[:, :2], lines[:, 2:]
    apart = side(start, end, firsts) != side(start, end, seconds)
    return bool((apart & (side(firsts, seconds, start) != side(firsts, seconds, end))).any())
