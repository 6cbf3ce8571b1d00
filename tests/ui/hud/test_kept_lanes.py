"""The timeline redraws only the lane with a ghost of a blow, and looks as if it had drawn all."""

import pygame
import pytest
from pygame import FRect

from game import api
from game.protocol.decision import Command
from game.ui.hud.timeline import TimelinePanel
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Scroll
from game.ui.kit.retained import Retained
from tests.support.sketch import sketch


def firefight() -> api.Battle:
    """With orders on the other lanes, and the last of the first side still to be asked."""
    battle = sketch("impulses", "A . . . . . a\nB . . . . . b\nC . . . . . c")
    for _ in range(2):
        battle.submit(shot(battle))
    return battle


def shot(battle: api.Battle, aim: int = 4) -> Command:
    return Command("fire", battle.state.figures(1)[0], values={"aim": aim})


@pytest.mark.parametrize("height", [96, 220], ids=["thin lanes", "roomy lanes"])
def test_kept_lanes_look_like_fresh_ones_under_any_ghost(height):
    battle, kept, scroll = firefight(), (Retained(), Retained()), Scroll()
    seat = battle.seat(0)

    def drawn(ghost, kept):
        canvas = Canvas(pygame.Surface((1280, 720)))
        shown = FRect(0, 400, 1000, height), seat.timeline, seat.view, seat.view.tick, scroll
        TimelinePanel(canvas, *shown, seat.decision.actor, ghost=ghost, kept=kept).draw()
        return pygame.image.tobytes(canvas.surface, "RGB"), [spot.rect for spot in canvas.spots]

    for aim in (0, 1, 1, 4, 0):
        ghost = seat.forecast(shot(battle, aim)) if aim else None
        assert not aim or any(bar.kind == "attack" for bar in ghost.bars)
        assert drawn(ghost, kept) == drawn(ghost, None)
