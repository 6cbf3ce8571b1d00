"""A tile in the making, drawn large and scaled down. Coordinates are pixels from its centre."""

import math
import random
from collections.abc import Iterable

import numpy as np
import pygame

from assets.scripts.tiles.colours import INK, LIGHT, tone
from assets.scripts.tiles.shapes import OVERSAMPLE, Shape
from game.content.tiled.layout import Point


def polar(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def inside(depth: np.ndarray, softness: float = 1 / OVERSAMPLE) -> np.ndarray:
    """Coverage from a depth, which is how far a pixel lies within a shape."""
    ramp = np.clip(depth / softness + 0.5, 0, 1)
    return ramp * ramp * (3 - 2 * ramp)


class Canvas:
    def __init__(self, shape: Shape, seed: str) -> None:
        self.shape = shape
        self.random = random.Random(seed)
        self.x, self.y = shape.coordinates()
        self._surface = pygame.Surface(self.x.shape, pygame.SRCALPHA)
        self._kept = np.ones(shape.tile, dtype=bool)

    def wash(self, coverage: np.ndarray, colour: str | pygame.Color, opacity: float = 1) -> None:
        layer = pygame.Surface(self._surface.size, pygame.SRCALPHA)
        layer.fill(colour)
        pygame.surfarray.pixels_alpha(layer)[:] = coverage * (255 * opacity) + 0.5
        self._surface.blit(layer)

    def polygon(self, points: Iterable[Point], colour: str | pygame.Color) -> None:
        pygame.draw.polygon(self._surface, colour, [self._pixel(point) for point in points])

    def disc(self, centre: Point, radius: float, colour: str | pygame.Color) -> None:
        pygame.draw.circle(self._surface, colour, self._pixel(centre), radius * OVERSAMPLE)

    def stroke(self, start: Point, end: Point, width: float, colour: str | pygame.Color) -> None:
        across = math.atan2(end[1] - start[1], end[0] - start[0]) + math.pi / 2
        sides = ((start, 1), (end, 1), (end, -1), (start, -1))
        self.polygon([polar(point, sign * width / 2, across) for point, sign in sides], colour)
        self.disc(start, width / 2, colour)
        self.disc(end, width / 2, colour)

    def circle(self, centre: Point, radius: float) -> np.ndarray:
        """The depth of every pixel in a circle."""
        return radius - np.hypot(self.x - centre[0], self.y - centre[1])

    def box(self, centre: Point, width: float, height: float) -> np.ndarray:
        """The depth of every pixel in a rectangle."""
        return np.minimum(width / 2 - abs(self.x - centre[0]), height / 2 - abs(self.y - centre[1]))

    def shadow(self, depth: np.ndarray, length: float, opacity: float = 0.42) -> None:
        """The shadow of a shape, cast by a light at the top left."""
        swept = np.maximum.reduce([moved(depth, length * part) for part in (0, 0.5, 1)])
        self.wash(inside(swept + 1, 3 + length / 3), INK, opacity)

    def bevel(self, depth: np.ndarray, width: float) -> None:
        self.wash(inside(depth) * inside(-moved(depth, width * 0.7)), LIGHT, 0.35)
        self.wash(inside(depth) * inside(-moved(depth, -width)), INK, 0.38)

    def solid(self, depth: np.ndarray, colour: str | pygame.Color, shadow: float = 4) -> None:
        """A plain raised shape: its shadow, its outline and its lit top."""
        self.shadow(depth, shadow)
        self.wash(inside(depth + 1.6), tone(colour, -0.78))
        self.wash(inside(depth), colour)
        self.bevel(depth, 2)

    def scatter(self, count: int, radius: float, apart: float = 0) -> list[Point]:
        """Up to `count` points about the centre, from the top down."""
        points: list[Point] = []
        for _ in range(count * 30):
            reach = radius * math.sqrt(self.random.random())
            point = polar((0, 0), reach, self.random.uniform(0, math.tau))
            if len(points) < count and all(math.dist(point, p) >= apart for p in points):
                points.append(point)
        return sorted(points, key=lambda point: point[1])

    def share_with(self, facings: Iterable[int]) -> None:
        """Leave to these neighbours the pixels nearer to them, so that no shade is laid twice."""
        x, y = self.shape.coordinates(1)
        for facing in facings:
            across, down = self.shape.neighbours[facing]
            # The nudge settles ties the same way for both tiles.
            self._kept &= (x + 0.01) * across + (y + 0.003) * down < (across**2 + down**2) / 2

    def finished(self) -> pygame.Surface:
        large = self._surface.premul_alpha()
        colour = _shrink(pygame.surfarray.array3d(large))
        alpha = _shrink(pygame.surfarray.array_alpha(large)) * self._kept
        tile = pygame.Surface(self.shape.tile, pygame.SRCALPHA)
        straight = colour * (255 * (alpha >= 0.5) / np.maximum(alpha, 0.5))[..., None]
        pygame.surfarray.pixels3d(tile)[:] = np.minimum(straight + 0.5, 255)
        pygame.surfarray.pixels_alpha(tile)[:] = alpha + 0.5
        return tile

    def _pixel(self, point: Point) -> Point:
        width, height = self.shape.tile
        return (point[0] + width / 2) * OVERSAMPLE, (point[1] + height / 2) * OVERSAMPLE


def moved(field: np.ndarray, distance: float) -> np.ndarray:
    """A field slid away from the light, or towards it if the distance is negative."""
    step = round(distance * OVERSAMPLE)
    padded = np.pad(field, abs(step), mode="edge")
    start = abs(step) - step
    return padded[start : start + field.shape[0], start : start + field.shape[1]]


def _shrink(pixels: np.ndarray) -> np.ndarray:
    steps = range(OVERSAMPLE)
    samples = (
        pixels[x::OVERSAMPLE, y::OVERSAMPLE].astype(np.float32) for x in steps for y in steps
    )
    return sum(samples) / OVERSAMPLE**2
