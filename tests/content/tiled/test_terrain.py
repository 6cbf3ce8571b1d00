import pytest

from game.content.tiled import Legend, Reading
from game.errors import BadInput
from tests.content.tiled.studio import EACH_TILE, kinds, layer, objects, properties, tag, tileset


def first_tile(studio, *children, legend=None, **attributes):
    paints = tileset(tag("tile", *children, id=0, **attributes))
    return studio.read(paints, layer(), legend=legend).board.terrain((0, 0))


def test_the_top_tile_that_names_a_terrain_wins(studio):
    board = studio.read(tileset(), layer(), layer("2,4,0,1", visible=0)).board
    assert kinds(board) == [["woods", "woods"], ["deep_water", "wall"]]


@pytest.mark.parametrize("bit", [31, 30, 29, 28])
def test_a_flipped_or_turned_tile_keeps_its_terrain(studio, bit):
    field = studio.read(tileset(), layer(f"{1 | 1 << bit},2,3,4"), orientation="hexagonal")
    assert kinds(field.board) == EACH_TILE


def test_a_tile_overrides_the_figures_of_its_kind(studio):
    terrain = first_tile(studio, properties(terrain="low_wall", height=1.2, movement="blocked"))
    assert (terrain.kind, terrain.height, terrain.movement) == ("low_wall", 1.2, "blocked")


@pytest.mark.parametrize("spelling", ["Low Wall", " low-wall ", "LOWWALL"])
def test_case_and_spaces_do_not_matter(studio, spelling):
    assert first_tile(studio, properties(Terrain=spelling)).kind == "low_wall"


def test_terrain_inside_a_class_property(studio):
    inner = tag("property", properties(terrain="rubble"), name="rules", type="class")
    assert first_tile(studio, tag("properties", inner)).kind == "rubble"


def test_a_group_gives_its_terrain_to_tiles_that_have_none(studio):
    group = tag("group", properties(terrain="road"), layer("1,4,0,0"))
    assert kinds(studio.read(tileset(), group).board) == [["wall", "road"], ["void", "void"]]


def test_objects_mark_terrain(studio):
    marsh = tag("object", properties(terrain="shallow_water"), x=0, y=16, width=32, height=16)
    tree = tag("object", gid=2, x=16, y=16)
    board = studio.read(tileset(), objects(marsh, tree)).board
    assert kinds(board) == [["open", "woods"], ["shallow_water", "shallow_water"]]


@pytest.mark.parametrize(
    ("said", "message"),
    [
        ({"terrain": "wods"}, r"field\.tmx, line \d+, tile 0: .* Did you mean 'woods'\?"),
        ({"terain": "woods"}, 'the property "terain" looks misspelt. Call it "terrain"'),
        ({"terrain": "wall", "hieght": 2}, 'the property "hieght" looks misspelt'),
        ({"terrain": "wall", "height": "tall"}, 'the height is "tall"'),
        ({"terrain": "brush", "concealment": 25}, "from 0 to 1"),
    ],
)
def test_slips_are_refused(studio, said, message):
    with pytest.raises(BadInput, match=message):
        first_tile(studio, properties(**said))


def test_a_legend_puts_tiles_before_names_before_layers(studio):
    legend = Legend({"paints:0": "door"}, {"Wall": "window", "woods": "brush"}, {"ground": "road"})
    board = studio.read(tileset(), layer(), legend=legend).board
    assert kinds(board) == [["door", "brush"], ["road", "road"]]


def test_a_legend_takes_lists_and_ranges(studio):
    board = studio.read(tileset(), layer(), legend=Legend(tiles={"0, 2-3": "rubble"})).board
    assert kinds(board) == [["rubble", "woods"], ["rubble", "rubble"]]


def test_a_legend_translates_classes_and_other_games_terrain(studio):
    legend = Legend(names={"lava": "deep water"})
    assert first_tile(studio, properties(terrain="lava"), legend=legend).kind == "deep_water"
    assert first_tile(studio, class_="Lava", legend=legend).kind == "deep_water"


def test_a_legend_for_a_group_covers_its_objects_but_not_its_zones(studio):
    zone = tag("object", name="goal", type="objective", x=24, y=8)
    group = tag("group", objects(tag("object", x=8, y=8), zone), name="Solid")
    board = studio.read(group, legend=Legend(layers={"Solid": "wall"})).board
    assert kinds(board) == [["wall", "open"], ["open", "open"]]


@pytest.mark.parametrize(
    ("legend", "message"),
    [
        (Legend(layers={"Grond": "wall"}), "no layer in .* 'Grond'. Did you mean 'Ground'"),
        (Legend(layers={"Ground": "wal"}), 'at "Ground": .* Did you mean .wall.'),
        (Legend(names={"lava": "wall"}), "no class, name or property in the map called 'lava'"),
        (Legend(tiles={"pants:1": "wall"}), "Did you mean 'paints'"),
        (Legend(tiles={"paints:2-4": "wall"}), "Give ids from 0 to 3"),
        (Legend(tiles={"paints:3-1": "wall"}), "Give ids from 0 to 3"),
        (Legend(tiles={"1": "wall"}), "does not say which tileset"),
    ],
)
def test_a_legend_entry_is_never_ignored(studio, legend, message):
    with pytest.raises(BadInput, match=message):
        studio.read(tileset(), tileset(name="inks", firstgid=5), layer(), legend=legend)


def test_readings_say_what_was_taken_as_what(studio):
    readings = studio.read(tileset(), layer(), legend=Legend(tiles={"0-1": "road"})).readings
    assert readings == (
        Reading("Ground", "tiles paints:0-1", "road", 2, by_legend=True),
        Reading("Ground", "tiles paints:2", "deep_water", 1),
        Reading("Ground", "tiles paints:3", None, 1),
    )
    assert str(readings[0]) == 'Layer "Ground", tiles paints:0-1: road (by the legend), 2 cells'
