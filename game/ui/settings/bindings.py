"""The page on which keys are rebound."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.protocol.decision import Option
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.keys import SHORTCUTS, cap_of, is_bindable, name_of
from game.ui.kit.page import Page
from game.ui.kit.window import Window

WIDTH = 1110
_KEY_WIDTH = 116
_COLUMNS, _GUTTER = 3, 30


class BindingsPage:
    def __init__(self, window: Window, options: Sequence[Option], done: Action) -> None:
        self._window, self._done = window, done
        self._options = {f"action {option.id}": option for option in options if option.key}
        self._waiting = ""

    def __call__(self, page: Page) -> None:
        keys = self._window.keys
        page.text("Keys", theme.TITLE, theme.BRIGHT)
        advice = "Click one, then press its new key. If that key is in use, the two change places."
        page.text(advice, colour=theme.MUTED)
        page.gap()
        self._write(
            page,
            [(shortcut, usual.label, keys.cap(shortcut)) for shortcut, usual in SHORTCUTS.items()],
        )
        page.heading("Actions")
        actions = [
            (shortcut, self._options[shortcut].label, cap_of(key))
            for shortcut, key in self._letters()
        ]
        self._write(page, actions)
        if not actions:
            page.text("Open this page in a battle to change the keys of its actions.")
        page.gap(10)
        page.add(34, partial(self._draw_buttons, page.canvas))

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        left = FRect(rect.topleft, (rect.w / 2 - 3, rect.h))
        widgets.button(canvas, left, "Use the usual keys", partial(self._window.change, keys={}))
        widgets.button(canvas, left.move(left.w + 6, 0), "Done", self._done, key="Esc")

    def _letters(self) -> list[tuple[str, str]]:
        names = self._window.keys.for_actions(
            {each.id: each.key for each in self._options.values()}
        )
        return [(shortcut, names[each.id]) for shortcut, each in self._options.items()]

    def _write(self, page: Page, rows: Sequence[tuple[str, str, str]]) -> None:
        def paint(abreast: Sequence[tuple[str, str, str]], rect: FRect) -> None:
            step = (rect.w + _GUTTER) / _COLUMNS
            for column, (shortcut, label, cap) in enumerate(abreast):
                x, width = rect.x + column * step, step - _GUTTER
                waiting = shortcut == self._waiting and self._window.catch_key is not None
                page.canvas.text(label, (x, rect.centery), width=width - _KEY_WIDTH - 6)
                place = FRect(x + width - _KEY_WIDTH, rect.y + 2, _KEY_WIDTH, rect.h - 4)
                text, listen = (
                    "Press a key" if waiting else cap or "None",
                    partial(self._wait, shortcut),
                )
                widgets.button(page.canvas, place, text, listen, chosen=waiting, tag=shortcut)

        depth = math.ceil(len(rows) / _COLUMNS)
        for number in range(depth):
            page.add(31, partial(paint, rows[number::depth]))

    def _wait(self, shortcut: str) -> None:
        self._waiting, self._window.catch_key = shortcut, partial(self._bind, shortcut)

    def _bind(self, shortcut: str, key: int) -> None:
        window = self._window
        if is_bindable(key):
            window.change(keys=window.keys.rebound(shortcut, key, dict(self._letters())))
        elif key != pygame.K_ESCAPE:
            window.say(f"{cap_of(name_of(key)) or 'That key'} cannot be used for this.")
