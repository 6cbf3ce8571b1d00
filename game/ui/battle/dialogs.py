"""The pages that open over a battle: rows of buttons, columns, and the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.protocol.view import Result, View
from game.review.report import verdict
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action
from game.ui.kit.page import Page
from game.ui.kit.theme import BODY, MUTED, SMALL
from game.ui.people.portraits import draw_face

_GUTTER = 6
_TOKEN_STEP = 52
_APART = 24


@dataclass(frozen=True)
class Item:
    label: str
    click: Action
    key: str = ""
    chief: bool = False
    tip: str = ""


def write_items(page: Page, items: Sequence[Item], columns: int = 1) -> None:
    for first in range(0, len(items), columns):
        page.gap()
        page.add(38, partial(_draw_row, page, items[first : first + columns]))


def write_columns(page: Page, columns: Sequence[Page], gutter: float) -> None:
    def paint(rect: FRect) -> None:
        for column in columns:
            column.draw(rect)
            rect = rect.move(column.width + gutter, 0)

    page.add(max((column.height for column in columns), default=0), paint)


def _draw_row(page: Page, items: Sequence[Item], rect: FRect) -> None:
    step = (rect.w + _GUTTER) / len(items)
    for number, item in enumerate(items):
        place = FRect(rect.x + number * step, rect.y, step - _GUTTER, rect.h)
        button = partial(widgets.button, page.canvas, place, item.label, item.click)
        button(key=item.key, chosen=item.chief, tip=item.tip)


def write_result(page: Page, result: Result, view: View, solo: bool) -> None:
    headline = verdict(result, view)
    if solo and result.winner is not None and view.side not in view.relations.neutral:
        headline = "Victory" if view.allied(result.winner, view.side) else "Defeat"
    page.text(headline, theme.DISPLAY if solo else theme.NUMERAL, theme.side_colour(result.winner))
    page.text(result.reason, BODY)
    page.text(view.clock, SMALL, MUTED)
    sides = sorted({figure.side for figure in view.figures})
    rosters = [Page(page.canvas, (page.width + _APART) / len(sides) - _APART) for _ in sides]
    for side, roster in zip(sides, rosters, strict=True):
        roster.heading(view.sides[side])
        roster.add(_TOKEN_STEP, partial(_draw_roster, page, view, side))
    write_columns(page, rosters, _APART)
    for line in result.story:
        page.gap(4)
        page.text(line, SMALL)
    page.gap(8)


def _draw_roster(page: Page, view: View, side: int, rect: FRect) -> None:
    figures = [figure for figure in view.figures if figure.side == side]
    step = min(_TOKEN_STEP, rect.w / max(1, len(figures)))
    for number, figure in enumerate(figures):
        place = FRect(rect.x + number * step, rect.y, step, rect.h)
        draw_face(page.canvas, figure, place.center, min(23, step * 0.46))
        page.canvas.spot(place, tip=f"{figure.name}\n{figure.look.role}")
