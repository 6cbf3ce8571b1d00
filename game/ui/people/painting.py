"""Turns shapes into pixels, lit from the top left. All of a picture's points are worked at once."""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.kit import shapes
from game.ui.kit.theme import INK, Colour, Point, mix

_Points = NDArray[np.complex128]

SUN: Colour = (255, 246, 222)
SHADE: Colour = (22, 22, 40)
_LIGHT = cmath.rect(1, math.radians(-130))
_DETAILED = 30  # In a small picture, a shape with more points than this can spare every other one.
_TINY = 1e-9


class PlacedShape(NamedTuple):
    colour: Colour
    points: Sequence[complex]
    axes: tuple[complex, complex, complex]  # Where its origin goes, and its ways across and down.
    edge: float  # With none it is flat, and has no light or shade either.
    width: float = 0  # Of a line. Without one, the points go round a polygon.


def paint(
    drawing: Sequence[PlacedShape], unit: float, margin: int = 0, side: int | None = None
) -> pygame.Surface:
    """With `unit` pixels to 1, about the middle. It is painted large and scaled down.

    It is a square of this `side`, or else as large as it needs to be.
    """
    counts = np.array([len(shape.points) for shape in drawing])
    raw = np.fromiter(chain.from_iterable(shape.points for shape in drawing), complex)
    origin, across, down = np.repeat([shape.axes for shape in drawing], counts, axis=0).T
    points = origin + raw.real * across + raw.imag * down
    pad = max(shape.width / 2 + 2 * shape.edge for shape in drawing)
    width, height = (
        side or 2 * (math.ceil((np.abs(along).max() + pad) * unit) + margin)
        for along in (points.real, points.imag)
    )
    times = 4 if unit < 20 else 3 if unit < 48 else 2
    large, unit = shapes.sheet((width * times, height * times), INK), unit * times
    facets = _facets(points, counts, np.array([shape.edge for shape in drawing]))
    pixels = np.stack((points, *facets)) * unit + complex(*large.size) / 2
    xs, ys, end = pixels.real.astype(int).tolist(), pixels.imag.astype(int).tolist(), 0
    for colour, own, _, edge, thickness in drawing:
        step = 2 if times > 2 and len(own) > _DETAILED else 1
        span = slice(end, end := end + len(own), step)
        layers = (list(zip(x[span], y[span], strict=True)) for x, y in zip(xs, ys, strict=True))
        outline = next(layers)
        if thickness:
            _paint_line(large, colour, outline, thickness * unit / 2, edge * unit)
        elif edge:
            rim, lit, body = layers
            for tone, layer in zip(_tones(colour), (rim, outline, lit, body), strict=True):
                pygame.draw.polygon(large, tone, layer)
        else:
            pygame.draw.polygon(large, colour, outline)
    return pygame.transform.smoothscale(large, (width, height))


@lru_cache(maxsize=1024)
def _tones(colour: Colour) -> tuple[Colour, Colour, Colour, Colour]:
    """Its edge, its shaded side, its lit side and itself."""
    return mix(colour, INK, 0.7), mix(colour, SHADE, 0.22), mix(colour, SUN, 0.24), colour


def _facets(
    points: _Points, counts: NDArray[np.int_], edges: NDArray[np.float64]
) -> tuple[_Points, _Points, _Points]:
    """Each outline grown by its edge, then less its shaded side, then less its lit rim too."""
    lasts = np.cumsum(counts) - 1
    firsts = lasts - counts + 1
    after, before = np.arange(len(points)) + 1, np.arange(len(points)) - 1
    after[lasts], before[firsts] = firsts, lasts
    sides = points[after] - points
    lengths = np.abs(sides) + _TINY
    areas = np.add.reduceat((points.conj() * sides).imag, firsts) / 2
    depths = np.minimum(0.85 * np.abs(areas) / np.add.reduceat(lengths, firsts), 4.5 * edges)
    along = sides / lengths + (sides / lengths)[before]
    bluntness = np.abs(along) + _TINY
    normals = along / bluntness * np.repeat(np.sign(areas), counts) * -1j
    facing = (normals / _LIGHT).real
    shift = _LIGHT * np.repeat(depths, counts) * facing
    rims = points + normals * np.repeat(edges, counts) * np.minimum(2, 2 / bluntness)
    return rims, points - shift * (facing < 0), points - shift * np.where(facing < 0, 1, 0.6)


def _paint_line(
    surface: pygame.Surface, colour: Colour, points: Sequence[Point], half: float, edge: float
) -> None:
    if edge:
        rim, shade, _, _ = _tones(colour)
        _paint_line(surface, rim, points, half + edge, 0)
        _paint_line(surface, shade, points, half, 0)
        shift, half = _LIGHT * half * 0.3, half * 0.7
        points = [(x + shift.real, y + shift.imag) for x, y in points]
    for (x, y), (to_x, to_y) in pairwise(points):
        if length := math.hypot(to_x - x, to_y - y):
            a, b = (y - to_y) * half / length, (to_x - x) * half / length
            corners = (x + a, y + b), (to_x + a, to_y + b), (to_x - a, to_y - b), (x - a, y - b)
            pygame.draw.polygon(surface, colour, corners)
    for point in points:
        pygame.draw.circle(surface, colour, point, half + 0.5)
