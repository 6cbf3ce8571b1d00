from itertools import product
from pathlib import Path

import pytest

from game.board.sight import sight
from game.content.catalogue import prepare, quick_fight, sheltered, stage_scenario
from game.content.scenario import Force, Scenario
from game.data import MAPS
from game.muster.opening import custom_opening
from game.muster.plan import Plan


def places(setup):
    return [[each.pose.cell for each in setup.recruits if each.side == side] for side in (0, 1)]


def lines_of_fire(setup):
    pairs = [*product(*places(setup)), *product(*places(setup)[::-1])]
    return [pair for pair in pairs if sight(setup.board, *pair).clear]


def sketched(rows):
    sketch = "\n".join(" ".join(row) for row in rows)
    force = Force(figures=[{"type": "rifleman"}] * 2)
    scenario = Scenario(title="x", ruleset="impulses", sketch=sketch, sides=(force, force))
    return stage_scenario(scenario, Path("foreign.toml"))


@pytest.mark.parametrize("path", sorted(MAPS.glob("*.tmx")), ids=lambda path: path.stem)
def test_a_quick_fight_starts_with_nobody_in_sight(path):
    assert not lines_of_fire(prepare(path, "impulses").setup)


@pytest.mark.parametrize("name", ["crossroads", "ford"])
def test_the_computer_deploys_out_of_fire_too(name):
    for seed, players in enumerate([("human", "elite"), ("elite", "human"), ("elite", "elite")]):
        plan = Plan("impulses", name, seed=seed, players=players)
        assert not lines_of_fire(custom_opening(plan).staged.setup)


def test_a_map_with_no_zones_uses_what_walls_it_has():
    rows = ["." * 24] * 2 + ["." * 5 + "#" + "." * 18] * 3 + ["." * 24] * 7
    staged = sketched(rows)
    assert lines_of_fire(staged.setup)
    assert not lines_of_fire(sheltered(staged).setup)


def test_on_bare_ground_the_sides_keep_their_places():
    staged = sketched(["." * 24] * 6)
    assert places(sheltered(staged).setup) == places(staged.setup)


def test_a_force_too_large_for_its_shelter_still_has_a_cell_for_everyone():
    first, second = places(prepare(MAPS / "duelling_ground.tmx", "beats", 16).setup)
    assert len({*first, *second}) == 32


def test_a_stage_with_no_positions_is_left_alone():
    path = MAPS / "crossroads.tmx"
    plain = stage_scenario(quick_fight(path, "challenges", 4), path)
    assert places(prepare(path, "challenges").setup) == places(plain.setup)
