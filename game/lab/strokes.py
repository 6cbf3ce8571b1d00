"""The cells that one drag of the mouse paints."""

from itertools import product
from typing import Literal

from game.board.grid import Cell, Grid
from game.board.rays import traces

Stroke = Literal["free", "line", "box", "fill"]


def cells_between(grid: Grid, stroke: Stroke, first: Cell, last: Cell) -> list[Cell]:
    """A `box` is the outline of a rectangle, and a `fill` the whole of it."""
    if stroke in ("free", "line"):
        ways = [
            [grid.shifted(first, (u, v)) for _, u, v in trace]
            for trace in traces(grid.kind, grid.vector(first, last))
        ]
        # Along a ragged edge of hexes, one of the two ways leaves the board.
        between = max(ways, key=lambda way: sum(cell in grid for cell in way))
        return [cell for cell in dict.fromkeys((first, *between, last)) if cell in grid]
    (left, right), (top, bottom) = map(sorted, zip(first, last, strict=True))
    cells = product(range(left, right + 1), range(top, bottom + 1))
    return [
        (x, y) for x, y in cells if stroke == "fill" or x in (left, right) or y in (top, bottom)
    ]
