"""Sight and arcs for every cell at once. Each result is a mask in the order of `Grid.index`."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.adjacency import cells_next_to
from game.board.board import Board
from game.board.grid import DIRECTIONS, Cell, Grid
from game.board.rays import Floats, Ints, Mask
from game.board.shadows import Fan, fan
from game.board.sight import OPAQUE, Posture, height_of, line_height
from game.board.terrain import Terrain

# Nobody sees further than this many cells, which bounds the work on a huge map.
SIGHT_RANGE = 96

_FEW_SCREENS, _BAND = 1500, 20  # More than so many are taken in bands so many cells deep.

# In place of a cell's index: just off the map, which blocks sight, and further off.
_RIM, _BEYOND = -1, -2


@lru_cache(maxsize=16)
def lattice(grid: Grid) -> tuple[Ints, Ints]:
    """Every cell's place on the lattice."""
    index = np.arange(grid.columns * grid.rows)
    cells: Any = (index % grid.columns, index // grid.columns)
    u, v = grid.to_lattice(cells)
    return np.asarray(u), np.asarray(v)


def index_of(grid: Grid, u: Ints, v: Ints) -> Ints:
    """The cell at each lattice point, or -1 where that is off the board."""
    points: Any = (u, v)
    column, row = grid.from_lattice(points)
    inside = (column >= 0) & (column < grid.columns) & (row >= 0) & (row < grid.rows)
    return np.where(inside, row * grid.columns + column, -1)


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
    grid, eye, top = board.grid, height_of(viewer), height_of(seen)
    terrain = _obstacles(board, eye, top)
    around, cells = fan_at(grid, origin, radius)
    traces = around.skyline.open_traces(terrain.walls.take(cells).nonzero()[0])
    if terrain.screens is not None:
        hidden = np.zeros(traces.shape)
        for screens in _nearest_first(around, terrain.screens.take(cells).nonzero()[0]):
            pairs = _crossings(around, cells, screens, traces[0] | traces[1])
            shares = terrain.concealments[pairs.cell]
            if eye != top:
                low = np.flatnonzero(terrain.heights[pairs.cell] < max(eye, top))
                near, far = pairs.near[low], pairs.targets[pairs.line[low]]
                place = around.along(grid.kind, near, far), around.length[far], around.steps[far]
                shares[low] *= terrain.heights[cells[near]] >= line_height(eye, top, *place)
            for total, on in zip(hidden, pairs.traces, strict=True):
                total[pairs.targets] += np.bincount(pairs.line, shares * on, len(pairs.ends))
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


@lru_cache(maxsize=128)
def watched_mask(
    board: Board, origin: Cell, facing: int, viewer: Posture, width: float, seen: Posture
) -> Mask:
    """What is in sight within an arc, and the next cells in every direction."""
    grid = board.grid
    watched = sight_mask(board, origin, viewer, seen) & arc_mask(grid, origin, facing, width)
    watched[[grid.index(near) for near in (origin, *cells_next_to(board, origin))]] = True
    return watched


class Crossings(NamedTuple):
    """The lines from one cell to all others, and every pair of a line and an obstacle on it."""

    targets: Ints  # For each line, its end as a place in the fan,
    ends: Ints  # and as a cell.
    line: Ints  # For each pair, its line,
    near: Ints  # its obstacle as a place in the fan,
    cell: Ints  # and as a cell,
    traces: tuple[Mask, Mask]  # and whether it is on each of the line's two traces.


def fan_at(grid: Grid, origin: Cell, radius: int) -> tuple[Fan, Ints]:
    """The fan about a cell, and the cell at each place in it."""
    chart = _chart(grid, radius)
    return chart.fan, chart.cells.take(chart.offsets + chart.places[grid.index(origin)])


def _crossings(around: Fan, cells: Ints, obstacles: Ints, wanted: Mask) -> Crossings:
    """`obstacles` are places in the fan, and `wanted` is by those."""
    on_board = (cells >= 0) & wanted
    targets = np.flatnonzero(on_board)
    before = np.concatenate([[0], np.tile(on_board, 2).cumsum()])
    begin, inner_begin, inner_end, end = before[around.shadow[:, obstacles]]

    # Every pair of an obstacle and a cell that lies at its angle and beyond it.
    counts, lengths = end - begin, np.tile(around.length[targets], 2)
    caster = np.repeat(np.arange(len(obstacles)), counts)
    place = np.arange(len(caster)) + (begin - counts.cumsum() + counts)[caster]
    beyond = np.flatnonzero(lengths[place] > around.length[obstacles][caster])
    caster, place = caster[beyond], place[beyond]
    traces = place < inner_end[caster], place >= inner_begin[caster]
    line, near = place - len(targets) * (place >= len(targets)), obstacles[caster]
    return Crossings(targets, cells[targets], line, near, cells[near], traces)


def ranges_from(grid: Grid, origin: Cell) -> Ints:
    """`Grid.range` to every cell."""
    if grid.kind == "hex":
        return steps_from(grid, origin)
    rounded: Ints = np.rint(np.hypot(*_offsets(grid, origin))).astype(np.int64)
    return rounded


def cells_of(grid: Grid, mask: Mask) -> frozenset[Cell]:
    return frozenset(cells_at(grid, np.flatnonzero(mask)))


def cells_at(grid: Grid, indices: Ints) -> list[Cell]:
    found: list[Cell] = _every_cell(grid.columns, grid.rows)[indices].tolist()
    return found


def by_terrain(board: Board, figure: Callable[[Terrain], float]) -> Floats:
    """A figure of each cell's terrain."""
    return np.array([figure(each) for each in board.palette], dtype=float)[_ground(board)]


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


class _Obstacles(NamedTuple):
    """Each cell as it stands between an eye and a target. `_BEYOND` and `_RIM` end each array."""

    walls: Mask  # They stop any line.
    screens: Mask | None  # They are thin enough to see through, or low enough to see over.
    heights: Floats
    concealments: Floats


@lru_cache(maxsize=32)
def _obstacles(board: Board, eye: float, top: float) -> _Obstacles:
    heights = np.append(by_terrain(board, lambda each: each.height), [0, np.inf])
    concealments = np.append(by_terrain(board, lambda each: each.concealment), [0, 1])
    walls = (concealments >= OPAQUE) & (heights >= max(eye, top))
    screens = ~walls & (concealments > 0) & (heights >= min(eye, top) - abs(eye - top) / 2)
    return _Obstacles(walls, screens if screens.any() else None, heights, concealments)


class _Chart(NamedTuple):
    """The lattice laid flat with a margin, so that a fan is read off by adding its offsets."""

    fan: Fan
    cells: Ints
    places: Ints
    offsets: Ints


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
    return _Chart(around, cells, places, around.v * width + around.u)
