"""Whatever is kept from one frame for the next must look as if it had been drawn afresh."""

import numpy as np
import pygame
from pygame import FRect

from game import api
from game.ui.board.camera import Camera
from game.ui.board.ground import DimRegion, GroundView, Region
from game.ui.kit import strokes
from game.ui.kit.canvas import Canvas
from game.ui.kit.display import FRAME_RATE, FrameClock
from game.ui.kit.retained import Retained
from game.ui.kit.window import Screen, Window

SIZE = (400, 300)
RED, BLUE = (255, 0, 0), (0, 0, 255)


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


class Panel(Screen):
    def __init__(self):
        self.panel, self.under, self.over = Retained(), False, False

    def draw(self, canvas):
        rect = FRect(0, 0, 100, 100)
        if self.under:
            canvas.line([(0, 50), (200, 50)], RED, 9)
        self.panel.draw(canvas, rect, None, lambda: canvas.fill(rect, BLUE))
        if self.over:
            canvas.disc((50, 50), 20, RED)


def test_a_panel_left_in_place_is_mended_after_anything_has_drawn_on_it():
    window, screen = Window(pygame.Surface(SIZE)), Panel()
    window.show(screen)
    for screen.under, screen.over in [(0, 0), (0, 0), (0, 1), (0, 0), (1, 0), (0, 0)]:
        window.draw()
        assert window.surface.get_at((50, 50))[:3] == (RED if screen.over else BLUE)
    assert not window.canvas.touched


def test_a_kept_stroke_looks_like_a_drawn_one():
    pictures = [pygame.Surface(SIZE) for _ in range(5)]
    for picture in pictures:
        picture.fill((90, 100, 70))
        strokes.draw(picture, (240, 230, 200), [(301, 20), (40, 211)], 5)
    assert pictures[0].get_at((170, 116))[:3] == (240, 230, 200)
    assert abs(pixels(pictures[0]) - pixels(pictures[-1])).max() < 24


def ground_picture(ground, camera, regions=(), scale=1.0):
    canvas = Canvas(pygame.Surface(SIZE))
    canvas.scale = scale
    ground.draw(canvas, camera, regions=regions)
    return pixels(canvas.surface)


def crossroads():
    art = api.start("crossroads", seed=1).art
    camera = Camera(art.layout)
    camera.port = FRect((0, 0), SIZE)
    return art, camera


def test_ground_baked_ahead_of_need_shows_the_latest_marks():
    art, camera = crossroads()
    ground, cells = GroundView(art), frozenset(art.layout.grid.cells())
    ground_picture(ground, camera, [Region(cells, RED, 0.5)])
    for _ in range(20):
        ground.animate(0)
    marks = [Region(cells, BLUE, 0.5)]
    for _ in range(12):
        camera.pan((25, 10))
        panned = ground_picture(ground, camera, marks)
    assert np.array_equal(panned, ground_picture(GroundView(art), camera, marks))


def test_gloom_multiplies_the_map_at_any_scale():
    art, camera = crossroads()
    ground, gloom = GroundView(art), DimRegion(frozenset(), (128, 255, 0))
    for scale in (1, 0.5):
        inside = np.s_[: int(SIZE[0] * scale), : int(SIZE[1] * scale)]
        day, night = (ground_picture(ground, camera, on, scale)[inside] for on in ([], [gloom]))
        assert day.min(axis=(0, 1)).all()
        assert abs(night - day * (0.5, 1, 0)).max() <= 1


class Ticks:
    def tick(self, rate):
        return 1000 / rate


def test_a_window_at_rest_runs_few_frames_and_answers_input_at_once(monkeypatch):
    monkeypatch.setattr(pygame, "Clock", Ticks)
    metronome = FrameClock()
    pygame.event.clear()
    waits = [round(metronome.wait()[1] * FRAME_RATE) for _ in range(FRAME_RATE + 1)]
    assert waits == [1] * FRAME_RATE + [12]
    pygame.event.post(pygame.Event(pygame.USEREVENT))
    events, seconds = metronome.wait()
    assert (len(events), round(seconds * FRAME_RATE)) == (1, 1)
