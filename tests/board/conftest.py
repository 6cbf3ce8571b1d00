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
    """Ground of every kind, strewn at random. The second has hills and cliffs too."""
    kinds, dice = terrain_kinds(), Random(request.param)
    heap = [*kinds.values(), *[kinds["open"]] * 12, *[kinds["wall"]] * 3]
    board = Board.of(grid, (dice.choice(heap) for _ in grid.cells()))
    for _ in range(6 * (request.param - 1)):
        middle, rise = dice.choice(list(grid.cells())), dice.choice([-1, 1, 1, 2, 3])
        mound = grid.within(middle, dice.randint(1, 3))
        board = board.with_levels({cell: board.level(cell) + rise for cell in mound})
    return board
