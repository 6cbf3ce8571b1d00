"""Maps that name none of our terrain."""

import json

import pytest

from game.content.deployment import walk_from
from game.content.tiled import Legend, assumptions, read_map
from game.errors import BadInput
from game.ui.map_art import paint_map
from tests.content.tiled.studio import (
    GREEN,
    JSON_TILESET,
    YELLOW,
    json_map,
    kinds,
    layer,
    objects,
    properties,
    tag,
    tileset,
)

FLOOR = layer("4,4,4,4")
BARE = tileset(tag("tile", id=0))
SQUARE = {"x": 0, "y": 0, "width": 16, "height": 16}
COLLIDER = objects(tag("object", **SQUARE))


def walls(game_map):
    board = game_map.board
    return {cell for cell in board.grid.cells() if board.terrain(cell).kind == "wall"}


def field(columns, rows):
    size = {"width": columns, "height": rows}
    return layer(",".join("4" * columns * rows), **size), size


@pytest.mark.parametrize(
    ("said", "blocks"),
    [
        ({"collides": "true"}, True),
        ({"Solid": 1}, True),
        ({"ge_collide": "True"}, True),
        ({"isCollidable": "true"}, True),
        ({"walkable": "false"}, True),
        ({"collides": "true", "terrain": "granite", "movement": "patrol"}, True),
        ({"collides": "false"}, False),
        ({"walkable": "true"}, False),
        ({"collision_box_width": 1}, False),
    ],
)
def test_a_property_marks_a_wall(studio, said, blocks):
    game_map = studio.read(tileset(tag("tile", properties(**said), id=0)), layer())
    assert walls(game_map) == ({(0, 0)} if blocks else set())


@pytest.mark.parametrize(
    ("label", "blocks"),
    [
        *((each, True) for each in ("Collisions", "walls_blocking", "COLLISIONBOX", "blocker2")),
        *((each, True) for each in ("CollisionLayer", "Obstacles", "Walls")),
        *((each, False) for each in ("rugs_nonblocking", "No collision", "Wallpaper", "Blocks")),
    ],
)
@pytest.mark.parametrize("attribute", ["name", "class"])
def test_a_name_or_a_class_marks_a_wall(studio, label, blocks, attribute):
    named = {attribute: label}
    for marked in (
        layer("2,0,0,0", **named),
        tag("group", objects(tag("object", **SQUARE)), **named),
        objects(tag("object", **SQUARE, **named), tag("object", name="start", x=24, y=24)),
    ):
        assert walls(studio.read(BARE, FLOOR, marked)) == ({(0, 0)} if blocks else set())


def test_a_layer_called_walls_gives_way_to_real_marks(studio):
    marked = layer("0,0,0,2", name="Collision")
    assert walls(studio.read(BARE, FLOOR, layer("2,0,0,0", name="Walls"), marked)) == {(1, 1)}


def test_a_tile_that_says_it_does_not_collide_overrules_its_layer(studio):
    paints = tileset(tag("tile", properties(collides="false"), COLLIDER, id=0))
    assert walls(studio.read(paints, FLOOR, layer("1,2,0,0", name="Obstacles"))) == {(1, 0)}


def test_a_layer_that_fills_the_map_is_not_all_wall(studio):
    paints = tileset(tag("tile", properties(solid="true"), id=0))
    assert walls(studio.read(paints, layer(name="Collision"))) == {(0, 0)}


def test_the_other_games_creatures_leave_no_invisible_walls(studio):
    solid = properties(collision="true")
    things = objects(tag("object", solid, type="CREATURE", **SQUARE), tag("object", solid, x=24))
    assert walls(studio.read(BARE, FLOOR, things)) == {(1, 0)}


def test_collision_shapes_are_walls_but_a_pebbles_is_not(studio):
    edge = objects(tag("object", x=12, y=0, width=4, height=16))
    pebble = objects(tag("object", x=7, y=7, width=2, height=2))
    paints = tileset(tag("tile", edge, id=0), tag("tile", pebble, id=1))
    assert walls(studio.read(paints, layer())) == {(0, 0)}


def test_collision_shapes_in_json(studio):
    document = json.loads(json_map())
    tiles = [{"id": 1, "objectgroup": {"type": "objectgroup", "objects": [SQUARE]}}]
    document["tilesets"] = [JSON_TILESET | {"firstgid": 1, "tiles": tiles}]
    assert walls(read_map(studio.write("field.tmj", json.dumps(document)))) == {(1, 0)}


@pytest.mark.parametrize(("gid", "trunk"), [(5, (1, 1)), (5 | 1 << 31, (0, 1))])
def test_a_large_tile_blocks_only_under_its_shapes(studio, gid, trunk):
    shape = objects(tag("object", x=18, y=18, width=12, height=12))
    tree = tileset(tag("tile", shape, id=0), firstgid=5, tilewidth=32, tileheight=32, name="tree")
    for planted in (layer(f"0,0,{gid},0"), objects(tag("object", gid=gid, x=0, y=32))):
        assert walls(studio.read(BARE, tree, FLOOR, planted)) == {trunk}


def test_marks_count_only_with_no_terrain_of_ours_and_no_legend(studio):
    marked = layer("0,0,0,4", name="Collision")
    assert walls(studio.read(tileset(), layer("2,4,4,4"), marked)) == set()
    assert walls(studio.read(BARE, FLOOR, marked, legend=Legend())) == set()


