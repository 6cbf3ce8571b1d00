"""The whole map in a corner of the board."""

import pygame
import pytest

from game import api
from game.ui.board.minimap import MINIMAP
from game.ui.kit import theme
from tests.ui.input_driver import SOLO, Hands


def test_the_minimap_moves_the_camera_and_panning_matches_a_fresh_picture():
    hands = Hands.at(api.start("farmhouse", seed=1), SOLO)
    camera, start = hands.screen.viewport.camera, hands.screen.viewport.camera.focus
    hands.tap(MINIMAP)
    assert camera.focus == pytest.approx([side / 2 for side in camera.layout.size], abs=1)
    assert camera.focus != start
    fresh = Hands.at(api.start("farmhouse", seed=1), SOLO)
    fresh.screen.viewport.camera.place(camera.focus, camera.zoom)
    fresh.press(pygame.K_PAGEUP)
    fresh.screen.viewport.camera.place(camera.focus, camera.zoom)
    for each in (hands, fresh):
        each.point((5, 5))
        while each.window.frame([], 0):
            pass
    assert hands.pixels() == fresh.pixels()


@pytest.mark.parametrize(("size", "thick"), [((1280, 720), 1), ((3072, 1728), 2)])
def test_its_border_grows_with_the_window(farmhouse, size, thick):
    hands = Hands(size)
    hands.app.play(farmhouse, SOLO)
    hands.window.draw()
    canvas = hands.window.canvas
    x, y = canvas.pixels(next(spot.rect for spot in canvas.spots if spot.tag == MINIMAP)).midleft
    outwards = [canvas.surface.get_at((x - 1 - n, y))[:3] for n in range(5 * thick)]
    assert outwards == [theme.MUTED] * thick + [theme.INK] * 4 * thick
