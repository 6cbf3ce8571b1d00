from pathlib import Path
from xml.etree import ElementTree

import pytest

from game import api
from game.content.tiled import read_map
from game.data import MAPS
from game.generation import FightRecipe, generate_map
from game.generation.codes import code_of

SMALL = "--seed 1 --size 24x16"
CODE = code_of(FightRecipe(setting="town", mission="raid", ruleset="beats", seed=5, figures=1))


@pytest.mark.parametrize(("setting", "grid"), [("farmland", "hex"), ("town", "square")])
def test_the_file_holds_the_map_and_names_tilesets_that_are_there(halfsecond, setting, grid):
    assert halfsecond(f"generate {setting} {SMALL} --grid {grid} -o deep/down/new.tmx").status == 0
    path = Path("deep/down/new.tmx")
    read, made = read_map(path).board, generate_map(setting, 1, (24, 16), grid).board
    assert list(map(read.terrain, read.grid.cells())) == list(map(made.terrain, made.grid.cells()))
    assert (read.grid, read.levels, read.zones) == (made.grid, made.levels, made.zones)
    sources = [each.get("source") for each in ElementTree.parse(path).iter("tileset")]
    assert all((path.parent / source).is_file() for source in sources)


def test_it_replaces_its_own_maps_but_not_a_person_s(halfsecond):
    line, mine = f"generate town {SMALL} -o new.tmx", (MAPS / "starter.tmx").read_bytes()
    assert [halfsecond(line).status for _ in range(2)] == [0, 0]
    Path("new.tmx").write_bytes(mine)
    assert "--force" in halfsecond(line).err
    assert Path("new.tmx").read_bytes() == mine
    assert halfsecond(f"{line} --force").status == 0


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("generate vilage -o a.tmx", "Did you mean 'village'?"),
        ("generate town --size 9x9 -o a.tmx", "from 24x16 to 128x128"),
        ("generate town --size 99999999x40 -o a.tmx", "from 24x16 to 128x128"),
        ("generate town --size wide -o a.tmx", "such as 40x30"),
        ("generate town --grid hexx -o a.tmx", "Did you mean 'hex'?"),
        ("generate town -o a.png", "ends in .tmx"),
        ("generate town", "Add -o"),
        ("generate town --mission raid --rules challenges", "Choose other rules"),
        (f"generate {CODE} --seed 2", "Drop --seed"),
        (f"simulate {CODE} --size 2", "Drop --rules and --size"),
        (f"play {CODE[:-1]}", "slip"),
    ],
)
def test_bad_input_is_refused_with_its_cure(halfsecond, line, cure):
    outcome = halfsecond(line)
    assert (outcome.status, cure in outcome.err) == (2, True), outcome.err
    assert not list(Path().glob("a.*"))


def test_a_mission_prints_a_code_that_gives_the_same_battle_and_a_save_that_stands_alone(
    halfsecond,
):
    code = halfsecond("generate town --seed 5 --mission raid --rules beats").out.split()[-1]
    battle = api.start(code)
    assert battle.digest() == api.start(code.lower().replace("-", " ")).digest()
    battle.save("fight.json")
    loaded = api.load("fight.json")
    assert (loaded.art, loaded.digest()) == (battle.art, battle.digest())
    assert code in loaded.briefing


def test_list_names_the_settings(halfsecond):
    settings = ["farmland", "village", "town", "forest", "ruins", "interior"]
    assert halfsecond("list --json").json["settings"] == settings
