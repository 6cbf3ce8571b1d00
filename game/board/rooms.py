"""Rooms: small spaces that are closed in by walls, doors and windows. A room has a roof."""

from functools import lru_cache

from game.board.adjacency import cells_next_to
from game.board.board import Board
from game.board.grid import Cell
from game.board.terrain import VOID

Room = frozenset[Cell]
OUTDOORS: Room = frozenset()


def room_of(board: Board, cell: Cell, largest: int) -> Room:
    """A doorway or a window belongs to no room. Ask of the map, on which every door is shut."""
    known = _surveyed(board, largest)
    if cell not in known:
        found, queue = {cell}, [cell]
        enclosed = not _divides(board, cell)
        while queue and enclosed:
            here = queue.pop()
            beside = [each for each in cells_next_to(board, here) if not _divides(board, each)]
            queue += [each for each in beside if each not in found]
            found.update(beside)
            enclosed = len(found) <= largest and not _is_outside(board, here) and here not in known
        known.update(dict.fromkeys(found, frozenset(found) if enclosed else OUTDOORS))
    return known[cell]


@lru_cache(maxsize=8)
def _surveyed(board: Board, largest: int) -> dict[Cell, Room]:
    return {}


def _is_outside(board: Board, cell: Cell) -> bool:
    """On a roof, or at the edge of the map."""
    beside = board.grid.neighbours(cell)
    if board.terrain(cell).kind == "flat_roof" or len(beside) < board.grid.facings:
        return True
    return any(board.terrain(each).kind == VOID for each in beside)


def _divides(board: Board, cell: Cell) -> bool:
    return _is_wall(board, cell) or _is_gap(board, cell)


def _is_wall(board: Board, cell: Cell) -> bool:
    terrain = board.terrain(cell)
    return terrain.movement in ("blocked", "door") or terrain.kind == "window"


def _is_gap(board: Board, cell: Cell) -> bool:
    """A doorway with no door: it has walls to either hand, and a way through between them."""
    grid = board.grid
    sides = (grid.neighbour(cell, way) for way in range(grid.facings) if not grid.is_diagonal(way))
    walls = [each in grid and _is_wall(board, each) for each in sides]
    return sum(wall and not walls[place - 1] for place, wall in enumerate(walls)) > 1
