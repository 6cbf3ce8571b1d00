"""What the window draws over any screen: the keys' ring, a tooltip and a notice."""

from pygame import FRect

from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, Spot
from game.ui.kit.theme import LABEL, STRONG

_USUAL, _LINE, _MARGIN = 560, 17, 2


def draw_hover(canvas: Canvas, spot: Spot, ringed: bool) -> None:
    if ringed and spot.click:
        canvas.box(spot.rect.inflate(4, 4), None, 8, theme.GOAL, 2)
    if canvas.pointer and spot.tip:
        first, _, rest = spot.tip.partition("\n")
        lines = [(first, LABEL, theme.TEXT), (rest, theme.SMALL, theme.MUTED)]
        near, solid = FRect(canvas.pointer, (0, 0)).inflate(20, 36), []
        # The tallest thing under the pointer is the panel, or the backdrop of a dialog over it.
        panel = max(canvas.spots_at(canvas.pointer), key=lambda each: each.rect.h, default=spot)
        if panel.column:
            near, solid = FRect(panel.rect.x - 4, near.y, panel.rect.w, near.h), [panel.rect]
        widgets.callout(canvas, lines, near, canvas.rect, solid)


def draw_notice(canvas: Canvas, notice: str) -> None:
    """It keeps to the header, off the board: a long one is smaller, and a longer one wider."""
    across = canvas.rect.w - 2 * _MARGIN
    for style, room, most in ((STRONG, _USUAL, 1), (LABEL, _USUAL, 2), (LABEL, across - 32, 2)):
        lines = canvas.wrap(notice, style, room)
        if len(lines) <= most:
            break
    width = max(canvas.measure(line, style) for line in lines) + 32
    rect = FRect(0, _MARGIN, width if room == _USUAL else across, _LINE * max(2, len(lines)) + 4)
    rect.centerx = canvas.rect.centerx
    canvas.box(rect, theme.BRIGHT, 8, theme.INK)
    for number, line in enumerate(lines):
        y = rect.centery + _LINE * (number - (len(lines) - 1) / 2)
        canvas.text(line, (rect.centerx, y), style, theme.INK, 0.5)
