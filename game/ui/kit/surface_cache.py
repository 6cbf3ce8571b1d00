"""Keeps the pictures that are slow to draw, up to a total size that suits the window."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVarTuple

import pygame

_Arguments = TypeVarTuple("_Arguments")

_SCREENFULS = 4  # Room for a frame's pictures, even with a page and its shade over a crowd.
_SMALLEST_SCREEN = 1920 * 1080
_OVERHEAD = 256  # What keeping any picture costs, in pixels.


class SurfaceCache:
    """Pictures differ a millionfold in size, so it counts pixels. The longest unused go first."""

    def __init__(self, room: int) -> None:
        self.room, self.used = room, 0
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def suit(self, screen: pygame.Surface) -> None:
        self.room = _SCREENFULS * max(_SMALLEST_SCREEN, screen.width * screen.height)

    def keeps(
        self, draw: Callable[[*_Arguments], pygame.Surface]
    ) -> Callable[[*_Arguments], pygame.Surface]:
        """A decorator. Callers share the picture, and must not change it."""
        pictures = self._pictures

        @wraps(draw)
        def kept(*arguments: *_Arguments) -> pygame.Surface:
            key = kept, arguments
            picture = pictures.get(key)
            if picture is None:
                return self._add(key, draw(*arguments))
            pictures.move_to_end(key)
            return picture

        return kept

    def has(self, draw: Callable[[*_Arguments], pygame.Surface], *arguments: *_Arguments) -> bool:
        """Whether a function that it `keeps` could answer without drawing."""
        return (draw, arguments) in self._pictures

    def _add(self, key: Hashable, picture: pygame.Surface) -> pygame.Surface:
        self.used += _cost(picture)
        while self.used > self.room and self._pictures:
            self.used -= _cost(self._pictures.popitem(last=False)[1])
        self._pictures[key] = picture
        return picture


def _cost(picture: pygame.Surface) -> int:
    return picture.width * picture.height + _OVERHEAD


SURFACES = SurfaceCache(_SCREENFULS * _SMALLEST_SCREEN)
