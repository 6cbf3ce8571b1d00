"""Getting somebody out alive."""

import pytest

from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.protocol.events import Moved
from tests.ai.asking import PLACED, SHOT, a, advice, orders, play_against_idlers
from tests.support.sketch import sketch

# The enemy looks down a side street, on to columns 7 to 9 of the road.
ROAD = """
    # # # # # # # # a # # # # # # # #
    # # # # # # # # {} # # # # # # # #
    # # # # # # # # . # # # # # # # #
    B A . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . .
"""
WALKERS = {"armed": {}, "civilian": {"conduct": "orders"}}


def road(rules, walker, street="."):
    gun = a(SHOT[rules], facing="east")
    return sketch(
        rules,
        ROAD.format(street),
        fog=False,
        A=gun | WALKERS[walker],
        B=gun,
        a=a(SHOT[rules], facing="south"),
        zones=[Zone("out", "objective", ((16, 3),))],
        objectives=[WrittenObjective("exit", 1, "out", figure="A")],
    )


@pytest.mark.parametrize("walker", WALKERS)
@pytest.mark.parametrize("rules", PLACED)
def test_nobody_is_walked_past_a_gun_that_the_escort_has_yet_to_deal_with(rules, walker):
    battle = road(rules, walker)
    for _ in orders(battle, 8):
        if battle.state.is_up(battle.id("a")):
            assert battle.state.cell(battle.id("A"))[0] < 8


@pytest.mark.parametrize("rules", PLACED)
def test_the_guard_goes_first_along_a_quiet_road_and_they_get_there(rules):
    battle = road(rules, "civilian", street="#")
    result = play_against_idlers(battle, 80)
    assert (result.winner, result.timed_out) == (0, False)
    halfway = next(move for move in battle.events(Moved) if move.pose.cell[0] == 9)
    assert halfway.figure == battle.id("B")


def test_whoever_leads_a_hostage_is_not_sent_into_the_assault():
    text = """
        . . . . . . . . . . # a . . .
        . . . . . . . . . . # # # + #
        C A . . . . . . . . . . B . .
    """
    out = {"zones": [Zone("out", "objective", ((14, 2),))], "C": {"conduct": "follow"}}
    goal = WrittenObjective("exit", 1, "out", figure="C")
    battle = sketch("impulses", text, fog=False, objectives=[goal], **out)
    assert advice(battle).reason in ("Leads C to the way out", "Keeps C behind the escort")
