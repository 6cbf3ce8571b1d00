import json
from functools import cache
from itertools import product
from typing import get_args
from xml.etree import ElementTree

import pytest

from assets.scripts.build_maps import PLANS, build
from game.board.adjacency import cells_next_to
from game.board.sight import sight
from game.board.terrain import Movement, terrain_kinds
from game.content.tiled import read_map
from game.data import ASSETS, MAPS

OBJECTIVES = {
    "airlock": {"controls", "way_out"},
    "alley": {"device", "way_out"},
    "ambush_trail": {"way_out"},
    "backstreets": {"goal"},
    "beacon_hill": {"beacon"},
    "camp": {"fire", "stores", "way_out"},
    "courtyard": {"winch"},
    "crossroads": {"crossing"},
    "duelling_ground": {"ring"},
    "farmhouse": {"goal"},
    "ford": {"bridge", "far_bank"},
    "forest_road": {"goal"},
    "long_field": {"goal"},
    "plaza": {"rostrum", "way_out"},
    "rooftops": {"mast"},
    "starter": {"goal"},
    "trench_line": {"dugout"},
    "warehouse": {"office", "way_out"},
}


@cache
def board_of(name):
    return read_map(MAPS / f"{name}.tmx").board


def opposing_cells(board):
    return product(board.deployment(0), board.deployment(1))


@pytest.mark.parametrize("name", OBJECTIVES)
def test_both_sides_can_walk_to_every_zone(name):
    board = board_of(name)
    assert {zone.name for zone in board.zones if zone.kind == "objective"} == OBJECTIVES[name]
    reached, edge = set(), {board.deployment(0)[0]}
    while edge:
        reached |= edge
        around = {other for cell in edge for other in cells_next_to(board, cell)}
        edge = set(filter(board.passable, around)) - reached
    assert board.deployment(1)
    assert all(reached >= set(filter(board.passable, zone.cells)) for zone in board.zones)


@pytest.mark.parametrize("name", ["courtyard", "crossroads", "ford"])
def test_a_melee_starts_close_with_room_to_deploy(name):
    board = board_of(name)
    assert min(len(board.deployment(side)) for side in (0, 1)) >= 10
    assert 7 <= min(board.grid.steps(*pair) for pair in opposing_cells(board)) <= 9


@pytest.mark.parametrize(
    "name", ["ambush_trail", "backstreets", "farmhouse", "forest_road", "long_field", "warehouse"]
)
def test_a_firefight_starts_out_of_sight(name):
    board = board_of(name)
    assert not any(sight(board, *pair).clear for pair in opposing_cells(board))


def test_nobody_can_be_seen_across_the_farm_after_five_steps():
    """Five steps are a phase of running for most soldiers."""
    board = board_of("farmhouse")
    starts = ((3, 13), (3, 15)), ((40, 13), (40, 15))
    west, east = (
        {cell for start in side for cell in board.grid.within(start, 5) if board.passable(cell)}
        for side in starts
    )
    assert not any(sight(board, one, other).clear for one in west for other in east)


def test_the_barns_of_the_long_field_cannot_see_into_each_other():
    board = board_of("long_field")
    west = [(9, 13), (9, 16), *((column, row) for column in (6, 7, 8) for row in range(13, 18))]
    east = [(63 - column, 29 - row) for column, row in west]
    assert not any(sight(board, one, other).clear for one in west for other in east)


@pytest.mark.parametrize("name", OBJECTIVES)
def test_a_map_is_what_its_plan_builds(name, tmp_path):
    build(PLANS / f"{name}.toml", tmp_path)
    built, shipped = (
        (folder / f"{name}.tmx").read_text(encoding="utf-8") for folder in (tmp_path, MAPS)
    )
    assert built == shipped


def test_the_tiled_project_offers_every_terrain_and_movement():
    project = json.loads((MAPS / "halfsecond.tiled-project").read_text(encoding="utf-8"))
    offered = {each["name"]: each.get("values") for each in project["propertyTypes"]}
    assert offered["Terrain"] == list(terrain_kinds())
    assert offered["Movement"] == list(get_args(Movement))


@pytest.mark.parametrize(("sheet", "brush"), [("walls", "wall"), ("station", "bulkhead")])
def test_a_wall_brush_neither_paints_doors_and_windows_nor_paints_over_them(sheet, brush):
    """Tiled repaints a neighbour that is not in the set, and never picks a tile of no chance."""
    tileset = ElementTree.parse(ASSETS / "tilesets" / f"square_{sheet}.tsx")
    openings = [
        tileset.findall(f"tile/properties/property[@value='{kind}']/../..")
        for kind in ("door", "window")
    ]
    members = {each.get("tileid") for each in tileset.findall(f".//wangset[@name='{brush}']/*")}
    for tiles in openings:
        assert [(each.get("id") in members, each.get("probability")) for each in tiles] == [
            (True, "0")
        ] * 2
