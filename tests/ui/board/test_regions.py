"""The colours and outlines of marked ground."""

import numpy as np
import pytest
from msgspec.structs import replace

from game.board.grid import Grid
from game.protocol.view import Goal
from game.ui.board import stamps
from game.ui.board.regions import landmarks
from game.ui.kit import theme


@pytest.mark.parametrize(
    ("sides", "colour"),
    [((0, 1), theme.GOAL), ((0,), theme.SIDE_COLOURS[0]), ((1, 1), theme.SIDE_COLOURS[1])],
)
def test_ground_that_both_sides_are_after_has_the_colour_of_neither(farmhouse, sides, colour):
    goals = tuple(Goal("hold", side, "", ((3, 3),)) for side in sides)
    view = replace(farmhouse.seat(0).view, goals=goals)
    assert [region.colour for region in landmarks(view)] == [colour]


@pytest.mark.parametrize(
    "grid", [Grid("hex", 6, 6, "y"), Grid("hex", 6, 6, "x", "even"), Grid("square", 6, 6, "y")]
)
def test_an_outline_runs_wherever_a_neighbour_is_outside(grid):
    cells = frozenset(cell for cell in grid.cells() if sum(cell) % 5)
    for facing, outermost in stamps._border(grid, cells).items():
        assert np.array_equal(outermost, [grid.neighbour(c, facing) not in cells for c in cells])
