import math
from random import Random

import pytest

from game.board.board import Board
from game.board.grid import Grid
from game.board.path_tree import PathTree, growing
from game.board.paths import search
from game.board.postponing import Postponed, postponing
from game.board.terrain import terrain_kinds
from game.work import finish
from tests.board.test_paths import house_tariff


def question(grid):
    kinds, dice = terrain_kinds(), Random(1)
    heap = [kinds["open"]] * 6 + [kinds["wall"], kinds["woods"]]
    cells = (kinds["open"] if min(cell) < 2 else dice.choice(heap) for cell in grid.cells())
    return Board.of(grid, cells), house_tariff(grid.facings), (0, 0), 0, frozenset({(1, 1), (5, 5)})


@pytest.mark.parametrize(
    "grid",
    [Grid("square", 30, 20), Grid("hex", 30, 20, "x"), Grid("square", 20, 30, "y", diamonds=True)],
)
def test_a_search_in_steps_finds_what_scipy_does(grid):
    asked = question(grid)
    grown, whole = finish(growing(*asked)), PathTree(*asked, math.inf)
    for cell in grid.cells():
        for facing in range(grid.facings):
            assert grown.cost(cell, facing) == whole.cost(cell, facing)
        assert grown.route(cell) == whole.route(cell)


def test_only_a_far_cell_of_a_vast_board_is_postponed_and_only_once():
    asked = question(Grid("hex", 110, 110, "y"))
    whole = PathTree(*asked, math.inf)
    with postponing():
        assert search(*asked).route((4, 0)) == whole.route((4, 0))
        with pytest.raises(Postponed) as postponed:
            search(*asked).route((109, 0))
        _held = finish(postponed.value.work)
        assert search(*asked).route((109, 0)) == whole.route((109, 0)) is not None
