"""The art follows the ground, and no sooner than the animation does."""

import pygame
import pytest
from pygame import FRect

from game.engine import breakage, fire, smoke
from game.ui.board.camera import Camera
from game.ui.board.ground import GroundView
from game.ui.board.playback import Playback
from game.ui.board.playback_view import PlaybackView
from game.ui.kit.canvas import Canvas
from tests.support.sketch import sketch

YARD = "A . . . {} . . . . . a"
CHANGES = {
    "rubble": ("#", lambda state: breakage.strike(state, (4, 0), 100)),
    "cracks": ("#", lambda state: breakage.strike(state, (4, 0), 50)),
    "door": ("+", lambda state: breakage.strike(state, (4, 0), 10)),
    "window": ("|", lambda state: breakage.strike(state, (4, 0), 2)),
    "fire": (",", lambda state: fire.ignite(state, [(4, 0)])),
    "smoke": (".", lambda state: smoke.release(state, (4, 0), 0)),
}


def yard(sign):
    options = {"breakage": True, "blasts": True}
    thrower = {"type": "detective", "explosives": {"smoke_bomb": 1}}
    return sketch("action-points", YARD.format(sign), options=options, dice=[12, 1], A=thrower)


@pytest.mark.parametrize("change", CHANGES)
def test_a_changed_cell_is_drawn_anew_and_only_smoke_and_flames_move(change):
    sign, make = CHANGES[change]
    battle, canvas = yard(sign), Canvas(pygame.Surface((660, 60)))
    ground, camera = GroundView(battle.art), Camera(battle.art.layout)
    camera.port, camera.zoom = canvas.rect, 60 / battle.art.layout.pitch

    def cells():
        ground.draw(canvas, camera, battle.state.board)
        places = (FRect(camera.centre((column, 0)), (0, 0)).inflate(40, 40) for column in (4, 9))
        return [pygame.image.tobytes(canvas.surface.subsurface(each), "RGB") for each in places]

    before = cells()
    make(battle.state)
    after = cells()
    assert (after[0] != before[0], after[1] == before[1]) == (True, True)
    moves = change in ("fire", "smoke")
    assert (ground.animate(0.5), cells() != after) == (moves, moves)


def test_smoke_appears_only_once_the_bomb_has_landed():
    battle = yard(".")
    before = battle.seat(0)
    battle.order("throw", cell=(4, 0), dice=[11])
    after, playback = battle.seat(0), Playback(before.view, len(before.log))
    playback.follow(after.view, after.log)
    assert not PlaybackView(before, after, playback).board.smoke
    playback.skip()
    assert PlaybackView(before, after, playback).board.smoke[4, 0] == 0.5
