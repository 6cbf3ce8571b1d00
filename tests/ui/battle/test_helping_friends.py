"""Following, dragging and handing over, from the keyboard and the mouse."""

import pygame

from game import api
from game.rulesets.impulses.components import Kit
from tests.ui.input_driver import SOLO, Hands

PASSAGE = '''
title = "Passage"
ruleset = "impulses"
sketch = """
# # # # # . . # .
C B A . . . . # .
# # # # # . . # z
"""
[[sides]]
figures = [
    { name = "Ada", at = "A", facing = "E", magazines = 0 },
    { name = "Bo", at = "B", facing = "E", magazines = 2 },
    { name = "Cy", at = "C", condition = { health = { state = "down", wakes = 900 } } },
]
[[sides]]
figures = [{ at = "z" }]
'''
ADA, BO, CY = 1, 2, 3


def passage(tmp_path):
    (tmp_path / "passage.toml").write_text(PASSAGE)
    return Hands.at(api.start(tmp_path / "passage.toml", seed=1), SOLO)


def test_a_friend_is_dragged_down_a_passage_behind_another(tmp_path):
    hands = passage(tmp_path)
    hands.click(hands.over((6, 0)))
    hands.settle()
    hands.press(pygame.K_z)
    hands.click(hands.over((5, 1)))
    hands.settle()
    while hands.session.seat.decision.actor == ADA:
        hands.press(pygame.K_w)
        hands.press(pygame.K_RETURN)
        hands.settle()
    assert [hands.battle.state.cell(each) for each in (ADA, BO, CY)] == [(6, 0), (5, 1), (4, 1)]


def test_a_magazine_is_handed_to_the_friend_who_is_clicked(tmp_path):
    hands = passage(tmp_path)
    hands.press(pygame.K_w)
    hands.press(pygame.K_RETURN)
    hands.settle()
    hands.press(pygame.K_u)
    hands.click(hands.over((2, 1)))
    hands.settle()
    assert hands.battle.state.get(ADA, Kit).rounds == {"m16a2": 30}
