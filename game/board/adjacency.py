"""What "next to" means for every rule: a neighbouring cell, but not through a closed corner."""

from game.board.board import Board
from game.board.grid import DIRECTIONS, Cell


def next_to(board: Board, cell: Cell, other: Cell) -> bool:
    adjacent = board.grid.steps(cell, other) == 1
    return adjacent and not cuts_corner(board, cell, direction_of(board, cell, other))


def at_hand(board: Board, cell: Cell, other: Cell) -> bool:
    """In the same cell, or next to it."""
    return cell == other or next_to(board, cell, other)


def cells_next_to(board: Board, cell: Cell) -> list[Cell]:
    return [other for other in board.grid.neighbours(cell) if next_to(board, cell, other)]


def cuts_corner(board: Board, cell: Cell, direction: int) -> bool:
    """Whether a diagonal would squeeze between two walls or shut doors."""
    grid = board.grid
    beside = (grid.neighbour(cell, direction + hand) for hand in (-1, 1))
    return grid.is_diagonal(direction) and all(
        other not in grid or board.terrain(other).movement in ("blocked", "door")
        for other in beside
    )


def direction_of(board: Board, cell: Cell, neighbour: Cell) -> int:
    return DIRECTIONS[board.grid.kind].index(board.grid.vector(cell, neighbour))
