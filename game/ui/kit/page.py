"""Content that flows down a column, and can be measured before it is drawn."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas, Spot
from game.ui.kit.theme import LABEL, MUTED, SMALL, TEXT, Colour, Style

Painter = Callable[[FRect], object]


@dataclass
class Scroll:
    offset: float = 0.0

    def roll(self, notches: int) -> None:
        self.offset -= notches * 40


class Page:
    def __init__(self, canvas: Canvas, width: float) -> None:
        self.canvas, self.width = canvas, width
        self.height = 0.0
        self._blocks: list[tuple[float, float, Painter]] = []

    def add(self, height: float, paint: Painter) -> None:
        self._blocks.append((self.height, height, paint))
        self.height += height

    def gap(self, height: float = 6) -> None:
        self.height += height

    def text(self, text: str, style: Style = SMALL, colour: Colour = TEXT) -> None:
        if not text:
            return
        lines = self.canvas.wrap(text, style, self.width)

        def paint(rect: FRect) -> None:
            for number, line in enumerate(lines):
                y = rect.y + (number + 0.5) * style.leading
                self.canvas.text(line, (rect.x, y), style, colour, width=rect.w)

        self.add(len(lines) * style.leading, paint)

    def heading(self, text: str) -> None:
        def paint(rect: FRect) -> None:
            y = rect.bottom - 11
            used = self.canvas.text(text.upper(), (rect.x, y), LABEL, MUTED, width=rect.w) + 8
            self.canvas.fill(FRect(rect.x + used, y, max(0, rect.w - used), 1), theme.RULE)

        self.add(28, paint)

    def row(
        self,
        name: str,
        value: str,
        click: Action | None = None,
        colour: Colour = TEXT,
        style: Style = SMALL,
    ) -> None:
        """A name on the left and its value on the right. Either wraps if they will not both fit."""
        canvas, bold = self.canvas, Style(style.size, "Semibold")
        values = canvas.wrap(
            value, bold, max(self.width * 0.55, self.width - canvas.measure(name, style) - 12)
        )
        room = self.width - max(canvas.measure(line, bold) for line in values) - 8
        names = canvas.wrap(name, style, room)

        def paint(rect: FRect) -> None:
            if click and canvas.spot(rect, click, "Click for the rule"):
                canvas.box(rect.inflate(8, 0), theme.RULE, 4)
            for number, line in enumerate(names):
                at = rect.x, rect.y + (number + 0.5) * style.leading
                canvas.text(line, at, style, theme.mix(TEXT, MUTED, 0.4), width=room + 4)
            for number, line in enumerate(values):
                at = rect.right, rect.y + (number + 0.5) * style.leading
                canvas.text(line, at, bold, colour, 1)

        self.add(max(len(names), len(values)) * style.leading + 1, paint)

    def draw(self, rect: FRect, scroll: Scroll | None = None) -> None:
        """Whatever fits in `rect`, with a scroll bar beside it if there is more."""
        canvas, offset = self.canvas, 0.0
        if scroll and self.height > rect.h > 0:
            offset = scroll.offset = min(max(0.0, scroll.offset), self.height - rect.h)
            canvas.spot(rect, scroll=scroll.roll)
            share = rect.h / self.height
            thumb = FRect(rect.right + 5, rect.y + offset * share, 3, rect.h * share)
            canvas.box(thumb, theme.FAINT, 2)
        with canvas.clipped(rect.inflate(10, 0)):
            for top, height, paint in self._blocks:
                if offset - height < top < offset + rect.h:
                    paint(FRect(rect.x, rect.y + top - offset, self.width, height))


def dialog(page: Page, scroll: Scroll, close: Action) -> None:
    """Show a page in a box that takes the mouse from everything under it."""
    canvas, bounds = page.canvas, page.canvas.rect
    canvas.spots.clear()
    canvas.spot(canvas.rect, close)
    rect = FRect(0, 0, page.width + 56, min(page.height + 48, bounds.h - 16))
    rect.center = bounds.center
    canvas.box(rect, theme.PANEL, 12, theme.RULE)
    canvas.spot(rect)
    page.draw(rect.inflate(-56, -48), scroll)
    cross = FRect(rect.right - 28, rect.y + 4, 24, 24)
    # The keys have Esc, so the arrows need not stop here.
    pointed = canvas.claim(Spot(cross, close, "Close\nEsc", "Close", mouse_only=True))
    canvas.icon("close", cross.center, 20, theme.BRIGHT if pointed else MUTED)
