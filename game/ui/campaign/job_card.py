"""One job on offer: what it is, what it risks and what it brings."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.campaign.numbers import NUMBERS
from game.campaign.views import JobView, NemesisView
from game.protocol.view import FigureView
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.people.portraits import draw_face

_PADDING = 14
_FACE, _SKULL = 17, 18
_GRAVE = 4  # The threat that is shown as harm.


def job_page(canvas: Canvas, job: JobView, width: float) -> Page:
    page = Page(canvas, width - 2 * _PADDING)
    page.text(job.title, theme.HEADING, theme.BRIGHT)
    page.text(f"{job.kind} · {job.days}", theme.LABEL, theme.MUTED)
    page.add(26, partial(_draw_odds, canvas, job))
    page.text(job.text)
    page.heading("Against")
    if job.troops:
        page.add(2 * _FACE + 6, partial(_draw_troops, canvas, job.troops))
    page.text(job.enemy, colour=theme.MUTED)
    if job.leader:
        _write_leader(page, job.leader)
    if job.rewards:
        page.heading("Brings")
    for reward in job.rewards:
        page.text(reward, theme.LABEL, theme.GOAL)
    page.text(job.refusal, theme.LABEL, theme.HARM_TEXT)
    return page


def card_height(page: Page) -> float:
    return page.height + 2 * _PADDING


def draw_job(
    canvas: Canvas, job: JobView, page: Page, rect: FRect, choose: Action, scroll: Scroll
) -> None:
    hovered = canvas.spot(rect, choose, tag=job.title)
    edge = theme.BRIGHT if job.chosen else theme.MUTED if hovered else theme.RULE
    canvas.box(rect, theme.RAISED if job.chosen else theme.PANEL, 10, edge, 2 if job.chosen else 1)
    page.draw(rect.inflate(-2 * _PADDING, -2 * _PADDING + 4), scroll)
    state = "Chosen" if job.chosen else "Suggested" if job.suggested else "Choose"
    mark = f"{job.number + 1} · {state}"
    colours = (theme.INK, theme.BRIGHT) if job.chosen else (theme.MUTED, theme.RAISED)
    widgets.chip(canvas, mark, (rect.right - 12, rect.y), *colours, align=1)


def _write_leader(page: Page, leader: NemesisView) -> None:
    page.gap(4)
    page.text(f"Led by {leader.name}. {leader.text}", colour=theme.side_colour(1))


def _draw_troops(canvas: Canvas, troops: Sequence[FigureView], rect: FRect) -> None:
    step = min(2 * _FACE + 4, (rect.w - 2 * _FACE) / max(1, len(troops) - 1))
    for number, figure in enumerate(troops):
        place = FRect(rect.x + number * step, rect.y + 1, 2 * _FACE, 2 * _FACE)
        draw_face(canvas, figure, place.center, _FACE)
        about = f"{figure.look.role} · {figure.look.weapon}".strip(" ·")
        canvas.spot(place, tip=f"{figure.name}\n{about}")


def _draw_odds(canvas: Canvas, job: JobView, rect: FRect) -> None:
    colour = theme.HARM_TEXT if job.threat >= _GRAVE else theme.TEXT
    for number in range(most := len(NUMBERS.odds)):
        at = rect.x + (number + 0.4) * _SKULL, rect.centery
        canvas.icon("skull", at, 17, colour if number < job.threat else theme.RULE)
    left = rect.x + most * _SKULL + 6
    canvas.text(job.odds, (left, rect.centery), theme.LABEL, colour, width=rect.right - left)
    worth = f"The enemy is worth {job.danger:.0%} of the squad that is going, for this mission."
    canvas.spot(rect, tip=f"{job.odds}\n{worth}")
