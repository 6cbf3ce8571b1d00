"""Which cells are joined to which. Each result numbers the regions, by `Grid.index`."""

from functools import lru_cache

import numpy as np

from game.board.board import Board
from game.board.field import by_terrain, passable_mask
from game.board.grid import Grid
from game.board.lattice import lattice, neighbours
from game.board.rays import Ints, Mask
from game.board.sight import OPAQUE, height_of
from game.board.step_graph import barred_steps

# Straight steps join all that diagonals do, since nobody cuts a corner.
_JOINS = {"square": [[0, 1, 0], [1, 1, 1], [0, 1, 0]], "hex": [[0, 1, 1], [1, 1, 1], [1, 1, 0]]}


@lru_cache(maxsize=4)
def walking_regions(board: Board, drops: bool = False) -> Ints:
    """Joined on foot, through doors too. Ground that nobody can enter is 0."""
    passable = passable_mask(board)
    if not board.levels:
        return region_numbers(board.grid, passable)
    from scipy.sparse import coo_matrix, csgraph

    ahead = neighbours(board.grid)
    steps = passable[:, None] & np.append(passable, False)[ahead] & ~barred_steps(board, drops)
    cells, ways = steps.nonzero()
    joins = coo_matrix((np.ones(len(cells)), (cells, ahead[cells, ways])), (len(ahead),) * 2)
    return np.where(passable, csgraph.connected_components(joins, directed=False)[1] + 1, 0)


@lru_cache(maxsize=4)
def firing_regions(board: Board) -> Ints:
    """Joined by anything but a wall that hides a standing figure."""
    tall = height_of("standing")
    thin = by_terrain(board, lambda each: each.concealment < OPAQUE or each.height < tall)
    return region_numbers(board.grid, passable_mask(board) | (thin > 0))


def region_numbers(grid: Grid, joining: Mask) -> Ints:
    from scipy import ndimage  # Slow to import, and seldom wanted at launch.

    u, v = (axis - axis.min() for axis in lattice(grid))
    laid = np.zeros((u.max() + 1, v.max() + 1), dtype=bool)
    laid[u, v] = joining
    numbers: Ints = ndimage.label(laid, _JOINS[grid.kind])[0][u, v].astype(np.int64)
    return numbers
