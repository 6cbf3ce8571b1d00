"""The cells are judged against the file's own lines."""

import math
import random
from itertools import pairwise

import numpy as np
import pytest

from game.board.adjacency import next_to
from game.board.field import sight_mask
from game.board.regions import walking_regions
from game.content.catalogue import prepare
from game.content.map_file import MapFile
from game.errors import BadInput
from tests.support.pictures import scenario, universal_vtt

SIZE = (12, 12)


def converted(tmp_path, walls, doors=(), **more):
    """The board, and each cell's centre in the file's squares."""
    game_map = MapFile(universal_vtt(tmp_path / "m.dd2vtt", SIZE, walls, doors, **more)).read()
    layout = game_map.art.layout
    centres = np.array([layout.centre(cell) for cell in layout.grid.cells()])
    return game_map.board, centres * SIZE[0] / layout.size[0]


def crossed(start, ends, outlines):
    def side(a, b, point):
        return (b - a)[..., 0] * (point - a)[..., 1] - (b - a)[..., 1] * (point - a)[..., 0]

    a, b = np.array([pair for each in outlines for pair in pairwise(each)]).transpose(1, 0, 2)
    ends = ends[:, None]
    astride = side(start, ends, a) * side(start, ends, b) < -1e-6
    return bool((astride & (side(a, b, start) * side(a, b, ends) < -1e-6)).any())


def region_at(board, centres, point):
    regions = walking_regions(board)
    floor = np.flatnonzero(regions)
    return regions[floor[np.hypot(*(centres[floor] - point).T).argmin()]]


def turning(seed):
    """Plans are drawn about (0, 0). The first lies on the grid, and the rest at any angle."""
    dice = random.Random(seed)
    angle, x, y = (dice.uniform(0, 6.3), dice.random(), dice.random()) if seed else (0, 0, 0)
    cos, sin = math.cos(angle), math.sin(angle)
    return lambda line: [
        (5 + seed % 2 + x + a * cos - b * sin, 6 + y + a * sin + b * cos) for a, b in line
    ]


@pytest.mark.parametrize("seed", range(12))
def test_no_wall_leaks_and_no_door_or_corridor_is_closed(tmp_path, seed):
    """A hall, a corridor one square wide, and a room whose door is hard by a sealed closet."""
    turned = turning(seed)
    plan = [
        [(-2, 0), (-2, -2), (-4, -2), (-4, 2), (-2, 2), (-2, 1), (1, 1), (1, 3), (3, 3), (3, -2)],
        [(-2, 0), (1, 0), (1, -2), (3, -2)],
        [(1, 1), (3, 1)],
    ]
    walls, door = [turned(each) for each in plan], turned([(1, 0), (1, 1)])
    board, centres = converted(tmp_path, walls, [door])
    hall, room, closet, outside = (
        region_at(board, centres, point) for point in turned([(-3, 0), (2, -1), (2, 2), (0, -2)])
    )
    assert hall == room and len({room, closet, outside}) == 3
    assert board.doors

    grid = board.grid
    floor = np.array([board.terrain(cell).kind == "open" for cell in grid.cells()])
    for index in random.Random(seed).sample(np.flatnonzero(floor).tolist(), 40):
        cell = grid.cell_at(index)
        reached = sight_mask(board, cell, "standing", "standing").copy()
        reached[[grid.index(c) for c in grid.neighbours(cell) if next_to(board, cell, c)]] = True
        assert not crossed(centres[index], centres[reached & floor], [*walls, door])


def test_a_corridor_stays_open_even_if_there_is_another_way_round(tmp_path):
    blocks = [[(x, 3), (x + 3, 3), (x + 3, 8), (x, 8), (x, 3)] for x in (2.3, 6.2)]
    board, centres = converted(tmp_path, blocks)
    across = (abs(centres[:, 1] - 5.5) < 0.3) & (centres[:, 0] > 5.3) & (centres[:, 0] < 6.2)
    assert any(board.passable(board.grid.cell_at(each)) for each in np.flatnonzero(across))


def test_a_door_opens_a_wall_that_was_drawn_straight_through_it(tmp_path):
    board, centres = converted(tmp_path, [[(6, 0), (6, 12)]], [[(6, 4), (6, 5)]])
    assert len(board.doors) == 1
    assert region_at(board, centres, (2, 2)) == region_at(board, centres, (9, 2))


def test_a_crop_has_only_its_own_walls_and_a_portal_that_lets_light_in_is_a_window(tmp_path):
    walls = [[(3, -900), (3, 4)], [(3, 5), (3, 900)], [(-40, 2), (-30, 2)]]
    board, _ = converted(tmp_path, walls, windows=[[(3, 4), (3, 5)]], origin=(20, 31))
    found = {cell: board.terrain(cell).kind for cell in board.grid.cells()}
    expected = {(5, row): "wall" for row in range(23)} | {(5, 8): "window"}
    assert {cell: kind for cell, kind in found.items() if kind != "open"} == expected


def test_a_fight_starts_in_the_dungeon_and_not_in_the_rock_round_it(tmp_path):
    walls = [[(2, 2), (9, 2), (9, 6), (2, 6), (2, 2)], [(5, 2), (5, 3)], [(5, 4), (5, 6)]]
    path = universal_vtt(tmp_path / "tomb.uvtt", SIZE, walls, [[(5, 3), (5, 4)]])
    for recruit in prepare(path).setup.recruits:
        assert 3 < recruit.pose.cell[0] < 17 and 3 < recruit.pose.cell[1] < 11


def test_with_no_walls_a_square_is_a_cell_and_a_scenario_can_paint_it(tmp_path):
    universal_vtt(tmp_path / "field.df2vtt", (8, 6))
    board = prepare(
        scenario(tmp_path / "s.toml", 'map = "field"\npaint.wall = [[7, 5]]')
    ).setup.board
    assert (board.grid.columns, board.grid.rows, board.terrain((7, 5)).kind) == (8, 6, "wall")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"image": "AAAA"}, "The picture is damaged"),
        ({"image": "A"}, "not base64"),
        ({"portals": [{}]}, r"bounds.*portals\[0\]"),
        ({"resolution": {"map_size": {"x": 9000, "y": 5}}}, "from 1 to 256"),
        ({"resolution": {"map_size": {"x": 12, "y": 5}}}, "288 by 288 pixels, for 12 by 5"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, change, message):
    with pytest.raises(BadInput, match=rf"m\.dd2vtt: .*{message}"):
        converted(tmp_path, [], **change)
