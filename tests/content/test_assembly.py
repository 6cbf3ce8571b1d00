"""Scenarios that name other files: maps, armouries and rosters."""

import shutil

import pytest
from msgspec.structs import replace

import game
from game.content.catalogue import find, maps, prepare, stage_scenario, survey
from game.content.roster import read_roster, write_roster
from game.content.scenario import Force, Scenario, read_scenario, write_scenario
from game.content.tiled import Legend
from game.data import MAPS
from game.errors import BadInput
from tests.content.tiled.studio import Studio, json_map

LONE = Force(figures=[{"type": "swordsman"}])
FIELD = ". . . . . . . .\n. . . . . . . ."


@pytest.fixture
def staged(folder):
    def stage(first=LONE, second=LONE, **keys):
        ground = {} if keys.keys() & {"map", "sketch"} else {"sketch": FIELD}
        scenario = Scenario(title="Trial", sides=(first, second), **ground, **keys)
        write_scenario(folder / "trial.toml", scenario)
        return prepare(folder / "trial.toml")

    return stage


def test_a_side_can_name_a_roster_which_brings_its_own_weapons(staged):
    setup = staged(Force(roster="watch.toml")).setup
    assert setup.sides == ("The Watch", "Orange")
    assert (setup.recruits[0].name, setup.recruits[0].traits["health"]) == ("Søren", 75)
    assert setup.armoury["weapons"]["cudgel"]["damage"] == 20


def test_a_rosters_fault_is_blamed_on_the_roster(staged, edited):
    path = edited("watch.toml", ('"spearman"', '"spearmen"'))
    with pytest.raises(BadInput, match=r"edited_watch.toml, line 11, figure 1, type: .*'spearman'"):
        staged(Force(roster=path.name))


def test_rosters_may_not_disagree_about_a_weapon(staged, edited):
    other = edited("watch.toml", ("damage = 20", "damage = 90"))
    with pytest.raises(BadInput, match="armouries differ"):
        staged(Force(roster="watch"), Force(roster=other.name))


def test_a_side_has_figures_or_a_roster_but_not_both(staged):
    with pytest.raises(BadInput, match="side 1, roster: This side lists figures as well"):
        staged(replace(LONE, roster="watch"))


def test_an_armoury_file_adds_and_overrides(staged):
    setup = staged(Force(figures=[{"type": "smith"}]), armoury="smithy.toml").setup
    assert setup.recruits[0].traits["weapons"] == ["war_hammer"]
    dagger = setup.armoury["weapons"]["dagger"]
    assert (dagger["damage"], dagger["speed"]) == (25, 2)


def test_an_armourys_figure_is_checked_though_nobody_fields_it(staged, edited):
    path = edited("smithy.toml", ('["war_hammer"]', '["war_hamer"]'))
    with pytest.raises(BadInput, match=r"edited_smithy.toml, line 14, figures.smith.weapon 1"):
        staged(armoury=path.name)


def test_an_armourys_standard_force_is_checked(staged):
    with pytest.raises(BadInput, match="Did you mean 'archer'"):
        staged(armoury={"standard_force": ["archr"]})


@pytest.mark.parametrize(
    "typed",
    [
        r'"new\town"',
        r"“new\town.toml”",
        r'"new\town.toml"',
        r"'New\Town.TOML'",
        r'"new\\town.toml"',
    ],
)
def test_a_path_typed_on_windows(folder, edited, typed):
    (folder / "new").mkdir()
    shutil.copy(folder / "smithy.toml", folder / "new" / "town.toml")
    inline = ("[armoury.weapons.long_sword]\ndamage = 45", "")
    path = edited("raid.toml", inline, ("fog = false", f"armoury = {typed}"))
    assert "war_hammer" in prepare(path).setup.armoury["weapons"]


@pytest.mark.parametrize(
    ("typed", "cure"),
    [
        ("new/towr.tmj", "Did you mean 'tower.tmj'"),
        ("old/tower", "Check the path"),
        ("ford.v2", "Did you mean 'ford'"),
        ("zzz", "Choose from: airlock, alley, "),
    ],
)
def test_a_map_that_is_not_there_gets_the_nearest_that_is(staged, folder, typed, cure):
    Studio(folder).write("new/tower.tmj", "")
    with pytest.raises(BadInput, match=cure):
        staged(map=typed)


