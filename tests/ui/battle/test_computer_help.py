"""Hints, and figures handed to the computer."""

import pygame

from game import api
from tests.ui.input_driver import SOLO, Hands


def test_a_hint_changes_nothing_until_it_is_taken(duel):
    before = duel.battle.digest()
    duel.press(pygame.K_F6)
    duel.settle()
    hint = duel.session.hint
    assert (duel.screen.controls.preview().command, duel.battle.digest()) == (
        hint.command,
        before,
    )
    assert hint.reason
    duel.press(pygame.K_SPACE)
    assert duel.session.answered == [0]


def test_a_figure_handed_to_the_computer_is_not_asked_for_again():
    hands = Hands.at(api.start("crossroads", seed=1), SOLO)
    handed = hands.session.decision.actor
    hands.press(pygame.K_F7)
    for _ in range(8):
        hands.settle()
        assert hands.session.decision.actor != handed
        hands.give(api.player("charger").choose(hands.session.seat))
