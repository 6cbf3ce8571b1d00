"""One job on offer: what it is, what it risks and what it brings."""

from functools import partial

from pygame import FRect

from game.campaign.views import JobView, NemesisView
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.people.portraits import draw_face

_PADDING = 14
_BAD_ODDS = 1.15


def job_page(canvas: Canvas, job: JobView, width: float) -> Page:
    page = Page(canvas, width - 2 * _PADDING)
    page.text(job.title, theme.HEADING, theme.BRIGHT)
    page.text(f"{job.kind} · {job.days}", theme.LABEL, theme.MUTED)
    page.gap()
    page.text(job.text)
    page.heading("Against")
    page.text(job.enemy)
    if job.leader:
        _write_leader(page, job.leader)
    page.add(26, partial(_draw_odds, canvas, job))
    if job.rewards:
        page.heading("Brings")
    for reward in job.rewards:
        page.text(reward, theme.LABEL, theme.GOAL)
    page.gap()
    page.text(job.stakes, colour=theme.MUTED)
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
    words = Page(page.canvas, page.width - 52)
    words.text(leader.name, theme.LABEL, theme.side_colour(1))
    words.text(leader.text, colour=theme.MUTED)

    def paint(rect: FRect) -> None:
        draw_face(page.canvas, leader.figure, (rect.x + 21, rect.y + 27), 21)
        words.draw(FRect(rect.x + 52, rect.y + 6, words.width, words.height))

    page.add(max(44, words.height) + 8, paint)


def _draw_odds(canvas: Canvas, job: JobView, rect: FRect) -> None:
    colour = theme.HARM_TEXT if job.danger > _BAD_ODDS else theme.TEXT
    canvas.spot(
        rect,
        tip=f"{job.odds}\nThe enemy is worth {job.danger:.0%} of the squad that is going.",
    )
    used = canvas.text(job.odds, rect.midleft, theme.LABEL, colour, width=rect.w * 0.7)
    left = rect.x + max(used + 10, rect.w * 0.5)
    track = FRect(left, rect.centery - 4, rect.right - left, 8)
    widgets.gauge(canvas, track, 1 / (1 + job.danger), colour)
