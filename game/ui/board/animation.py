"""Repaints the squares of a map's picture in which animated tiles have moved on."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

import pygame
from pygame import Rect

from game.content.tiled import MapArt
from game.content.tiled.art import Layer, Sprite
from game.content.tiled.brush import Brush, placements
from game.ui.kit.theme import INK, Point

_SIDE = 128  # A power of two, so that a square halves along with the picture.


@dataclass
class _Square:
    area: Rect
    placed: list[tuple[Layer, int, Point]] = field(default_factory=list)  # From the bottom up.
    animated: set[int] = field(default_factory=set)
    shown: dict[int, int] = field(default_factory=dict)


class Animation:
    def __init__(self, art: MapArt, picture: pygame.Surface) -> None:
        self._picture, self._brush = picture, Brush(art)
        self._animated = {number: each for number, each in enumerate(art.sprites) if each.frames}
        squares: dict[tuple[int, int], _Square] = {}
        for layer in art.layers:
            for number, point in placements(art, layer):
                frames = [frame for frame, _ in art.sprites[number].frames] or [number]
                for x, y in {*self._corners(layer, frames, point)}:
                    area = Rect(x, y, _SIDE, _SIDE).clip(picture.get_rect())
                    square = squares.setdefault((x, y), _Square(area))
                    square.placed.append((layer, number, point))
                    if number in self._animated:
                        square.animated.add(number)
        self._squares = [square for square in squares.values() if square.animated]

    def show(self, milliseconds: int, within: Rect) -> list[Rect]:
        """Returns what was repainted. Squares out of view catch up when they come into it."""
        now = {number: _frame_at(each, milliseconds) for number, each in self._animated.items()}
        repainted = []
        for square in self._squares:
            if square.area.colliderect(within):
                wanted = {number: now[number] for number in square.animated}
                if wanted != square.shown:
                    square.shown = wanted
                    self._paint(square)
                    repainted.append(square.area)
        return repainted

    def _corners(self, layer: Layer, frames: list[int], point: Point) -> Iterator[tuple[int, int]]:
        """Of the squares that any of the frames touches."""
        for frame in frames:
            for surface, corner in self._brush.blits(layer, frame, point):
                if area := Rect(corner, surface.size).clip(self._picture.get_rect()):
                    lefts = range(area.left - area.left % _SIDE, area.right, _SIDE)
                    tops = range(area.top - area.top % _SIDE, area.bottom, _SIDE)
                    yield from product(lefts, tops)

    def _paint(self, square: _Square) -> None:
        self._picture.set_clip(square.area)
        self._picture.fill(INK)
        for layer, number, point in square.placed:
            self._picture.fblits(self._brush.blits(layer, square.shown.get(number, number), point))
        self._picture.set_clip(None)


def _frame_at(sprite: Sprite, milliseconds: int) -> int:
    left = milliseconds % sum(length for _, length in sprite.frames)
    for number, length in sprite.frames[:-1]:
        left -= length
        if left < 0:
            return number
    return sprite.frames[-1][0]
