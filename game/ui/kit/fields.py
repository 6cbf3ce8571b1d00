"""A field to type in, and a list to scroll and choose from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas, Spot
from game.ui.kit.editing import TypedText
from game.ui.kit.page import Page, Scroll
from game.ui.kit.theme import BODY, FAINT, INK, MUTED, RULE, SMALL, STRONG, TEXT


def text_field(
    canvas: Canvas, rect: FRect, entry: TypedText, placeholder: str = "", tip: str = ""
) -> None:
    """A click starts the typing. Until it stops, the screen hears no keys."""
    focused, inner = canvas.focus is entry, rect.inflate(-18, -4)
    caret = min(entry.caret, len(entry.text))
    shown = entry.text[:caret] + entry.composing + entry.text[caret:]

    def reach(letters: int) -> float:
        return canvas.measure(shown[:letters])

    ahead = reach(caret + len(entry.composing))
    left = inner.x - (max(0.0, ahead - inner.w + 2) if focused else 0)

    def click() -> None:
        if focused and canvas.pointer:
            x = canvas.pointer[0] - left
            entry.place(min(range(len(shown) + 1), key=lambda at: abs(reach(at) - x)))

    hovered = canvas.claim(Spot(rect, click, "" if focused else tip, entry, entry=entry))
    canvas.box(rect, INK, edge=TEXT if focused else MUTED if hovered else RULE)
    with canvas.clipped(inner.inflate(4, 0)):
        if focused:
            start, end = sorted(map(reach, entry.selection))
            canvas.fill(FRect(left + start, rect.centery - 10, end - start, 20), RULE)
            canvas.fill(FRect(left + ahead, rect.centery - 10, 1, 20), TEXT)
            composing = FRect(left + reach(caret), rect.centery + 9, ahead - reach(caret), 1)
            canvas.fill(composing, TEXT)
            canvas.caret = FRect(composing.x, rect.y, composing.w + 1, rect.h).clamp(rect)
        at, width = (left, rect.centery), None if focused else inner.w
        canvas.text(shown or placeholder, at, BODY, TEXT if shown else FAINT, width=width)


class ListItem(NamedTuple):
    label: str
    click: Action
    note: str = ""  # On the right.
    chosen: bool = False
    icon: str = ""
    tip: str = ""
    tag: object = None


def scrolling_list(
    canvas: Canvas, rect: FRect, rows: Sequence[ListItem], scroll: Scroll, row_height: float = 34
) -> None:
    page = Page(canvas, rect.w)
    for row in rows:
        page.add(row_height, _row_painter(canvas, row))
    page.draw(rect, scroll)


def _row_painter(canvas: Canvas, row: ListItem) -> Callable[[FRect], None]:
    def paint(rect: FRect) -> None:
        rect = rect.inflate(0, -2)
        hovered = canvas.spot(rect, row.click, row.tip, row.tag or row.label)
        if row.chosen or hovered:
            canvas.box(rect, TEXT if row.chosen else theme.RAISED)
        ink, quiet = (INK, RULE) if row.chosen else (TEXT, MUTED)
        x, y = rect.x + 10, rect.centery
        if row.icon:
            canvas.icon(row.icon, (x + 10, y), 20, ink)
            x += 28
        room = max(rect.w * 0.45, rect.right - x - canvas.measure(row.label, STRONG) - 30)
        used = canvas.text(row.note, (rect.right - 10, y), SMALL, quiet, 1, room)
        canvas.text(row.label, (x, y), STRONG, ink, width=rect.right - x - used - 18)

    return paint
