"""The way that air takes across the board: for smoke, and for a draught."""

import heapq
import math
from collections.abc import Callable, Iterable

from game.board.adjacency import cuts_corner
from game.board.board import Board
from game.board.grades import LEDGE
from game.board.grid import Cell
from game.board.sight import OPAQUE, height_of
from game.board.terrain import Terrain

Passes = Callable[[Terrain], bool]


def lets_smoke_by(terrain: Terrain) -> bool:
    """Anything but a wall, a shut door or a window with its glass in."""
    tall = terrain.height >= height_of("standing") and terrain.concealment >= OPAQUE
    solid = tall and terrain.movement in ("blocked", "door")
    return not solid and terrain.kind != "window"


def ways_on(board: Board, cell: Cell, passes: Passes) -> dict[Cell, bool]:
    """The neighbours that air gets to, never up a cliff, and whether each is on a diagonal."""
    grid = board.grid
    return {
        other: grid.is_diagonal(way)
        for way in range(grid.facings)
        if (other := grid.neighbour(cell, way)) in grid
        and passes(board.terrain(other))
        and board.level(other) - board.level(cell) <= LEDGE
        and not cuts_corner(board, cell, way)
    }


def distances(
    board: Board,
    sources: Iterable[Cell],
    passes: Passes,
    reach: float = math.inf,
    diagonal: float = 1.4,
) -> dict[Cell, float]:
    """How far air has to go to each cell that it gets to within the reach."""
    found, waiting = dict[Cell, float](), sorted((0.0, cell) for cell in sources)
    while waiting:
        distance, cell = heapq.heappop(waiting)
        if cell in found or distance > reach:
            continue
        found[cell] = distance
        for other, slants in ways_on(board, cell, passes).items():
            heapq.heappush(waiting, (distance + (diagonal if slants else 1), other))
    return found
