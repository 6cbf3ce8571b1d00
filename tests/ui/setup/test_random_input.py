import random

import pygame
import pytest

from game import api
from game.muster.codex import codex
from game.ui.battle.curtain import Curtain
from game.ui.setup.briefing import BriefingScreen
from game.ui.setup.entrances import open_custom
from game.ui.setup.frame import Frame

KEYS = [*map(ord, "aclrzosdqem12\t\r\x1b\x08\x7f"), *range(pygame.K_RIGHT, pygame.K_UP + 1)]
KEYS += [pygame.K_PAGEUP, pygame.K_PAGEDOWN]
TYPED = ["", " ", "0", "7", "-1", "999", "1e9", "2.5", "3,4", "{x}", "<b>", "名", "x" * 300]
WAYS_IN = {"custom": [], "force": [pygame.K_1], "deployment": [pygame.K_RETURN, pygame.K_d]}


def fumble(player, chance):
    spots = [spot for spot in player.window.canvas.spots if spot.click]
    anywhere = chance.uniform(0, 1280), chance.uniform(0, 720)
    match chance.randrange(8):
        case _ if player.window.focus and chance.random() < 0.7:
            player.send(pygame.Event(pygame.TEXTINPUT, text=chance.choice(TYPED)))
        case 0 | 1 | 2 if spots:
            player.click(chance.choice(spots).rect.center)
        case 3:
            player.drag(anywhere, (anywhere[1], anywhere[0] / 2))
        case 4:
            player.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=chance.randint(-9, 9)))
        case _:
            player.press(chance.choice(KEYS))


def rummage(player, ruleset, seed, inputs):
    """Gives the kinds of screen that were met. Leaving the set-up screens starts afresh."""
    chance, met = random.Random(seed), set()
    for way in WAYS_IN.values():
        open_custom(player.window, player.app)
        player.window.draw()
        player.pick("Rules", codex(ruleset).kind.name)
        for key in way:
            player.press(key)
        for _ in range(inputs):
            if not isinstance(player.showing, Frame | Curtain):
                open_custom(player.window, player.app)
                player.window.draw()
            met.add(type(player.showing))
            fumble(player, chance)
    return met


@pytest.mark.parametrize("ruleset", api.RULESET_IDS)
def test_random_input_raises_nothing(player, ruleset):
    assert len(rummage(player, ruleset, 1, 25) - {BriefingScreen}) >= 2
