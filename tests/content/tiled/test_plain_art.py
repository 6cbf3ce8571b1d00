import random

import pytest

from game.board.board import OPEN_DOOR, Board
from game.board.grid import Grid
from game.board.terrain import Terrain, terrain_kinds
from game.content.tiled import art_for, repainted
from game.ui.map_art import paint_map
from tests.content.tiled.studio import YELLOW, layer, tileset

GRIDS = [
    Grid("square", 6, 5),
    Grid("square", 6, 5, diamonds=True),
    Grid("square", 6, 5, "y", diamonds=True),
    *(Grid("hex", 6, 5, axis, index) for axis in "xy" for index in ("odd", "even")),
]
OPEN, WALL = terrain_kinds()["open"], terrain_kinds()["wall"]


def is_masonry(colour):
    """Stone is the only pale grey on the board."""
    return min(colour[:3]) > 100


@pytest.mark.parametrize("grid", GRIDS)
def test_neighbouring_walls_join(grid):
    ends = (2, 2), grid.neighbour((2, 2), 0)
    art = art_for(Board.of(grid, (WALL if cell in ends else OPEN for cell in grid.cells())))
    picture = paint_map(art)
    (x0, y0), (x1, y1) = map(art.layout.centre, ends)
    assert is_masonry(picture.get_at(((x0 + x1) / 2, (y0 + y1) / 2)))
    assert not is_masonry(picture.get_at(art.layout.centre((0, 0))))


@pytest.mark.parametrize("grid", GRIDS)
def test_any_jumble_of_terrain_has_tiles(grid):
    choices = [*terrain_kinds().values(), Terrain(OPEN_DOOR, "clear"), WALL, WALL, WALL]
    for seed in range(10):
        terrain = random.Random(seed).choices(choices, k=30)
        art = art_for(Board.of(grid, terrain))
        assert [tile < 0 for tile in art.layers[0].tiles] == [t.kind == "void" for t in terrain]


def test_repainting_changes_only_the_given_cells(studio):
    field = studio.read(tileset(), layer("4,4,4,4"))
    changes = {(0, 0): WALL}
    picture = paint_map(repainted(field.art, field.board.with_terrain(changes), changes))
    assert is_masonry(picture.get_at((8, 8)))
    assert [picture.get_at(point) for point in ((24, 8), (8, 24), (24, 24))] == [YELLOW] * 3
