"""The browser of rule cards, and the ways to it."""

import pygame

import game
from game.lab.opening import PRACTICE_GROUND
from tests.ui.lab.hands import LabHands


def test_a_card_in_a_battle_leads_to_all_the_rules_and_back():
    hands = LabHands.at(game.start(PRACTICE_GROUND, seed=1))
    battle = hands.screen
    card = battle.table.seat.cards["impulses.brace"]
    battle.menu.open_card(card)
    hands.settle()
    hands.tap("All the rules")
    assert hands.screen.card == card
    hands.press(pygame.K_ESCAPE)
    assert hands.screen is battle


def test_the_rules_are_searched_by_typing_and_calculate():
    hands = LabHands()
    hands.app.show_title()
    hands.settle()
    hands.tap("Rules")
    hands.send(pygame.Event(pygame.TEXTINPUT, text="bracing"))
    assert hands.screen.found[0].title == "Bracing"
    hands.tap("Beats")
    assert hands.screen.found[0].title == "Bracing"  # Those rules have no such card.
    hands.tap("All")
    pictures = set()
    for tag in ("Calculators", "plus", "Curves", "Marksman", "Challenges"):
        hands.tap(tag)
        hands.point((0, 0))
        pictures.add(hands.pixels())
    assert len(pictures) == 5
