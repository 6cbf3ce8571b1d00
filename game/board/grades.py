"""How a figure gets from a cell to the next one when they are not on the same level."""

from functools import lru_cache
from itertools import product
from typing import Literal, get_args

import numpy as np

from game.board.board import Board
from game.board.grid import Cell
from game.board.lattice import neighbours
from game.board.levels import rises
from game.board.rays import Ints
from game.board.terrain import LADDER, STAIRS

# A jump is safe. A drop can hurt, so no route takes one unasked. Nobody gets up a cliff.
Grade = Literal[
    "level", "uphill", "downhill", "stairs", "ladder", "climb", "jump", "drop", "cliff"
]  # fmt: skip
GRADES: tuple[Grade, ...] = get_args(Grade)
SHEER: tuple[Grade, ...] = ("drop", "cliff")

SLOPE, LEDGE = 1, 2  # The most levels that can be walked, and climbed without a ladder.


def grade(board: Board, cell: Cell, to: Cell) -> Grade:
    """Of a step to a neighbouring cell."""
    rise = board.level(to) - board.level(cell)
    if not rise:
        return "level"
    kinds = board.terrain(cell).kind, board.terrain(to).kind
    diagonal = board.grid.is_diagonal(board.grid.facing_towards(cell, to))
    return _grade(rise, diagonal, STAIRS in kinds, kinds[rise < 0] == LADDER)


def _grade(rise: int, diagonal: bool, stairs: bool, ladder_below: bool) -> Grade:
    if not rise:
        return "level"
    if diagonal and abs(rise) > SLOPE:
        return "cliff"
    if stairs and abs(rise) <= LEDGE:
        return "stairs"
    if abs(rise) <= SLOPE:
        return "uphill" if rise > 0 else "downhill"
    if ladder_below:
        return "ladder"
    if abs(rise) <= LEDGE:
        return "climb" if rise > 0 else "jump"
    return "cliff" if rise > 0 else "drop"


def is_sheer(board: Board, cell: Cell, to: Cell) -> bool:
    """Whether a cliff divides two neighbouring cells. It is the same from either."""
    return bool(board.levels) and grade(board, cell, to) in SHEER


def too_high_to_strike(board: Board, cell: Cell, other: Cell) -> bool:
    """Whether the height between two cells is beyond any weapon in the hand."""
    if board.grid.steps(cell, other) == 1:
        return is_sheer(board, cell, other)
    return abs(board.level(other) - board.level(cell)) > LEDGE


@lru_cache(maxsize=8)
def all_grades(board: Board) -> Ints:
    """`grade` to each of every cell's `neighbours`, as places in `GRADES`."""
    grid, ahead, rise = board.grid, neighbours(board.grid), rises(board)
    stairs, ladders = (
        np.take([each.kind == kind for each in board.palette], board.ground)
        for kind in (STAIRS, LADDER)
    )
    diagonal = np.array([grid.is_diagonal(way) for way in range(grid.facings + 1)])
    below = np.where(rise < 0, ladders[ahead], ladders[:, None])
    span, flags = range(-LEDGE - 1, LEDGE + 2), (False, True)
    table = np.array([GRADES.index(_grade(*case)) for case in product(span, flags, flags, flags)])
    case = rise.clip(span[0], span[-1]) - span[0]
    for flag in (diagonal, stairs[:, None] | stairs[ahead], below):
        case = 2 * case + flag
    found: Ints = table[case]
    return found
