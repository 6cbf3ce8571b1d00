"""Odds and reactions are named for what they decide."""

import pytest

from game.protocol.decision import Option
from game.protocol.forecast import Forecast, Odds
from game.ui.hud.odds import chance_caption, stakes
from game.ui.hud.reactions import rows_of

ROLL = Odds("Roll", "", 0.75, "", ())


def option(intent):
    return Option("it", "It", intent, "sword", "i", "")


@pytest.mark.parametrize(
    ("intent", "given", "caption"),
    [
        ("attack", "", "to hit"),
        ("attack", "to create", "to create"),
        ("defend", "", "to defend"),
        ("escape", "", "to get clear"),
        ("work", "", "to succeed"),
        ("aid", "", "to succeed"),
    ],
)
def test_only_an_attack_is_said_to_hit(intent, given, caption):
    assert chance_caption(option(intent), Forecast(odds=ROLL, odds_of=given)) == caption


@pytest.mark.parametrize(
    ("intent", "gain", "shown"),
    [
        ("work", 0.1, [("10%", "of the task")]),
        ("work", -0.05, [("−5%", "of the task")]),
        ("prepare", 0.15, [("+15%", "mean gain")]),
        ("escape", 0, []),
    ],
)
def test_an_order_that_harms_nobody_shows_its_gain(intent, gain, shown):
    figures = stakes(option(intent), Forecast(odds=ROLL, gain=gain))
    assert [figure[:2] for figure in figures] == shown


def test_a_reaction_says_who_takes_the_harm():
    forecast = Forecast(odds=ROLL, harm=0.5, down=0.25)
    dealt = [("Hits", 0.75), ("Harm dealt", 0.5), ("Puts down", 0.25)]
    taken = [("Works", 0.75), ("Harm taken", 0.5), ("Goes down", 0.25)]
    assert rows_of(option("attack"), forecast) == dealt
    assert rows_of(option("defend"), forecast) == taken
    assert rows_of(option("other"), Forecast(summary="Begin again")) == []
