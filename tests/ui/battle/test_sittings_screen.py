"""Planning in sittings, from the curtain, the strip and the menu."""

import pygame

from game import api
from game.ui.hud.pickers import ChoiceTag
from tests.ui.input_driver import HOTSEAT, Hands, foggy


def test_sittings_are_offered_on_the_first_curtain_as_a_house_rule():
    hands = Hands.at(foggy(), HOTSEAT)
    hands.tap("A sequence")
    assert hands.screen.curtain
    player, ticks = api.player("charger"), set()
    while len(ticks) < 2:
        if hands.screen.curtain:
            hands.press(pygame.K_RETURN)
        else:
            ticks.add(hands.session.seat.view.tick)
            hands.session.submit(player.choose(hands.session.seat))
        hands.settle()
    assert ticks == {1, 11}


def test_standing_orders_are_set_by_key_or_click_and_the_rule_is_in_the_menu():
    hands = Hands.at(foggy(), HOTSEAT)
    for key in (pygame.K_p, pygame.K_RETURN, pygame.K_1):
        hands.press(key)
    hands.tap(ChoiceTag("contact", "press"))
    planned = hands.session.seat.view.figure(hands.session.decision.actor)
    assert [each.value for each in planned.look.standing][-2:] == ["hold", "press"]
    hands.press(pygame.K_ESCAPE)
    hands.tap("Sittings (house rule): on")
    hands.tap("Off")
    assert hands.session.status.span is None