def test_a_map_is_found_without_its_ending_or_by_its_place_in_the_home(staged, folder, own_home):
    Studio(folder).write("tower.tmj", json_map(data=[4, 4, 4, 4]))
    assert staged(map="tower").setup.board.grid.columns == 2
    (own_home / "maps").mkdir()
    shutil.copy(MAPS / "starter.tmx", own_home / "maps" / "ford.tmx")
    assert [staged(map=each).setup.board.grid.columns for each in ("ford", "maps/ford")] == [23, 16]


def test_what_is_written_reads_back_the_same(folder):
    odd = 'A "quoted" \\ name,\nmap = "a\\b.tmx" [x] #1'
    scenario = replace(read_scenario(folder / "raid.toml"), title=odd, briefing=f"{odd}\n{odd}")
    write_scenario(folder / "copy.toml", scenario)
    assert read_scenario(folder / "copy.toml") == scenario
    roster = read_roster(folder / "watch.toml")
    write_roster(folder / "copy.toml", roster)
    assert read_roster(folder / "copy.toml") == roster


def test_paint_changes_the_ground_and_the_art(staged):
    bare, painted = staged(map="ford"), staged(map="Ford.tmx", paint={"wall": [(0, 0)]})
    grid = bare.setup.board.grid
    kinds = [[each.setup.board.terrain(c).kind for c in grid.cells()] for each in (bare, painted)]
    assert kinds[0][0] != "wall"
    assert kinds[1] == ["wall", *kinds[0][1:]]
    added = painted.art.layers[len(bare.art.layers) :]
    assert {n for layer in added for n, tile in enumerate(layer.tiles) if tile >= 0} == {0}


def test_a_legend_overrules_the_map(staged):
    result = staged(map="crossroads", terrain=Legend(layers={"Walls": "brush"}))
    assert {r.terrain for r in result.readings if r.layer == "Walls"} == {"brush"}
    assert "window" not in {each.kind for each in result.setup.board.palette}


def test_figures_start_in_the_scenarios_own_zones(staged):
    zones = [{"kind": "deployment", "side": n, "cells": [(8 - n, 1)]} for n in (1, 2)]
    assert [each.pose.cell for each in staged(zones=zones).setup.recruits] == [(7, 1), (6, 1)]


@pytest.mark.parametrize(("barrier", "warned"), [("#", True), ("+", False)])
def test_sides_that_cannot_meet_get_a_warning(staged, barrier, warned):
    first, second = (Force(figures=[{"at": mark}]) for mark in "Ab")
    warnings = staged(first, second, sketch=f"A . {barrier} . b").warnings
    assert (
        warnings == ("Blue and Orange cannot reach each other. Open a way between them.",) * warned
    )


def test_the_players_own_files_are_found_by_name(folder, own_home):
    shutil.copytree(folder, own_home / "scenarios")
    shutil.copy(folder / "raid.toml", own_home / "scenarios" / "crossroads.toml")
    (own_home / "scenarios" / "broken.toml").write_text("title = ", encoding="utf-8")
    (own_home / "moor.tmx").touch()
    listed, problems = survey()
    assert {each.name for each in listed if own_home in each.path.parents} == {
        "raid",
        "scenarios/crossroads",
    }
    assert ["broken.toml: line 1" in each for each in problems if str(own_home) in each] == [True]
    assert find("crossroads") == MAPS / "crossroads.toml"
    assert maps()["moor"] == own_home / "moor.tmx"
    assert (
        game.start("Raid").title == game.start("scenarios/crossroads").title == "Raid on the Café"
    )


def test_no_shipped_scenario_is_left_off_the_list():
    assert survey()[1] == []


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_with_no_zones_both_sides_start_on_the_largest_stretch_of_ground(tmp_path, grid):
    forces = Force(figures=[{}]), Force(figures=[{}])
    scenario = Scenario(title="x", sketch=". # . . .\n. # . . .", grid=grid, sides=forces)
    staged = stage_scenario(scenario, tmp_path / "x.toml")
    assert all(each.pose.cell[0] > 1 for each in staged.setup.recruits)
    assert staged.warnings == ()
