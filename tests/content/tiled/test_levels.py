import json
import shutil

import pytest

from game.content.catalogue import prepare
from game.content.tiled import read_map
from game.data import MAPS
from game.errors import BadInput
from tests.content.tiled.studio import layer, objects, properties, tag, tileset

PLAIN = tag("tile", id=0)  # A tileset that names no terrain is another game's.
BOTTOM_ROW = {"x": 0, "y": 16, "width": 32, "height": 16}


def test_a_tile_a_layer_and_an_object_give_levels_and_the_topmost_wins(studio):
    paints = tileset(tag("tile", properties(terrain="open", level=2), id=0))
    ditch = tag("object", properties(level=-1), x=16, y=16, width=16, height=16)
    raised = layer("1,4,0,4", properties(level=5), visible=0)
    assert studio.read(paints, layer("4,4,4,4"), raised, objects(ditch)).board.levels == (
        2,
        5,
        0,
        -1,
    )


def test_a_map_with_no_levels_is_flat(studio):
    assert studio.read(tileset(), layer("1,2,3,4", properties(level=0))).board.levels == ()


def test_levels_can_be_laid_over_another_games_map(studio):
    hill = objects(tag("object", **BOTTOM_ROW), properties(Level="3.0"))
    assert studio.read(tileset(PLAIN), layer(), hill).board.levels == (0, 0, 3, 3)


@pytest.mark.parametrize(
    "thing",
    [
        tag("object", properties(level=70), type="monster", **BOTTOM_ROW),
        tag("object", properties(level="dungeon2"), **BOTTOM_ROW),
        tag("object", properties(level=4), x=8, y=8),
    ],
)
def test_another_games_use_of_the_word_is_passed_over(studio, thing):
    assert studio.read(tileset(PLAIN), layer(), objects(thing)).board.levels == ()


@pytest.mark.parametrize("level", ["high", 1.5, 41, -21, "nan", "inf"])
def test_a_bad_level_names_its_place_and_its_cure(studio, level):
    with pytest.raises(
        BadInput, match=r"field\.tmx, line \d+.*whole number of metres from -20 to 40"
    ):
        studio.read(tileset(), layer("1,2,3,4", properties(level=level)))


def test_the_stock_level_tiles_are_not_drawn_even_on_a_visible_layer(tmp_path):
    path = shutil.copy(MAPS / "rooftops.tmx", tmp_path / "shown.tmx")
    text = path.read_text(encoding="utf-8")
    assert 'name="Levels"' in text
    path.write_text(text.replace('visible="0"', ""), encoding="utf-8")
    shown, hidden = read_map(path), read_map(MAPS / "rooftops.tmx")
    assert (shown.art, shown.board.levels) == (hidden.art, hidden.board.levels)
    assert set(shown.board.levels) == {0, 1, 2, 3, 4, 5}


def scenario(tmp_path, levels):
    path = tmp_path / "hill.toml"
    sides = "sides = [{ figures = [{}] }, { figures = [{}] }]"
    lines = ['title = "Hill"', 'sketch = ". . .\\n. . ."', f"levels = {levels}", sides]
    path.write_text("\n".join(lines), encoding="utf-8")
    return prepare(path).setup.board


@pytest.mark.parametrize(
    "levels", [json.dumps(". +1 0\n\n . . \N{MINUS SIGN}2 \n"), "{ 1 = [[1, 0]], -2 = [[2, 1]] }"]
)
def test_a_scenario_gives_levels_as_rows_or_by_cell(tmp_path, levels):
    assert scenario(tmp_path, levels).levels == (0, 1, 0, 0, 0, -2)


@pytest.mark.parametrize(
    ("levels", "message"),
    [
        ('"0 0 0"', "1 row of levels and 2 of cells"),
        ('"0 0 0\\n000"', "Row 2 has 1 level and 3 cells"),
        ('"0 0 0\\n0 x 0"', "In row 2, the level is"),
        ("{ 99 = [[0, 0]] }", "from -20 to 40"),
        ("{ 1 = [[3, 0]] }", "off the map"),
        ("{ 1 = [[0, 0]], 2 = [[0, 0]] }", "at level 1 as well"),
    ],
)
def test_bad_levels_in_a_scenario(tmp_path, levels, message):
    with pytest.raises(BadInput, match=rf"hill\.toml, line 3.*{message}"):
        scenario(tmp_path, levels)
