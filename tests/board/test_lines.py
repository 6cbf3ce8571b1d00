import random

import numpy as np
import pytest

from game.board.board import Board
from game.board.field import facings_from, ranges_from
from game.board.grid import Grid
from game.board.lines import Lines
from game.board.sight import POSTURES, sight
from game.board.terrain import terrain_kinds

GRIDS = [
    Grid("hex", 15, 13, "y"),
    Grid("hex", 13, 15, "x", "even"),
    Grid("square", 14, 14),
    Grid("square", 9, 21, "y", diamonds=True),
]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("viewer", POSTURES)
@pytest.mark.parametrize("seen", POSTURES)
def test_every_line_is_the_one_that_sight_finds(grid, viewer, seen):
    chance, kinds, cells = random.Random(f"{grid}{viewer}{seen}"), terrain_kinds(), [*grid.cells()]
    strewn = [kinds["open"]] * 25 + list(kinds.values())
    board, origin = Board.of(grid, chance.choices(strewn, k=len(cells))), chance.choice(cells)
    weights = np.array([chance.randrange(4) for _ in cells], dtype=float)
    lines = Lines(board, origin, viewer, seen)
    totals = lines.total(weights)
    for index, cell in enumerate(cells):
        one = sight(board, origin, cell, viewer, seen)
        assert lines.clear[index] == one.clear
        if one.clear:
            assert (lines.cover[index], lines.concealment[index]) == (one.cover, one.concealment)
            assert totals[index] == sum(weights[grid.index(each)] for each in one.cells)


@pytest.mark.parametrize("grid", GRIDS)
def test_ranges_and_facings_are_the_grids(grid):
    assert list(ranges_from(grid, (4, 7))) == [grid.range((4, 7), c) for c in grid.cells()]
    assert list(facings_from(grid, (4, 7))) == [
        grid.facing_towards((4, 7), c) for c in grid.cells()
    ]
