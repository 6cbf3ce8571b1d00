import shutil

import pytest

import game
from game.data import MAPS
from game.errors import Refused
from game.lab import scenario_export, terrain
from game.lab.opening import open_lab
from tests.lab.benches import fresh


@pytest.mark.parametrize("target", [None, "rooftops"])
def test_painted_levels_outlast_a_saved_position_and_a_saved_battle(target, tmp_path):
    sandbox = fresh(target)
    terrain.set_level(sandbox, [(0, 0), (3, 1)], -2)
    terrain.paint(sandbox, [(0, 0)], "flat_roof")
    levels = sandbox.view.board.levels
    assert levels.count(-2) == 2
    assert open_lab(scenario_export.save_scenario(sandbox, "Position")).view.board.levels == levels
    sandbox.as_battle().save(tmp_path / "hill.json")
    assert game.load(tmp_path / "hill.json").state.board.levels == levels


def test_a_reloaded_map_brings_its_levels_and_keeps_the_painted_ones(tmp_path):
    path = shutil.copy(MAPS / "crossroads.tmx", tmp_path / "own.tmx")
    sandbox = open_lab(path)
    terrain.set_level(sandbox, [(1, 1)], 7)
    shutil.copy(MAPS / "beacon_hill.tmx", path)
    terrain.reload_map(sandbox)
    assert [sandbox.view.board.level(cell) for cell in ((1, 1), (15, 6))] == [7, 4]


def test_rules_that_know_no_height_flatten_the_ground_and_refuse_the_brush():
    sandbox = fresh("rooftops")
    terrain.set_rules(sandbox, "challenges")
    assert not sandbox.view.board.levels
    with pytest.raises(Refused, match="flat"):
        terrain.set_level(sandbox, [(1, 1)], 1)
