"""What the window draws over any screen: the keys' ring, a tooltip and a notice."""

from pygame import FRect

from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, Spot


def draw_hover(canvas: Canvas, spot: Spot, ringed: bool) -> None:
    if ringed and spot.click:
        canvas.box(spot.rect.inflate(4, 4), None, 8, theme.GOAL, 2)
    if canvas.pointer and spot.tip:
        first, _, rest = spot.tip.partition("\n")
        lines = [(first, theme.LABEL, theme.TEXT), (rest, theme.SMALL, theme.MUTED)]
        widgets.callout(canvas, lines, FRect(canvas.pointer, (0, 0)).inflate(20, 36), canvas.rect)


def draw_notice(canvas: Canvas, notice: str) -> None:
    lines = canvas.wrap(notice, theme.STRONG, 560)
    width = max(canvas.measure(line, theme.STRONG) for line in lines) + 32
    rect = FRect(canvas.rect.centerx - width / 2, 3, width, 21 * len(lines) + 16)
    canvas.box(rect, theme.BRIGHT, 8, theme.INK)
    for number, line in enumerate(lines):
        canvas.text(line, (rect.centerx, rect.y + 18 + 21 * number), theme.STRONG, theme.INK, 0.5)
