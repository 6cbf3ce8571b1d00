"""Thick smooth lines. Drawing one is slow, so a piece that keeps coming is kept as a picture."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from game.ui.kit import shapes
from game.ui.kit.theme import Colour, Point

_SHORTEST, _LARGEST = 24, 500_000  # Its length, and the area of its picture, in pixels.
_HABIT = 3


def draw(surface: pygame.Surface, colour: Colour, points: Sequence[Point], width: float) -> None:
    for start, end in pairwise(points):
        across, down = round(end[0] - start[0]), round(end[1] - start[1])
        if math.hypot(across, down) < _SHORTEST or abs(across * down) > _LARGEST:
            shapes.stroke(surface, colour, (start, end), width)
        else:
            _piece(across, down, colour, width).draw(surface, round(start[0]), round(start[1]))


class _Piece:
    def __init__(self, across: int, down: int, colour: Colour, width: float) -> None:
        self._way, self._colour, self._width = (across, down), colour, width
        margin = 2 * math.ceil(width)
        self._box = pygame.Rect(min(0, across), min(0, down), abs(across), abs(down))
        self._box.inflate_ip(margin + 2, margin + 2)
        self._drawn = 0
        self._picture: pygame.Surface | None = None

    def draw(self, surface: pygame.Surface, x: int, y: int) -> None:
        self._drawn += 1
        if self._drawn < _HABIT:
            self._stroke(surface, x, y)
            return
        if self._picture is None:
            self._picture = shapes.sheet(self._box.size, self._colour)
            self._stroke(self._picture, -self._box.x, -self._box.y)
            self._picture.set_alpha(255, pygame.RLEACCEL)  # Nearly all of it is clear.
        surface.blit(self._picture, self._box.move(x, y))

    def _stroke(self, surface: pygame.Surface, x: int, y: int) -> None:
        ends = (x, y), (x + self._way[0], y + self._way[1])
        shapes.stroke(surface, self._colour, ends, self._width)


_piece = lru_cache(maxsize=64)(_Piece)
