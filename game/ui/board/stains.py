"""Draws the marks that a battle leaves. They are baked into the ground, under its light and fog."""

import math
import random
from collections.abc import Callable, Iterable
from functools import lru_cache

import pygame
from pygame import Rect, Vector2

from game.content.tiled import Layout
from game.ui.board.effects.effect import stray
from game.ui.board.field_marks import MOST_MARKS, FieldMark, MarkKind
from game.ui.kit import shapes
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import BRIGHT, INK, Colour, fade, mix

BLOOD: Colour = (112, 20, 26)  # Darker than the red that warns of harm.
SHAFT: Colour = (214, 180, 126)
BRASS: Colour = (214, 172, 72)

_CHAR: Colour = (26, 22, 22)
_PITCH = 128  # Pixels to a cell in the picture that is then scaled.


class _Sheet:
    """A mark's picture, measured in cells from its middle."""

    def __init__(self, mark: FieldMark, heading: float, tint: Colour) -> None:
        self.picture = shapes.sheet((round(2 * _reach(mark) * _PITCH),) * 2, tint)
        self.dice, self.way = random.Random(mark.seed), Vector2(1, 0).rotate(heading)

    def _pixel(self, at: Vector2) -> Vector2:
        return at * _PITCH + Vector2(self.picture.size) / 2

    def disc(self, at: Vector2, radius: float, colour: Colour) -> None:
        pygame.draw.circle(self.picture, colour, self._pixel(at), radius * _PITCH)

    def shape(self, points: Iterable[Vector2], colour: Colour) -> None:
        pygame.draw.polygon(self.picture, colour, [*map(self._pixel, points)])

    def bar(self, start: Vector2, end: Vector2, width: float, colour: Colour) -> None:
        aside = (end - start).normalize().rotate(90) * width / 2
        self.shape((start + aside, end + aside, end - aside, start - aside), colour)

    def blot(self, at: Vector2, radius: float, colour: Colour, ragged: float = 0.12) -> None:
        waves = [(lobes, self.dice.uniform(0, math.tau)) for lobes in (2, 3, 5, 7)]

        def edge(turn: float) -> Vector2:
            swell = sum(math.sin(n * turn + shift) / n**0.5 for n, shift in waves)
            return at + Vector2(radius * (1 + ragged * swell), 0).rotate_rad(turn)

        self.shape((edge(math.tau * n / 48) for n in range(48)), colour)

    def about(self, least: float, most: float, spread: float = 180) -> Vector2:
        return self.way.rotate(self.dice.uniform(-spread, spread)) * self.dice.uniform(least, most)


def _blood(sheet: _Sheet, mark: FieldMark) -> None:
    """It is flung on, the way that the blow went."""
    wet, size = fade(BLOOD, 0.8), mark.size
    sheet.blot(sheet.about(0.25, 0.4, 25), 0.04 + 0.12 * size, wet, 0.2)
    for _ in range(round(4 + 12 * size)):
        at = sheet.about(0.3, 0.5 + 0.5 * size, 32)
        radius = sheet.dice.uniform(0.015, 0.06) * (1.35 - at.length())
        aside = at.normalize().rotate(90) * radius
        sheet.disc(at, radius, wet)
        sheet.shape((at + aside, at - aside, at * (1 - 3.5 * radius)), wet)


def _pool(sheet: _Sheet, mark: FieldMark) -> None:
    at = sheet.about(0.08, 0.16)
    sheet.blot(at, 0.4 * mark.size, fade(BLOOD, 0.82))
    sheet.blot(at, 0.29 * mark.size, fade(mix(BLOOD, INK, 0.25), 0.9))
    for _ in range(4):
        sheet.disc(
            sheet.about(0.5, 0.62) * mark.size, sheet.dice.uniform(0.015, 0.045), fade(BLOOD, 0.8)
        )


def _scorch(sheet: _Sheet, mark: FieldMark) -> None:
    for share, depth in ((0.8, 0.13), (0.62, 0.26), (0.42, 0.4), (0.22, 0.52)):
        sheet.blot(Vector2(), share * mark.size, fade(_CHAR, depth))
    for _ in range(round(14 * mark.size)):
        sheet.disc(
            sheet.about(0.3, 0.9) * mark.size, sheet.dice.uniform(0.012, 0.035), fade(_CHAR, 0.6)
        )


