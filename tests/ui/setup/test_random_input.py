import random

import pygame
import pytest

from game import api
from game.muster.ruleset_info import info
from game.ui.battle.curtain import Curtain
from game.ui.setup.briefing import BriefingScreen
from game.ui.setup.entrances import open_custom
from game.ui.setup.frame import SetupScreen
from tests.ui.monkey import mash

WAYS_IN = {"custom": [], "force": [pygame.K_1], "deployment": [pygame.K_RETURN, pygame.K_d]}


def rummage(player, ruleset, seed, inputs):
    """Gives the kinds of screen that were met. Leaving the set-up screens starts afresh."""
    chance, met = random.Random(seed), set()
    for way in WAYS_IN.values():
        open_custom(player.window, player.app)
        player.window.draw()
        player.pick("Rules", info(ruleset).kind.name)
        for key in way:
            player.press(key)
        for _ in range(inputs):
            if not isinstance(player.showing, SetupScreen | Curtain):
                open_custom(player.window, player.app)
                player.window.draw()
            met.add(type(player.showing))
            mash(player, chance)
    return met


@pytest.mark.parametrize("ruleset", api.RULESET_IDS)
def test_random_input_raises_nothing(player, ruleset):
    assert len(rummage(player, ruleset, 1, 25) - {BriefingScreen}) >= 2
