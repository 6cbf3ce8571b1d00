"""The strokes that effects are made of: flat shapes lit from the top left, as the ground is.

Places are on the canvas, and sizes are in cells. A solid shape dwindles rather than fades, which
is far quicker.
"""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import numpy as np
import pygame
from pygame import Vector2

from game.board.grid import Cell
from game.ui.board.camera import Camera
from game.ui.board.effects.effect import Luck, ease, lucks
from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import INK, Colour, mix

WHITE_HOT: Colour = (255, 248, 220)
YELLOW: Colour = (255, 200, 84)
ORANGE: Colour = (244, 112, 38)
EMBER: Colour = (176, 46, 34)
FIRELIGHT: Colour = (255, 170, 80)
DUST: Colour = (196, 180, 152)
SOOT: Colour = (74, 70, 70)

_TONGUES = ((EMBER, 1.0, 0.0), (ORANGE, 0.86, 0.12), (YELLOW, 0.64, 0.4), (WHITE_HOT, 0.42, 0.68))
_LIT_SIDE = Vector2(-0.6, -0.8)
_DRAWN, _CLOUDS = 128, 3
_FINEST = 20_000  # Pixels in the large picture of one shape.
_SIZE_STEP = 1.07  # A picture is kept for each size, so there are few.


class Painter:
    def __init__(self, canvas: Canvas, camera: Camera) -> None:
        self.canvas, self.camera = canvas, camera
        self.cell = camera.cell_width
        self._pixels = self.cell * canvas.scale

    def at(self, cell: Cell) -> Vector2:
        return Vector2(self.camera.centre(cell))

    def off(self, at: Vector2, degrees: float, cells: float) -> Vector2:
        return at + Vector2(cells * self.cell, 0).rotate(degrees)

    def thrown(
        self,
        at: Vector2,
        seed: int,
        count: int,
        spent: float,
        reach: float,
        fan: tuple[float, float] = (0, 360),
    ) -> Iterator[tuple[Vector2, float, Luck]]:
        """Things flung from a place and slowing: where each is, its heading and its luck.

        The `fan` is their middle heading and their spread.
        """
        for number, luck in enumerate(lucks(seed, count) if 0 <= spent < 1 else ()):
            heading = fan[0] + fan[1] * ((number + luck[0]) / count - 0.5)
            yield (
                self.off(at, heading, reach * (0.35 + 0.65 * luck[1]) * ease(spent)),
                heading,
                luck,
            )

    def dot(self, at: Vector2, radius: float, colour: Colour, rim: float = 0) -> None:
        """With a `rim`, only a ring of that width."""
        canvas, pixels = self.canvas, radius * self._pixels
        if pixels >= 0.6:
            width = max(1, round(rim * self._pixels)) if rim else 0
            centre = at * canvas.scale
            canvas.touched.append(
                pygame.draw.aacircle(canvas.surface, colour, centre, pixels, width)
            )

    def shape(self, points: Iterable[Vector2], colour: Colour) -> None:
        """A small one is drawn large and scaled down, or its points would be blunt."""
        canvas, corners = self.canvas, [each * self.canvas.scale for each in points]
        xs, ys = [x for x, _ in corners], [y for _, y in corners]
        box = pygame.Rect(min(xs) - 1, min(ys) - 1, max(xs) - min(xs) + 4, max(ys) - min(ys) + 4)
        if not box.colliderect(canvas.surface.get_clip()):
            return
        if (fine := min(4, math.isqrt(_FINEST // (box.w * box.h)))) < 2:
            shapes.polygon(canvas.surface, colour, [*zip(xs, ys, strict=True)])
            canvas.touched.append(box)
        else:
            large = shapes.sheet((box.w * fine, box.h * fine), colour)
            pygame.draw.polygon(large, colour, [(each - box.topleft) * fine for each in corners])
            canvas.blit(pygame.transform.smoothscale(large, box.size), box.topleft)

    def streak(self, tail: Vector2, head: Vector2, width: float, colour: Colour) -> None:
        """Widest near its head, and pointed at both ends."""
        if (along := head - tail) and width * self._pixels > 0.3:
            way, half = along.normalize(), width * self.cell / 2
            belly, aside = head - way * min(along.length() / 3, 3 * half), way.rotate(90) * half
            self.shape((tail, belly + aside, head, belly - aside), colour)

    def line(self, points: Iterable[Vector2], width: float, colour: Colour) -> None:
        canvas = self.canvas
        canvas.touched.append(canvas.surface.get_clip())
        traced = [(x * canvas.scale, y * canvas.scale) for x, y in points]
        shapes.stroke(canvas.surface, colour, traced, width * self._pixels)

    def crescent(
        self, at: Vector2, radius: float, tail: float, head: float, width: float, colour: Colour
    ) -> None:
        """Part of a circle between two headings, which is thickest towards the second."""
        if width * self._pixels > 0.4:
            steps = [(tail + (head - tail) * n / 12, (n / 12) ** 1.7) for n in range(13)]
            outer = (self.off(at, heading, radius) for heading, _ in steps)
            inner = [self.off(at, h, radius - width * math.sin(math.pi * s)) for h, s in steps]
            self.shape((*outer, *inner[::-1]), colour)

    def star(
        self,
        at: Vector2,
        radius: float,
        colour: Colour,
        points: int = 4,
        turn: float = 0,
        waist: float = 0.25,
    ) -> None:
        if radius * self._pixels > 1:
            reach = (1, waist, 0.72, waist) if points > 4 else (1, waist) * 2
            spikes = range(2 * points)
            self.shape(
                (self.off(at, turn + n * 180 / points, radius * reach[n % 4]) for n in spikes),
                colour,
            )

    def chip(self, at: Vector2, radius: float, colour: Colour, turn: float, sides: int = 5) -> None:
        """A tumbling lump, with an edge of ink and a lit face."""
        if radius * self._pixels > 1:
            corners = [
                self.off(Vector2(), turn + n * 360 / sides + n % 3 * 11, radius * (1 - n % 2 / 6))
                for n in range(sides)
            ]
            lit = at + _LIT_SIDE * radius * self.cell * 0.2
            self.shape((at + each for each in corners), mix(colour, INK, 0.7))
            self.shape((at + each * 0.84 for each in corners), colour)
            self.shape((lit + each * 0.5 for each in corners), mix(colour, WHITE_HOT, 0.3))

    def sparks(
        self,
        at: Vector2,
        seed: int,
        count: int,
        spent: float,
        reach: float,
        fan: tuple[float, float] = (0, 360),
        colour: Colour = YELLOW,
    ) -> None:
        for head, heading, luck in self.thrown(at, seed, count, spent, reach, fan):
            tail = self.off(head, heading, -reach * 0.4 * (1 - spent) * min(1.0, spent * 8))
            self.streak(tail, head, 0.05 * (1 - spent), WHITE_HOT if luck[2] < 0.4 else colour)

    def flames(
        self, blobs: Sequence[tuple[Vector2, float, float]], billowing: bool = False
    ) -> None:
        """Each has a place, a radius and a heat from 0 to 1. Laid coolest first, they merge."""
        for colour, share, least in _TONGUES:
            for number, (at, radius, heat) in enumerate(blobs):
                if heat > least:
                    size = radius * share * (min(1.0, (heat - least) / 0.3) ** 0.6 if least else 1)
                    centre = at + _LIT_SIDE * (radius - size) * self.cell * 0.3
                    if billowing:
                        self.puff(
                            centre,
                            size * 1.15,
                            colour,
                            5 * (heat - least),
                            (number * 0.37 + share) % 1,
                        )
                    else:
                        self.dot(centre, size, colour)

    def puff(
        self, at: Vector2, radius: float, colour: Colour, opacity: float, luck: float = 0
    ) -> None:
        if opacity > 0.02:
            self._lay(_cloud(int(luck * _CLOUDS), colour, self.side(radius)), at, opacity)

    def glow(self, at: Vector2, radius: float, colour: Colour, opacity: float) -> None:
        if opacity > 0.02:
            self._lay(_haze(colour, self.side(radius)), at, opacity)

    def side(self, radius: float) -> int:
        """The pixels across a kept picture of about that size."""
        return round(_SIZE_STEP ** round(math.log(max(2.0, 2 * radius * self._pixels), _SIZE_STEP)))

    def _lay(self, picture: pygame.Surface, at: Vector2, opacity: float) -> None:
        picture.set_alpha(round(255 * min(1.0, opacity)))  # Every use sets it, so it needs no copy.
        self.canvas.image(picture, (at.x, at.y))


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
def _haze(colour: Colour, side: int) -> pygame.Surface:
    small = shapes.sheet(_falloff().size, colour)
    pygame.surfarray.pixels_alpha(small)[:] = pygame.surfarray.array_red(_falloff())
    return pygame.transform.smoothscale(small, (side, side))


@SURFACES.keeps
def _cloud(variant: int, colour: Colour, side: int) -> pygame.Surface:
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
            centre = (at + _LIT_SIDE * radius * (1 - share) * 0.7) * half + (half, half)
            pygame.draw.aacircle(sheet, tone, centre, radius * share * half)
    return sheet
