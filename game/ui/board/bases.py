"""The ring under a person, whose shape and colour give the side, and the point of its facing."""

import math

import pygame

from game.protocol.view import FigureView
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.side_shapes import side_outline
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import BRIGHT, INK, Point, fade, mix

_SPAN = 2.9  # The picture's width in radii.
_RIM, _BAND, _EDGE = 1.1, 0.13, 0.045
# A notched dart, since a plain triangle on a diagonal reads as a corner. Its tip comes first.
_DART = (0.36 + 0j, -0.3 + 0.33j, -0.13 + 0j, -0.3 - 0.33j)
_DART_OUT, _DART_IN = 0.18, -0.2  # From the rim.
_FULL_DART = 20  # Beyond this radius it grows half as fast as its figure.


def draw_base(
    canvas: Canvas, figure: FigureView, centre: Point, radius: float, opacity: float = 1
) -> None:
    canvas.image(_base(figure.side, figure.state == "up", canvas.px(radius)), centre, opacity)


def draw_point(
    canvas: Canvas, side: int, centre: Point, radius: float, angle: int, close: bool, opacity: float
) -> None:
    """With somebody `close` ahead, it keeps within its own cell."""
    outline = side_outline(side, _RIM)
    rim = math.hypot(*outline[round(angle / 360 * len(outline)) % len(outline)])
    at = shapes.towards(centre, angle, radius * (rim + (_DART_IN if close else _DART_OUT)))
    size = min(radius, (radius + _FULL_DART) / 2) * (0.85 if close else 1)
    canvas.image(_dart(angle, canvas.px(size)), at, opacity)


@SURFACES.keeps
def _base(side: int, up: bool, radius: int) -> pygame.Surface:
    width, times = round(radius * _SPAN / 2) * 2, 3 if radius < 40 else 2
    large = shapes.sheet((width * times, width * times), INK)
    unit, middle = radius * times, large.width / 2
    colour = mix(theme.side_colour(side), *((BRIGHT, 0.2) if up else (theme.RAISED, 0.5)))
    for reach, paint in (
        (_RIM + _EDGE, INK),
        (_RIM, colour),
        (_RIM - _BAND, fade(INK, 0.4 if up else 0.1)),
    ):
        outline = [(middle + x * unit, middle + y * unit) for x, y in side_outline(side, reach)]
        pygame.draw.polygon(large, paint, outline)
    return pygame.transform.smoothscale(large, (width, width))


@SURFACES.keeps
def _dart(angle: int, radius: int) -> pygame.Surface:
    width, unit = round(radius * 0.6) * 2 + 2, radius * 4
    large = shapes.sheet((width * 4, width * 4), INK)
    middle = pygame.Vector2(large.size) / 2
    corners = [middle + pygame.Vector2(at.real, at.imag).rotate(angle) * unit for at in _DART]
    edge = max(5.0, unit * 0.065)
    for step in range(0, 360, 30):
        shift = pygame.Vector2(edge, 0).rotate(step)
        pygame.draw.polygon(large, INK, [corner + shift for corner in corners])
    pygame.draw.polygon(large, BRIGHT, corners)
    return pygame.transform.smoothscale(large, (width, width))
