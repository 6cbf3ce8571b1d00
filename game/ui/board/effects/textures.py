"""The kept pictures that effects are stamped from: clouds, hazes, beams and small shapes."""

import random
from functools import cache

import numpy as np
import pygame
from pygame import Vector2

from game.ui.kit import shapes
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import INK, Colour, Point, mix

WHITE_HOT: Colour = (255, 248, 220)
YELLOW: Colour = (255, 200, 84)
ORANGE: Colour = (244, 112, 38)
EMBER: Colour = (176, 46, 34)
FIRELIGHT: Colour = (255, 156, 64)
DUST: Colour = (196, 180, 152)
SOOT: Colour = (74, 70, 70)
LIT_SIDE = Vector2(-0.6, -0.8)

# A small shape, from its lowest layer up. It points east, and fits a circle of radius 1.
Mote = tuple[tuple[Colour, tuple[Point, ...]], ...]

_DRAWN = 192  # Pixels across, before scaling.


@SURFACES.keeps
def mote(layers: Mote, turn: int, side: int) -> pygame.Surface:
    fine = 3 if side < 60 else 2
    large, half = shapes.sheet((side * fine,) * 2, layers[0][0]), side * fine / 2
    for colour, outline in layers:
        points = [Vector2(each).rotate(turn) * half + (half, half) for each in outline]
        pygame.draw.polygon(large, colour, points)
    return pygame.transform.smoothscale(large, (side, side))


@cache
def star(colour: Colour, points: int = 4, waist: float = 0.25) -> Mote:
    reach = (1, waist, 0.72 if points > 4 else 1, waist)
    return (
        (
            colour,
            tuple(
                shapes.towards((0, 0), n * 180 / points, reach[n % 4]) for n in range(2 * points)
            ),
        ),
    )


@cache
def chip(colour: Colour, sides: int = 5) -> Mote:
    """A lump, with an edge of ink and a pale face."""

    def outline(size: float, middle: Point = (0, 0)) -> tuple[Point, ...]:
        return tuple(
            shapes.towards(middle, n * 360 / sides + n % 3 * 11, size * (1 - n % 2 / 6))
            for n in range(sides)
        )

    face = mix(colour, WHITE_HOT, 0.3), outline(0.5, (-0.12, -0.16))
    return (mix(colour, INK, 0.7), outline(1)), (colour, outline(0.84)), face


@cache
def spark(colour: Colour) -> Mote:
    return ((colour, ((1, 0), (0.5, 0.15), (-1, 0), (0.5, -0.15))),)


@cache
def _falloff() -> pygame.Surface:
    """White in the middle, and black at the edge."""
    x, y = np.ogrid[-1 : 1 : _DRAWN * 1j, -1 : 1 : _DRAWN * 1j]
    depth = 255 * np.clip(1 - x * x - y * y, 0, 1) ** 2
    picture = pygame.Surface((_DRAWN, _DRAWN), 0, 32)
    pygame.surfarray.pixels3d(picture)[:] = depth[..., None]
    return picture


@SURFACES.keeps
def beam(colour: Colour, side: int) -> pygame.Surface:
    small = _falloff().copy()
    small.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.scale(small, (side, side))


@SURFACES.keeps
def haze(colour: Colour, side: int) -> pygame.Surface:
    small = shapes.sheet(_falloff().size, colour)
    pygame.surfarray.pixels_alpha(small)[:] = pygame.surfarray.array_red(_falloff())
    return pygame.transform.scale(small, (side, side))


@SURFACES.keeps
def cloud(variant: int, colour: Colour, side: int) -> pygame.Surface:
    return pygame.transform.smoothscale(_drawn_cloud(variant, colour), (side, side))


@SURFACES.keeps
def _drawn_cloud(variant: int, colour: Colour) -> pygame.Surface:
    dice, shade = (
        random.Random(variant),
        mix(colour, EMBER if colour in (ORANGE, YELLOW, WHITE_HOT) else INK, 0.2),
    )
    lobes = [(Vector2(), 0.62)] + [
        (Vector2(0.52, 0).rotate(60 * n + dice.uniform(0, 35)), dice.uniform(0.32, 0.46))
        for n in range(6)
    ]
    sheet, half = shapes.sheet((_DRAWN, _DRAWN), shade), _DRAWN / 2
    for tone, share in ((shade, 1), (colour, 0.84), (mix(colour, WHITE_HOT, 0.14), 0.45)):
        for at, radius in lobes:
            centre = (at + LIT_SIDE * radius * (1 - share) * 0.7) * half + (half, half)
            pygame.draw.circle(sheet, tone, centre, radius * share * half)
    return sheet
