import pytest

from game.errors import BadInput
from tests.content.tiled.studio import layer, objects, properties, tag, tileset

WHOLE_MAP = {"x": 0, "y": 0, "width": 32, "height": 32}


def covered(studio, *shape, **attributes):
    goal = tag("object", *shape, name="goal", type="objective", **attributes)
    return set(studio.read(tileset(), objects(goal), width=4, height=4).board.zone("goal").cells)


def test_a_rectangle_covers_the_cells_whose_centres_it_holds(studio):
    assert covered(studio, x=10, y=0, width=32, height=20) == {(1, 0), (2, 0)}


def test_a_turned_rectangle(studio):
    assert covered(studio, x=16, y=0, width=32, height=16, rotation=90) == {(0, 0), (0, 1)}


def test_an_ellipse_leaves_the_corners_out(studio):
    cells = covered(studio, tag("ellipse"), x=0, y=0, width=64, height=64)
    assert len(cells) == 12
    assert cells.isdisjoint({(0, 0), (3, 0), (0, 3), (3, 3)})


def test_points_polygons_and_lines(studio):
    assert covered(studio, tag("point"), x=33, y=17) == {(2, 1)}
    triangle = tag("polygon", points="0,0 40,0 0,40")
    assert covered(studio, triangle, x=16, y=0) == {(1, 0), (2, 0), (1, 1)}
    assert covered(studio, tag("polyline", points="0,0 0,32"), x=8, y=8) == {(0, 0), (0, 1), (0, 2)}


def test_a_tile_object_stands_on_its_position(studio):
    assert covered(studio, gid=4, x=16, y=32) == {(1, 1)}


def test_isometric_objects_are_measured_along_the_grid(studio):
    goal = objects(tag("object", name="goal", type="objective", x=24, y=8))
    board = studio.read(goal, orientation="isometric", tilewidth=32).board
    assert board.zone("goal").cells == ((1, 0),)


def test_a_group_moves_its_objects(studio):
    goal = objects(tag("object", name="goal", type="objective", x=8, y=8), offsety=16)
    assert studio.read(tag("group", goal, offsetx=16)).board.zone("goal").cells == ((1, 1),)


@pytest.mark.parametrize("attribute", ["type", "class"])
def test_a_deployment_zone_leaves_walls_out(studio, attribute):
    zone = tag("object", properties(side=2), **WHOLE_MAP, **{attribute: "Deployment"})
    board = studio.read(tileset(), layer("1,4,1,4"), objects(zone)).board
    assert board.deployment(1) == ((1, 0), (1, 1))


def test_an_object_fills_in_from_its_template(studio):
    model = tag("object", properties(side=1), type="deployment", width=16, height=32)
    studio.write("start.tx", tag("template", model))
    first = tag("object", template="start.tx", x=0, y=0)
    second = tag("object", properties(side=2), template="start.tx", x=16, y=0, height=16)
    board = studio.read(objects(first, second)).board
    assert (board.deployment(0), board.deployment(1)) == (((0, 0), (0, 1)), ((1, 0),))


def test_a_tile_object_has_its_tiles_class_and_properties(studio):
    flag = tileset(tag("tile", properties(side=2), id=3, type="deployment"))
    assert studio.read(flag, objects(tag("object", gid=4, y=16))).board.deployment(1) == ((0, 0),)


def test_a_tiles_collision_shapes_are_not_the_maps_objects(studio):
    collider = objects(tag("object", name="leak", type="objective", **WHOLE_MAP))
    assert studio.read(tileset(tag("tile", collider, id=0)), layer()).board.zones == ()


@pytest.mark.parametrize(
    ("zone", "message"),
    [
        (tag("object", type="deployment", **WHOLE_MAP), "has no side"),
        (tag("object", properties(side="red"), type="deployment"), 'has side "red"'),
        (tag("object", type="objective", **WHOLE_MAP), "has no name"),
        (tag("object", type="objective", name="far", x=900), '"far" covers no cell'),
        (tag("object", type="deploymnt"), 'Call it "deployment"'),
    ],
)
def test_a_bad_zone_is_refused(studio, zone, message):
    with pytest.raises(BadInput, match=message):
        studio.read(objects(zone))


@pytest.mark.parametrize("skew", [(24, 0), (-24, 0), (0, 20), (6, -10)])
def test_oblique_objects_are_measured_along_the_grid(studio, skew):
    goal = objects(tag("object", name="goal", type="objective", x=16, y=32, width=32, height=16))
    slanted = {"orientation": "oblique", "skewx": skew[0], "skewy": skew[1]}
    field = studio.read(goal, width=4, height=4, **slanted)
    assert field.board.zone("goal").cells == ((1, 2), (2, 2))
    layout = field.art.layout
    assert all(layout.cell_at(*layout.centre(cell)) == cell for cell in layout.grid.cells())
