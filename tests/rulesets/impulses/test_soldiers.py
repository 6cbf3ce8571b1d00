"""Attributes, the clock, movement, stance and sight."""

import pytest

import game
from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.engine.components import Position
from game.protocol.events import Moved
from tests.support.firefight import MISS, do, fight, lane, rolls, turn_of
from tests.support.readings import rows

FIELD = """
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . A . . . . . 1 . . . a
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
"""


def view(battle):
    return battle.seat(0).view.figure(battle.id("A")).look.arcs[1].width


def test_five_actions_fall_two_one_one_one():
    pips = lane(5).asked.timeline.lanes[0].pips
    assert pips == ((1, 2), (2, 1), (3, 1), (4, 1), (5, 2), (6, 1), (7, 1), (8, 1))


@pytest.mark.parametrize(
    ("traits", "actions"),
    [
        ({"gear": 15}, "5 (2 1 1 1)"),  # 23.5 lb: base 2, top 4, times 1.134.
        ({"gear": 7}, "6 (2 1 2 1)"),  # 15.5 lb: base 2.5, top 5.
        ({"gear": 2}, "7 (2 1 2 2)"),  # 10.5 lb: base 3, top 6.
        ({"gear": 40}, "3 (1 0 1 1)"),  # 48.5 lb: base 1.5, top 3.
        ({"gear": 40, "strength": 18}, "5 (2 1 1 1)"),  # Times 1.47: base 2.
        ({"gear": 150, "strength": 3, "skill": 0}, "1 (1 0 0 0)"),
    ],
)
def test_actions_come_from_attributes_and_load(traits, actions):
    assert rows(lane(5, A=traits), "A")["Actions a phase"] == actions


@pytest.mark.parametrize(("skill", "level", "kv"), [(0, 0, 5), (1, 5, 5), (2, 7, 10), (5, 11, 25)])
def test_skill_gives_accuracy_and_knockout_value(skill, level, kv):
    battle = lane(5, A={"skill": skill})
    assert rows(battle, "A")["Skill, accuracy"] == f"{skill}, +{level}"
    assert rows(battle, "A")["Knockout value"] == str(kv)


def test_glancing_all_round_leaves_two_of_five_actions_until_it_stops():
    battle = lane(5)
    battle.order("glance", view="360")
    assert (rows(battle, "A")["Actions a phase"], view(battle)) == ("2 (1 0 1 0)", 180)
    do(battle, "A", "hold", seconds=4)
    assert (rows(battle, "A")["Actions a phase"], view(battle)) == ("2 (1 0 1 0)", 360)
    battle.order("glance", view="180")
    assert rows(battle, "A")["Actions a phase"] == "5 (2 1 1 1)"


def test_glancing_sees_behind_and_the_aiming_stance_sees_only_ahead():
    battle = fight("a . . A . . .", fog=True, A={"facing": "east"})
    assert not battle.sees("A", "a")
    battle.order("glance", view="360")
    assert do(battle, "A", "hold", seconds=0).sees("A", "a")
    assert not do(battle, "A", "shoulder").sees("A", "a")
    assert view(battle) == 60


def test_glancing_costs_nothing_in_the_aiming_stance_and_resumes_after_it():
    battle = lane(5)
    battle.order("glance", view="360")
    do(battle, "A", "shoulder")
    assert (rows(battle, "A")["Actions a phase"], view(battle)) == ("5 (2 1 1 1)", 60)
    do(battle, "A", "lower")
    assert (rows(battle, "A")["Actions a phase"], view(battle)) == ("2 (1 0 1 0)", 360)


def test_a_glancer_shoulders_slowly_and_then_aims_at_the_full_rate():
    battle = lane(20)
    battle.order("glance", view="360")
    order = {"aim": 4, "hold": "shoulder", "shots": "1"}
    # The stance in impulses 1 and 3, and then 1 + 2 + 1 actions of aim in 4, 5 and 6.
    assert battle.forecast("fire", "a", **order).done_at == 6
    do(battle, "A", "fire", "a", dice=[MISS], **order)
    assert [roll.tick for roll in rolls(battle, "shot")] == [6]


def test_a_glancer_who_walks_out_of_the_aiming_stance_arrives_as_foretold():
    battle = fight(FIELD)
    do(battle, "A", "shoulder").order("glance", view="360")
    foretold = [stride.tick for stride in battle.forecast("move", cell="1").route]
    assert battle.asked.reach(battle.command("move"))[battle.marks["1"]].tick == foretold[-1]
    do(battle, "A", "move", cell="1")
    # One action in hand in impulse 2, and then one in every other impulse.
    arrivals = {step.pose.cell: step.tick for step in reversed(battle.events(Moved))}
    assert [arrivals[x, 2] for x in range(3, 9)] == foretold == [2, 3, 5, 7, 9, 11]


@pytest.mark.parametrize(("grid", "costs"), [("hex", [1, 4, 5, 3]), ("square", [1, 2, 5, 4, 3])])
def test_a_step_costs_by_its_direction(grid, costs):
    state = fight(FIELD, grid).state
    assert [step.cost for step in state.rules.movement.tariff(state, 1, "standing").step] == costs


@pytest.mark.parametrize(("gait", "cost"), [("standing", 6), ("kneeling", 13), ("prone", 26)])
def test_crouching_and_crawling_add_to_each_hex(gait, cost):
    battle = fight(FIELD)
    forecast = battle.forecast("move", cell="1", gait=gait)
    assert forecast.cost.startswith(f"{cost} actions")
    do(battle, "A", "move", cell="1", gait=gait)
    steps = [move for move in battle.events(Moved) if move.pose.cell == battle.marks["1"]]
    assert steps[0].tick == forecast.done_at