def _crater(sheet: _Sheet, _: FieldMark) -> None:
    sheet.blot(Vector2(), 0.85, fade(_CHAR, 0.16))
    for ray in range(22):
        way = Vector2(1, 0).rotate(ray * 360 / 22 + sheet.dice.uniform(-6, 6))
        aside = way.rotate(90) * 0.12
        sheet.shape((aside, -aside, way * sheet.dice.uniform(0.7, 1.3)), fade(_CHAR, 0.36))
    sheet.blot(Vector2(), 0.48, fade(_CHAR, 0.55))
    sheet.blot(Vector2(0.025, 0.035), 0.27, (104, 92, 80, 220), 0.06)  # The lit lip of the hole.
    sheet.blot(Vector2(-0.01, -0.015), 0.255, (44, 36, 30, 215), 0.1)
    for _clod in range(16):
        sheet.disc(sheet.about(0.45, 1.15), sheet.dice.uniform(0.012, 0.04), fade(_CHAR, 0.7))


def _arrow(sheet: _Sheet, mark: FieldMark) -> None:
    point, way = stray(sheet.way, mark.seed), sheet.way
    nock = point - way * 0.42
    sheet.bar(point, nock + Vector2(0.06, 0.11), 0.04, fade(INK, 0.35))
    sheet.disc(point, 0.04, fade(INK, 0.6))
    sheet.bar(point, nock, 0.055, mix(SHAFT, INK, 0.7))
    sheet.bar(point, nock, 0.028, SHAFT)
    for hand in (-125, 125):
        sheet.shape(
            (nock + way * 0.16, nock + way.rotate(hand) * 0.075, nock), mix(BRIGHT, INK, 0.15)
        )


def _brass(sheet: _Sheet, mark: FieldMark) -> None:
    for _ in range(round(5 * mark.size)):
        at, along = sheet.about(0.45, 0.75, 25).rotate(85), sheet.about(0.07, 0.07)
        sheet.bar(at + Vector2(0.01, 0.015), at + along + (0.01, 0.015), 0.04, fade(INK, 0.55))
        sheet.bar(at, at + along, 0.032, BRASS)


_KINDS: dict[MarkKind, tuple[Callable[[_Sheet, FieldMark], None], Colour]] = {
    "blood": (_blood, BLOOD),
    "pool": (_pool, BLOOD),
    "scorch": (_scorch, _CHAR),
    "crater": (_crater, _CHAR),
    "arrow": (_arrow, INK),
    "brass": (_brass, INK),
}


def _reach(mark: FieldMark) -> float:
    return {"scorch": mark.size, "crater": 1.35, "pool": 0.75, "brass": 0.85}.get(mark.kind, 1.1)


def place_of(layout: Layout, mark: FieldMark) -> Rect:
    """In the map's own pixels."""
    return Rect(layout.centre(mark.cell), (0, 0)).inflate([2 * _reach(mark) * layout.pitch + 2] * 2)


def draw_stain(
    picture: pygame.Surface, area: Rect, magnification: float, layout: Layout, mark: FieldMark
) -> None:
    """`picture` is of `area`, which is in magnified pixels."""
    heading = shapes.heading(*map(layout.centre, mark.along)) if mark.along else mark.seed * 47
    stain, corner = _drawn(mark, heading)
    growth = layout.pitch * magnification / _PITCH
    x, y = Vector2(layout.centre(mark.cell)) * magnification + corner * growth
    picture.blit(_scaled(stain, growth), (round(x) - area.x, round(y) - area.y))


@lru_cache(maxsize=MOST_MARKS)
def _drawn(mark: FieldMark, heading: float) -> tuple[pygame.Surface, Vector2]:
    """Trimmed, with the way from the middle of its cell to its corner."""
    draw, tint = _KINDS[mark.kind]
    sheet = _Sheet(mark, heading, tint)
    draw(sheet, mark)
    whole = sheet.picture.get_rect()
    used = sheet.picture.get_bounding_rect().inflate(6, 6).clip(whole)
    return sheet.picture.subsurface(used).copy(), Vector2(used.topleft) - whole.center


@SURFACES.keeps
def _scaled(stain: pygame.Surface, growth: float) -> pygame.Surface:
    return pygame.transform.smoothscale_by(stain, growth)
