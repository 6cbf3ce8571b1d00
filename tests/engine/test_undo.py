import pytest

from game import Refused
from game.engine.components import Position
from tests.support.sketch import sketch

AMBUSH = {"initiative": "ambush"}


def test_a_move_can_be_taken_back():
    battle = sketch("moments", "A 1 . . . b", options=AMBUSH)
    battle.order("move", cell="1")
    battle.undo(0)
    assert (battle.get("A", Position).cell, battle.tick, battle.actor) == ((0, 0), 1, "A")


def test_a_roll_cannot():
    battle = sketch("moments", "A b", options=AMBUSH)
    battle.order("full", "b")
    with pytest.raises(Refused, match="Too late"):
        battle.undo(0)


def test_under_fog_an_empty_cell_is_a_revelation():
    text = """
        A 1 # # #
        B . . # b
        # # # . #
    """
    battle = sketch("moments", text, options=AMBUSH, fog=True)
    battle.order("wait")
    assert battle.can_undo(0)
    battle.undo(0)
    battle.order("move", cell="1")
    assert battle.tick == 1
    assert not battle.can_undo(0)
