"""Banners for what a scenario's script says. They stay until the side has had its turn."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import takewhile

from pygame import FRect

from game.protocol.events import AnyEvent, Said
from game.protocol.seat import Seat
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.theme import INK, STRONG, fade

_MOST_SHOWN = 3
_WIDEST = 640


class Announcements:
    """How far each side has read its log."""

    def __init__(self) -> None:
        self._read: dict[int, int] = {}

    def begin(self, seat: Seat) -> None:
        """On loading, what was said in the last tick or two is said again."""
        recent = bisect_left(seat.log, seat.view.tick - 1, key=lambda event: event.tick)
        self._read[seat.side] = min(self._read.get(seat.side, recent), len(seat.log))

    def unread(self, seat: Seat, shown: int) -> list[str]:
        return said_in(seat.log[self._read[seat.side] : shown])

    def mark_read(self, side: int, length: int) -> None:
        self._read[side] = length


def said_lately(log: Sequence[AnyEvent], tick: int) -> list[str]:
    """In this tick or the last, for a replay."""
    return said_in([*takewhile(lambda event: tick - 1 <= event.tick <= tick, reversed(log))][::-1])


def said_in(events: Sequence[AnyEvent]) -> list[str]:
    return [event.text for event in events if isinstance(event, Said)]


def draw_announcements(
    canvas: Canvas, port: FRect, texts: Sequence[str], dismiss: Action | None = None
) -> None:
    """The latest few, under whatever banner is at the top."""
    middle = FRect(port.centerx - 1, port.y, 2, 40)
    top = max((r.bottom for r in canvas.floating if r.colliderect(middle)), default=port.y + 2) + 6
    if earlier := len(texts[:-_MOST_SHOWN]):
        texts = f"And {earlier} before these, in the log.", *texts[-_MOST_SHOWN:]
    for text in texts:
        lines = canvas.wrap(text, STRONG, min(_WIDEST, port.w - 100))
        width = max(canvas.measure(line, STRONG) for line in lines) + (76 if dismiss else 52)
        rect = FRect(port.centerx - width / 2, top, width, 11 + STRONG.leading * len(lines))
        canvas.box(rect, fade(INK, 0.92), 8, theme.BRIGHT)
        canvas.spot(rect, dismiss, tag="announcement")
        canvas.floating.append(rect)
        canvas.icon("bullhorn", (rect.x + 19, rect.centery), 20, theme.GOAL)
        for number, line in enumerate(lines):
            canvas.text(line, (rect.x + 36, rect.y + 16 + number * STRONG.leading), STRONG)
        if dismiss:
            canvas.icon("close", (rect.right - 17, rect.centery), 16, theme.MUTED)
        top = rect.bottom + 4
