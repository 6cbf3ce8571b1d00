"""A force at a glance: its points against the budget, and a line for each figure."""

from pygame import FRect

from game.muster.forces import Company
from game.protocol.view import FigureView
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page
from game.ui.people.portraits import draw_face

LINE = 48
POINTS_HEIGHT = 42
_LINES_SHOWN = 7


def write_points(page: Page, company: Company, budget: int | None) -> None:
    canvas, points = page.canvas, company.points
    over = budget is not None and points > budget

    def paint(rect: FRect) -> None:
        y, colour = rect.y + 11, theme.HARM_TEXT if over else theme.TEXT
        canvas.text(f"{points:,} points", (rect.x, y), theme.STRONG, colour)
        if budget:
            left = f"{abs(budget - points):,} {'over' if over else 'left of'} {budget:,}"
            canvas.text(left, (rect.right, y), theme.SMALL, colour if over else theme.MUTED, 1)
            track = FRect(rect.x, rect.y + 25, rect.w, 6)
            widgets.gauge(canvas, track, points / budget, theme.HARM if over else theme.TEXT)

    page.add(POINTS_HEIGHT, paint)


def draw_line(
    canvas: Canvas,
    figure: FigureView,
    note: str,
    click: Action | None,
    chosen: bool,
    rect: FRect,
) -> None:
    rect = rect.inflate(0, -3)
    hovered = click is not None and canvas.spot(rect, click, tag=figure.name)
    if chosen or hovered:
        canvas.box(rect, theme.RAISED, edge=theme.TEXT if chosen else None)
    draw_face(canvas, figure, (rect.x + 24, rect.centery), min(20, rect.h / 2 - 1))
    x = rect.x + 50
    used = canvas.text(note, (rect.right - 10, rect.centery - 9), theme.LABEL, theme.MUTED, 1)
    room = rect.right - x - 10
    canvas.text(figure.name, (x, rect.centery - 9), theme.STRONG, width=room - used - 6)
    role = " · ".join(part for part in (figure.look.role, figure.look.weapon) if part)
    canvas.text(role, (x, rect.centery + 9), theme.SMALL, theme.MUTED, width=room)


def in_view(offset: float, number: int) -> float:
    """The scroll that shows a line, in the smallest window."""
    return min(number * LINE, max(offset, (number + 1 - _LINES_SHOWN) * LINE))
