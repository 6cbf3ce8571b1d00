"""Prepares a map's sprites as Tiled draws them, and says where each goes."""

import io
import math
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from game.content.tiled.art import WHITE, Colour, Layer, MapArt, Sprite
from game.content.tiled.layout import Point

Blit = tuple[pygame.Surface, tuple[int, int]]


class Brush:
    """Prepares each of a map's sprites once, and says where it goes."""

    def __init__(self, art: MapArt, scale: float = 1) -> None:
        self._art, self._scale = art, scale
        self._size = [math.ceil(side * scale) for side in art.layout.size]
        self._images: dict[int, pygame.Surface] = {}
        self._prepared: dict[tuple[int, Colour], pygame.Surface] = {}

    def blits(self, layer: Layer, number: int, point: Point) -> list[Blit]:
        """More than one if the layer repeats."""
        surface, (across, down) = self.surface(number, layer.tint), self._art.sprites[number].centre
        left = (point[0] + layer.offset[0] + across) * self._scale - surface.width / 2
        top = (point[1] + layer.offset[1] + down) * self._scale - surface.height / 2
        lefts = _repeats(left, surface.width, self._size[0], layer.repeat[0])
        tops = _repeats(top, surface.height, self._size[1], layer.repeat[1])
        return [(surface, corner) for corner in product(lefts, tops)]

    def surface(self, number: int, tint: Colour) -> pygame.Surface:
        if (number, tint) not in self._prepared:
            sprite = self._art.sprites[number]
            if sprite.image not in self._images:
                data = io.BytesIO(self._art.images[sprite.image])
                self._images[sprite.image] = pygame.image.load(data)
            image = self._images[sprite.image]
            self._prepared[number, tint] = _prepare(image, sprite, tint, self._scale)
        return self._prepared[number, tint]


def _repeats(start: float, length: int, extent: int, repeat: bool) -> range:
    first = math.floor(start + 0.5)
    return range(first % length - length, extent, length) if repeat else range(first, first + 1)


def placements(art: MapArt, layer: Layer) -> Iterator[tuple[int, Point]]:
    numbers, xs, ys = (each.tolist() for each in placement_arrays(art, layer))
    return zip(numbers, zip(xs, ys, strict=True), strict=True)


def placement_arrays(art: MapArt, layer: Layer) -> tuple[NDArray[Any], ...]:
    """Each sprite's number, x and y, in the order of drawing."""
    if not layer.tiles:
        xs, ys = np.reshape([stamp.position for stamp in layer.stamps], (-1, 2)).T
        return np.array([stamp.sprite for stamp in layer.stamps], int), xs, ys
    grid, tiles = art.layout.grid, np.array(layer.tiles)
    cells: Any = np.flatnonzero(tiles >= 0)
    rows, columns = divmod(cells, grid.columns)
    xs, ys = map(np.array, art.layout.anchor((columns, rows)))
    # Only plain square maps have a choice of order. The rest go down the screen.
    across, down = (-1 if backwards in art.order else 1 for backwards in ("left", "up"))
    keys = (xs, ys) if grid.kind == "hex" or grid.diamonds else (columns * across, rows * down)
    order = np.lexsort(keys)
    return tiles[cells[order]], xs[order], ys[order]


def _prepare(image: pygame.Surface, sprite: Sprite, tint: Colour, scale: float) -> pygame.Surface:
    surface = pygame.Surface(sprite.area[2:], pygame.SRCALPHA)
    surface.blit(image, (0, 0), sprite.area)
    if sprite.clear_colour:
        with pygame.PixelArray(surface) as pixels:
            pixels.replace(sprite.clear_colour, (0, 0, 0, 0))
    tint = *tint[:3], round(tint[3] * sprite.opacity)
    if tint != WHITE:
        surface.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    surface = _resized(surface, (sprite.size[0] * scale, sprite.size[1] * scale))
    surface = pygame.transform.flip(surface, sprite.flip_x, sprite.flip_y)
    surface = _turned(surface, sprite.degrees)
    across, down = sprite.stretch
    return _resized(surface, (surface.width * across, surface.height * down))


def _turned(surface: pygame.Surface, degrees: float) -> pygame.Surface:
    """Clockwise about its centre. pygame's own smooth turn is up to a pixel off centre."""
    if not degrees % 90:
        return pygame.transform.rotate(surface, -degrees)
    image = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    image = image.rotate(-degrees, Image.Resampling.BILINEAR, expand=True)
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


def _resized(surface: pygame.Surface, size: Point) -> pygame.Surface:
    # Rounded up, so that scaled tiles overlap rather than leave gaps.
    whole = tuple(max(1, math.ceil(side)) for side in size)
    return surface if whole == surface.size else pygame.transform.smoothscale(surface, whole)
