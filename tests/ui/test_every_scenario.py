"""The one screen must serve every ruleset, so each is played through it, to the end."""

import pygame
import pytest

from game import api
from game.protocol.decision import Decision
from tests.ui.input_driver import HOTSEAT, Hands


def shape_of(decision: Decision) -> object:
    """Decisions of one shape differ only in their words and numbers."""
    return decision.kind, bool(decision.why), tuple(option.id for option in decision.options)


FIRST_OF_EACH = {each.ruleset: each.name for each in reversed(api.scenarios())}.values()


@pytest.mark.parametrize("name", [s.name for s in api.scenarios() if s.name not in FIRST_OF_EACH])
def test_every_scenario_opens_with_a_button_for_each_option(name):
    hands = Hands.at(api.start(name, seed=1), HOTSEAT)
    if hands.screen.curtain:
        hands.press(pygame.K_RETURN)
    assert all(hands.find(option) for option in hands.session.decision.options)


@pytest.mark.parametrize("name", FIRST_OF_EACH)
def test_every_shape_of_decision_is_drawn_with_a_button_for_each_option(name):
    battle, player, drawn = api.start(name, seed=1), api.player("charger"), set()
    hands, tried = Hands.at(battle, HOTSEAT), set()
    session, screen = hands.session, hands.screen
    while decision := battle.decision:
        if shape_of(decision) not in drawn:
            drawn.add(shape_of(decision))
            session.refresh()
            while session.decision is None:
                if screen.curtain:
                    screen.lift_curtain()
                screen.update(60)
            hands.window.draw()
            for option in session.decision.enabled:
                button = hands.find(option)  # Raises if it has none.
                if option.id not in tried:
                    tried.add(option.id)
                    screen.controls.draft.select(option if option.inputs else None)
                    hands.point(button)
                    screen.controls.draft.select(None)
                    hands.window.draw()
        battle.submit(player.choose(battle.seat(decision.side)))
    session.refresh()
    hands.settle()
    assert hands.find("Rematch")
