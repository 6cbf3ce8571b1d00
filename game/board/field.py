"""Sight and arcs for every cell at once. Each result is a mask in the order of `Grid.index`."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.grid import DIRECTIONS, Cell, Grid, GridKind
from game.board.rays import Crossings, Ints, Mask, crossings
from game.board.sight import OPAQUE, Posture, height_of

# Nobody sees further than this many cells, which bounds the table of rays.
SIGHT_RANGE = 96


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


@lru_cache(maxsize=4096)
def sight_mask(
    board: Board, origin: Cell, viewer: Posture = "standing", seen: Posture = "standing"
) -> Mask:
    """Where `sight` is clear from the origin, in any direction."""
    grid = board.grid
    distance = steps_from(grid, origin)
    targets = np.flatnonzero(distance <= SIGHT_RANGE)
    du, dv = (axis[targets] for axis in _offsets(grid, origin))
    radius = min(SIGHT_RANGE, max(int(np.ptp(axis)) for axis in lattice(grid)))
    rays, starts = _ray_table(grid.kind, radius)

    ray = (du + radius) * (2 * radius + 1) + dv + radius
    counts = starts[ray + 1] - starts[ray]
    line = np.repeat(np.arange(len(targets)), counts)
    rows = np.arange(counts.sum()) + np.repeat(starts[ray] - counts.cumsum() + counts, counts)
    u0, v0 = grid.to_lattice(origin)
    cells = index_of(grid, rays.u[rows] + u0, rays.v[rows] + v0)

    heights, concealments = _obstacles(board)
    matters = concealments[cells] > 0
    line, rows, cells = line[matters], rows[matters], cells[matters]
    eye, top = height_of(viewer), height_of(seen)
    along, length, span = rays.along[rows], rays.length[rows], distance[targets][line]
    lowest = (eye * (length - along) + top * along) / length - abs(eye - top) / (2 * span)
    hidden = np.where(heights[cells] >= lowest, concealments[cells], 0.0)

    mask = np.zeros(len(distance), dtype=bool)
    for side in (rays.left, rays.right):
        mask[targets] |= np.bincount(line, hidden * side[rows], len(targets)) < OPAQUE
    return mask


def cells_of(grid: Grid, mask: Mask) -> frozenset[Cell]:
    return frozenset(map(grid.cell_at, np.flatnonzero(mask).tolist()))


def _offsets(grid: Grid, origin: Cell) -> tuple[Ints, Ints]:
    (u, v), (u0, v0) = lattice(grid), grid.to_lattice(origin)
    return u - u0, v - v0


@lru_cache(maxsize=16)
def _obstacles(board: Board) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each cell's height and concealment. The extra last entry, at -1, walls off the outside."""
    ground = np.array(board.ground)
    heights = np.array([terrain.height for terrain in board.palette])[ground]
    concealments = np.array([terrain.concealment for terrain in board.palette])[ground]
    return np.append(heights, np.inf), np.append(concealments, 1.0)


@lru_cache(maxsize=4)
def _ray_table(kind: GridKind, radius: int) -> tuple[Crossings, Ints]:
    """Every line within the radius, and the row at which each one starts."""
    side = 2 * radius + 1
    index = np.arange(side * side)
    rays = crossings(kind, index // side - radius, index % side - radius)
    return rays, np.searchsorted(rays.line, np.arange(side * side + 1))
