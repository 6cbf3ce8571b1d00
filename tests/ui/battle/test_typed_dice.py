"""Real dice, typed in at the keyboard."""

import pygame
import pytest

from game.engine.components import Pace
from game.lab.stepping import idle_answer
from game.protocol.decision import Command
from game.protocol.events import Roll
from tests.rulesets.challenges.table import combat, plain
from tests.support.firefight import lane
from tests.ui.input_driver import HOTSEAT, Hands
from tests.ui.lab.lab_driver import lab


@pytest.fixture
def shooting():
    """A shot waits for its 00–99."""
    battle = lane(15, pace=Pace(typed_dice=True))
    battle.order("fire", "a", aim=1, hold="hip", shots="1")
    battle.order("hold")
    hands = Hands.at(battle, HOTSEAT)
    hands.settle()
    assert hands.session.decision.kind == "dice"
    return hands


def type_in(hands, keys):
    for key in keys:
        hands.press(ord(key))


def entered(hands):
    return [event.dice for event in hands.screen.session.seat.log if isinstance(event, Roll)]


def test_an_untouched_field_is_no_roll(shooting):
    type_in(shooting, "\r")
    assert entered(shooting) == []
    assert "type what the die shows, from 0 to 99" in str(shooting.window.notice)


def test_a_number_that_the_die_cannot_show_is_refused_and_can_be_typed_afresh(shooting):
    type_in(shooting, "150\r")
    assert entered(shooting) == []
    assert "cannot show 150" in str(shooting.window.notice)
    type_in(shooting, "85\r")
    assert entered(shooting) == [(85,)]


@pytest.mark.parametrize(("keys", "face"), [("00", 0), ("07", 7), ("150\b", 15), ("9\b42", 42)])
def test_a_face_is_taken_as_people_type_it(shooting, keys, face):
    type_in(shooting, f"{keys}\r")
    assert entered(shooting)[0] == (face,)


@pytest.mark.parametrize("by_key", [True, False])
def test_a_roll_that_is_left_to_the_game_is_not_marked_as_entered(shooting, by_key):
    if by_key:
        type_in(shooting, "r")
    else:
        shooting.tap("Roll for me")
    assert [e.entered for e in shooting.session.seat.log if isinstance(e, Roll)] == [False]


def test_each_die_is_named_and_typed_in_turn():
    battle = combat(A=plain(9.1), b=plain(5.1), pace=Pace(typed_dice=True))
    battle.order("brawl", "b")
    hands = Hands.at(battle, HOTSEAT)
    hands.settle()
    assert [die.label for die in hands.session.decision.options[0].inputs] == ["A", "b"]
    type_in(hands, "0\r")
    assert "from 1 to 6, so it cannot show 0" in str(hands.window.notice)
    type_in(hands, "5\r\r")
    assert entered(hands) == []
    type_in(hands, "2\r")
    assert entered(hands) == [(5, 2)]


def test_the_screen_says_what_the_roll_decides_and_needs(shooting, monkeypatch):
    canvas, drawn = type(shooting.window.canvas), []
    wrap = canvas.wrap
    monkeypatch.setattr(canvas, "wrap", lambda *given: drawn.append(given[1]) or wrap(*given))
    type_in(shooting, "9")
    (banner,) = {text for text in drawn if text.startswith("Type the roll")}
    type_in(shooting, "9\r")
    (roll,) = (event for event in shooting.session.seat.log if isinstance(event, Roll))
    assert banner.endswith(f"It decides whether A's fire is on the mark. To pass: {roll.needs}.")


def test_in_the_lab_backspace_corrects_a_die_and_does_not_undo():
    hands = lab("impulses")
    sandbox = hands.screen.sandbox
    hands.screen.menu.toggle_dice()
    hands.press(pygame.K_F6)
    hands.settle()
    hands.give(Command("fire", 2, values={"shots": "1"}))
    hands.settle()
    while sandbox.decision.kind != "dice":
        hands.give(idle_answer(sandbox.decision))
        hands.settle()
    type_in(hands, "150\r990\b\r")
    assert [event.dice for event in sandbox.seat(0).log if isinstance(event, Roll)] == [(99,)]
