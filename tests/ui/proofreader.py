"""Reads a frame as a player would, and lists the words that are cut short, stray or collide."""

from contextlib import ExitStack
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.retained import Retained

_INKED = 0.72  # Of a font's size: about the height of its capitals.
_SLACK = 1.5  # Layout units, for the blank at the edges of a letter.


class Words(NamedTuple):
    text: str
    rect: FRect


class Proofreader:
    def __init__(self) -> None:
        self.words: list[Words] = []
        self._panels: list[FRect] = []
        self._faults: list[tuple[Words, str]] = []

    @classmethod
    def read(cls, window) -> "Proofreader":
        """Draws the whole frame again, kept panels and all."""
        reader = cls()
        with ExitStack() as stack:
            for name in ("text", "box", "fill"):
                stack.enter_context(patch.object(Canvas, name, reader._overhear(name)))
            stack.enter_context(patch.object(Retained, "draw", lambda *given: given[-1]()))
            window.draw()
        return reader

    @property
    def faults(self) -> list[str]:
        seen = [f"{fault}: {words.text}" for words, fault in self._faults if words in self.words]
        return seen + [
            f"overlap: {one.text} / {other.text}"
            for one, other in combinations(self.words, 2)
            if one.rect.colliderect(other.rect)
        ]

    def _overhear(self, name):
        draw, note = getattr(Canvas, name), getattr(self, f"_{name}")

        def both(canvas, *given, **named):
            note(canvas, *given, **named)
            return draw(canvas, *given, **named)

        return both

    def _text(self, canvas, text, at, style=theme.BODY, colour=None, align=0, width=None):
        shown = text if width is None else canvas.shorten(text, style, width)
        length, height = canvas.measure(shown, style), style.size * _INKED
        rect = FRect(at[0] - length * align, at[1] - height / 2, length, height)
        rect.inflate_ip(-_SLACK, 0)
        clip = FRect([side / canvas.scale for side in canvas.surface.get_clip()])
        if not text.strip() or (shown and not clip.colliderect(rect)):
            return
        words = Words(text, rect.clip(clip))
        self.words.append(words)
        panel = next((each for each in self._panels[::-1] if each.collidepoint(rect.center)), None)
        if shown != text:
            self._faults.append((words, "cut short"))
        elif words.rect.w < rect.w - _SLACK:  # Above and below, a page may be scrolling.
            self._faults.append((words, "clipped"))
        elif panel and not panel.left - _SLACK <= rect.left <= rect.right <= panel.right + _SLACK:
            self._faults.append((words, "leaves its panel"))

    def _box(self, canvas, rect, fill, *_, **__):
        if fill:
            self._fill(canvas, rect, fill)

    def _fill(self, canvas, rect, colour):
        """What is painted over is no longer read."""
        clip = FRect([side / canvas.scale for side in canvas.surface.get_clip()])
        if min(rect.size) > 12:
            self.words = [w for w in self.words if not rect.clip(clip).colliderect(w.rect)]
            self._panels.append(rect.clip(clip))
