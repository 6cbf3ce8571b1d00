import pygame

import game
from game.protocol.events import Defended
from tests.ui.input_driver import Hands


def test_always_ask_on_the_sheet_brings_a_panel_whose_defence_is_the_one_used():
    hands = Hands.at(game.start("alley", seed=1, rules="challenges", size=1))
    while hands.session.decision.why.startswith("Declaration"):
        hands.press(pygame.K_SPACE)
        hands.settle()
    hands.press(pygame.K_F2)
    hands.tap(("defence", "always"))
    while hands.session.decision.kind == "order":
        hands.tap(hands.session.decision.option("wait"))
        hands.settle()
    heard = len(hands.session.seat.log)
    hands.tap(hands.session.decision.option("dodge"))
    hands.settle()
    defences = [event for event in hands.session.seat.log[heard:] if isinstance(event, Defended)]
    assert defences[0].method == "dodged"
