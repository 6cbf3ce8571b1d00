"""The colours and outlines of marked ground."""

import numpy as np
import pytest
from msgspec.structs import replace

from game.board.grid import Grid
from game.protocol.view import Goal
from game.ui.board import stamps
from game.ui.board.regions import landmarks, reach_rings
from game.ui.kit import theme
from tests.support.sketch import sketch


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


def test_reach_is_never_drawn_as_a_line_and_never_along_a_wall():
    battle = sketch(
        "action-points", "# # # # # # # # # # #\nA . . . . . . . . . b\n# # # # # # # # # # #"
    )
    view = battle.seat(0).view
    figure = view.figure(battle.id("A"))
    regions = reach_rings(battle.seat(0).range_of(figure.id, 1), figure, view.board)
    outlines = [region for region in regions if region.outline]
    assert outlines and all(region.dotted for region in outlines)
    for region in outlines:
        border = stamps._border(view.board.grid, region.cells, region.beside)
        north, south = (view.board.grid.facing_towards((5, 1), (5, row)) for row in (0, 2))
        assert not (border[north].any() or border[south].any())
