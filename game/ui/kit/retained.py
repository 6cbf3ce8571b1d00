"""A panel that is drawn again only when what it shows has changed."""

from collections.abc import Callable

import pygame
from pygame import FRect, Rect

from game.ui.kit.canvas import Canvas, Spot


class Retained:
    def __init__(self) -> None:
        self._shows: object = None
        self._picture: pygame.Surface | None = None
        self._spots: list[Spot] = []
        self._laid: tuple[list[Rect], int] = [], 0  # Where it came in a frame's `touched`.

    def draw(self, canvas: Canvas, rect: FRect, shows: object, paint: Callable[[], object]) -> None:
        """`paint` must cover `rect`. `shows` stands for all that it reads, but for the pointer.

        Whatever else draws in `rect` must use the canvas's methods, or its surface while `clipped`.
        """
        area = canvas.pixels(rect).clip(canvas.surface.get_rect())
        pointer = canvas.pointer if canvas.pointer and rect.collidepoint(canvas.pointer) else None
        shows = area, canvas.scale, pointer, shows
        if self._picture is not None and shows == self._shows:
            if not self._is_still_there(canvas, area):
                canvas.touched.append(canvas.surface.blit(self._picture, area))
            canvas.spots += self._spots
        else:
            self._paint(canvas, area, paint)
        self._shows, self._laid = shows, (canvas.touched, len(canvas.touched))

    def _is_still_there(self, canvas: Canvas, area: Rect) -> bool:
        touched, place = self._laid
        since = (*touched[place:], *canvas.touched)
        return touched is canvas.touched_before and area.collidelist(since) < 0

    def _paint(self, canvas: Canvas, area: Rect, paint: Callable[[], object]) -> None:
        before = len(canvas.spots)
        paint()
        self._spots = canvas.spots[before:]
        if self._picture is None or self._picture.size != area.size:
            self._picture = pygame.Surface(area.size, 0, canvas.surface)
        self._picture.blit(canvas.surface, (0, 0), area)
