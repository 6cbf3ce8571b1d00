"""Talk at the table, and the cells that people point at."""

import math
import time
from collections.abc import Sequence

from pygame import FRect

from game.board.grid import Cell
from game.remote.visit import Heard, Visit
from game.remote.wire import LONGEST_TALK, Say
from game.ui.board.camera import Camera
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.editing import TypedText
from game.ui.kit.fields import text_field
from game.ui.kit.page import Page
from game.ui.kit.window import Window

_LINE_SECONDS, _MARK_SECONDS = 12, 5
_AUDIENCE_WIDTH = 104


class Chat:
    def __init__(self, window: Window, visit: Visit) -> None:
        self._window, self._visit = window, visit
        self._entry = TypedText(entered=self._say, longest=LONGEST_TALK)
        self._to_everyone = False

    @property
    def is_typing(self) -> bool:
        return self._window.focus is self._entry

    @property
    def lines(self) -> list[Heard]:
        return [each for each in self._visit.talk if each.talk.said.text]

    @property
    def fresh_lines(self) -> list[Heard]:
        return [each for each in self.lines if time.monotonic() - each.when < _LINE_SECONDS]

    @property
    def marks(self) -> list[Heard]:
        fresh = (each for each in self._visit.talk if time.monotonic() - each.when < _MARK_SECONDS)
        return [each for each in fresh if each.talk.said.cell]

    @property
    def _has_allies(self) -> bool:
        return bool(self._visit.roll_call and self._visit.roll_call.has_allies)

    @property
    def _to_allies(self) -> bool:
        """Whoever has an ally talks to the enemy only by choosing to."""
        return self._has_allies and not self._to_everyone

    def start_typing(self) -> None:
        self._window.type_in(self._entry)

    def point_at(self, cell: Cell) -> None:
        self._visit.post(Say(cell=cell, to_allies=self._to_allies))

    def write_lines(self, page: Page, lines: Sequence[Heard]) -> None:
        for talk, _ in lines:
            colour = theme.mix(theme.TEXT, theme.side_colour(talk.side), 0.6)
            speaker = talk.speaker + ", to allies" * talk.said.to_allies
            page.text(f"{speaker}: {talk.said.text}", theme.SMALL, colour)

    def draw_field(self, canvas: Canvas, rect: FRect) -> None:
        if self._has_allies:
            place = FRect(rect.right - _AUDIENCE_WIDTH, rect.y, _AUDIENCE_WIDTH, rect.h)
            label, tip = (
                "To allies" if self._to_allies else "To everyone",
                "Who hears, and sees you point",
            )
            widgets.button(canvas, place, label, self._change_audience, tip=tip, tag="Audience")
            rect = FRect(rect.topleft, (rect.w - place.w - 4, rect.h))
        text_field(canvas, rect, self._entry, "Say something")

    def draw_marks(self, canvas: Canvas, camera: Camera) -> None:
        """One that is off the screen is shown at its edge."""
        inner = camera.port.inflate(-150, -130)
        for talk, when in self.marks:
            assert talk.said.cell
            x, y = FRect(camera.centre(talk.said.cell), (0, 0)).clamp(inner).topleft
            pulse = 0.5 + 0.5 * math.cos((time.monotonic() - when) * 7)
            colour, radius = theme.side_colour(talk.side), max(14, camera.token_radius) + 6 * pulse
            canvas.disc((x, y), radius + 1.5, None, theme.INK, 6)
            canvas.disc((x, y), radius, None, colour, 3)
            at = x, y - max(14, camera.token_radius) - 20
            widgets.chip(
                canvas, talk.speaker, at, colour, theme.fade(theme.INK, 0.9), icon="map_marker"
            )

    def _change_audience(self) -> None:
        self._to_everyone = not self._to_everyone
        self.start_typing()

    def _say(self, text: str) -> None:
        if text.strip():
            self._visit.post(Say(text, to_allies=self._to_allies))
        self._entry.text = ""
        self._entry.select_all()
