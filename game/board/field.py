"""Sight and arcs for every cell at once. Each result is a mask in the order of `Grid.index`."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.adjacency import touching
from game.board.arcs import in_arc
from game.board.board import Board
from game.board.grid import DIRECTIONS, Cell, Grid
from game.board.horizon import horizon
from game.board.lattice import lattice
from game.board.levels import level_array
from game.board.memo import memoised
from game.board.rays import Fan, Floats, Ints, Mask, fan
from game.board.sight import GRAZE, OPAQUE, Posture, SightLine, height_of, sight
from game.board.terrain import SMOKE, Terrain

# Nobody sees further than this many cells, which bounds the work on a huge map.
SIGHT_RANGE = 96

_FEW_SCREENS, _BAND = 1500, 20  # More than so many are taken in bands so many cells deep.

# In place of a cell's index: just off the map, which blocks sight, and further off.
_RIM, _BEYOND = -1, -2


def steps_from(grid: Grid, origin: Cell) -> Ints:
    return _step_pattern(grid).take(_in_pattern(grid, origin))


@lru_cache(maxsize=64)
def arc_mask(grid: Grid, origin: Cell, facing: int, width: float) -> Mask:
    return _arc_pattern(grid, facing, width).take(_in_pattern(grid, origin))


@lru_cache(maxsize=8)
def _step_pattern(grid: Grid) -> Ints:
    du, dv, _ = _pattern(grid)
    longer: Ints = np.maximum(abs(du), abs(dv))
    return np.maximum(longer, abs(du + dv)) if grid.kind == "hex" else longer


@lru_cache(maxsize=64)
def _arc_pattern(grid: Grid, facing: int, width: float) -> Mask:
    du, dv, _ = _pattern(grid)
    x, y = DIRECTIONS[grid.kind][facing]
    skew = int(grid.kind == "hex")
    along = du * (2 * x + skew * y) + dv * (2 * y + skew * x)
    # The allowance takes in the edge, and is far smaller than the gap to the next cell's angle.
    least = (np.cos(np.radians(width / 2)) - 1e-12) * math.sqrt(x * x + y * y + skew * x * y)
    inside: Mask = along >= least * _length_pattern(grid)
    return inside


@lru_cache(maxsize=8)
def _length_pattern(grid: Grid) -> Floats:
    """Twice each offset's length."""
    du, dv, _ = _pattern(grid)
    lengths: Floats = 2 * np.sqrt(du * du + dv * dv + (grid.kind == "hex") * du * dv)
    return lengths


@lru_cache(maxsize=8)
def _pattern(grid: Grid) -> tuple[Ints, Ints, Ints]:
    """Every offset between two cells, as a row and a column, and each cell's place among them.

    What depends only on the offset is worked out once over these, and read off for any origin.
    """
    u, v = lattice(grid)
    du, dv = (np.arange(-np.ptp(axis), np.ptp(axis) + 1) for axis in (u, v))
    return du, dv[:, None], v * len(du) + u


