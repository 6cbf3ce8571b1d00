"""The veteran with a breaching charge."""

import pytest

from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.engine.components import Health
from game.protocol.events import Blasted, DoorMoved
from tests.ai.asking import SHOT, a, advice, play_against_idlers
from tests.support.sketch import sketch

CHARGE = {"moments": "petard", "impulses": "charge", "action-points": "charge"}
HOUSE = """
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    A . . . . . . . . . . . . .
    . . . # # # # # # # # # # #
    . . . # . . . # . . . # . a
    . . . + . . . + . . . # . .
    . . . # # # # # # # # # # #
"""


def house(rules, **given):
    return sketch(
        rules,
        HOUSE,
        fog=True,
        time_limit=200,
        A=a(SHOT[rules], explosives={CHARGE[rules]: 1}),
        zones=[Zone("study", "objective", ((9, 4), (9, 5)))],
        objectives=[WrittenObjective("hold", 1, "study", 2)],
        **given,
    )


@pytest.mark.parametrize("rules", CHARGE)
def test_it_blows_a_way_into_a_defended_house_and_goes_through_unhurt(rules):
    battle = house(rules, on_time=2)
    assert advice(battle).reason == "Goes to blow a way through the wall"
    assert play_against_idlers(battle, 80).winner == 0
    assert battle.events(Blasted)
    assert not battle.events(DoorMoved)
    assert battle.get("A", Health).damage == 0


def test_it_takes_the_doors_where_nobody_need_be_watching_them():
    assert advice(house("impulses")).reason == "Makes for the objective"
