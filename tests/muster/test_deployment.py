from pathlib import Path

import pytest

from game.content.catalogue import stage_scenario
from game.content.scenario import Force, Scenario, WrittenObjective, WrittenZone
from game.errors import Refused
from game.muster.auto_deploy import post
from game.muster.deployment import Deployment, deployed, untangled
from game.muster.opening import scenario_opening
from game.protocol.view import Pose

FIELD = """
. . . . . . . . . . . .
. . . . . . . . . . . .
. ^ . . . . . . . . . .
. . . . . . . . . . . .
# . . . . . . . . . . .
"""
WEST = [(column, row) for column in range(5) for row in range(5)]
EAST = [(column, row) for column in (10, 11) for row in range(5)]


def field(east=EAST, fog=False, objectives=()):
    blue = [
        {"name": "Sword", "type": "swordsman", "at": (0, 0)},
        {"name": "Bow", "type": "archer", "at": (0, 1)},
    ]
    scenario = Scenario(
        title="Field",
        sketch=FIELD,
        fog=fog,
        objectives=list(objectives),
        zones=[
            WrittenZone(kind="deployment", side=1, cells=WEST),
            WrittenZone(kind="deployment", side=2, cells=east),
            WrittenZone(name="gate", cells=[(2, 0)]),
        ],
        sides=(Force("", blue), Force("", [{"name": "Wolf", "type": "wolf", "at": east[0]}])),
    )
    return stage_scenario(scenario, Path("field.toml")).setup


def test_a_figure_starts_the_battle_as_it_was_placed():
    deployment = Deployment(field(), 0)
    deployment.set_pose(1, Pose((3, 3), 2, "prone"))
    assert deployed(field(), 0, deployment.poses).recruits[1].pose == Pose((3, 3), 2, "prone")


@pytest.mark.parametrize(
    ("cell", "why"),
    [((5, 0), "outside"), ((-1, 0), "outside"), ((0, 4), "in the wall"), ((4, 4), "Wolf is there")],
)
def test_a_cell_that_will_not_do_is_refused_and_nothing_moves(cell, why):
    deployment = Deployment(field(east=[(4, 4)]), 0)
    before = deployment.poses
    with pytest.raises(Refused, match=why):
        deployment.set_pose(0, Pose(cell, 0))
    assert deployment.poses == before


def test_nobody_deploys_in_their_own_way_out():
    assert (2, 0) not in Deployment(
        field(objectives=[WrittenObjective("exit", 1, "gate")]), 0
    ).cells


def test_friends_change_places():
    deployment = Deployment(field(), 0)
    deployment.set_pose(0, Pose((0, 1), 0))
    assert [pose.cell for pose in deployment.poses] == [(0, 1), (0, 0)]


def test_under_fog_a_hidden_enemy_bars_no_cell_and_steps_aside_afterwards():
    setup = field(east=[(4, 4)], fog=True)
    deployment = Deployment(setup, 0)
    deployment.set_pose(0, Pose((4, 4), 0))
    sword, _, wolf = untangled(deployed(setup, 0, deployment.poses)).recruits
    assert sword.pose.cell == (4, 4)
    assert setup.board.grid.steps(wolf.pose.cell, (4, 4)) == 1


def posted(setup, seed):
    deployment = Deployment(setup, 0)
    post(deployment, seed)
    return [pose.cell for pose in deployment.poses]


def test_the_computer_puts_swords_in_front_and_varies_with_the_seed():
    placings = [posted(field(), seed) for seed in range(12)]
    assert all(sword[0] >= 3 and sword != bow for sword, bow in placings)
    assert len({tuple(each) for each in placings}) > 3


def test_the_computer_favours_cover_for_a_bow():
    assert sum(posted(field(), seed)[1] == (1, 2) for seed in range(24)) >= 4  # By chance, 1.


def test_the_computer_keeps_a_hunted_leader_back():
    setup = field(objectives=[WrittenObjective("leader", 2, figure="Sword")])
    assert all(posted(setup, seed)[0][0] <= 1 for seed in range(6))


def test_the_computer_cannot_use_where_a_hidden_enemy_is():
    setup = field(fog=True)
    assert posted(setup, 1) == posted(deployed(setup, 1, [Pose((11, 4), 3)]), 1)


@pytest.mark.parametrize(
    ("name", "sides"), [("farmhouse", [0, 1]), ("airlock", [0]), ("the_debate", [])]
)
def test_deployment_is_offered_where_places_matter(name, sides):
    assert scenario_opening(name, ("human", "human")).deployers == sides


@pytest.mark.parametrize("name", ["warehouse", "farmhouse", "crossroads", "airlock"])
@pytest.mark.parametrize("players", [("human", "veteran"), ("veteran", "human")])
def test_the_briefing_tells_every_way_to_win_even_under_fog(name, players):
    opening = scenario_opening(name, players)
    played = {goal.text for goal in opening.battle().seat(0).view.goals}
    assert {goal.text for goal in opening.briefing_view().goals} == played


def walled_in(west):
    sketch = """
    . . . . . . . . .
    # # . . . . . . .
    . # . . . . . . .
    # # . . . . . . .
    . . . . . . . . .
    """
    zones = [
        WrittenZone(kind="deployment", side=1, cells=west),
        WrittenZone(kind="deployment", side=2, cells=[(8, 1), (8, 2), (8, 3)]),
    ]
    sides = Force(figures=[{}, {}]), Force(figures=[{}, {}])
    scenario = Scenario(title="Walled in", sketch=sketch, zones=zones, sides=sides)
    return stage_scenario(scenario, Path("walled.toml")).setup


@pytest.mark.parametrize("west", [[(0, 0), (1, 0), (0, 2), (0, 4), (1, 4)], [(0, 2), (0, 0)]])
def test_nobody_is_deployed_in_a_sealed_pocket(west):
    deployment = Deployment(walled_in(west), 0)
    assert (0, 2) not in [pose.cell for pose in deployment.poses]
    with pytest.raises(Refused, match="walled off"):
        deployment.set_pose(0, Pose((0, 2), 0))
    post(deployment, seed=1)
    assert (0, 2) not in [pose.cell for pose in deployment.poses]
