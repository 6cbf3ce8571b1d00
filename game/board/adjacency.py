"""What "next to" means for every rule: a neighbouring cell, but not past a corner or a cliff."""

from game.board.board import Board
from game.board.grades import SLOPE, is_sheer
from game.board.grid import DIRECTIONS, Cell


def next_to(board: Board, cell: Cell, other: Cell) -> bool:
    return touching(board, cell, other) and not is_sheer(board, cell, other)


def touching(board: Board, cell: Cell, other: Cell) -> bool:
    """Next to it, or straight above or below."""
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
    """Whether a diagonal would squeeze between two walls, shut doors or banks."""
    grid = board.grid
    if not grid.is_diagonal(direction):
        return False
    ahead = grid.neighbour(cell, direction)
    level = max(board.level(cell), board.level(ahead)) if board.levels and ahead in grid else 0
    return _is_solid(board, grid.neighbour(cell, direction - 1), level) and _is_solid(
        board, grid.neighbour(cell, direction + 1), level
    )


def _is_solid(board: Board, cell: Cell, level: int) -> bool:
    return (
        cell not in board.grid
        or board.terrain(cell).movement in ("blocked", "door")
        or board.level(cell) > level + SLOPE
    )


def direction_of(board: Board, cell: Cell, neighbour: Cell) -> int:
    return DIRECTIONS[board.grid.kind].index(board.grid.vector(cell, neighbour))
