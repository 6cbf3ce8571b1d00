"""Under a card, a field for each of its figures."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.errors import HalfsecondError
from game.lab.house_rules import FigureRow, rows_on, set_figures
from game.lab.sandbox import Sandbox
from game.protocol.cards import Card
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.editing import TypedText
from game.ui.kit.fields import text_field
from game.ui.kit.page import Page

_HINT = "Type a figure and press Enter. A blank is the book's. The clock starts afresh."


class HouseRulesForm:
    """What is refused stays typed, so that figures which must agree can be changed together."""

    def __init__(self, sandbox: Sandbox, changed: Callable[[dict[str, Any]], object]) -> None:
        self.sandbox, self._changed = sandbox, changed
        self.fields: dict[str, TypedText] = {}
        self._pending: dict[str, str] = {}
        self._problem, self._blamed = "", ""

    def write(self, page: Page, card: Card) -> None:
        if rows := rows_on(self.sandbox, card.id):
            page.gap(8)
            page.heading("House rules")
            page.text(_HINT, theme.SMALL, theme.MUTED)
            page.gap(4)
        for row in rows:
            page.add(34, partial(self._paint, page.canvas, row))
            if row.key == self._blamed:
                page.text(self._problem, theme.SMALL, theme.HARM_TEXT)

    def _paint(self, canvas: Canvas, row: FigureRow, rect: FRect) -> None:
        if row.key not in self.fields:
            self.fields[row.key] = TypedText(left=partial(self._enter, row.key), longest=200)
        entry = self.fields[row.key]
        if canvas.focus is not entry:
            entry.text = self._pending.get(row.key, row.table)
        width = rect.w * (0.5 if row.book.startswith("[") else 0.2)
        field = FRect(rect.right - width, rect.y + 2, width, 30)
        text_field(canvas, field, entry, row.book, f"{row.key}\n{row.allowed}")
        colour = theme.TEXT if row.table == row.book else theme.GOAL
        colour = theme.HARM_TEXT if row.key in self._pending else colour
        canvas.text(row.name, rect.midleft, theme.BODY, colour, width=field.x - rect.x - 8)

    def _enter(self, key: str, text: str) -> None:
        self._pending[key] = text
        try:
            self._apply(key)
        except HalfsecondError as error:
            self._problem, self._blamed = str(error), key
        else:
            self._changed(self.sandbox.state.setup.house_rules)

    def _apply(self, key: str) -> None:
        try:
            set_figures(self.sandbox, self._pending)
            self._pending.clear()
        except HalfsecondError:  # Another field's slip must not hold this one up.
            set_figures(self.sandbox, {key: self._pending[key]})
            del self._pending[key]
        if self._blamed not in self._pending:
            self._blamed = ""