def test_each_hex_brings_a_free_turn():
    battle = fight(FIELD, "hex", A={"facing": "south-east"})
    assert battle.forecast("move", cell="1").cost == "6 actions"


def test_a_move_runs_by_waypoints_to_a_facing_and_a_stance():
    battle = do(fight(FIELD), "A", "move", cell="1", via=[(5, 0)], facing=2, stance="prone")
    assert (5, 0) in [move.pose.cell for move in battle.events(Moved)]
    pose = battle.state.pose(battle.id("A"))
    assert (pose.cell, pose.facing, pose.stance) == (battle.marks["1"], 2, "prone")


@pytest.mark.parametrize(
    ("before", "after", "cost"),
    [
        ("standing", "kneeling", 1),
        ("kneeling", "prone", 1),
        ("standing", "prone", 2),
        ("prone", "kneeling", 2),
        ("prone", "standing", 3),
        ("kneeling", "standing", 1),
    ],
)
def test_changing_stance(before, after, cost):
    battle = lane(5, A={"stance": before})
    assert battle.forecast("stance", stance=after).cost.startswith(f"{cost} action")


def test_turning_is_slower_in_the_aiming_stance():
    battle = fight(FIELD, "hex")
    assert [battle.forecast("turn", facing=f).cost[0] for f in (1, 2, 3)] == ["1", "1", "2"]
    do(battle, "A", "shoulder")
    assert [battle.forecast("turn", facing=f).cost[0] for f in (1, 2, 3)] == ["2", "4", "6"]
    assert view(do(battle, "A", "move", cell="1")) == 180


def test_an_action_left_over_goes_to_the_next_order():
    battle = do(lane(5), "A", "stance", stance="kneeling")
    assert battle.asked.timeline.lanes[0].pips[0] == (2, 2)


def test_the_side_asked_first_alternates_and_orders_stay_sealed():
    battle, first = lane(5, A={"facing": 2}, a={"facing": 2}), []
    for _ in range(4):
        first.append(battle.actor)
        own, before = battle.decision.side, battle.seat(1 - battle.decision.side)
        battle.order("watch", seconds=0, facing=2)
        assert battle.asked.view.figures[own] == before.view.figures[own]
        assert battle.asked.timeline.lanes[own] == before.timeline.lanes[own]
        battle.order("hold", seconds=0)
    assert first == ["A", "a", "A", "a"]


@pytest.mark.parametrize(("roll", "winner"), [(4, "A"), (5, "a")])
def test_two_who_want_one_cell_roll_for_it(roll, winner):
    battle = fight("A 1 a")
    battle.order("move", cell="1")
    battle.order("move", cell="1", dice=[roll])
    assert battle.get(winner, Position).cell == battle.marks["1"]


def test_a_soldier_follows_a_friend_into_the_cell_just_left():
    battle = fight("A B . . . . a\n. . . . . . .")
    battle.order("move", cell=(2, 0))
    battle.order("move", cell=(4, 0))
    turn_of(battle, "A")
    assert battle.get("A", Position).cell == (2, 0)


def test_ten_quiet_seconds_cost_one_input():
    battle = do(lane(5), "A", "hold")
    assert battle.tick == 21


def test_a_soldier_who_ducks_back_neither_sees_nor_is_seen():
    battle = fight("A = . . . a", fog=True, A={"stance": "kneeling"})
    assert battle.forecast("duck_back").cost == "1 action"
    do(battle, "A", "duck_back")
    assert not battle.sees("A", "a")
    assert not battle.sees("a", "A")
    assert battle.forecast("look").cost == "1 action"
    assert do(battle, "A", "look").sees("A", "a")


def test_a_door_is_opened_for_three_or_kicked_for_two_and_then_never_shuts():
    battle = fight("A + . a", fog=True)
    assert battle.forecast("door", cell=(1, 0)).cost == "3 actions"
    assert battle.forecast("door", cell=(1, 0), way="kick").cost == "2 actions"
    assert do(battle, "A", "door", cell=(1, 0)).sees("A", "a")
    assert not do(battle, "A", "door", cell=(1, 0)).sees("A", "a")
    assert do(battle, "A", "door", cell=(1, 0), way="kick").sees("A", "a")
    assert battle.decision.option("door") is None


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"A": {"weapon": "m16"}}, "Did you mean 'm16a2'"),
        ({"A": {"vest": "mithril"}}, "no vest called"),
        ({"A": {"skill": 99}}, "skill"),
        ({"options": {"light": "noon"}}, "light"),
        ({"options": {"smoke": [[40, 0]]}}, "Smoke needs open ground"),
        ({"armoury": {"weapons": {"akm": {"aim": [[2, -9]]}}}}, "must start at 1"),
    ],
)
def test_bad_input_names_its_cause(given, message):
    with pytest.raises(game.BadInput, match=message):
        lane(5, **given)


def test_a_soldier_waits_behind_a_slower_friend_without_asking():
    battle = fight("# # B # # # # # # #\nA . . . . . 1 2 . a")
    battle.order("move", cell="1", contact="press", facing=0)
    battle.order("move", cell="2", gait="kneeling", contact="press")
    assert turn_of(battle, "A").get("A", Position).cell == battle.marks["1"]


def test_each_action_of_work_is_one_unit_of_a_task():
    task = WrittenObjective("task", 1, "cache", 6)
    battle = lane(5, zones=[Zone("cache", "objective", ((0, 0),))], objectives=[task])
    assert battle.forecast("work").done_at == 5
    assert (do(battle, "A", "work").result.winner, battle.tick) == (0, 5)
