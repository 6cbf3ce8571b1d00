"""A small board typed as text, for lessons and tests. Cells are separated by spaces."""

from game.board.board import Board
from game.board.grid import Cell, Grid, GridKind
from game.board.terrain import terrain_kinds
from game.errors import BadInput, look_up

SIGNS = {
    ".": "open",
    ":": "road",
    ",": "brush",
    "^": "woods",
    "%": "rubble",
    "~": "shallow_water",
    "*": "deep_water",
    "=": "low_wall",
    "#": "wall",
    "|": "window",
    "+": "door",
}


def read_sketch(text: str, kind: GridKind) -> tuple[Board, dict[str, Cell]]:
    """The board, and the cell of each letter or digit, which stands on open ground.

    On hexes, every second row lies half a cell to the right.
    """
    rows = [line.split() for line in text.splitlines() if line.strip()]
    if len({len(row) for row in rows}) != 1:
        raise BadInput("Every row of a sketch must have the same number of cells.")
    grid = Grid(kind, len(rows[0]), len(rows), "y" if kind == "hex" else None)
    signs = {cell: rows[cell[1]][cell[0]] for cell in grid.cells()}
    marks = {sign: cell for cell, sign in signs.items() if sign.isalnum()}
    kinds = ("open" if sign in marks else look_up("sign", sign, SIGNS) for sign in signs.values())
    return Board.of(grid, (terrain_kinds()[each] for each in kinds)), marks
