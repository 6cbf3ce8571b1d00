"""A page that opens over a screen and takes the mouse and the keys until it is closed."""

from collections.abc import Callable
from dataclasses import dataclass, field

import pygame

from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import ARROWS
from game.ui.kit.page import Page, Scroll, dialog
from game.ui.kit.window import Window

Writer = Callable[[Page], object]

PAGE_TURNS = {pygame.K_PAGEUP: 6, pygame.K_PAGEDOWN: -6}


@dataclass
class _Leaf:
    write: Writer
    width: int
    scroll: Scroll = field(default_factory=Scroll)


class Modal:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._leaves: list[_Leaf] = []

    @property
    def showing(self) -> Writer | None:
        return self._leaves[-1].write if self._leaves else None

    def open(self, write: Writer, width: int) -> None:
        """Over whatever page is open, which `back` returns to."""
        self._leaves.append(_Leaf(write, width))
        self._window.stop_roving()

    def back(self) -> None:
        del self._leaves[-1:]
        self._window.stop_roving()

    def close(self) -> None:
        self._leaves.clear()
        self._window.stop_roving()

    def key(self, event: pygame.Event) -> None:
        if event.key == pygame.K_ESCAPE:
            self.back()
        elif event.key in ARROWS:
            self._window.rove(ARROWS[event.key])
        elif event.key == pygame.K_TAB:
            self._window.rove((0, -1 if self._window.shift else 1))
        elif event.key in PAGE_TURNS and self._leaves:
            self._leaves[-1].scroll.roll(PAGE_TURNS[event.key])

    def draw(self, canvas: Canvas) -> None:
        if self._leaves:
            leaf = self._leaves[-1]
            page = Page(canvas, leaf.width)
            leaf.write(page)
            dialog(page, leaf.scroll, self.back)
