import pytest

from game import Refused
from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.engine.components import Health
from tests.support.sketch import sketch

AMBUSH = {"initiative": "ambush"}
GATE = [Zone("gate", "objective", ((1, 0),))]


def field(**scenario):
    return sketch("moments", "A 1 . . . . . b", options=AMBUSH, zones=GATE, **scenario)


def wait_out(battle):
    while battle.decision:
        battle.order("wait")
    return battle.result


def test_ground_is_held_for_each_tick_that_ends_on_it():
    battle = field(objectives=[WrittenObjective("hold", zone="gate", count=3)])
    battle.order("move", cell="1")
    result = wait_out(battle)
    assert (result.winner, result.tick, result.timed_out) == (0, 3, False)


def test_a_figure_that_reaches_its_exit_leaves_the_board():
    battle = field(objectives=[WrittenObjective("exit", 1, "gate")])
    battle.order("move", cell="1")
    assert (battle.result.winner, battle.get("A", Health).state) == (0, "gone")


def test_a_task_takes_its_count_of_work():
    battle = field(objectives=[WrittenObjective("task", 1, "gate", 4)])
    assert battle.forecast("work").refusal == "The task is not here."
    battle.order("move", cell="1")
    assert battle.forecast("work").done_at == 4  # The first is at the end of the move.
    battle.order("work")
    assert (wait_out(battle).winner, battle.tick) == (0, 4)


def test_bringing_down_the_leader_wins_while_others_stand():
    aims = [WrittenObjective("leader", figure="b")]
    battle = sketch("moments", "A b . c", options=AMBUSH, objectives=aims, b={"pdc": 1})
    battle.order("full", "b", dice=[1, 20])
    assert (battle.result.winner, battle.get("c", Health).state) == (0, "up")


@pytest.mark.parametrize(("on_time", "winner"), [("draw", None), ("strength", None), (2, 1)])
def test_the_scenario_says_who_wins_at_the_time_limit(on_time, winner):
    result = wait_out(field(time_limit=4, on_time=on_time))
    assert (result.winner, result.tick, result.timed_out) == (winner, 4, True)


def test_the_less_hurt_side_wins_on_strength():
    battle = field(time_limit=2)
    battle.state.put(battle.id("A"), Health(damage=10))
    assert wait_out(battle).winner == 1


@pytest.mark.parametrize(("wakes", "over"), [(10, False), (11, True)])
def test_a_faint_ends_the_battle_only_if_it_outlasts_it(wakes, over):
    battle = field(time_limit=10)
    battle.state.set_state(battle.id("b"), "down", "b faints.", "", wakes)
    battle.order("wait")
    assert (battle.result is not None) is over


def test_a_finished_battle_takes_no_orders():
    battle = field(time_limit=1)
    wait_out(battle)
    with pytest.raises(Refused, match="over"):
        battle.order("wait")


def test_a_figure_that_got_away_counts_as_strength_at_the_time_limit():
    aims = [WrittenObjective("exit", 1, "gate", 2)]
    battle = sketch(
        "moments", "A 1 B . . . . c", options=AMBUSH, zones=GATE, objectives=aims, time_limit=4
    )
    battle.state.put(battle.id("c"), Health(damage=1))
    while battle.actor != "A":
        battle.order("wait")
    battle.order("move", cell="1")
    assert wait_out(battle).winner == 0
    assert "with 100% of full strength" in battle.result.reason
