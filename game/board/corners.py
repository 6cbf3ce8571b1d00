"""Corners to lean round, and the openings in walls that are worth watching."""

from collections.abc import Iterator

from game.board.board import OPEN_DOOR, Board
from game.board.grid import Cell
from game.board.sight import OPAQUE, height_of


def is_wall(board: Board, cell: Cell) -> bool:
    """Whether it hides a standing figure, as a shut door does too."""
    if cell not in board.grid:
        return False
    terrain = board.terrain(cell)
    return terrain.concealment >= OPAQUE and terrain.height >= height_of("standing")


def corners_at(board: Board, cell: Cell) -> Iterator[tuple[int, int]]:
    """For each wall that ends beside the cell: the way to lean, and the way to look past it."""
    grid = board.grid
    aside = 2 if grid.kind == "square" else 1
    for look in range(0, grid.facings, aside):
        if _hides(board, cell, grid.neighbour(cell, look)):
            for way in ((look - aside) % grid.facings, (look + aside) % grid.facings):
                over = grid.neighbour(cell, way)
                level = _is_open(board, over) and board.level(over) == board.level(cell)
                beyond = grid.neighbour(over, look)
                if level and beyond in grid and not _hides(board, cell, beyond):
                    yield way, look


def _hides(board: Board, cell: Cell, other: Cell) -> bool:
    """Whether a wall or a bank in the other cell hides a figure that stands in this one."""
    if other not in board.grid:
        return False
    terrain, rise = board.terrain(other), board.level(other) - board.level(cell)
    return rise + terrain.height * (terrain.concealment >= OPAQUE) >= height_of("standing")


def opening_at(board: Board, cell: Cell) -> str | None:
    """What a way through a wall is called, if the cell is one."""
    grid, terrain = board.grid, board.terrain(cell)
    if terrain.movement == "door" or terrain.kind == OPEN_DOOR:
        return "door"
    if terrain.kind == "window":
        return "window"
    walls = [is_wall(board, grid.neighbour(cell, way)) for way in range(grid.facings)]
    if grid.kind == "square":
        between = (walls[0] and walls[4]) or (walls[2] and walls[6])
    else:  # A wall may zigzag, so its two ends need not be opposite.
        between = sum(wall and not walls[way - 1] for way, wall in enumerate(walls)) > 1
    return "gap" if between and _is_open(board, cell) else None


def _is_open(board: Board, cell: Cell) -> bool:
    return cell in board.grid and not is_wall(board, cell)
