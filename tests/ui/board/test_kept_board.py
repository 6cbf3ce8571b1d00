"""Keeping a picture of the board leaves nothing stale."""

import pygame
from pygame import FRect

from game import api
from game.ui.battle.field import Battlefield
from game.ui.board.scenery import Scenery
from tests.ui.input_driver import Hands


def share_stale(hands):
    """Of the pixels, against the same moment drawn with nothing kept."""
    kept = pygame.surfarray.array3d(hands.window.surface).astype(int)
    hands.send(pygame.Event(pygame.WINDOWEXPOSED))
    return (abs(kept - pygame.surfarray.array3d(hands.window.surface)).max(2) > 24).mean()


def test_a_dragged_board_looks_as_if_drawn_afresh(farmhouse):
    hands = Hands.at(farmhouse)
    camera = hands.screen.viewport.camera
    middle, start = camera.port.center, camera.focus
    hands.hold(middle, pygame.BUTTON_RIGHT)
    for by in [(-31, -17)] * 12 + [(23, 40)] * 9 + [(37, -11)] * 9:
        hands.send(pygame.Event(pygame.MOUSEMOTION, pos=middle, rel=by))
    assert camera.focus != start
    assert share_stale(hands) < 0.0005


def test_the_timeline_keeps_no_ghost_of_an_earlier_order():
    hands = Hands.at(api.start("crossroads", seed=1))
    lanes = FRect(0, hands.screen.viewport.camera.port.bottom, 900, 100)
    hands.point((640, 20))
    before = pygame.image.tobytes(hands.window.surface.subsurface(lanes), "RGB")
    for figure in hands.session.seat.view.figures:
        hands.point(hands.over(figure.pose.cell))
    assert pygame.image.tobytes(hands.window.surface.subsurface(lanes), "RGB") != before
    hands.point((640, 20))
    assert pygame.image.tobytes(hands.window.surface.subsurface(lanes), "RGB") == before


def test_a_board_panned_by_the_keys_slides_and_looks_as_if_drawn_afresh(farmhouse):
    hands = Hands.at(farmhouse)
    viewport, held = hands.screen.viewport, (pygame.K_LSHIFT, pygame.K_RIGHT)
    start = viewport.camera.focus
    hands.point(viewport.camera.port.center)
    hands.send(*(pygame.Event(pygame.KEYDOWN, key=key) for key in held))
    for _ in range(10):
        hands.window.frame((), 1 / 60)
    assert viewport.sliding and viewport.camera.focus != start
    assert share_stale(hands) < 0.0005
    hands.send(*(pygame.Event(pygame.KEYUP, key=key) for key in held))
    assert viewport.pointed_cell is not None


def test_the_board_stands_still_under_a_menu_until_the_battle_changes(monkeypatch):
    hands, drawn = Hands.at(api.start("crossroads", seed=1)), []
    hands.press(pygame.K_ESCAPE)
    monkeypatch.setattr(Battlefield, "draw", lambda field: drawn.append(field))
    hands.point(hands.find("Settings"))
    hands.press(pygame.K_DOWN)
    assert not drawn
    hands.press(pygame.K_F3)
    assert len(drawn) == 1


def test_a_rough_picture_of_the_map_is_opaque(farmhouse):
    picture = Scenery(farmhouse.art).picture(pygame.Rect(40, 40, 90, 90), 0.7, rough=True)
    assert picture.get_blendmode() == pygame.BLENDMODE_NONE
