"""A panel that is drawn again only when what it shows has changed."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.kit.canvas import Canvas, Spot


class Retained:
    def __init__(self) -> None:
        self._shows: object = None
        self._picture: pygame.Surface | None = None
        self._spots: list[Spot] = []

    def draw(self, canvas: Canvas, rect: FRect, shows: object, paint: Callable[[], object]) -> None:
        """`paint` must cover `rect`. `shows` stands for all that it reads, but for the pointer."""
        area = canvas.pixels(rect).clip(canvas.surface.get_rect())
        pointer = canvas.pointer if canvas.pointer and rect.collidepoint(canvas.pointer) else None
        shows = area, canvas.scale, pointer, shows
        if self._picture is not None and shows == self._shows:
            canvas.surface.blit(self._picture, area)
            canvas.spots += self._spots
            return
        before = len(canvas.spots)
        paint()
        self._shows, self._spots = shows, canvas.spots[before:]
        if self._picture is None or self._picture.size != area.size:
            self._picture = pygame.Surface(area.size, 0, canvas.surface)
        self._picture.blit(canvas.surface, (0, 0), area)
