"""Throwing, as a player does it."""

import pygame

from game.protocol.events import Blasted, Thrown
from tests.support.blasts import fight
from tests.ui.input_driver import HOTSEAT, Hands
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
        hands.press(pygame.K_SPACE if decision.default else pygame.K_w)
        hands.press(pygame.K_RETURN) if not decision.default else None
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
