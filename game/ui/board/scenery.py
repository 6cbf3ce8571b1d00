"""A map's picture at any magnification, and the fog that lies on it."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, cast

import numpy as np
import pygame
from pygame import Rect

from game.board.grid import Cell
from game.content.tiled import Layout, MapArt
from game.content.tiled.brush import placements
from game.content.tiled.limits import FULL_DETAIL_PIXELS
from game.ui.board.animation import Animation
from game.ui.board.mosaic import Mosaic
from game.ui.board.relief import Relief
from game.ui.board.stamps import cell_stamp
from game.ui.kit.theme import INK, Point
from game.ui.map_art import paint_map

FOG = (128, 133, 156)  # Multiplied into what cannot be seen.

_MOST_KEPT_PIXELS = 12_000_000  # Of a larger picture, only the halvings are kept.
_STRIP = 64
_SMALLEST_HALVING = 256
_PIXEL_ART_PITCH = 48  # Tiles smaller than this are enlarged without blurring.
_BRIGHTEST_QUIET_MAP = 135
_FOG_PITCH = 12  # Pixels to a cell in the picture of the fog, which enlarging then softens.
_MOST_FOG_PIXELS = 1_000_000


class Lamp(NamedTuple):
    cell: Cell
    reach: float  # In cells.


class Scenery:
    def __init__(self, art: MapArt) -> None:
        self.layout = art.layout
        self.lamps = _lamps_in(art)
        self.relief: Relief | None = None
        self._pixel_art = art.layout.pitch < _PIXEL_ART_PITCH
        excess = math.prod(art.layout.size) / FULL_DETAIL_PIXELS
        self._detail: float = 0.5 ** max(0, math.ceil(math.log(excess, 4)))
        moves = self._detail == 1 and any(sprite.frames for sprite in art.sprites)
        self._mosaic: Mosaic | None = None
        if math.prod(art.layout.size) * self._detail**2 > _MOST_KEPT_PIXELS and not moves:
            self._mosaic = Mosaic(art, self._detail)
            flat = self._mosaic.halved()
            self._detail /= 2
        else:
            flat = _on_ink(paint_map(art, self._detail))
        self._halvings = [flat]
        self._animation = Animation(art, flat) if moves else None
        while max(flat.size) > _SMALLEST_HALVING and min(flat.size) > 1:
            even = flat.subsurface(0, 0, flat.width & ~1, flat.height & ~1)
            self._halvings.append(flat := pygame.transform.smoothscale_by(even, 0.5))
        # Light lines are lost on a bright map, unless they are edged with ink.
        self.glaring = max(pygame.transform.average_color(flat)[:3]) > _BRIGHTEST_QUIET_MAP

    def animate(self, seconds: float, within: Rect) -> list[Rect]:
        """Show the animated tiles as they are at that time. Areas are in the map's own pixels."""
        changed = self._animation.show(int(seconds * 1000), within) if self._animation else []
        for area in changed:
            half = area
            for larger, smaller in pairwise(self._halvings):
                left, top = half.left // 2, half.top // 2
                half = Rect(left, top, half.right // 2 - left, half.bottom // 2 - top)
                if half:
                    source = larger.subsurface(2 * left, 2 * top, 2 * half.w, 2 * half.h)
                    smaller.blit(pygame.transform.smoothscale(source, half.size), half)
        return changed

    def picture(self, area: Rect, magnification: float, rough: bool = False) -> pygame.Surface:
        """`area` is in magnified pixels. A `rough` picture is several times as quick."""
        picture = self._flat_picture(area, magnification, rough)
        if relief := self.relief:
            picture.blit(*piece_of(relief.shade, magnification / relief.scale, area, rough))
            if not rough:
                relief.draw_edges(picture, area, magnification)
        return picture

    def _flat_picture(self, area: Rect, magnification: float, rough: bool) -> pygame.Surface:
        source, detail = self._source(magnification, rough)
        growth = magnification / detail
        crisp = rough or (growth > 1 and self._pixel_art)
        piece, corner = piece_of(source, growth, area, crisp)
        if rough and piece.get_rect().contains(part := Rect(-corner[0], -corner[1], *area.size)):
            picture = piece.subsurface(part)
            picture.set_alpha(None)  # A subsurface does not inherit this.
            return picture
        piece.set_alpha(None)
        picture = pygame.Surface(area.size)
        picture.blit(piece, corner)
        return picture

    def _source(self, magnification: float, rough: bool) -> tuple[pygame.Surface | Mosaic, float]:
        """The picture to magnify, and its own magnification."""
        level = math.floor(math.log2(self._detail / magnification) + (0.5 if rough else 0.15))
        # A whole view of small tiles takes too long to lay for a sketch.
        if self._mosaic and level < 0 and not (rough and magnification < 8 * self._detail):
            return self._mosaic, 2 * self._detail
        level = min(max(0, level), len(self._halvings) - 1)
        return self._halvings[level], self._detail / 2**level


def _lamps_in(art: MapArt) -> tuple[Lamp, ...]:
    if not any(sprite.glow for sprite in art.sprites):
        return ()
    placed = ((art.sprites[n], at) for layer in art.layers for n, at in placements(art, layer))
    return tuple(
        Lamp(cell, sprite.glow)
        for sprite, (x, y) in placed
        if sprite.glow and (cell := art.layout.cell_at(x + sprite.centre[0], y + sprite.centre[1]))
    )


def _on_ink(picture: pygame.Surface) -> pygame.Surface:
    """In place and a strip at a time, since a second copy of a large map would double its cost."""
    strip = pygame.Surface((picture.width, _STRIP))
    for top in range(0, picture.height, _STRIP):
        strip.fill(INK)
        strip.blit(picture, (0, -top))
        picture.blit(strip, (0, top))
    return picture


def piece_of(
    source: pygame.Surface | Mosaic, growth: float, area: Rect, crisp: bool
) -> tuple[pygame.Surface, Point]:
    """Enough of the magnified source to cover `area`, and where in that area it goes."""
    left = min(source.width - 1, int(area.x / growth))
    top = min(source.height - 1, int(area.y / growth))
    wide, high = math.ceil(area.right / growth) - left, math.ceil(area.bottom / growth) - top
    # A smooth enlargement runs from the first pixel to the last, and so needs one more.
    extra = int(growth > 1 and not crisp)
    crop = Rect(left, top, wide + extra, high + extra).clip(source.get_rect())
    x, y = int(left * growth), int(top * growth)
    size = math.ceil((left + wide) * growth) - x, math.ceil((top + high) * growth) - y
    resize = pygame.transform.scale if crisp else pygame.transform.smoothscale
    return resize(source.subsurface(crop), size), (x - area.x, y - area.y)


class Fog:
    def __init__(self, layout: Layout, visible: frozenset[Cell]) -> None:
        self._scale = _fog_scale(layout)
        self._shade = _fog_picture(layout, visible)

    def shade(self, picture: pygame.Surface, area: Rect, magnification: float, rough: bool) -> None:
        piece, corner = piece_of(self._shade, magnification / self._scale, area, rough)
        picture.blit(piece, corner, special_flags=pygame.BLEND_RGB_MULT)


def _fog_scale(layout: Layout) -> float:
    return min(_FOG_PITCH / layout.pitch, math.sqrt(_MOST_FOG_PIXELS / math.prod(layout.size)))


@lru_cache(maxsize=2)  # The board and the minimap both want it.
def _fog_picture(layout: Layout, visible: frozenset[Cell]) -> pygame.Surface:
    shade = pygame.Surface([math.ceil(side * _fog_scale(layout)) + 2 for side in layout.size])
    shade.fill(FOG)
    shade.fblits(list(map(_lights(layout).__getitem__, visible)))
    return shade


@lru_cache(maxsize=1)
def _lights(layout: Layout) -> dict[Cell, tuple[pygame.Surface, Point]]:
    """What clears the fog's picture over each cell."""
    scale, cells = _fog_scale(layout), [*layout.grid.cells()]
    light = cell_stamp(layout, scale, (255, 255, 255), 1.16)
    xs, ys = np.array(layout.centre(cast(Cell, np.array(cells).T))) * scale
    corners = zip((xs - light.width / 2).tolist(), (ys - light.height / 2).tolist(), strict=True)
    return {cell: (light, corner) for cell, corner in zip(cells, corners, strict=True)}
