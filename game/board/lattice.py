"""A whole grid as arrays, in the order of `Grid.index`."""

from functools import lru_cache
from typing import Any

import numpy as np

from game.board.grid import DIRECTIONS, Grid
from game.board.rays import Ints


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


@lru_cache(maxsize=8)
def neighbours(grid: Grid) -> Ints:
    """For each cell, the next one in each direction and then itself. Off the board is -1."""
    u, v = lattice(grid)
    ways = (*DIRECTIONS[grid.kind], (0, 0))
    return np.stack([index_of(grid, u + du, v + dv) for du, dv in ways], axis=1)
