"""A match's report as a picture."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from game.simulation.report import Length, Rate, Report, caption, interval
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour
from game.wording import plural

SIZE = (1600, 1000)
_MARGIN = 24
_LABEL = 190
_MOST_ROWS = 16
_MOST_COLUMNS = 30


class _Row(NamedTuple):
    label: str
    share: float  # Of the full width.
    value: str
    colour: Colour
    whisker: Rate | None = None


def draw_chart(report: Report) -> pygame.Surface:
    canvas = Canvas(pygame.Surface(SIZE))
    canvas.surface.fill(theme.INK)
    width = canvas.rect.w - 2 * _MARGIN
    canvas.text(report.title, (_MARGIN, 36), theme.TITLE, theme.BRIGHT, width=width)
    canvas.text(caption(report), (_MARGIN, 68), theme.BODY, theme.MUTED, width=width)
    half, third = (width - _MARGIN) / 2, (width - 2 * _MARGIN) / 3
    top = [FRect(_MARGIN + n * (half + _MARGIN), 96, half, 270) for n in range(2)]
    y = top[0].bottom + _MARGIN
    height = canvas.rect.h - y - _MARGIN
    low = [FRect(_MARGIN + n * (third + _MARGIN), y, third, height) for n in range(3)]
    _bars(canvas, top[0], "Wins, with 95% intervals", _wins(report))
    _lengths(canvas, top[1], report.length)
    _bars(canvas, low[0], "Down or dead at the end", _casualties(report))
    figures = [(f.name, f.hits, f.attacks, theme.side_colour(f.side)) for f in report.figures]
    _bars(canvas, low[1], "Hits by figure", _hits(figures))
    weapons = [(w.name, w.hits, w.attacks, theme.GOAL) for w in report.weapons]
    _bars(canvas, low[2], "Hits by weapon", _hits(weapons))
    return canvas.surface


def _wins(report: Report) -> list[_Row]:
    players = report.lettered_players
    labels, rates = (*players, *report.sides), (*report.win_rate, *report.side_win_rate)
    colours = (*[theme.MUTED] * len(players), *map(theme.side_colour, range(len(report.sides))))
    return [
        _Row(label, rate.rate, interval(rate), colour, rate)
        for label, rate, colour in zip(labels, rates, colours, strict=True)
    ]


def _casualties(report: Report) -> list[_Row]:
    shares = [(figure, figure.casualties / figure.fielded) for figure in report.figures]
    return [_Row(f.name, share, f"{share:.0%}", theme.side_colour(f.side)) for f, share in shares]


def _hits(scores: Sequence[tuple[str, int, int, Colour]]) -> list[_Row]:
    most = max((hits for _, hits, _, _ in scores), default=0) or 1
    return [
        _Row(name, hits / most, f"{hits:,} of {attacks:,}", colour)
        for name, hits, attacks, colour in scores
    ]


def _panel(canvas: Canvas, rect: FRect, heading: str) -> FRect:
    canvas.box(rect, theme.PANEL)
    canvas.text(heading, (rect.x + 16, rect.y + 26), theme.HEADING, width=rect.w - 32)
    return FRect(rect.x + 16, rect.y + 52, rect.w - 32, rect.h - 68)


def _bars(canvas: Canvas, rect: FRect, heading: str, rows: list[_Row]) -> None:
    if len(rows) > _MOST_ROWS:
        heading += f": top {_MOST_ROWS} of {len(rows)}"
        rows = sorted(rows, key=lambda row: -row.share)[:_MOST_ROWS]
    room = _panel(canvas, rect, heading)
    label = min(_LABEL, room.w / 3)
    value = max((canvas.measure(row.value) for row in rows), default=0) + 16
    pitch = min(48, room.h / max(1, len(rows)))
    for number, row in enumerate(rows):
        y = room.y + (number + 0.5) * pitch
        track = FRect(room.x + label, y - pitch * 0.28, room.w - label - value, pitch * 0.56)
        canvas.text(row.label, (room.x, y), width=label - 8)
        canvas.fill(track, theme.RAISED)
        canvas.fill(FRect(track.topleft, (track.w * row.share, track.h)), row.colour)
        canvas.text(row.value, (room.right, y), align=1)
        if row.whisker:
            left, right = (track.x + track.w * end for end in (row.whisker.low, row.whisker.high))
            canvas.fill(FRect(left, y - 1, right - left, 2), theme.BRIGHT)
            for x in (left, right):
                canvas.fill(FRect(x - 1, y - 7, 2, 14), theme.BRIGHT)


def _lengths(canvas: Canvas, rect: FRect, length: Length) -> None:
    room = _panel(canvas, rect, f"Length: median {plural(length.median, length.unit)}")
    step = math.ceil((length.max - length.min + 1) / _MOST_COLUMNS)
    columns = Counter[int]()
    for ticks, battles in length.counts:
        columns[(ticks - length.min) // step] += battles
    count, tallest = (length.max - length.min) // step + 1, max(columns.values(), default=1)
    pitch, floor = room.w / max(count, 8), room.bottom - 22
    for column in range(count):
        x, height = room.x + column * pitch, (room.h - 44) * columns[column] / tallest
        canvas.fill(FRect(x + 1, floor - height, pitch - 2, height), theme.MUTED)
        if columns[column] == tallest:
            canvas.text(
                f"{tallest:,}", (x + pitch / 2, floor - height - 11), theme.SMALL, align=0.5
            )
        if column % math.ceil(count / 10) == 0:
            start = str(length.min + column * step)
            canvas.text(start, (x + pitch / 2, floor + 14), theme.SMALL, theme.MUTED, 0.5)
    canvas.fill(FRect(room.x, floor, room.w, 1), theme.RULE)
