"""A small board typed as text, in place of a map. Cells are separated by spaces."""

from game.board.board import Board
from game.board.grid import Cell, Grid, GridKind
from game.board.terrain import terrain_kinds
from game.content.spelling import shown
from game.content.tiled.limits import CELLS_ACROSS
from game.errors import BadInput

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
    "_": "void",
}


def read_sketch(text: str, kind: GridKind) -> tuple[Board, dict[str, Cell]]:
    """The board, and the cell of each letter or digit, which stands on open ground.

    On hexes, every second row lies half a cell to the right.
    """
    rows = [line.split() for line in text.splitlines() if line.strip()]
    _check(rows)
    grid = Grid(kind, len(rows[0]), len(rows), "y" if kind == "hex" else None)
    signs = {cell: rows[cell[1]][cell[0]] for cell in grid.cells()}
    marks = {sign: cell for cell, sign in signs.items() if sign.isalnum()}
    kinds = ("open" if sign in marks else SIGNS[sign] for sign in signs.values())
    return Board.of(grid, (terrain_kinds()[each] for each in kinds)), marks


def _check(rows: list[list[str]]) -> None:
    if not rows or max(len(rows), len(rows[0])) > CELLS_ACROSS:
        raise BadInput(f"A sketch has from 1 to {CELLS_ACROSS:,} cells each way. Resize it.")
    for number, row in enumerate(rows, 1):
        for sign in row:
            if sign not in SIGNS and not sign.isalnum():
                cure = f"Put spaces between cells, and use a letter, a digit or: {' '.join(SIGNS)}"
                raise BadInput(f"Row {number} has {shown(sign)}, which is not a sign. {cure}")
        if len(row) != len(rows[0]):
            problem = f"Row {number} has {len(row)} cells and the first has {len(rows[0])}"
            raise BadInput(f"{problem}. Give every row the same number of cells.")