def _in_pattern(grid: Grid, origin: Cell) -> Ints:
    du, dv, places = _pattern(grid)
    moved: Ints = places + (du.size * dv.size // 2 - places[grid.index(origin)])
    return moved


@lru_cache(maxsize=48)
def sector_mask(grid: Grid, origin: Cell, facing: int, width: float, radius: float) -> Mask:
    """An arc, out to a range."""
    return arc_mask(grid, origin, facing, width) & (ranges_from(grid, origin) <= radius)


def sight_mask(
    board: Board,
    origin: Cell,
    viewer: Posture = "standing",
    seen: Posture = "standing",
    radius: int = SIGHT_RANGE,
) -> Mask:
    """Where `sight` is clear from the origin, in any direction."""
    # In full, or the cache would hold one answer for each way of putting the question.
    return cast_sight(board, origin, viewer, seen, radius)


@lru_cache(maxsize=512)
def cast_sight(board: Board, origin: Cell, viewer: Posture, seen: Posture, radius: int) -> Mask:
    grid, eye, tall = board.grid, board.level(origin) + height_of(viewer), height_of(seen)
    terrain, chart = _obstacles(board, eye, tall), _chart(grid, radius)
    around, cells = chart.fan, chart.cells.take(chart.offsets + chart.places[grid.index(origin)])
    if board.levels:
        solid, tops = terrain.solid.take(cells), terrain.tops.take(cells)
        traces = horizon(grid.kind, chart.radius).open_traces(solid, tops)
    else:
        traces = around.skyline.open_traces(terrain.walls.take(cells).nonzero()[0])
    hidden = np.zeros(traces.shape if terrain.screens else 0)
    for layer in terrain.screens:
        for screens in _nearest_first(around, layer.present.take(cells).nonzero()[0]):
            near, far, on = around.crossings(screens, (cells >= 0) & (traces[0] | traces[1]))
            shares = layer.concealments[cells][near]
            low = np.flatnonzero(layer.low[cells][near])
            near, ends = near[low], far[low]
            if board.levels:
                lines = SightLine(eye, eye + tops[ends], 2 * around.steps[ends], around.steps[ends])
                along = around.half_steps(grid.kind, near, ends)
            else:
                lines = SightLine(eye, tall, around.length[ends], around.steps[ends])
                along = around.along(grid.kind, near, ends)
            shares[low] = lines.hides(layer.heights[cells[near]], shares[low], along)
            for total, crossed in zip(hidden, on, strict=True):
                total += np.bincount(far, shares * crossed, len(cells))
            traces &= hidden < OPAQUE
    mask = np.zeros(len(terrain.walls), dtype=bool)
    mask[cells] = traces[0] | traces[1]
    mask[grid.index(origin)] = True
    return mask[: len(board.ground)]


def _nearest_first(around: Fan, screens: Ints) -> list[Ints]:
    """In batches, so that a line which the nearer ones stop is not paired with the further."""
    if len(screens) <= _FEW_SCREENS:
        return [screens]
    bands = around.steps[screens] // _BAND
    return [screens[bands == band] for band in np.unique(bands)]


class Lookout(NamedTuple):
    """It notices the cells at hand, so nobody walks into a figure unawares, and sees in its arc."""

    cell: Cell
    facing: int
    posture: Posture
    field_of_view: float

    @memoised
    def sees(self, board: Board, cell: Cell, posture: Posture) -> bool:
        steps = board.grid.steps(self.cell, cell)
        return (steps <= 1 and cell in self._at_hand(board)) or (
            steps <= SIGHT_RANGE
            and in_arc(board.grid, self.cell, self.facing, cell, self.field_of_view)
            and sight(board, self.cell, cell, self.posture, posture).clear
        )

    def watched(self, board: Board, posture: Posture) -> Mask:
        """`sees` for every cell."""
        ahead = arc_mask(board.grid, self.cell, self.facing, self.field_of_view)
        watched = ahead & sight_mask(board, self.cell, self.posture, posture)
        watched[list(map(board.grid.index, self._at_hand(board)))] = True
        return watched

    def _at_hand(self, board: Board) -> list[Cell]:
        beside = board.grid.neighbours(self.cell)
        return [self.cell, *(cell for cell in beside if touching(board, self.cell, cell))]


def ranges_from(grid: Grid, origin: Cell) -> Ints:
    """`Grid.range` to every cell."""
    if grid.kind == "hex":
        return steps_from(grid, origin)
    rounded: Ints = np.rint(np.hypot(*_offsets(grid, origin))).astype(np.int64)
    return rounded


def cells_of(grid: Grid, mask: Mask) -> frozenset[Cell]:
    return frozenset(cells_at(grid, np.flatnonzero(mask)))


def bits_of(mask: Mask) -> bytes:
    return np.packbits(mask).tobytes()


def cells_of_bits(grid: Grid, bits: bytes) -> frozenset[Cell]:
    unpacked = np.unpackbits(np.frombuffer(bits, np.uint8), count=grid.columns * grid.rows)
    return cells_of(grid, unpacked.astype(bool))


def cells_at(grid: Grid, indices: Ints) -> list[Cell]:
    found: list[Cell] = _every_cell(grid.columns, grid.rows)[indices].tolist()
    return found


def by_terrain(board: Board, figure: Callable[[Terrain], float]) -> Floats:
    """A figure of each cell's terrain."""
    return np.array([figure(each) for each in board.palette], dtype=float)[_ground(board.clear_air)]


def smoke_array(board: Board) -> Floats:
    """What the smoke in each cell hides."""
    smoke = np.zeros(len(board.ground))
    smoke[list(map(board.grid.index, board.smoke))] = list(board.smoke.values())
    return smoke


def passable_mask(board: Board) -> Mask:
    return by_terrain(board, lambda each: each.movement != "blocked") > 0


@lru_cache(maxsize=16)
def _ground(board: Board) -> Ints:
    return np.array(board.ground)


@lru_cache(maxsize=8)
def _every_cell(columns: int, rows: int) -> NDArray[np.object_]:
    cells = ((column, row) for row in range(rows) for column in range(columns))
    return np.fromiter(cells, dtype=object, count=columns * rows)


def _offsets(grid: Grid, origin: Cell) -> tuple[Ints, Ints]:
    (u, v), (u0, v0) = lattice(grid), grid.to_lattice(origin)
    return u - u0, v - v0


class _Screens(NamedTuple):
    """What is thin enough to see through, or low enough to see over."""

    present: Mask
    low: Mask  # Whether these reach a line depends on where they stand along it.
    heights: Floats
    concealments: Floats


class _Obstacles(NamedTuple):
    """Each cell as it stands between an eye and a target. `_BEYOND` and `_RIM` end each array."""

    walls: Mask  # They stop any line.
    screens: list[_Screens]
    # Heights above the eye, for a board with levels: of all that is opaque, and of a target.
    solid: Floats
    tops: Floats


@lru_cache(maxsize=32)
def _obstacles(board: Board, eye: float, tall: float) -> _Obstacles:
    levels = level_array(board)
    tops = levels + tall
    least, most = min(eye, tops.min()) - GRAZE, max(eye, tops.max())
    terrain = by_terrain(board, lambda each: each.height) + levels
    layers: list[tuple[Floats, Floats]] = [
        (terrain, by_terrain(board, lambda each: each.concealment))
    ]
    if board.smoke:
        layers.append((np.add(levels, SMOKE.height), smoke_array(board)))
    walls, screens, solid = np.zeros(len(levels) + 2, bool), [], np.append(levels, [-np.inf, 0])
    for own_heights, own_concealments in layers:
        heights: Floats = np.append(own_heights, [0, np.inf]).astype(float)
        concealments: Floats = np.append(own_concealments, [0, 1]).astype(float)
        opaque = concealments >= OPAQUE
        walls |= opaque & (heights >= most)
        solid = np.where(opaque, np.maximum(solid, heights), solid)
        present = ~(opaque if board.levels else walls) & (concealments > 0) & (heights >= least)
        if present.any():
            screens.append(_Screens(present, heights < most, heights, concealments))
    return _Obstacles(walls, screens, solid - eye + GRAZE, np.append(tops - eye, [0, 0]))


class _Chart(NamedTuple):
    """The lattice laid flat with a margin, so that a fan is read off by adding its offsets."""

    fan: Fan
    cells: Ints
    places: Ints
    offsets: Ints
    radius: int


@lru_cache(maxsize=8)
def _chart(grid: Grid, radius: int) -> _Chart:
    u, v = lattice(grid)
    extents = (u, v, u + v) if grid.kind == "hex" else (u, v)
    radius = max(1, min(radius, max(int(np.ptp(axis)) for axis in extents)))
    u, v = u - u.min() + radius, v - v.min() + radius
    width = int(u.max()) + radius + 1
    cells, places = np.full((int(v.max()) + radius + 1) * width, _BEYOND), v * width + u
    if grid.stagger_axis:  # Only a jagged edge can come between two cells.
        for du, dv in DIRECTIONS[grid.kind]:
            cells[places + dv * width + du] = _RIM
    cells[places] = np.arange(len(places))
    around = fan(grid.kind, radius)
    return _Chart(around, cells, places, around.v * width + around.u, radius)
