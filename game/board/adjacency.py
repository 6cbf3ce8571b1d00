"""What "next to" means for every rule: a neighbouring cell, but not through a closed corner."""

from game.board.board import Board
from game.board.grid import DIRECTIONS, Cell


def next_to(board: Board, cell: Cell, other: Cell) -> bool:
    grid = board.grid
    if grid.steps(cell, other) != 1:
        return False
    return grid.kind == "hex" or not cuts_corner(board, cell, direction_of(board, cell, other))


def at_hand(board: Board, cell: Cell, other: Cell) -> bool:
    """In the same cell, or next to it."""
    return cell == other or next_to(board, cell, other)


def cells_next_to(board: Board, cell: Cell) -> list[Cell]:
    return [other for other in board.grid.neighbours(cell) if next_to(board, cell, other)]


def cuts_corner(board: Board, cell: Cell, direction: int) -> bool:
    """Whether a diagonal would squeeze between two walls or shut doors."""
    grid = board.grid
    return (
        grid.is_diagonal(direction)
        and _is_solid(board, grid.neighbour(cell, direction - 1))
        and _is_solid(board, grid.neighbour(cell, direction + 1))
    )


def _is_solid(board: Board, cell: Cell) -> bool:
    return cell not in board.grid or board.terrain(cell).movement in ("blocked", "door")


def direction_of(board: Board, cell: Cell, neighbour: Cell) -> int:
    return DIRECTIONS[board.grid.kind].index(board.grid.vector(cell, neighbour))
