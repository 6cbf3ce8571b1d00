"""A map's picture that is too large to keep, and so is laid from its tiles where it is wanted."""

import math
from array import array

import numpy as np
import pygame
from pygame import Rect

from game.content.tiled import MapArt
from game.content.tiled.brush import Brush, placements
from game.ui.kit.theme import INK

_BAND = 128  # Pixels. Even, so that a band halves along with the picture.
_FARTHEST = 1 << 30  # A stray object beyond this would overflow, and cannot show.


class Mosaic:
    """It stands in for a surface, of which only parts can be had."""

    def __init__(self, art: MapArt, scale: float) -> None:
        self.width, self.height = (math.ceil(side * scale) for side in art.layout.size)
        brush, laid = Brush(art, scale), array("i")
        numbers: dict[pygame.Surface, int] = {}
        for layer in art.layers:
            for number, point in placements(art, layer):
                for tile, corner in brush.blits(layer, number, point):
                    if max(map(abs, corner)) < _FARTHEST:
                        laid.extend((numbers.setdefault(tile, len(numbers)), *corner, *tile.size))
        self._tiles = [*numbers]
        self._laid = np.array(laid).reshape(-1, 5).T.copy()  # From the bottom up.
        _, _, tops, _, heights = self._laid
        self._bands = [
            np.flatnonzero((tops < top + _BAND) & (tops + heights > top))
            for top in range(0, self.height, _BAND)
        ]

    def get_rect(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    def subsurface(self, area: Rect) -> pygame.Surface:
        picture = pygame.Surface(area.size, pygame.SRCALPHA)
        for band in range(area.top // _BAND, math.ceil(area.bottom / _BAND)):
            picture.set_clip(Rect(0, band * _BAND - area.y, area.w, _BAND))
            laid = self._laid[:, self._bands[band]]
            _, lefts, _, widths, _ = laid
            near = laid[:3, (lefts < area.right) & (lefts + widths > area.left)].T.tolist()
            picture.fblits([(self._tiles[tile], (x - area.x, y - area.y)) for tile, x, y in near])
        picture.set_clip(None)
        on_ink = pygame.Surface(area.size, 0, 32)
        on_ink.fill(INK)
        on_ink.blit(picture)
        return on_ink

    def halved(self) -> pygame.Surface:
        half = pygame.Surface((self.width // 2, self.height // 2), 0, 32)
        even = Rect(0, 0, 2 * half.width, 2 * half.height)
        for top in range(0, even.h, _BAND):
            band = self.subsurface(Rect(0, top, even.w, _BAND).clip(even))
            half.blit(pygame.transform.smoothscale_by(band, 0.5), (0, top // 2))
        return half
