"""The height of the ground, for every cell at once."""

from functools import lru_cache

import numpy as np

from game.board.board import Board
from game.board.lattice import neighbours
from game.board.rays import Ints, Mask


@lru_cache(maxsize=16)
def level_array(board: Board) -> Ints:
    return np.array(board.levels) if board.levels else np.zeros(len(board.ground), np.int64)


def rises(board: Board) -> Ints:
    """How much higher each of a cell's `neighbours` is. Off the board it is 0."""
    levels, ahead = level_array(board), neighbours(board.grid)
    return np.where(ahead >= 0, levels[ahead] - levels[:, None], 0)


@lru_cache(maxsize=16)
def crests(board: Board) -> Mask:
    """The cells with an edge over lower ground. A line that meets the ground meets one of them."""
    if not board.levels:
        return np.zeros(len(board.ground), bool)
    edges = [way for way in range(board.grid.facings) if not board.grid.is_diagonal(way)]
    lowest: Ints = rises(board)[:, edges].min(axis=1)
    return lowest < 0
