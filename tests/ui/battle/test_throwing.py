"""Throwing, as a player does it."""

import pygame
import pytest

from game.protocol.decision import Command
from game.protocol.events import Blasted, Thrown
from tests.support.blasts import fight
from tests.ui.input_driver import HOTSEAT, Hands
from tests.ui.proofreader import Proofreader
from tests.ui.sound.test_sounds import Ear

FIELD = """
    . . . . . . . . . . . . . . . .
    A . . . . . . . . 1 a . . . . .
    . . . . . . . . . . . . . . . b
"""


def throw_at(hands, cell):
    hands.press(pygame.K_j)
    hands.click(hands.over(cell))


def wait_for(hands, kind):
    while not hands.battle.events(kind):
        decision = hands.session.decision
        wait = next(option.id for option in decision.enabled if option.intent == "wait")
        hands.give(decision.default or Command(wait))
        hands.settle()


def test_a_grenade_is_thrown_drawn_and_heard():
    battle = fight("impulses", FIELD, frag=1)
    battle.load_dice(0)
    hands = Hands.at(battle, HOTSEAT)
    ear = hands.window.speaker = Ear()
    throw_at(hands, (9, 1))
    hands.settle()
    wait_for(hands, Thrown)
    assert [each.cell for each in hands.session.playback.explosives] == [(9, 1)]
    wait_for(hands, Blasted)
    assert "blast" in ear.heard
    assert hands.session.playback.explosives == ()


def test_a_throw_that_would_catch_a_friend_is_questioned():
    hands = Hands.at(fight("impulses", FIELD.replace("1 a", "B a"), frag=1), HOTSEAT)
    throw_at(hands, (10, 1))
    assert not hands.session.answered


@pytest.mark.parametrize(
    ("rules", "kind"),
    [("moments", "fire_pot"), ("beats", "petrol_bomb"), ("action-points", "fire_flask")],
)
def test_the_other_rulesets_throw_with_the_same_key(rules, kind):
    hands = Hands.at(fight(rules, FIELD, **{kind: 1}), HOTSEAT)
    throw_at(hands, (7, 1))
    hands.settle()
    wait_for(hands, Blasted)
    assert hands.battle.events(Blasted)[0].style == "fire"


@pytest.mark.parametrize(("kind", "when"), [("fire_flask", "as it lands"), ("grenade", "end of")])
def test_the_card_says_whether_it_goes_off_before_anyone_else_has_a_turn(kind, when):
    hands = Hands.at(fight("action-points", FIELD, **{kind: 1}), HOTSEAT)
    hands.press(pygame.K_j)
    hands.point(hands.over((7, 1)))
    assert when in " ".join(each.text for each in Proofreader.read(hands.window).words)
    hands.click(hands.over((7, 1)))
    assert bool(hands.battle.events(Blasted)) == (when == "as it lands")
