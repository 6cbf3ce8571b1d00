"""Smooth shapes. pygame draws them jagged, so they are drawn large, scaled down and kept."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame

from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import Colour, Point, fade

OVERSAMPLE = 4


def sheet(size: tuple[int, int], tint: Colour) -> pygame.Surface:
    """A clear surface. Scaling blends edges with its hidden tint, so black would leave a fringe."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(fade(tint, 0))
    return surface


@SURFACES.keeps
def rounded(
    width: int, height: int, radius: int, fill: Colour | None, edge: Colour | None, weight: float
) -> pygame.Surface:
    """A rounded box. Only the corners are oversampled; the middle of a small one is stretched."""
    corner = radius + math.ceil(weight) + 1
    core = min(width, 2 * corner + 1), min(height, 2 * corner + 1)
    large = sheet((core[0] * OVERSAMPLE, core[1] * OVERSAMPLE), edge or fill or (0, 0, 0))
    if fill:
        pygame.draw.rect(large, fill, large.get_rect(), 0, radius * OVERSAMPLE)
    if edge:
        pen = max(1, round(weight * OVERSAMPLE))
        pygame.draw.rect(large, edge, large.get_rect(), pen, radius * OVERSAMPLE)
    small = pygame.transform.smoothscale(large, core)
    box = pygame.Surface((width, height), pygame.SRCALPHA)
    for x, wide, to_x, to_wide in _slices(core[0], width, corner):
        for y, high, to_y, to_high in _slices(core[1], height, corner):
            piece = pygame.transform.scale(small.subsurface(x, y, wide, high), (to_wide, to_high))
            box.blit(piece, (to_x, to_y), special_flags=pygame.BLEND_RGBA_MAX)
    return box


def _slices(core: int, full: int, corner: int) -> list[tuple[int, int, int, int]]:
    """Start and length in the small box, then in the full one."""
    if core == full:
        return [(0, full, 0, full)]
    middle = (corner, 1, corner, full - 2 * corner)
    return [(0, corner, 0, corner), middle, (corner + 1, corner, full - corner, corner)]


def polygon(surface: pygame.Surface, colour: Colour, points: Sequence[Point]) -> None:
    """An opaque polygon with soft edges, for shapes that change too often to keep."""
    pygame.draw.aalines(surface, colour, True, points)
    pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in points])


def stroke(surface: pygame.Surface, colour: Colour, points: Sequence[Point], width: float) -> None:
    """An opaque line through the points, with round joints."""
    half = max(0.0, width - 1) / 2
    for start, end in pairwise(points):
        along = pygame.Vector2(end) - start
        if along:
            x, y = along.normalize().rotate(90) * half
            ends = ((start, 1), (end, 1), (end, -1), (start, -1))
            polygon(surface, colour, [(at[0] + x * hand, at[1] + y * hand) for at, hand in ends])
    if width >= 4:
        size = round(width)
        joint = rounded(size, size, size // 2, colour, None, 0)
        surface.blits([(joint, (x - size / 2 + 1, y - size / 2 + 1)) for x, y in points], False)


def towards(origin: Point, degrees: float, distance: float) -> Point:
    """A point at a distance, clockwise from east."""
    angle = math.radians(degrees)
    return origin[0] + distance * math.cos(angle), origin[1] + distance * math.sin(angle)


def heading(origin: Point, target: Point) -> float:
    return math.degrees(math.atan2(target[1] - origin[1], target[0] - origin[0]))


def between(origin: Point, target: Point, share: float) -> Point:
    return origin[0] + (target[0] - origin[0]) * share, origin[1] + (target[1] - origin[1]) * share


def arc(centre: Point, radius: float, start: float, end: float, pieces: int = 16) -> list[Point]:
    return [towards(centre, start + (end - start) * i / pieces, radius) for i in range(pieces + 1)]


@SURFACES.keeps
def filled(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return surface


def swing(angle: float, other: float) -> float:
    """The degrees from one angle to another, the short way round."""
    return (other - angle + 180) % 360 - 180
