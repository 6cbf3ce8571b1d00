"""The board's own rules hold under every ruleset with positions."""

import pytest

from game.board.board import OPEN_DOOR, Zone
from game.content.scenario import WrittenObjective
from game.engine.components import Health
from game.protocol.events import Harmed
from game.rulesets import INSTALLED, ruleset
from tests.support.play import play_out
from tests.support.sketch import sketch

pytestmark = pytest.mark.parametrize(
    "rules", [name for name, each in INSTALLED.items() if each.manifest.traits.positions]
)


def turn_of(battle, letter):
    while battle.actor != letter:
        idle(battle)
    return battle


def idle(battle):
    decision = battle.decision
    waits = [option.id for option in decision.enabled if option.intent == "wait"]
    battle.order(waits[0]) if waits else battle.submit(decision.default)


def faint(ticks):
    return {"condition": {"health": {"state": "down", "wakes": ticks}}}


@pytest.mark.parametrize(("corner", "offered"), [("#", False), (".", True)])
def test_a_door_cannot_be_worked_through_a_closed_corner(rules, corner, offered):
    battle = turn_of(sketch(rules, f"A {corner} . . .\n# + . . b", fog=False), "A")
    assert (battle.decision.option("door") is not None) is offered


def test_nobody_is_noticed_through_a_closed_corner(rules):
    battle = sketch(rules, "A # .\n# b .", fog=True)
    assert not battle.sees("A", "b")
    assert (1, 1) not in battle.seat(0).visible


def test_a_door_is_seen_to_move_from_along_its_wall(rules):
    house = """
        # . . . . . . b #
        # # # # # # # + #
        A . . . . . . . .
    """
    battle = turn_of(sketch(rules, house, fog=True, A={"facing": "E"}), "b")
    battle.order("door", cell=(7, 1))
    while battle.state.board.terrain((7, 1)).kind != OPEN_DOOR:
        idle(battle)
    seat = battle.seat(0)
    assert seat.view.board.terrain((7, 1)).kind == OPEN_DOOR
    assert not battle.sees("A", "b")
    assert "Someone opens a door." in [event.text for event in seat.log]


def test_a_figure_that_comes_round_underfoot_rolls_into_the_next_cell(rules):
    battle = sketch(rules, ". # . a\n# B A .\n# # # #", fog=False, B=faint(8))
    below, above = battle.id("B"), battle.id("A")
    battle.state.place(above, battle.state.pose(below))
    while not battle.state.is_up(below):
        idle(battle)
    assert battle.state.cell(below) in ((2, 0), (2, 1))
    assert "B rolls out from underfoot." in battle.lines()


def test_a_figure_with_nowhere_to_roll_lies_still(rules):
    battle = sketch(rules, "A # . a\n# B # .\n# # # .", fog=False, time_limit=12, B=faint(8))
    battle.state.place(battle.id("A"), battle.state.pose(battle.id("B")))
    while battle.decision:
        idle(battle)
    assert battle.get("B", Health).state == "down"


def test_a_figure_that_will_wake_can_be_finished(rules):
    wakes = ruleset(rules).time_limit
    battle = play_out(sketch(rules, "A . b", fog=False, b=faint(wakes)), ("veteran", "veteran"))
    assert battle.result.winner == 0
    assert battle.tick < wakes
    assert battle.events(Harmed)


def test_sides_that_are_walled_apart_do_not_play_out_the_clock(rules):
    battle = play_out(sketch(rules, "A . # . b", time_limit=100), ("veteran", "veteran"))
    assert (battle.result.winner, battle.result.tick) == (None, 10)
    assert battle.result.reason == "Neither side can harm the other, and it is a draw."


def test_an_objective_keeps_a_stalemate_going(rules):
    zones, aims = (
        [Zone("hill", "objective", ((1, 0),))],
        [WrittenObjective("hold", zone="hill", count=9)],
    )
    battle = sketch(rules, "A . # . b", time_limit=10, zones=zones, objectives=aims)
    while battle.decision:
        idle(battle)
    assert battle.result.timed_out


def test_a_side_that_is_alone_loses_on_time_with_its_objective_ungained(rules):
    zones, aims = (
        [Zone("bomb", "objective", ((3, 0),))],
        [WrittenObjective("task", zone="bomb", count=3)],
    )
    battle = sketch(rules, "A . . .", time_limit=3, zones=zones, objectives=aims)
    deadline = battle.seat(0).view.goals[-1]
    assert deadline.side == 1 and deadline.text.endswith("the battle is lost")
    while battle.decision:
        idle(battle)
    assert (battle.result.winner, battle.result.timed_out) == (1, True)
    assert battle.result.reason == "Time is up, and the objective has not been gained."
