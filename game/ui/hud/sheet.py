"""A figure at a glance, and its whole sheet."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.protocol.sheet import Sheet
from game.protocol.view import Badge, FigureView, Meter, Standing, View
from game.ui.hud import body
from game.ui.hud.cards import Rulebook
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page
from game.ui.kit.theme import BRIGHT, LABEL, MUTED, SMALL
from game.ui.people.portraits import draw_face

_METER_ROW, _BADGE_ROW = 19, 24
_MOST_PIPS = 12


def write_portrait(page: Page, figure: FigureView, status: str) -> None:
    canvas = page.canvas

    def paint(rect: FRect) -> None:
        draw_face(canvas, figure, (rect.x + 27, rect.y + 29), 29)
        x, room = rect.x + 64, rect.w - 64
        canvas.text(figure.name, (x, rect.y + 10), theme.HEADING, BRIGHT, width=room)
        role = " · ".join(part for part in (figure.look.role, figure.look.weapon) if part)
        canvas.text(role, (x, rect.y + 31), SMALL, MUTED, width=room)
        canvas.text(status, (x, rect.y + 49), LABEL, theme.side_colour(figure.side), width=room)
        canvas.spot(rect, tip=f"{figure.name}\n{role}\n{status}")

    page.add(62, paint)


def write_condition(page: Page, figure: FigureView, rules: Rulebook) -> None:
    for meter in figure.look.meters:
        page.add(_METER_ROW, partial(draw_meter, page.canvas, meter, rules))
    rows: list[list[Badge]] = []
    room = 0.0
    for badge in figure.look.badges:
        width = widgets.chip_width(page.canvas, badge.text, badge.icon) + 4
        if width > room:
            rows.append([])
            room = page.width
        rows[-1].append(badge)
        room -= width
    for row in rows:
        page.add(_BADGE_ROW, partial(_draw_badges, page.canvas, row, rules))


def spare_height(figure: FigureView, view: View) -> float:
    """What to leave under a condition, so that what follows is level for the whole side."""
    side = (each for each in (figure, *view.figures) if each.side == figure.side)
    meters = max(len(each.look.meters) for each in side) - len(figure.look.meters)
    return meters * _METER_ROW + (not figure.look.badges) * _BADGE_ROW


def draw_meter(canvas: Canvas, meter: Meter, rules: Rulebook, rect: FRect) -> None:
    canvas.spot(rect, rules.link(meter.rule), meter.name)
    canvas.text(meter.name, rect.midleft, SMALL, MUTED, width=92)
    amount = f"{round(meter.value, 1):g} / {round(meter.maximum, 1):g}"
    used = max(54.0, canvas.text(amount, rect.midright, LABEL, theme.TEXT, 1)) + 8
    track = FRect(rect.x + 96, rect.centery - 4, rect.w - 96 - used, 8)
    if not meter.pips or meter.maximum > _MOST_PIPS:
        widgets.gauge(canvas, track, meter.value / meter.maximum if meter.maximum else 0)
        return
    for pip in range(int(max(meter.maximum, meter.value))):
        at = track.x + 5 + pip * min(14.0, track.w / max(1, meter.maximum)), track.centery
        held = pip < meter.value
        fill = BRIGHT if held and not meter.hollow else theme.INK
        canvas.disc(at, 5, fill, BRIGHT if held else theme.RULE, 1.5)


def _draw_badges(canvas: Canvas, badges: list[Badge], rules: Rulebook, rect: FRect) -> None:
    x = rect.x
    for badge in badges:
        colour = theme.HARM_TEXT if badge.harmful else theme.TEXT
        text = canvas.shorten(
            badge.text, LABEL, rect.w - widgets.chip_width(canvas, "", badge.icon)
        )
        chip = widgets.chip(canvas, text, (x, rect.centery), colour, align=0, icon=badge.icon)
        canvas.spot(chip, rules.link(badge.rule), "" if text == badge.text else badge.text)
        x = chip.right + 4


def write_standing(page: Page, standing: Standing, choose: Callable[[str], object]) -> None:
    def paint(number: int, rect: FRect) -> None:
        choice = standing.choices[number]
        click = None if choice.disabled else partial(choose, choice.id)
        if page.canvas.spot(rect, click, choice.disabled or choice.hint, (standing.id, choice.id)):
            page.canvas.box(rect.inflate(8, 0), theme.RAISED, 4)
        chosen = choice.id == standing.value
        colour = BRIGHT if chosen else theme.FAINT if choice.disabled else MUTED
        icon = "radiobox_marked" if chosen else "radiobox_blank"
        page.canvas.icon(icon, (rect.x + 8, rect.centery), 17, colour)
        page.canvas.text(
            choice.label, (rect.x + 22, rect.centery), SMALL, colour, width=rect.w - 22
        )

    page.heading(standing.label)
    for number in range(len(standing.choices)):
        page.add(21, partial(paint, number))


def write_sheet(page: Page, figure: FigureView, sheet: Sheet, rules: Rulebook) -> None:
    if sheet.parts:
        page.heading("Armour and wounds")
        page.add(body.HEIGHT, partial(body.draw_body, page.canvas, sheet.parts, figure.look.body))
    for section in sheet.sections:
        page.heading(section.title)
        for row in section.rows:
            page.row(row.name, row.value, rules.link(row.rule))
