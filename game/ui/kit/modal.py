"""A page that opens over a screen and takes the mouse and the keys until it is closed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import pygame

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import ARROWS
from game.ui.kit.page import Page, Scroll, dialog
from game.ui.kit.retained import Retained
from game.ui.kit.window import Window

Writer = Callable[[Page], object]
Backdrop = Callable[[Canvas], object]

PAGE_TURNS = {pygame.K_PAGEUP: 6, pygame.K_PAGEDOWN: -6}


@dataclass(eq=False)
class _Leaf:
    write: Writer
    width: int
    scroll: Scroll = field(default_factory=Scroll)


class Modal:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._leaves: list[_Leaf] = []
        self._backdrop = Retained()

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
            self._window.move_pointer(ARROWS[event.key])
        elif event.key == pygame.K_TAB:
            self._window.move_pointer((0, -1 if self._window.shift else 1))
        elif event.key in PAGE_TURNS and self._leaves:
            self._leaves[-1].scroll.roll(PAGE_TURNS[event.key])

    def draw(self, canvas: Canvas, behind: Backdrop | None = None, shows: object = None) -> None:
        """`behind` draws the screen, which stands still under a page until `shows` changes.

        Without it, the screen has been drawn already, and any press may have changed it.
        """
        if not self._leaves:
            self._backdrop = Retained()
            if behind:
                behind(canvas)
            return
        leaf, window = self._leaves[-1], self._window
        shows = leaf, window.settings, shows if behind else window.presses
        pointer, canvas.pointer = canvas.pointer, None
        self._backdrop.draw(canvas, canvas.rect, shows, partial(_draw_dimmed, canvas, behind))
        canvas.pointer = pointer
        if canvas.unfinished:
            self._backdrop = Retained()
        page = Page(canvas, leaf.width)
        leaf.write(page)
        dialog(page, leaf.scroll, self.back)


def _draw_dimmed(canvas: Canvas, behind: Backdrop | None) -> None:
    if behind:
        behind(canvas)
    canvas.fill(canvas.rect, theme.fade(theme.INK, 0.66))
