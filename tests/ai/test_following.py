"""The veteran follows a friend who is moving on."""

import pytest

from game.board.board import Zone
from game.content.scenario import WrittenObjective
from tests.ai.asking import SHOT, a, advice, idle
from tests.support.sketch import sketch

CORRIDOR = """
    # # # # # # # # # # # # # # . 1 # #
    B A . . . . . . . . . . . . . . # z
    # # # # # # # # # # # # # # . . # #
"""


def way_out(rules):
    out = Zone("out", "objective", ((15, 1), (15, 2)))
    goal = WrittenObjective("exit", side=1, zone="out")
    men = {letter: a(SHOT[rules]) for letter in "AB"}
    return sketch(rules, CORRIDOR, fog=True, time_limit=999, zones=[out], objectives=(goal,), **men)


@pytest.mark.parametrize("rules", ["impulses", "moments", "beats"])
def test_it_sets_off_behind_a_friend_who_is_still_in_the_corridor(rules):
    battle = way_out(rules)
    while battle.actor != "A":
        battle.submit(idle(battle))
    battle.order("move", cell="1")
    command = advice(battle, "B").command
    leader = battle.state.cell(battle.id("A"))
    assert battle.decision.option(command.option).intent == "move"
    assert leader[0] < command.cell[0]
