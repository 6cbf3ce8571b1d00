"""A drawing taken down stroke by stroke, so that any part of it can be done again elsewhere."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect, Rect

from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour, Point


class Tracing(Canvas):
    """It draws nothing until it is replayed, and so is not bounded by any surface."""

    def __init__(self, like: Canvas) -> None:
        super().__init__(pygame.Surface((1, 1)))
        self.scale, self.counters, self.blood = like.scale, like.counters, like.blood
        self._bounds: list[Rect] = []
        self._marks: list[Callable[[Canvas, tuple[int, int]], object]] = []

    def replay(self, canvas: Canvas, shift: tuple[int, int]) -> None:
        """Whatever falls in the canvas's clip, once it has been moved by so many pixels."""
        wanted = canvas.surface.get_clip().move(-shift[0], -shift[1])
        for index in wanted.collidelistall(self._bounds):
            self._marks[index](canvas, shift)

    def blit(self, image: pygame.Surface, corner: tuple[int, int]) -> None:
        area = image.get_rect(topleft=corner)
        self._bounds.append(area)
        self._marks.append(lambda canvas, shift: canvas.blit(image, area.move(shift).topleft))

    def fill(self, rect: FRect, colour: Colour) -> None:
        area = self.pixels(rect)
        self.blit(shapes.filled(area.size, colour), area.topleft)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        self._shape(partial(Canvas.line, colour=colour, width=width), points, width)

    def curve(self, points: Sequence[Point], colour: Colour) -> None:
        self._shape(partial(Canvas.curve, colour=colour), points)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self._shape(partial(Canvas.polygon, colour=colour), points)

    def _shape(
        self, draw: Callable[[Canvas, list[Point]], None], points: Sequence[Point], width: float = 1
    ) -> None:
        def mark(canvas: Canvas, shift: tuple[int, int]) -> None:
            across, down = shift[0] / self.scale, shift[1] / self.scale
            draw(canvas, [(x + across, y + down) for x, y in points])

        first, *rest = (FRect(point, (0, 0)).inflate(width + 4, width + 4) for point in points)
        self._bounds.append(self.pixels(first.unionall(rest)))
        self._marks.append(mark)
