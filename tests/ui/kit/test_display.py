"""The window on a desktop that is made up: SDL's own has one monitor, and no input method."""

import os
import sys

import pygame
import pytest
from pygame import FRect

from game.ui.kit.canvas import scale_for
from game.ui.kit.editing import TypedText
from game.ui.kit.fields import text_field
from game.ui.kit.window import Screen, open_window


class Desktop:
    """Two monitors with two pixels to a point, and a window that the player may drag across."""

    monitors = ((800, 450), (700, 500))

    def __init__(self):
        self.monitor, self.size, self.is_typing, self.caret = 0, (640, 480), True, None
        self._surface, self._usual = None, None

    def open(self, title, allow_high_dpi=False, **flags):
        asked = allow_high_dpi and os.environ.get("SDL_WINDOWS_DPI_SCALING") == "1"
        self._density = 2 if asked else 1
        return self

    def get_surface(self):
        size = tuple(each * self._density for each in self.size)
        if self._surface is None or self._surface.size != size:
            self._surface = pygame.Surface(size)
        return self._surface

    def set_fullscreen(self, desktop=False):
        self._usual, self.size = self.size, self.monitors[self.monitor] if desktop else self.size

    def set_windowed(self):
        self.size = self._usual

    def set_icon(self, icon):
        self.icon = icon

    def show(self):
        pass

    flip = show


class Form(Screen):
    def __init__(self, window):
        self.window, self.entry = window, TypedText()

    def draw(self, canvas):
        text_field(canvas, FRect(400, 300, 200, 30), self.entry)

    def update(self, seconds):
        self.window.open = False
        return False


@pytest.fixture
def desktop(monkeypatch):
    desktop = Desktop()
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(pygame, "Window", desktop.open)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: desktop.monitors)
    for name, does in {
        "start_text_input": lambda: setattr(desktop, "is_typing", True),
        "stop_text_input": lambda: setattr(desktop, "is_typing", False),
        "set_text_input_rect": lambda rect: setattr(desktop, "caret", pygame.Rect(rect)),
    }.items():
        monkeypatch.setattr(pygame.key, name, does)
    return desktop


@pytest.fixture
def window(desktop):
    window = open_window()
    window.show(Form(window))
    window.draw()
    return window


def run_a_frame(window, kind, **details):
    pygame.event.clear()
    pygame.event.post(pygame.Event(kind, details))
    window.open = True
    window.run()


def click_the_field(window):
    """Its middle is 500, 315 in the layout, which is 1.1 times as many pixels."""
    run_a_frame(window, pygame.MOUSEBUTTONDOWN, pos=(275, 173), button=1)


def test_a_dense_monitor_is_drawn_on_in_all_its_pixels_and_clicked_in_points(window):
    assert (window.surface.size, window.canvas.scale) == ((1440, 792), 1.1)
    click_the_field(window)
    assert window.pointer == pytest.approx((500, 315), abs=1)
    assert window.focus is window.screen.entry


def test_a_drag_is_measured_in_pixels_too(window):
    moved = window.display.in_pixels(pygame.Event(pygame.MOUSEMOTION, pos=(5, 6), rel=(-3, 4)))
    assert (moved.pos, moved.rel) == ((10, 12), (-6, 8))


def test_text_is_as_large_as_the_desktop_asks_for_while_the_layout_fits():
    assert scale_for((2880, 1800), density=2) == 2
    assert scale_for((1920, 1080), density=2) == 1.5
    assert scale_for((2880, 1800), 0.75, density=2) == 1.5


def test_full_screen_fills_the_monitor_that_the_window_is_on(desktop, window):
    desktop.monitor, desktop.size = 1, (650, 400)
    run_a_frame(window, pygame.KEYDOWN, key=pygame.K_F11, scancode=pygame.KSCAN_F11)
    assert desktop.size == (700, 500)
    window.change(muted=True)
    window.change(full_screen=False)
    assert desktop.size == (650, 400)


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_ESCAPE])
def test_an_input_method_is_on_only_while_a_field_has_the_keys(desktop, window, key):
    assert not desktop.is_typing
    click_the_field(window)
    assert desktop.is_typing
    run_a_frame(window, pygame.KEYDOWN, key=key, scancode=0)
    assert not desktop.is_typing


def test_an_input_method_is_off_once_its_field_has_gone(desktop, window):
    click_the_field(window)
    window.show(Form(window))
    window.draw()
    assert not desktop.is_typing


@pytest.mark.parametrize(("system", "unit"), [("win32", 1.1), ("darwin", 0.55)])
def test_its_words_are_offered_beside_what_is_composed(monkeypatch, desktop, window, system, unit):
    monkeypatch.setattr(sys, "platform", system)
    click_the_field(window)
    empty = pygame.image.tobytes(window.surface, "RGB")
    run_a_frame(window, pygame.TEXTEDITING, text="nihao")
    assert pygame.image.tobytes(window.surface, "RGB") != empty
    expected = 409, 300, window.canvas.measure("nihao") + 1, 30
    assert tuple(desktop.caret) == pytest.approx([each * unit for each in expected], abs=1)
    run_a_frame(window, pygame.KEYDOWN, key=pygame.K_RETURN, scancode=0)  # It picks a word.
    assert (desktop.is_typing, window.screen.entry.text) == (True, "")
