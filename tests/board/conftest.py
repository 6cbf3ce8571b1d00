from random import Random

import pytest

from game.board.board import Board
from game.board.grid import Grid
from game.board.terrain import terrain_kinds

GRIDS = {
    "square": Grid("square", 9, 8),
    **{
        f"hex-{axis}-{index}": Grid("hex", 9, 8, axis, index)
        for axis in "xy"
        for index in ("odd", "even")
    },
}


@pytest.fixture(params=GRIDS)
def grid(request):
    return GRIDS[request.param]


@pytest.fixture(params=[1, 2])
def board(request, grid):
    """Ground of every kind, strewn at random."""
    kinds, dice = terrain_kinds(), Random(request.param)
    heap = [*kinds.values(), *[kinds["open"]] * 12, *[kinds["wall"]] * 3]
    return Board.of(grid, (dice.choice(heap) for _ in grid.cells()))