@pytest.mark.parametrize(
    ("marked", "colour"),
    [
        (layer("2,0,0,0", name="Collision layer"), YELLOW),
        (layer("2,0,0,0", name="Obstacles", opacity=0.5), YELLOW),
        (objects(tag("object", name="blocker", gid=2, x=0, y=16)), YELLOW),
        (layer("2,0,0,0", name="hedges_blocking"), GREEN),
        (objects(tag("object", properties(solid="true"), name="hedge", gid=2, x=0, y=16)), GREEN),
    ],
)
def test_a_mask_is_not_drawn_but_art_that_blocks_is(studio, marked, colour):
    game_map = studio.read(BARE, FLOOR, marked)
    assert walls(game_map) == {(0, 0)}
    assert paint_map(game_map.art).get_at((8, 8)) == colour


def test_a_mask_that_is_the_only_art_is_drawn(studio):
    game_map = studio.read(BARE, layer("2,0,0,0", name="Collision"))
    assert paint_map(game_map.art).get_at((8, 8)) == GREEN
    assert kinds(game_map.board) == [["wall", "open"], ["open", "open"]]


def test_what_was_taken_as_what_is_said(studio):
    paints = tileset(tag("tile", properties(ge_collide="true"), id=0))
    readings = studio.read(paints, layer("1,4,4,0"), layer("0,2,0,0", name="Collision")).readings
    assert [str(each) for each in readings if each.terrain] == [
        'Layer "Ground", tiles paints:0: wall (by the property "ge_collide"), 1 cell',
        'Layer "Collision", tiles paints:1: wall (by the name "Collision"), 1 cell, '
        "a mask that is not drawn",
        "Cells with nothing drawn on them: void, 1 cell",
    ]
    assert assumptions(readings) == [
        'Taken as walls: what is marked by the property "ge_collide" or the name "Collision".',
        'Not drawn: the markers in "Collision".',
        "Off the board: 1 cell with nothing drawn.",
    ]


def test_a_legend_selects_by_property_shape_and_object_name(studio):
    paints = tileset(
        tag("tile", properties(collides="true"), id=0),
        tag("tile", properties(collides="false", surface="mud"), id=1),
        tag("tile", COLLIDER, id=2),
    )
    things = objects(tag("object", name="Gate", x=24, y=24), tag("object", name="start"))
    names = {"collides": "low_wall", "surface = mud": "rubble", "gate": "door"}
    board = studio.read(paints, layer(), things, legend=Legend(names=names, shapes="woods")).board
    assert kinds(board) == [["low_wall", "rubble"], ["woods", "door"]]


def test_a_legend_for_shapes_needs_some(studio):
    with pytest.raises(BadInput, match="no tile has collision shapes"):
        studio.read(BARE, FLOOR, legend=Legend(shapes="wall"))


def test_a_cell_with_nothing_drawn_is_off_the_board(studio):
    clear = BARE.replace('"paints.png"', '"paints.png" trans="00ff00"')
    board = studio.read(clear, layer("4,2,0,0"), layer("0,0,4,0", visible=0)).board
    assert kinds(board) == [["open", "void"], ["void", "void"]]
    assert not board.passable((1, 1))


def test_a_legend_can_put_empty_cells_back(studio):
    board = studio.read(BARE, layer("4,4,4,0"), legend=Legend(empty="deep water")).board
    assert kinds(board) == [["open", "open"], ["open", "deep_water"]]


@pytest.mark.parametrize(
    "ground",
    [
        tag("imagelayer", tag("image", source="paints.png")),
        objects(tag("object", gid=4, x=0, y=32, width=32, height=32)),
        layer("0,0,0,0,0,0,5,0,0", width=3, height=3, offsety=-16),
    ],
)
def test_any_picture_is_ground(studio, ground):
    large = tileset(tag("tile", id=0), firstgid=5, tilewidth=32, tileheight=32, name="large")
    found = kinds(studio.read(BARE, large, ground, width=3, height=3).board)
    assert [row[:2] for row in found[:2]] == [["open", "open"], ["open", "open"]]
    assert [row[2] for row in found] == ["void"] * 3


def test_a_map_of_walls_alone_has_its_empty_cells_for_a_floor(studio):
    large = tileset(tag("tile", id=0), tilewidth=32, tileheight=32)
    size = {"width": 3, "height": 2}
    board = studio.read(large, layer("0,0,0,1,0,0", name="Walls", **size), **size).board
    assert kinds(board) == [["open"] * 3, ["wall", "open", "open"]]


def wall_object(*shape, **attributes):
    return objects(tag("object", properties(terrain="wall"), *shape, **attributes))


@pytest.mark.parametrize(("x", "column"), [(30, 2), (26, 1), (35, 2), (0, 0)])
def test_a_thin_wall_takes_the_nearest_line_of_cells(studio, x, column):
    floor, size = field(4, 5)
    game_map = studio.read(BARE, floor, wall_object(x=x, y=0, width=4, height=80), **size)
    assert walls(game_map) == {(column, row) for row in range(5)}


def test_a_wall_with_its_edges_on_the_centres_is_no_thicker(studio):
    floor, size = field(4, 4)
    game_map = studio.read(BARE, floor, wall_object(x=8, y=8, width=16, height=32), **size)
    assert walls(game_map) == {(0, 0), (0, 1)}


@pytest.mark.parametrize(
    "grid", [{}, {"orientation": "hexagonal", "hexsidelength": 8}, {"orientation": "isometric"}]
)
@pytest.mark.parametrize(
    "wall",
    [
        wall_object(x=62, y=-40, width=2, height=300, rotation=-5),
        wall_object(tag("polygon", points="0,0 2,0 2,84 200,84 200,86 0,86"), x=65, y=-20),
    ],
)
def test_nobody_walks_through_a_thin_wall(studio, grid, wall):
    floor, size = field(10, 10)
    board = studio.read(BARE, floor, wall, **size, **grid).board
    assert (9, 0) not in dict(walk_from(board, [(0, 9)]))
    assert board.passable((9, 0)) and board.ground.count(board.ground[-10]) > 80
