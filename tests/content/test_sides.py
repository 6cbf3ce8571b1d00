"""Scenario files with more than two sides."""

import pytest

from game import BadInput
from game.content.catalogue import prepare
from game.content.sides import written_force
from game.errors import Refused
from game.muster.deployment import Deployment
from game.simulation import simulate
from tests.support.cast import RESCUE, house_file

ON_A_MAP = """
title = "Four"
map = "crossroads"
[[sides]]
figures = [{}]
[[sides]]
Allies = "blue"
figures = [{}, { held = true }]
[[sides]]
figures = [{}]
[[sides]]
figures = [{}]
"""


def test_sides_are_read_with_their_relations_and_players(tmp_path):
    setup = prepare(house_file(tmp_path, "impulses")).setup
    assert (setup.relations.alliances, setup.relations.neutral) == (((0, 2),), (3,))
    assert setup.seating(("human", "elite", "recruit")) == ("human", "elite", "recruit", "veteran")
    assert [written_force(setup, side).allies for side in range(4)] == [[], [], ["Police"], []]
    assert [(each.conduct, each.traits.get("weapon")) for each in setup.recruits[3:]] == [
        ("orders", ""),
        ("follow", ""),
    ]


def test_a_map_s_two_zones_go_to_enemies_and_a_third_enemy_starts_apart(tmp_path):
    (path := tmp_path / "four.toml").write_text(ON_A_MAP)
    setup, two = prepare(path).setup, prepare("crossroads").setup.board
    blue, orange, hostage, violet, aqua = (each.pose.cell for each in setup.recruits)
    assert {blue, orange} <= set(two.deployment(0))
    assert violet in two.deployment(1)
    assert min(two.grid.steps(aqua, each) for each in (blue, orange, violet)) >= 6
    deployment = Deployment(setup, 1)
    with pytest.raises(Refused, match="starts where the scenario says"):
        deployment.set_pose(1, deployment.poses[0])
    assert deployment.why_not(hostage)


def test_a_match_lists_only_the_players_of_sides_that_name_none(tmp_path):
    path = house_file(tmp_path, "beats", more="time_limit = 2")
    report = simulate(path, ("charger", "random", "recruit"), battles=1, jobs=1)
    assert (len(report.wins), len(report.side_wins)) == (3, 4)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('["Police"]', '["Polise"]', "side 3, allies: There is no side called 'Polise'"),
        ('["Police"]', '["Guards"]', "That is Guards itself"),
        ('["Police"]', '["Neighbours"]', "Neighbours is neutral"),
        ('["Police"]', "9", "There is no side 9"),
        ('["Police"]', "[1, 2]", "No two sides are enemies"),
        ('"veteran"', '"vetran"', "Did you mean 'veteran'?"),
        ("side = 1", "side = 5", "There is no side 5"),
        ("side = 1", "side = 4", "Side 4 is neutral"),
        (", side = 1", "", "H is neutral. Add the `side`"),
        ("held = true", 'held = true, weapon = "akm"', "A civilian is unarmed"),
        (RESCUE, '{ kind = "free", figure = "N", side = 1 }', "N is not a hostage"),
        (RESCUE, '{ kind = "carry", thing = "key", zone = "van" }', "Nothing says where 'key' is"),
        (RESCUE, '{ kind = "protect", figure = "A", group = "x" }', "nothing to do in this group"),
        (RESCUE, '{ kind = "hold", zone = "van", lose = true }', "It does not say who loses"),
    ],
)
def test_a_fault_names_its_line_and_its_cure(tmp_path, old, new, words):
    path = house_file(tmp_path, "impulses")
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(BadInput, match=r"house\.toml, line \d+") as refusal:
        prepare(path)
    assert words in str(refusal.value)
