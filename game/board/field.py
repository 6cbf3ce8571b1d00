"""Sight and arcs for every cell at once. Each result is a mask in the order of `Grid.index`."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.grid import DIRECTIONS, Cell, Grid, dot
from game.board.rays import Floats, Ints, Mask
from game.board.shadows import Fan, fan
from game.board.sight import OPAQUE, Posture, height_of, line_height
from game.board.terrain import Terrain

# Nobody sees further than this many cells, which bounds the work on a huge map.
SIGHT_RANGE = 96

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
    du, dv = _offsets(grid, origin)
    longer: Ints = np.maximum(abs(du), abs(dv))
    return np.maximum(longer, abs(du + dv)) if grid.kind == "hex" else longer


@lru_cache(maxsize=256)
def arc_mask(grid: Grid, origin: Cell, facing: int, width: float) -> Mask:
    du, dv = _offsets(grid, origin)
    x, y = DIRECTIONS[grid.kind][facing]
    skew = int(grid.kind == "hex")
    along = 2 * (du * x + dv * y) + skew * (du * y + dv * x)
    lengths = 4 * (du * du + dv * dv + skew * du * dv) * (x * x + y * y + skew * x * y)
    # The allowance takes in the edge, and is far smaller than the gap to the next cell's angle.
    inside: Mask = along >= (np.cos(np.radians(width / 2)) - 1e-12) * np.sqrt(lengths)
    return inside


@lru_cache(maxsize=1024)
def sight_mask(
    board: Board,
    origin: Cell,
    viewer: Posture = "standing",
    seen: Posture = "standing",
    radius: int = SIGHT_RANGE,
) -> Mask:
    """Where `sight` is clear from the origin, in any direction."""
    grid, eye, top = board.grid, height_of(viewer), height_of(seen)
    heights, concealments = _obstacles(board, min(eye, top) - abs(eye - top) / 2)
    pairs = crossings(grid, origin, radius, concealments > 0)
    around, height, hidden = pairs.fan, heights[pairs.cell], concealments[pairs.cell]
    if eye != top and (low := np.flatnonzero(height < max(eye, top))).size:
        near, far = pairs.near[low], pairs.targets[pairs.line[low]]
        along = around.along(grid.kind, near, far)
        hidden[low] *= height[low] >= line_height(
            eye, top, along, around.length[far], around.steps[far]
        )
    left, right = (np.bincount(pairs.line, hidden * on, len(pairs.ends)) for on in pairs.traces)
    mask = np.zeros(len(board.ground), dtype=bool)
    mask[pairs.ends] = np.minimum(left, right) < OPAQUE
    mask[grid.index(origin)] = True
    return mask


class Crossings(NamedTuple):
    """The lines from one cell to all others, and every pair of a line and an obstacle on it."""

    fan: Fan
    targets: Ints  # For each line, its end as a place in the fan,
    ends: Ints  # and as a cell.
    line: Ints  # For each pair, its line,
    near: Ints  # its obstacle as a place in the fan,
    cell: Ints  # and as a cell,
    traces: tuple[Mask, Mask]  # and whether it is on each of the line's two traces.


def crossings(grid: Grid, origin: Cell, radius: int, obstacle: Mask) -> Crossings:
    """`obstacle` has an entry for each cell, and then for `_BEYOND` and `_RIM`."""
    chart = _chart(grid, radius)
    around = fan(grid.kind, chart.radius)
    cells = chart.cells[chart.places[grid.index(origin)] + chart.offsets]
    on_board = cells >= 0
    targets = np.flatnonzero(on_board)
    before = np.concatenate([[0], np.tile(on_board, 2).cumsum()])
    obstacles = np.flatnonzero(obstacle[cells])
    begin, inner_begin, inner_end, end = before[around.shadow[:, obstacles]]

    # Every pair of an obstacle and a cell that lies at its angle and beyond it.
    counts, lengths = end - begin, np.tile(around.length[targets], 2)
    caster = np.repeat(np.arange(len(obstacles)), counts)
    place = np.arange(len(caster)) + (begin - counts.cumsum() + counts)[caster]
    beyond = np.flatnonzero(lengths[place] > around.length[obstacles][caster])
    caster, place = caster[beyond], place[beyond]
    traces = place < inner_end[caster], place >= inner_begin[caster]
    line, near = place - len(targets) * (place >= len(targets)), obstacles[caster]
    return Crossings(around, targets, cells[targets], line, near, cells[near], traces)


def ranges_from(grid: Grid, origin: Cell) -> Ints:
    """`Grid.range` to every cell."""
    if grid.kind == "hex":
        return steps_from(grid, origin)
    rounded: Ints = np.rint(np.hypot(*_offsets(grid, origin))).astype(np.int64)
    return rounded


def facings_from(grid: Grid, origin: Cell) -> Ints:
    """`Grid.facing_towards` every cell."""
    kind = grid.kind
    vectors: Any = _offsets(grid, origin)
    aligned = [dot(kind, vectors, to) / math.sqrt(dot(kind, to, to)) for to in DIRECTIONS[kind]]
    best: Ints = np.argmax(aligned, axis=0)
    return best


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


@lru_cache(maxsize=64)
def _obstacles(board: Board, least: float) -> tuple[Floats, Floats]:
    """Each cell's height, and its concealment if it is that high. `_BEYOND` and `_RIM` end each."""
    heights = by_terrain(board, lambda each: each.height)
    concealments = by_terrain(board, lambda each: each.concealment)
    return np.append(heights, [0, np.inf]), np.append(concealments * (heights >= least), [0, 1])


class _Chart(NamedTuple):
    """The lattice laid flat with a margin, so that a fan is read off by adding its offsets."""

    radius: int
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
    return _Chart(radius, cells, places, around.v * width + around.u)
