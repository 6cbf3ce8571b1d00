"""Draws flat shapes that are lit from the top left, however they are turned."""

import cmath
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

import pygame

from game.ui.kit.theme import INK, Colour, mix
from game.ui.people.drawings import oval, strokes_of

Palette = Mapping[str, Colour]

_LIGHT = cmath.rect(1, math.radians(-130))
_SUN: Colour = (255, 246, 222)
_SHADE: Colour = (22, 22, 40)
_TONE = 0.2  # What a + or a - after a colour's name does to it.
_HAIRLINE = 0.026


@lru_cache(maxsize=1024)
def _tones(colour: Colour) -> tuple[Colour, Colour, Colour]:
    """Its edge, its shaded side and its lit side."""
    return mix(colour, INK, 0.7), mix(colour, _SHADE, 0.22), mix(colour, _SUN, 0.24)


def turned(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


@dataclass(slots=True)
class Pen:
    """Points are complex numbers. Pens that are made from one another share their `marks`."""

    palette: Palette
    origin: complex = 0j
    across: complex = 1 + 0j
    down: complex = 1j
    edge: float = _HAIRLINE
    marks: list[tuple[Colour, Sequence[complex], float]] = field(default_factory=list)

    def at(self, point: complex) -> complex:
        return self.origin + point.real * self.across + point.imag * self.down

    def placed(self, at: complex, degrees: float = 0, long: float = 1, wide: float = 0) -> "Pen":
        """Moved, turned and scaled. It is as `wide` as it is `long`, unless told otherwise."""
        turn = turned(degrees)
        across, down = (self.at(way) - self.origin for way in (turn, turn * 1j))
        across, down = across * long, down * (wide or long)
        return Pen(self.palette, self.at(at), across, down, self.edge, self.marks)

    def raised(self, height: float) -> "Pen":
        """What is higher is drawn a little further up the screen, whichever way it faces."""
        origin = self.origin - height * 1j
        return Pen(self.palette, origin, self.across, self.down, self.edge, self.marks)

    def bold(self) -> "Pen":
        """With a heavier edge, for what must stand out from all that is under it."""
        return Pen(self.palette, self.origin, self.across, self.down, self.edge * 1.6, self.marks)

    def draw(self, drawing: str, front: bool = False) -> None:
        for colour, points, solid, width in strokes_of(drawing, front):
            if width:
                self.line(colour, points, width, solid)
            else:
                self.shape(colour, points, solid)

    def ball(self, colour: str, centre: complex, radius: float, solid: bool = True) -> None:
        self.shape(colour, oval(centre, radius, radius), solid)

    def shape(self, colour: str, points: Sequence[complex], solid: bool = True) -> None:
        paint, outline = self._paint(colour), [self.at(point) for point in points]
        if not solid:
            self.marks.append((paint, outline, 0))
            return
        edge, shade, light = _tones(paint)
        rim, lit, body = _facets(outline, self.edge)
        self.marks += ((edge, rim, 0), (shade, outline, 0), (light, lit, 0), (paint, body, 0))

    def line(
        self, colour: str, points: Sequence[complex], width: float, solid: bool = True
    ) -> None:
        paint, path = self._paint(colour), [self.at(point) for point in points]
        width *= abs(self.down)
        if not solid:
            self.marks.append((paint, path, width))
            return
        edge, shade, _ = _tones(paint)
        lit = [at + _LIGHT * width * 0.15 for at in path]
        self.marks += (
            (edge, path, width + 2 * self.edge),
            (shade, path, width),
            (paint, lit, width * 0.7),
        )

    def extent(self) -> complex:
        """How far the drawing goes from the middle, across and down."""
        pad = max(width for _, _, width in self.marks) / 2
        points = [at for _, path, _ in self.marks for at in path]
        across, down = max(abs(at.real) for at in points), max(abs(at.imag) for at in points)
        return complex(across + pad, down + pad)

    def picture(self, size: tuple[int, int], unit: float) -> pygame.Surface:
        """With `unit` pixels to 1, about the middle. It is painted large and scaled down."""
        times = 4 if unit < 20 else 3 if unit < 48 else 2
        large = pygame.Surface((size[0] * times, size[1] * times), pygame.SRCALPHA)
        large.fill((*INK[:3], 0))
        unit *= times
        x, y = large.width / 2, large.height / 2
        for colour, path, width in self.marks:
            points = [(x + at.real * unit, y + at.imag * unit) for at in path]
            if width:
                _draw_line(large, colour, points, width * unit / 2)
            else:
                pygame.draw.polygon(large, colour, points)
        return pygame.transform.smoothscale(large, size)

    def _paint(self, name: str) -> Colour:
        plain = name.rstrip("+-")
        colour, steps = self.palette[plain], len(name) - len(plain)
        return mix(colour, _SUN if "+" in name else _SHADE, _TONE * steps) if steps else colour


def _facets(outline: list[complex], edge: float) -> tuple[list[complex], ...]:
    """The outline grown by its edge, then without its shaded side, then without its lit rim too."""
    after, before = outline[1:] + outline[:1], outline[-1:] + outline[:-1]
    area = sum((a.conjugate() * b).imag for a, b in zip(outline, after, strict=True)) / 2
    depth = abs(area) / (sum(abs(b - a) for a, b in zip(outline, after, strict=True)) or 1)
    outwards, shift = -1j if area > 0 else 1j, _LIGHT * min(depth * 0.85, edge * 4.5)
    rim, lit, body = [], [], []
    for last, at, following in zip(before, outline, after, strict=True):
        came, goes = at - last, following - at
        along = came / (abs(came) or 1) + goes / (abs(goes) or 1)
        length = abs(along) or 1
        normal = along / length * outwards
        facing = (normal / _LIGHT).real
        rim.append(at + normal * edge * min(2, 2 / length))
        lit.append(at - shift * facing if facing < 0 else at)
        body.append(at - shift * facing * (1 if facing < 0 else 0.6))
    return rim, lit, body


def _draw_line(
    surface: pygame.Surface, colour: Colour, points: list[tuple[float, float]], half: float
) -> None:
    for (x, y), (to_x, to_y) in pairwise(points):
        if length := math.hypot(to_x - x, to_y - y):
            a, b = (y - to_y) * half / length, (to_x - x) * half / length
            corners = (x + a, y + b), (to_x + a, to_y + b), (to_x - a, to_y - b), (x - a, y - b)
            pygame.draw.polygon(surface, colour, corners)
    for point in points:
        pygame.draw.circle(surface, colour, point, half + 0.5)
