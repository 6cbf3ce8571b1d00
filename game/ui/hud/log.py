"""The log, newest last. A line opens to its dice, and they to their rules."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby, islice

from pygame import FRect

from game.protocol import events as ev
from game.protocol.events import AnyEvent
from game.protocol.forecast import percent
from game.ui.hud.cards import Rulebook, write_modifiers
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.kit.theme import BRIGHT, LABEL, MUTED, SMALL

_DEPTH = 60  # Lines laid out at a time.
_DICE_ROOM = 120


@dataclass(frozen=True)
class LogLine:
    """A line of the log. `index` is its event's place there."""

    index: int
    event: AnyEvent
    dice: tuple[ev.Roll | ev.Draw, ...]

    @property
    def text(self) -> str:
        typed = any(roll.entered for roll in self.dice)
        return f"{self.event.text} (dice entered)" if typed else self.event.text


def entries(log: Sequence[AnyEvent], end: int) -> Iterator[LogLine]:
    """Backwards from `end`, so that a long battle costs no more than the lines on show."""
    for index in reversed(range(min(end, len(log)))):
        if log[index].text:
            start = index
            while start and not log[start - 1].text:
                start -= 1
            rolled = (
                each for each in log[start : index + 1] if isinstance(each, ev.Roll | ev.Draw)
            )
            yield LogLine(index, log[index], tuple(rolled))


class LogPanel:
    def __init__(self) -> None:
        self._scroll = Scroll()
        self._opened: set[int] = set()
        self._depth = _DEPTH
        self._newest: int | None = None
        self._resting: float | None = None  # The offset, for as long as it keeps to the end.

    def draw(
        self,
        canvas: Canvas,
        rect: FRect,
        lines: Iterator[LogLine],
        when: Callable[[int], str],
        rules: Rulebook,
    ) -> None:
        page, recent = Page(canvas, rect.w), list(islice(lines, self._depth))
        if next(lines, None):
            page.add(28, partial(widgets.button, canvas, label="Earlier", click=self._go_back))
        for time, group in groupby(reversed(recent), lambda entry: when(entry.event.tick)):
            page.heading(time)
            for entry in group:
                self._write_line(page, entry, rules)
                if entry.index in self._opened:
                    _write_dice(page, entry, rules)
        if not recent:
            page.gap()
            page.text("Nothing has happened yet.", SMALL, MUTED)
        elif recent[0].index != self._newest or self._scroll.offset == self._resting:
            self._newest = recent[0].index
            self._scroll.offset = self._resting = max(0.0, page.height - rect.h)
        page.draw(rect, self._scroll)

    def _go_back(self) -> None:
        self._depth += _DEPTH
        self._resting = None

    def _toggle(self, entry: LogLine, room_below: float) -> None:
        """The line stays under the mouse, unless its dice would then be out of sight."""
        self._opened ^= {entry.index}
        self._resting = None
        if entry.index in self._opened:
            self._scroll.offset += max(0.0, _DICE_ROOM - room_below)

    def _write_line(self, page: Page, entry: LogLine, rules: Rulebook) -> None:
        canvas, opened = page.canvas, entry.index in self._opened
        lines = canvas.wrap(entry.text, SMALL, page.width - 20)
        opens = bool(entry.dice or rules.link(entry.event.rule))
        grave = isinstance(entry.event, ev.Harmed | ev.Changed)

        def paint(rect: FRect) -> None:
            toggle = partial(self._toggle, entry, canvas.rect.bottom - rect.bottom)
            if opens and (canvas.spot(rect, toggle, tag=entry) or opened):
                canvas.box(rect.inflate(8, 0), theme.RAISED, 4)
            if opens:
                icon = "chevron_down" if opened else "dice_5" if entry.dice else "chevron_right"
                canvas.icon(icon, (rect.x + 7, rect.y + 11), 15, MUTED)
            for number, line in enumerate(lines):
                at = rect.x + 20, rect.y + 11 + number * SMALL.leading
                canvas.text(line, at, SMALL, theme.HARM_TEXT if grave else theme.TEXT)

        page.add(len(lines) * SMALL.leading + 4, paint)


def _write_dice(page: Page, entry: LogLine, rules: Rulebook) -> None:
    for roll in entry.dice:
        thrown = ", ".join(map(str, roll.dice)) + (" (entered)" if roll.entered else "")
        if isinstance(roll, ev.Roll):
            outcome = "success" if roll.success else "failure"
            page.row(roll.title, f"{thrown}: {outcome}", rules.link(roll.rule), BRIGHT, LABEL)
            page.row(roll.needs, percent(roll.chance), rules.link(roll.rule))
            write_modifiers(page, roll.modifiers, rules)
        else:
            page.row(roll.title, f"{thrown}: {roll.outcome}", rules.link(roll.rule), BRIGHT, LABEL)
        page.gap(4)
    if link := rules.link(entry.event.rule):
        page.row("Rule", rules.cards[entry.event.rule].title, link, theme.GOAL)
    page.gap()
