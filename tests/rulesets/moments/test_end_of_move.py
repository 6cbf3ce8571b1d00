"""A move that keeps a point back leaves one action, of any kind."""

import pytest

from game.ai import player
from game.protocol.events import Attacked, Moved, Note
from tests.rulesets.moments.yard import MISS, armed, fight, mage, until

FIELD = "A 1 2 . . . b"


def after_a_step(text=FIELD, **given):
    battle = fight(text, **given)
    battle.order("move", cell="1")
    assert (battle.actor, battle.tick) == ("A", 1)
    return battle


def told_in(battle, words):
    return [note.tick for note in battle.events(Note) if words in note.text]


@pytest.mark.parametrize(
    ("traits", "order", "values", "words"),
    [
        (mage(), ("cast", "b"), {}, "concentrates on"),
        (armed() | {"weapons": ["long_sword", "dagger"]}, ("weapon",), {}, "changes to the dagger"),
        (armed(stowed=["leather_cap"]), ("armour",), {}, "starts to don"),
        (armed(baggage=5), ("baggage",), {}, "puts down 5 kg"),
    ],
)
def test_any_one_action_can_end_a_move(traits, order, values, words):
    battle = after_a_step(A=traits)
    assert min(bar.start for bar in battle.forecast(*order, **values).bars) < 2
    battle.order(*order, **values)
    assert told_in(battle, words) == [1]
    assert battle.tick > 1


def test_a_door_can_be_opened_at_the_end_of_a_move():
    battle = after_a_step("A 1 + . b", A=armed())
    assert battle.forecast("door", cell=(2, 0)).done_at == 1
    battle.order("door", cell=(2, 0))
    assert battle.state.board.terrain((2, 0)).movement != "door"
    assert battle.tick == 2


def test_the_action_is_a_single_attempt_whatever_the_mastery():
    battle = after_a_step("A 1 b", A=armed(skill=140))
    battle.order("half", "b", dice=[MISS] * 6)
    assert [event.tick for event in battle.events(Attacked)] == [1]
    assert after_a_step(A=mage()).forecast("cast", "b", copies=2).refusal


@pytest.mark.parametrize(("order", "values"), [(("move",), {"cell": "2"}), (("full", "b"), {})])
def test_more_movement_waits_for_the_next_moment(order, values):
    battle = after_a_step(A=armed())
    assert battle.forecast(*order, **values).route[0].tick == 2
    battle.order(*order, **values)
    until(battle, "A", 3)
    assert [step.tick for step in battle.events(Moved)][:2] == [1, 2]


@pytest.mark.parametrize(("pace", "asked_in"), [("charge", 1), ("run", 2)])
def test_a_run_leaves_an_action_only_if_it_keeps_two_points_back(pace, asked_in):
    battle = fight(FIELD, A=armed())
    battle.order("run", cell="2", pace=pace)
    assert until(battle, "A").tick == asked_in


def test_the_computer_casts_at_the_end_of_a_move():
    battle = after_a_step("A 1" + " ." * 9 + " b", A=mage(), b=armed())
    battle.submit(player("veteran", seed=1).choose(battle.asked))
    assert told_in(battle, "concentrates on") == [1]
