"""The strokes that effects are made of: flat shapes lit from the top left, as the ground is.

Places are on the canvas, and sizes are in cells. A solid shape dwindles rather than fades, which
is far quicker.
"""

import math
from collections.abc import Iterable, Iterator, Sequence

import pygame
from pygame import Vector2

from game.board.grid import Cell
from game.ui.board.camera import Camera
from game.ui.board.effects import textures
from game.ui.board.effects.effect import Luck, ease, lucks
from game.ui.board.effects.textures import EMBER, LIT_SIDE, ORANGE, SOOT, WHITE_HOT, YELLOW, Mote
from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour

_TONGUES = ((EMBER, 1.0, 0.0), (ORANGE, 0.86, 0.12), (YELLOW, 0.64, 0.4), (WHITE_HOT, 0.42, 0.68))
_CLOUDS, _TURN_STEP = 3, 15
_FINEST = 20_000  # Pixels in the large picture of one shape.
_SMOULDERING = 0.36  # The heat under which a billow's edge has turned to smoke.
_SIZE_STEP = 1.1  # A picture is kept for each size, so there are few.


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
        if pixels >= 0.6 and not rim:
            canvas.disc((at.x, at.y), radius * self.cell, colour)
        elif pixels >= 2:
            width = max(1, round(rim * self._pixels))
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

    def mote(self, layers: Mote, at: Vector2, radius: float, turn: float = 0) -> None:
        if radius * self._pixels > 1:
            stepped = round(turn / _TURN_STEP) * _TURN_STEP % 360
            self.canvas.image(textures.mote(layers, stepped, self.side(radius)), (at.x, at.y))

    def star(
        self,
        at: Vector2,
        radius: float,
        colour: Colour,
        points: int = 4,
        turn: float = 0,
        waist: float = 0.25,
    ) -> None:
        self.mote(
            textures.star(colour, points, waist),
            at,
            radius,
            turn % (360 / points * (1 + (points > 4))),
        )

    def chip(self, at: Vector2, radius: float, colour: Colour, turn: float, sides: int = 5) -> None:
        self.mote(textures.chip(colour, sides), at, radius, turn)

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
            spark = textures.spark(WHITE_HOT if luck[2] < 0.4 else colour)
            self.mote(spark, head, min(0.24, reach * 0.22) * (1 - spent) ** 0.7, heading)

    def flames(
        self, blobs: Sequence[tuple[Vector2, float, float]], billowing: bool = False
    ) -> None:
        """Each has a place, a radius and a heat from 0 to 1. Laid coolest first, they merge."""
        for colour, share, least in _TONGUES:
            for number, (at, radius, heat) in enumerate(blobs):
                if heat > least:
                    size = radius * share * (min(1.0, (heat - least) / 0.3) ** 0.6 if least else 1)
                    centre = at + LIT_SIDE * (radius - size) * self.cell * 0.3
                    if billowing:
                        tone = SOOT if heat < _SMOULDERING and not least else colour
                        self.puff(
                            centre,
                            size * 1.15,
                            tone,
                            5 * (heat - least),
                            (number * 0.37 + share) % 1,
                        )
                    else:
                        self.dot(centre, size, colour)

    def puff(
        self, at: Vector2, radius: float, colour: Colour, opacity: float, luck: float = 0
    ) -> None:
        if opacity > 0.02:
            self._lay(textures.cloud(int(luck * _CLOUDS), colour, self.side(radius)), at, opacity)

    def glow(self, at: Vector2, radius: float, colour: Colour, opacity: float) -> None:
        if opacity > 0.02:
            self._lay(textures.haze(colour, self.side(radius)), at, opacity)

    def side(self, radius: float) -> int:
        """The pixels across a kept picture of about that size."""
        return round(_SIZE_STEP ** round(math.log(max(2.0, 2 * radius * self._pixels), _SIZE_STEP)))

    def _lay(self, picture: pygame.Surface, at: Vector2, opacity: float) -> None:
        if opacity < 1:  # Blitting with `set_alpha` takes several times as long as this.
            faded = pygame.Surface(picture.size, pygame.SRCALPHA)
            faded.fill((255, 255, 255, round(255 * opacity)))
            faded.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
            picture = faded
        self.canvas.image(picture, (at.x, at.y))
