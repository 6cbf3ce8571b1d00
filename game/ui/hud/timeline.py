"""The timeline: a lane for each figure on the ruleset's own clock."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from msgspec.structs import replace
from pygame import FRect

from game.protocol.decision import FigureId
from game.protocol.forecast import FirstStrike, Forecast
from game.protocol.timeline import Bar, Column, Lane, Link, Timeline
from game.protocol.view import FigureView, View
from game.ui.hud.lanes import LanePainter, Pointing, marks_of
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Scroll
from game.ui.kit.retained import Retained
from game.ui.kit.theme import BRIGHT, FAINT, INK, LABEL, MUTED, SMALL, TEXT, fade, mix
from game.ui.people.portraits import draw_face

__all__ = ["Pointing", "TimelinePanel", "height_for"]

HEADER = 38
LANE = 18  # The least that holds a line of text. Thinner lanes put their names in two columns.
_THINNEST, _THICKEST = 9, 30
_NAMES, _HEADING_ROOM = 112, 72

_Row = tuple[Lane, FigureView, FRect]
_BREAK = re.compile(r"[,:] | at ")


def height_for(lanes: int, window_height: float) -> float:
    """Roomy lanes if they are few. Over a quarter of the window only if that keeps their words."""
    lettered, usual = HEADER + 6 + lanes * (LANE - 2), window_height * 0.262
    most = max(usual, lettered) if lettered <= window_height * 0.31 else usual
    return min(HEADER + 6 + max(2, lanes) * (LANE + 4), most)


def _wordings(label: str) -> list[str]:
    """Shorter by a clause each time, down to nothing."""
    return [label, *reversed([label[: cut.start()] for cut in _BREAK.finditer(label)]), ""]


def _bars_of(figure: FigureView, ghost: Forecast | None) -> list[Bar]:
    return [bar for bar in ghost.bars if bar.figure == figure.id] if ghost else []


@dataclass
class TimelinePanel:
    canvas: Canvas
    rect: FRect
    timeline: Timeline
    view: View
    now: float
    scroll: Scroll
    actor: FigureId | None = None
    lit: Collection[FigureId | None] = ()
    ghost: Forecast | None = None
    # All the lanes, and the one whose words are moved aside by the ghost of a blow.
    kept: tuple[Retained, Retained] | None = None

    def draw(self) -> None:
        canvas, rect = self.canvas, self.rect
        if not self.timeline.columns:
            canvas.fill(rect, theme.PANEL)
            return
        self._now = self.now + (self.timeline.lead if self.now == self.timeline.now else 0)
        self._lay_out()
        with canvas.clipped(rect):
            if self.kept:
                self._draw_kept(*self.kept)
            else:
                self._draw_lanes(self._rows, self.ghost)
            for _, figure, row in self._rows:
                if figure.id in self.lit and figure.id != self.actor:
                    canvas.fill(row, fade(theme.side_colour(figure.side), 0.12))
            if self.ghost:
                with canvas.clipped(self._field):
                    self._draw_ghost(self.ghost)
            self._draw_now()

    def _draw_kept(self, whole: Retained, strip: Retained) -> None:
        canvas, shows = self.canvas, self._shows()
        whole.draw(canvas, self.rect, shows, partial(self._draw_lanes, self._rows, None))
        blows = [bar for bar in self.ghost.bars if bar.kind == "attack"] if self.ghost else []
        struck = [row for blow in blows if (row := self._row(blow.figure))]
        if struck:
            area, spots = struck[0].unionall(struck).inflate(0, LANE), len(canvas.spots)
            rows = [each for each in self._rows if each[2].colliderect(area.inflate(0, LANE))]
            with canvas.clipped(area):
                paint = partial(self._draw_lanes, rows, self.ghost)
                strip.draw(canvas, area.clip(self.rect), (shows, blows), paint)
            del canvas.spots[spots:]  # They have been claimed already.

    def _shows(self) -> object:
        """All that `_draw_lanes` reads, but for the ghost."""
        ruler = replace(self.timeline, lanes=())
        return ruler, self._rows, id(self.scroll), self._hidden, self._now, self.actor

    def _draw_lanes(self, rows: Sequence[_Row], ghost: Forecast | None) -> None:
        canvas, rect = self.canvas, self.rect
        canvas.fill(rect, theme.PANEL)
        if self._hidden:
            canvas.spot(rect, scroll=self.scroll.roll)
            canvas.text(f"{self._hidden} more: scroll", (rect.x + 12, rect.y + 28), SMALL, MUTED)
        self._draw_ruler()
        words: list[FRect] = []
        for lane, figure, row in rows:
            self._draw_name(figure, row)
            with canvas.clipped(self._field):
                painter = self._bars(figure, row)
                painter.draw(lane, _bars_of(figure, ghost))
                words += painter.words
        with canvas.clipped(self._field):
            for link in self.timeline.links:
                self._draw_link(link, words)
            self._dim_past()
            for lane, _, row in self._rows:
                self._label_links(lane, row)
        self._draw_headings(self._draw_milestones())

    def _draw_milestones(self) -> list[FRect]:
        """Flags on the ruler. The first beyond it stands at its end, and its tip has the rest."""
        canvas, field, flags = self.canvas, self._field, self.timeline.milestones
        last, right, top = self.timeline.columns[-1].tick, field.right, self.rect.y
        within = [each for each in flags if each.tick <= last]
        later, flown = flags[len(within) :], []
        for each in reversed([*within, *later[:1]]):
            tips = [f"{due.label} in {due.when}" for due in (later if each in later else [each])]
            text, x = (tips[0], right) if each in later else (each.label, self._x(each.tick))
            width = canvas.measure(text, SMALL) + 30
            # It flies to the left, clear of any heading that begins there.
            flag = FRect(max(field.x, min(x + 1, right) - width), top + 1, width, 19)
            if flag.right <= right:
                canvas.box(flag, theme.RAISED, 4, MUTED)
                canvas.icon(each.icon, (flag.x + 12, flag.centery), 15)
                canvas.text(text, (flag.x + 23, flag.centery), SMALL, TEXT)
                canvas.spot(flag, tip="\n".join(tips))
                right = flag.x - 4
                flown.append(flag)
        return flown

    def _draw_headings(self, flags: Sequence[FRect]) -> None:
        """Each starts after any flag in its way, and loses clauses to stop short of the next."""
        for name, group in groupby(self.timeline.columns, lambda column: column.group):
            columns = list(group)
            x = self._x(columns[0].tick) + 6
            for flag in reversed(flags):
                if flag.x < x + _HEADING_ROOM and x < flag.right:
                    x = flag.right + 6
            ends = [self._x(columns[-1].tick + 1), *(flag.x for flag in flags if flag.right > x)]
            words = self.canvas.fullest(_wordings(name), SMALL, max(0, min(ends) - x - 2))
            self.canvas.text(words, (x, self.rect.y + 11), SMALL, MUTED)

    def _lay_out(self) -> None:
        rect, room = self.rect, self.rect.h - HEADER - 4
        known = {figure.id: figure for figure in self.view.figures}
        lanes = [(lane, known[lane.figure]) for lane in self.timeline.lanes if lane.figure in known]
        height = min(_THICKEST, max(_THINNEST, room / max(1, len(lanes))))
        self._thin = height < LANE - 2
        names = _NAMES * (1.6 if self._thin else 1)
        self._field = FRect(rect.x + names, rect.y + HEADER, rect.w - names - 10, room)
        self._step = self._field.w / len(self.timeline.columns)
        fits, first = max(1, int(room / height + 0.01)), 0
        self._hidden = max(0, len(lanes) - fits)
        if self._hidden:
            self.scroll.offset = min(max(0, self.scroll.offset), self._hidden * 20)
            first = int(self.scroll.offset / 20)
        shown = lanes[first : first + fits]
        acting = [pair for pair in lanes if pair[1].id == self.actor and pair not in shown]
        self._rows = [
            (lane, figure, FRect(rect.x, self._field.y + number * height, rect.w - 10, height))
            for number, (lane, figure) in enumerate([*acting, *shown][:fits])
        ]

    def _x(self, tick: float) -> float:
        return self._field.x + (tick - self.timeline.columns[0].tick) * self._step

    def _row(self, figure: FigureId) -> FRect | None:
        return next((row for lane, _, row in self._rows if lane.figure == figure), None)

    def _draw_ruler(self) -> None:
        canvas, field, top = self.canvas, self._field, self.rect.y
        canvas.text(f"{self.timeline.unit}s".upper(), (self.rect.x + 12, top + 12), LABEL, MUTED)
        canvas.fill(field, mix(INK, theme.PANEL, 0.35))
        if present := self._present():
            x, width = self._x(present[0].tick), len(present) * self._step
            canvas.fill(FRect(x, field.y, width, field.h), theme.RAISED)
            canvas.box(FRect(x, top + 20, width, 18), BRIGHT, 4)
            if not present[0].label:
                canvas.text("now", (x + width / 2, top + 29), LABEL, INK, 0.5, width)
        for column in self.timeline.columns:
            x, current = self._x(column.tick), column in present
            canvas.fill(FRect(x, field.y, 1, field.h), theme.RAISED)
            label = f"{column.label} {column.note}".strip()
            if canvas.measure(label, LABEL) > self._step - 4:
                label = column.label
            colour = INK if current else FAINT if column.tick < self._now else TEXT
            canvas.text(label, (x + self._step / 2, top + 29), LABEL, colour, 0.5, self._step)
            if column.note:
                canvas.spot(FRect(x, top + 20, self._step, 18), tip=column.note)
        for each in self.timeline.milestones:
            if each.tick <= self.timeline.columns[-1].tick:
                canvas.fill(
                    FRect(self._x(each.tick) - 1, top + 18, 2, field.bottom - top - 18), MUTED
                )
        for _, group in groupby(self.timeline.columns, lambda column: column.group):
            x = self._x(next(group).tick)
            canvas.fill(FRect(x, top + 4, 1, field.bottom - top - 4), FAINT)

    def _present(self) -> list[Column]:
        """The column that is now. Columns with no labels are one phase, and light up together."""
        columns = self.timeline.columns
        found = [column for column in columns if column.tick == math.floor(self._now)]
        if found and not found[0].label:
            return [column for column in columns if column.group == found[0].group]
        return found

    def _draw_name(self, figure: FigureView, row: FRect) -> None:
        canvas, acting = self.canvas, figure.id == self.actor
        canvas.spot(row, tag=Pointing(figure.id))
        if acting:
            canvas.fill(row, fade(theme.side_colour(figure.side), 0.2))
        x, room = row.x + 16, _NAMES - 32.0
        if self._thin:
            room = _NAMES * 0.8 - 28
            x += _NAMES * 0.8 * (round((row.y - self._field.y) / row.h) % 2) - 4
        draw_face(canvas, figure, (x, row.centery), min(11, max(7, row.h * 0.45)))
        colour = BRIGHT if acting else FAINT if figure.state != "up" else mix(TEXT, MUTED, 0.4)
        at = x + 13, row.centery
        canvas.text(figure.name, at, LABEL if acting else SMALL, colour, width=room)

    def _bars(self, figure: FigureView, row: FRect) -> LanePainter:
        return LanePainter(self.canvas, figure, row, self._field, self._x, self._now)

    def _draw_link(self, link: Link, words: Sequence[FRect] = ()) -> None:
        """It passes behind the words that it would strike out."""
        source, target = self._row(link.source), self._row(link.target)
        if not source or not target:
            return
        start, end = (self._x(link.start), source.centery), (self._x(link.end), target.centery)
        bend = (end[0], start[1] - (8 if source is target else 0))
        curve = [
            shapes.between(shapes.between(start, bend, t), shapes.between(bend, end, t), t)
            for t in (step / 32 for step in range(33))
        ]
        for clear, run in groupby(curve, lambda at: FRect(at, (1, 1)).collidelist(words) < 0):
            if clear:
                self.canvas.line([*run], theme.HARM_TEXT, 1.6)
        self.canvas.disc(start, 2.5, theme.HARM_TEXT)
        self.canvas.disc(end, 5, theme.HARM, INK)
        self.canvas.spot(FRect(end, (0, 0)).inflate(14, 14), tip=link.label)

    def _label_links(self, lane: Lane, row: FRect) -> None:
        """Between the last to land in this lane and what comes next. A tip has each whole."""
        links = [link for link in self.timeline.links if link.target == lane.figure and link.label]
        x = max((self._x(link.end) for link in links), default=0) + 9
        coming = (self._x(start) for start, end in marks_of(lane) if self._x(end) > x + 4)
        room = (min([self._field.right, *coming]) - x) / max(1, len(links))
        labels = [self.canvas.fullest(_wordings(link.label), SMALL, room - 15) for link in links]
        for link, label in zip(links, labels, strict=True) if all(labels) else ():
            width = self.canvas.measure(label, SMALL) + 12
            place = FRect(x, row.centery - 9, width, 18)
            self.canvas.box(place, INK, 9, mix(INK, theme.HARM, 0.5))
            self.canvas.text(label, place.center, SMALL, theme.HARM_TEXT, 0.5)
            self.canvas.spot(place, tip=link.label)
            x += width + 3

    def _dim_past(self) -> None:
        past = self._field.copy()
        past.w = max(0.0, self._x(self._now) - past.x)
        self.canvas.fill(past, fade(INK, 0.45))

    def _draw_ghost(self, ghost: Forecast) -> None:
        if ghost.done_at is not None:
            # Down through every lane, to compare with what the others will be doing by then.
            column = FRect(self._x(ghost.done_at), self._field.y, self._step + 1, self._field.h)
            self.canvas.box(column.clip(self._field), fade(BRIGHT, 0.07), 3, fade(BRIGHT, 0.55))
        for lane, figure, row in self._rows:
            if bars := _bars_of(figure, ghost):
                self._bars(figure, row).draw_ghost(lane, bars)
        if ghost.first_strike:
            self._draw_first_strike(ghost.first_strike)

    def _draw_first_strike(self, first: FirstStrike) -> None:
        """A hollow diamond, as it is only what the enemy could do."""
        if first.enemy is None or (row := self._row(first.enemy)) is None:
            return
        centre, size = (self._x(first.at), row.centery), max(7.0, min(10.0, row.h * 0.5))
        colour = MUTED if first.precedence == "after" else theme.HARM_TEXT
        for radius, fill in ((size + 2, INK), (size, colour), (size - 3.5, INK)):
            self.canvas.polygon(shapes.arc(centre, radius, 0, 270, 3), fill)

    def _draw_now(self) -> None:
        x = min(max(self._x(self._now), self._field.x), self._field.right)
        self.canvas.fill(FRect(x - 1, self._field.y - 4, 2, self._field.h + 4), BRIGHT)
