"""The ring under a person: its shape and colour give the side, and its point the facing."""

import pygame

from game.protocol.view import FigureView
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.side_shapes import side_outline
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import BRIGHT, INK, Colour, Point, fade, mix

_SPAN = 3.3  # The picture's width in radii.
_RIM, _BAND, _EDGE = 1.1, 0.13, 0.045


def draw_base(
    canvas: Canvas,
    figure: FigureView,
    centre: Point,
    radius: float,
    angle: int | None,
    opacity: float = 1,
) -> None:
    up = figure.state == "up"
    canvas.image(_base(figure.side, up, angle if up else None, canvas.px(radius)), centre, opacity)


@SURFACES.keeps
def _base(side: int, up: bool, angle: int | None, radius: int) -> pygame.Surface:
    width, times = round(radius * _SPAN / 2) * 2, 3 if radius < 40 else 2
    large = shapes.sheet((width * times, width * times), INK)
    unit, middle = radius * times, large.width / 2

    def paint(outline: list[Point], colour: Colour) -> None:
        pygame.draw.polygon(
            large, colour, [(middle + x * unit, middle + y * unit) for x, y in outline]
        )

    def point(grown: float) -> list[Point]:
        assert angle is not None
        rim = abs(complex(*side_outline(side, _RIM)[round(angle / 360 * 64) % 64]))
        root = shapes.towards((0, 0), angle, rim - 0.28)
        wings = (shapes.towards(root, angle + turn, 0.6 + grown) for turn in (90, -90))
        return [shapes.towards(root, angle, 0.68 + grown), *wings]

    colour = mix(theme.side_colour(side), *((BRIGHT, 0.2) if up else (theme.RAISED, 0.5)))
    if angle is not None:
        paint(point(_EDGE * 1.6), INK)
        paint(point(0), BRIGHT)
    paint(side_outline(side, _RIM + _EDGE), INK)
    paint(side_outline(side, _RIM), colour)
    paint(side_outline(side, _RIM - _BAND), fade(INK, 0.46 if up else 0.2))
    return pygame.transform.smoothscale(large, (width, width))
