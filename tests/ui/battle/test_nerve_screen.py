"""Nerve, as a player meets it."""

import pygame

from game.protocol.decision import Command
from game.protocol.events import Attacked
from tests.support.nerve import idle_until, nervy, state_of
from tests.ui.input_driver import HOTSEAT, Hands

LANE = "A . . . . . . a\n. . . . . . . .\n. . . . . . . .\nB . . . . . . b"


def hands_at(letter):
    battle = nervy("beats", LANE, A={"type": "gunhand"}, a={"type": "thug"})
    return Hands.at(idle_until(battle, letter), HOTSEAT), battle


def test_a_key_and_a_click_suppress_and_the_pinned_figure_is_drawn_so():
    hands, battle = hands_at("A")
    hands.press(pygame.K_h)
    hands.point(hands.over(battle.marks["a"]))
    assert hands.screen.controls.preview().forecast.pins[0][1] == 0.54
    battle.load_dice(100)
    hands.click(hands.over(battle.marks["a"]))
    hands.settle()
    while not battle.events(Attacked):
        hands.give(Command("wait"))
        hands.settle()
    assert battle.events(Attacked)[0].suppression == 54
    assert state_of(battle, "a") == "pinned"
    badge = hands.session.playback.figures[battle.id("a")].look.badges[0]
    assert badge.text.startswith("Pinned down until")


def test_a_player_can_surrender_from_the_menu_after_a_second_thought():
    hands, battle = hands_at("A")
    hands.press(pygame.K_ESCAPE)
    hands.tap("Withdraw or surrender", "Fight on")
    assert battle.result is None
    hands.press(pygame.K_ESCAPE)
    hands.tap("Withdraw or surrender", "Surrender")
    hands.settle()
    assert hands.session.seat.view.result.reason.startswith("Surrender by Blue")
    assert [each.is_prisoner for each in hands.session.seat.view.friends] == [True, True]
