"""The mark about a token that tells friend from foe by its shape, where colour is not enough."""

import pygame

from game.protocol.view import FigureView, View
from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import BRIGHT, HARM_TEXT, INK, Point

LEGEND = "An ally has a ring, an enemy four corners, and a neutral or a civilian dots."
_REACH = 1.3  # In radii.
_DOTS = 14


def mark_of(view: View, figure: FigureView) -> str | None:
    """Between two sides, only a civilian needs one."""
    if figure.state != "up":
        return None
    if figure.civilian:
        return "neutral"
    plain = len(view.sides) == 2 or figure.side == view.side
    return None if plain else view.relations.between(view.side, figure.side)


def draw_mark(canvas: Canvas, view: View, figure: FigureView, centre: Point, radius: float) -> None:
    if mark := mark_of(view, figure):
        opacity = 1 if figure.last_seen is None else 0.55
        canvas.image(_picture(mark, max(4, canvas.px(radius))), centre, opacity)


@SURFACES.keeps
def _picture(mark: str, radius: int) -> pygame.Surface:
    unit = 2 * radius  # It is painted large and shrunk, for smooth edges.
    large = shapes.sheet((4 * unit, 4 * unit), INK)
    middle, far = (2 * unit, 2 * unit), _REACH * unit
    for colour, weight in (
        (INK, 0.22 * unit),
        (HARM_TEXT if mark == "enemy" else BRIGHT, 0.1 * unit),
    ):
        if mark == "ally":
            pygame.draw.circle(large, colour, middle, far - 0.08 * unit + weight / 2, round(weight))
        elif mark == "neutral":
            for dot in range(_DOTS):
                at = shapes.towards(middle, 360 * dot / _DOTS, far)
                pygame.draw.circle(large, colour, at, weight / 2 + 0.04 * unit)
        else:
            for angle in range(45, 360, 90):
                corner = shapes.towards(middle, angle, far * 1.28)
                ends = [shapes.towards(corner, angle + turn, 0.55 * unit) for turn in (135, -135)]
                shapes.stroke(large, colour, (ends[0], corner, ends[1]), weight + 0.05 * unit)
    return pygame.transform.smoothscale(large, (4 * radius, 4 * radius))
