import pytest

from game.board.arcs import aspect, in_arc
from game.board.field import ranges_from
from game.board.grid import Grid


@pytest.mark.parametrize(
    ("axis", "index", "around"),
    [
        ("y", "odd", {(1, 1), (2, 1), (1, 2), (3, 2), (1, 3), (2, 3)}),
        ("y", "even", {(2, 1), (3, 1), (1, 2), (3, 2), (2, 3), (3, 3)}),
        ("x", "odd", {(1, 1), (1, 2), (2, 1), (2, 3), (3, 1), (3, 2)}),
        ("x", "even", {(1, 2), (1, 3), (2, 1), (2, 3), (3, 2), (3, 3)}),
    ],
)
def test_hex_neighbours_follow_tileds_stagger(axis, index, around):
    assert set(Grid("hex", 6, 6, axis, index).neighbours((2, 2))) == around


def test_a_step_and_its_opposite_come_back(grid):
    for cell in grid.cells():
        for facing in range(grid.facings):
            ahead = grid.neighbour(cell, facing)
            assert grid.neighbour(ahead, facing + grid.facings // 2) == cell
            assert (grid.steps(cell, ahead), grid.facing_towards(cell, ahead)) == (1, facing)


def test_a_ring_has_six_or_eight_more_cells_than_the_last(grid):
    assert [len(grid.within((4, 4), radius)) for radius in range(4)] == (
        [1, 7, 19, 37] if grid.kind == "hex" else [1, 9, 25, 49]
    )


def cone(grid, facing, width):
    cells = (cell for cell in grid.within((4, 4), 3) if cell != (4, 4))
    return {grid.vector((4, 4), c) for c in cells if in_arc(grid, (4, 4), facing, c, width)}


@pytest.mark.parametrize("width", [60, 90, 120, 180])
def test_a_hex_cone_is_mirrored_and_the_same_at_every_facing(width):
    grid = Grid("hex", 9, 9, "y")
    ahead = cone(grid, 0, width)
    assert ahead == {(q + r, -r) for q, r in ahead}
    for facing in range(1, 6):
        ahead = {(-r, q + r) for q, r in ahead}
        assert cone(grid, facing, width) == ahead


def test_an_arc_includes_its_edges():
    grid = Grid("square", 9, 9)
    assert cone(grid, 0, 90) == {(x, y) for x in (1, 2, 3) for y in range(-x, x + 1)}


@pytest.mark.parametrize(
    ("grid_", "aspects"),
    [
        (Grid("hex", 5, 5, "y"), "front,front,rear flank,rear,rear flank,front"),
        (Grid("square", 5, 5), "front,front,front,rear flank,rear,rear flank,front,front"),
    ],
)
def test_the_aspect_from_each_neighbour(grid_, aspects):
    around = (grid_.neighbour((2, 2), facing) for facing in range(grid_.facings))
    assert [aspect(grid_, (2, 2), 0, cell) for cell in around] == aspects.split(",")


def test_the_ranges_to_every_cell_are_the_grids(grid):
    assert list(ranges_from(grid, (2, 3))) == [grid.range((2, 3), c) for c in grid.cells()]
