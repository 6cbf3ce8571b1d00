"""The browser of rule cards, and the ways to it."""

import pygame
import pytest

import game
from game.lab.opening import PRACTICE_GROUND
from tests.ui.lab.lab_driver import LabHands, lab


def test_a_card_in_a_battle_leads_to_all_the_rules_and_back():
    hands = LabHands.at(game.start(PRACTICE_GROUND, seed=1))
    battle = hands.screen
    card = battle.session.seat.cards["impulses.brace"]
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
    # No text comes until a field has the keys, which is after this frame's presses.
    hands.send(*(pygame.Event(pygame.KEYDOWN, key=ord(each), unicode=each) for each in "br"))
    hands.send(pygame.Event(pygame.TEXTINPUT, text="acing"))
    assert hands.screen.search.text == "bracing"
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


@pytest.mark.parametrize("by_key", [False, True])
@pytest.mark.parametrize("in_lab", [False, True])
def test_an_order_leads_to_its_card(in_lab, by_key):
    hands = lab() if in_lab else LabHands.at(game.start(PRACTICE_GROUND, seed=1))
    if in_lab:
        hands.tap("Play")
    burst = hands.session.decision.option("burst")
    if by_key:
        hands.press(pygame.K_b)
        hands.press(pygame.K_SLASH)
    else:
        hands.click(hands.find(burst), button=pygame.BUTTON_RIGHT)
    hands.tap("All the rules")
    assert hands.screen.card.id == burst.rule


def test_a_figure_is_changed_under_its_card():
    def type_in(text):
        hands.tap(hands.screen.house.fields["costs.brace"])
        hands.send(pygame.Event(pygame.TEXTINPUT, text=text))
        hands.press(pygame.K_RETURN)
        hands.settle()

    hands = lab()
    bench = hands.screen
    bench.open_card(bench.session.seat.cards["impulses.brace"])
    hands.settle()
    hands.tap("All the rules")
    type_in("400")
    assert bench.sandbox.state.setup.house_rules == {}
    type_in("4")
    assert hands.screen.card.label == "house"
    hands.press(pygame.K_ESCAPE)
    assert hands.screen is bench
    assert bench.session.seat.cards["impulses.brace"].house[0].table == "4"
