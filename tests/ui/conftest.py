import pygame
import pytest

from game import api
from game.ui.board.scenery import Scenery
from tests.ui.input_driver import SOLO, Hands

_painted = {}


def painted_once(art):
    """Painting a map takes longer than most tests, and nothing changes the picture afterwards."""
    key = hash((art.layout, *art.images, *(tuple(layer.tiles) for layer in art.layers)))
    if key not in _painted:
        if len(_painted) > 3:
            del _painted[next(iter(_painted))]
        _painted[key] = Scenery(art)
    return _painted[key]


@pytest.fixture(autouse=True)
def no_display_and_own_saves(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("HALFSECOND_HOME", str(tmp_path))
    monkeypatch.setattr("game.ui.board.ground.Scenery", painted_once)
    pygame.display.init()


DUEL = '''
title = "Duel"
sketch = """
. . . . . . .
. . . A . b .
. . . . . . .
"""
options = { initiative = "ambush", first = 1 }
sides = [{ figures = [{ at = "A" }] }, { figures = [{ at = "b" }] }]
'''


@pytest.fixture
def duel(tmp_path):
    (tmp_path / "duel.toml").write_text(DUEL)
    return Hands.at(api.start(tmp_path / "duel.toml", seed=1), SOLO)
