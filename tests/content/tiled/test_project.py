"""What a map inherits from its Tiled project and its templates."""

import json

import pytest

from game.content.tiled import read_map
from game.errors import BadInput
from tests.content.tiled.studio import kinds, layer, objects, properties, tag, tileset, tmx

FLOOR = layer("4,4,4,4")


def a_class(name, **members):
    listed = [{"name": key, "value": value} for key, value in members.items()]
    return {"name": name, "type": "class", "members": listed}


def project(studio, *types, folders=(".",), name="game.tiled-project"):
    studio.write(name, json.dumps({"folders": folders, "propertyTypes": types}))


def test_tiles_objects_and_layers_inherit_from_their_classes(studio):
    project(studio, a_class("Hedge", terrain="brush", height=1.5))
    paints = tileset(tag("tile", id=0, type="Hedge"))
    things = objects(tag("object", type="Hedge", x=24, y=8))
    board = studio.read(paints, layer("1,4,4,4"), layer("0,0,4,0", class_="Hedge"), things).board
    assert kinds(board) == [["brush", "brush"], ["brush", "open"]]
    assert board.terrain((0, 0)).height == 1.5


def test_an_objects_tile_comes_before_its_class(studio):
    project(studio, a_class("Hedge", terrain="brush"))
    things = objects(tag("object", type="Hedge", gid=2, x=0, y=16))
    assert studio.read(tileset(), FLOOR, things).board.terrain((0, 0)).kind == "woods"


def test_a_property_whose_type_is_a_class_or_a_numbered_enum(studio):
    enum = {"name": "Kind", "type": "enum", "storageType": "int", "values": ["open", "rubble"]}
    project(studio, a_class("Cover", terrain="low_wall"), enum)
    cover = tag("property", name="rules", type="class", propertytype="Cover")
    kind = tag("property", name="terrain", type="int", propertytype="Kind", value=1)
    tiles = (tag("tile", tag("properties", each), id=n) for n, each in enumerate((cover, kind)))
    assert kinds(studio.read(tileset(*tiles), layer()).board)[0] == ["low_wall", "rubble"]


def test_another_games_class_gives_its_marks_and_not_its_figures(studio):
    project(studio, a_class("Rock", solid=True), a_class("Belt", movement="left"))
    paints = tileset(tag("tile", id=0, type="Rock"), tag("tile", id=1, type="Belt"))
    assert kinds(studio.read(paints, layer()).board)[0] == ["wall", "open"]


@pytest.mark.parametrize(("folder", "kind"), [("levels", "brush"), ("other", "open")])
def test_a_project_higher_up_counts_if_it_lists_the_maps_folder(studio, folder, kind):
    project(studio, a_class("Hedge", terrain="brush"), folders=[folder])
    path = studio.write("levels/one.tmx", tmx(objects(tag("object", type="Hedge", x=8, y=8))))
    assert read_map(path).board.terrain((0, 0)).kind == kind


def test_a_damaged_project_is_named(studio):
    studio.write("game.tiled-project", '{"propertyTypes": [')
    with pytest.raises(BadInput, match=r"game\.tiled-project: This is not a sound Tiled project"):
        studio.read(tileset(), layer())


def test_a_blank_cancels_a_templates_a_tiles_or_a_classs_terrain(studio):
    project(studio, a_class("Hedge", terrain="brush"))
    studio.write("rock.tx", tag("template", tag("object", properties(terrain="wall"))))
    blank = properties(terrain="")
    things = objects(
        tag("object", template="rock.tx", x=8, y=8),
        tag("object", blank, template="rock.tx", x=24, y=8),
        tag("object", blank, gid=1, x=0, y=32),
        tag("object", blank, type="Hedge", x=24, y=24),
    )
    assert kinds(studio.read(tileset(), FLOOR, things).board) == [["wall", "open"], ["open"] * 2]
