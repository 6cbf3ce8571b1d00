"""Pinning and leaning, with mouse and keys."""

import pygame
import pytest

from game import api
from game.protocol.decision import Command
from game.ui.board.pins import token_centre
from tests.ui.input_driver import HOTSEAT, Hands

HOUSE = '''
title = "House"
ruleset = "impulses"
grid = "square"
fog = false
sketch = """
. . . . . . # . .
. . . . . . + . .
A . . . . . + . b
# . # # # # # . .
. . . . . . . . .
"""
sides = [{ figures = [{ at = "A", facing = "east" }] }, { figures = [{ at = "b" }] }]
'''


@pytest.fixture
def hands(tmp_path):
    (tmp_path / "house.toml").write_text(HOUSE)
    return Hands.at(api.start(tmp_path / "house.toml", seed=1), HOTSEAT)


def next_impulse(hands):
    hands.settle()
    hands.give(Command("hold", values={"seconds": 0}))
    hands.settle()
    return hands.session.seat.view.figure(1)


def test_a_click_pins_the_door_whose_odds_were_shown(hands):
    hands.press(pygame.K_g)
    door = hands.over((6, 1))
    hands.point(door)
    assert hands.screen.controls.preview().forecast.odds_of == "to hit, fully aimed"
    hands.click(door)
    assert next_impulse(hands).pin == (6, 1)


def test_the_keys_alone_pin_the_door_ahead(hands):
    hands.press(pygame.K_g)
    hands.press(pygame.K_RETURN)
    assert next_impulse(hands).pin == (6, 2)


def test_a_leaning_token_is_drawn_out_towards_the_corner(hands):
    hands.press(pygame.K_q)
    hands.press(pygame.K_q)
    pose, camera = next_impulse(hands).pose, hands.screen.viewport.camera
    assert pose.lean == (1, 2)
    assert camera.centre(pose.cell)[0] < token_centre(camera, pose)[0] < camera.centre(pose.lean)[0]
