"""The camp's list of people: who goes, how they are, and what they have been through."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.campaign.campaign import Campaign
from game.campaign.views import CampView, PersonView
from game.ui.campaign.parts import Act, draw_deal, draw_person, write_deals
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page

_ROW, _TICK, _CARE = 60, 44, 54


def write_roster(
    page: Page, campaign: Campaign, view: CampView, act: Act, show: Callable[[PersonView], None]
) -> None:
    canvas = page.canvas
    page.add(34, partial(_draw_purse, canvas, view))
    page.heading(view.squad)
    for person in view.people:
        send = partial(act, campaign.send, person.id, not person.going)
        tend = partial(act, campaign.tend, person.id)
        page.add(_ROW, partial(_draw_row, canvas, person, partial(show, person), send, tend))
    if not view.hand_out.refusal:
        write_deals(page, [(view.hand_out, partial(act, campaign.hand_out), "Hand out")])


def _draw_purse(canvas: Canvas, view: CampView, rect: FRect) -> None:
    used = canvas.text(view.money, rect.midright, theme.HEADING, theme.GOAL, 1, rect.w * 0.55)
    canvas.text(view.day, rect.midleft, theme.STRONG, width=rect.w - used - 10)
    canvas.spot(rect, tip=f"{view.day}\n{view.calendar}")


def _draw_row(
    canvas: Canvas, person: PersonView, show: Action, send: Action, tend: Action, rect: FRect
) -> None:
    rect = rect.inflate(0, -4)
    own = FRect(rect.x + _TICK, rect.y, rect.w - _TICK, rect.h)
    hovered = canvas.spot(own, show, person.about and f"{person.name}\n{person.about}", person.name)
    if hovered or person.going:
        canvas.box(rect, theme.RULE if hovered else theme.RAISED)
    tick, deal = FRect(rect.x, rect.y, _TICK, rect.h), person.send
    lit = canvas.spot(tick, send, deal.refusal or deal.label if deal else "", ("Send", person.name))
    colour = theme.BRIGHT if lit or person.going else theme.FAINT
    box = "checkbox_marked" if person.going else "checkbox_blank_outline"
    canvas.icon(box, tick.center, 24, colour)
    draw_person(canvas, person, (own.x + 25, own.centery), 25)
    x, right = own.x + 60, own.right - 8
    if person.wounds:
        at, room = (right, own.y + 15), (right - x) * 0.7
        used = canvas.text(person.state, at, theme.SMALL, theme.HARM_TEXT, 1, room)
    else:
        used = _draw_tally(canvas, person, right, own.y + 15)
    canvas.text(
        person.name, (x, own.y + 15), theme.STRONG, theme.BRIGHT, width=right - x - used - 6
    )
    if person.tend:
        draw_deal(canvas, person.tend, tend, ("Care", person.name), _care_place(own), "Care")
        right -= _CARE + 4
    if person.short_of:
        canvas.icon("ammunition", (right - 8, own.y + 36), 16, theme.HARM_TEXT)
    about = f"{person.role} · {person.figure.look.weapon}".strip(" ·")
    room = right - x - 20 * bool(person.short_of)
    canvas.text(about, (x, own.y + 35), theme.SMALL, theme.MUTED, width=room)
    if person.health < 1:
        track = FRect(x, own.bottom - 8, right - x, 3)
        widgets.gauge(canvas, track, person.health, theme.HARM_TEXT)


def _care_place(row: FRect) -> FRect:
    return FRect(row.right - _CARE - 4, row.bottom - 29, _CARE, 26)


def _draw_tally(canvas: Canvas, person: PersonView, right: float, y: float) -> float:
    return canvas.text(person.tally * bool(person.record), (right, y), theme.SMALL, theme.MUTED, 1)
