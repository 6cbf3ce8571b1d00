"""The log, newest last. A line opens to its dice and its parts, and they to their rules."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, islice

from pygame import FRect

from game.protocol import events as ev
from game.protocol.forecast import percent
from game.protocol.view import View
from game.ui.hud.cards import Rulebook, write_modifiers
from game.ui.hud.log_lines import LogLine, has_fallen
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.kit.theme import BRIGHT, LABEL, MUTED, SMALL
from game.wording import listed

_DEPTH = 60  # Lines laid out at a time.
_DICE_ROOM = 120
_INDENT = 14
_OURS, _THEIRS = "OURS", "ENEMY"

_Whose = Callable[[LogLine], str]


class LogPanel:
    def __init__(self) -> None:
        self._scroll = Scroll()
        self._opened: set[int] = set()
        self._depth = _DEPTH
        self._newest: LogLine | None = None
        self._resting: float | None = None  # The offset, for as long as it keeps to the end.

    def draw(
        self,
        canvas: Canvas,
        rect: FRect,
        lines: Iterator[LogLine],
        when: Callable[[int], str],
        rules: Rulebook,
        view: View,
        impartial: bool = False,
    ) -> None:
        """An `impartial` reader has no side, and is told whose each casualty is by name."""
        page, recent = Page(canvas, rect.w), list(islice(lines, self._depth))
        if next(lines, None):
            page.add(28, partial(widgets.button, canvas, label="Earlier", click=self._go_back))
        for time, group in groupby(reversed(recent), lambda entry: when(entry.event.tick)):
            page.heading(time)
            for entry in group:
                self._write(page, entry, rules, partial(_whose, view, impartial))
        if not recent:
            page.gap()
            page.text("Nothing has happened yet.", SMALL, MUTED)
        elif recent[0] != self._newest or self._scroll.offset == self._resting:
            self._newest = recent[0]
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

    def _write(
        self, page: Page, entry: LogLine, rules: Rulebook, whose: _Whose, indent: float = 0
    ) -> None:
        self._write_line(page, entry, rules, whose(entry), indent)
        if entry.index in self._opened:
            page.text(entry.detail, SMALL, BRIGHT)
            _write_dice(page, entry, rules)
            for part in entry.parts:
                self._write(page, part, rules, whose, _INDENT)

    def _write_line(
        self, page: Page, entry: LogLine, rules: Rulebook, whose: str, indent: float
    ) -> None:
        canvas, opened, ours = page.canvas, entry.index in self._opened, whose == _OURS
        style = LABEL if ours else SMALL
        fate = "DOWN" if has_fallen(entry.event) else "HIT"
        fate = entry.event.state.upper() if isinstance(entry.event, ev.NerveChanged) else fate
        text = f"{whose} {fate} · {entry.text}" if whose else entry.text
        lines = canvas.wrap(text, style, page.width - 20 - indent)
        opens = bool(entry.dice or entry.parts or entry.detail or rules.link(entry.event.rule))
        quiet = isinstance(entry.event, ev.Moved) and not entry.event.text
        ink = theme.HARM_TEXT if ours else BRIGHT if whose else MUTED if quiet else theme.TEXT

        def paint(rect: FRect) -> None:
            toggle = partial(self._toggle, entry, canvas.rect.bottom - rect.bottom)
            if opens and (canvas.spot(rect, toggle, tag=entry) or opened):
                canvas.box(rect.inflate(8, 0), theme.RAISED, 4)
            if ours:
                canvas.box(FRect(rect.x - 5, rect.y + 2, 3, rect.h - 4), theme.HARM, 1)
            if opens:
                shut = "dice_5" if entry.dice and not entry.parts else "chevron_right"
                icon = "chevron_down" if opened else shut
                canvas.icon(icon, (rect.x + indent + 7, rect.y + 11), 15, MUTED)
            for number, line in enumerate(lines):
                at = rect.x + indent + 20, rect.y + 11 + number * SMALL.leading
                canvas.text(line, at, style, ink)

        page.add(len(lines) * SMALL.leading + 4, paint)


def _whose(view: View, impartial: bool, entry: LogLine) -> str:
    """The word that begins a line about casualties."""
    sides = [figure.side for figure in map(view.figure, entry.casualties) if figure]
    if not impartial and any(view.allied(side, view.side) for side in sides):
        return _OURS
    if not impartial and any(view.hostile(side, view.side) for side in sides):
        return _THEIRS
    return listed(dict.fromkeys(view.sides[side].upper() for side in sides))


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
