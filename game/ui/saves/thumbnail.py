"""The small picture by which a save is known in a list."""

import io
from collections.abc import Sequence

import pygame
from pygame import Rect

from game.content.tiled import Layout
from game.protocol.view import FigureView
from game.ui.board.scenery import Scenery
from game.ui.board.tokens import draw_counter
from game.ui.kit.canvas import Canvas

PICTURE = (512, 288)


def thumbnail(scenery: Scenery, layout: Layout, figures: Sequence[FigureView]) -> bytes:
    """A JPEG of the ground about these figures."""
    shrink = max(want / has for want, has in zip(PICTURE, layout.size, strict=True))
    places = [pygame.Vector2(layout.centre(each.pose.cell)) * shrink for each in figures]
    whole = Rect((0, 0), [int(side * shrink) for side in layout.size])
    middle = sum(places, pygame.Vector2()) / len(places) if places else whole.center
    area = Rect((0, 0), PICTURE).move_to(center=middle).clamp(whole)
    canvas, jpeg = Canvas(scenery.picture(area, shrink)), io.BytesIO()
    for figure, place in zip(figures, places, strict=True):
        if figure.state != "gone":
            draw_counter(canvas, figure, (place.x - area.x, place.y - area.y), 10, None)
    pygame.image.save(canvas.surface, jpeg, "jpg")
    return jpeg.getvalue()
