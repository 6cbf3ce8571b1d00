"""Which map a battle was fought on. A battle keeps its board and art, but not their file."""

from contextlib import suppress
from pathlib import Path

from game.board.board import Board
from game.board.grid import Cell
from game.content import library
from game.content.tiled import MapArt, read_map
from game.content.tiled.files import read_document
from game.errors import BadInput


def library_map(board: Board, art: MapArt, painted: frozenset[Cell]) -> Path | None:
    """The shipped or player's map that has this art and, but for the paint, this terrain."""
    grid = board.grid
    for path in library.maps().values():
        with suppress(BadInput):
            root = read_document(path, "map")  # Far quicker than reading the map.
            if (root.get("width"), root.get("height")) != (str(grid.columns), str(grid.rows)):
                continue
            found = read_map(path)
            if found.art == art and all(
                found.board.terrain(cell) == board.terrain(cell)
                for cell in grid.cells()
                if cell not in painted
            ):
                return path
    return None
