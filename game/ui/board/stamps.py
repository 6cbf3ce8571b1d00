"""A marked region as small pictures to stamp, which is far quicker than drawing each cell."""

import math
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import cast

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from game.board.grid import DIRECTIONS, Cell, Grid
from game.board.rays import Ints, Mask
from game.content.tiled import Layout
from game.ui.kit import fonts, shapes, theme
from game.ui.kit.theme import INK, Colour, Point

Places = NDArray[np.float64]
Placed = tuple[pygame.Surface, list[int], list[int]]  # A stamp and its corners, from left to right.

_OVERSAMPLE = 3
_DOTS_APART = 10
_ICON_SHARE = 0.55
_TILE_SHARE = 0.95  # A tint stops just short of its cell's edge, so that cells can be counted.


@dataclass(frozen=True)
class Region:
    """Cells to tint, outline or both."""

    cells: frozenset[Cell]
    colour: Colour
    tint: float = 0.0
    outline: float = 0.0
    dashed: bool = False
    icon: str = ""  # On every cell.
    dotted: bool = False
    beside: frozenset[Cell] = frozenset()  # Neighbours along which the outline is left out.


class Stamping:
    """A region at one magnification, in pixels of the whole map."""

    def __init__(
        self, layout: Layout, region: Region, magnification: float, scale: float, edged: bool
    ) -> None:
        self._stamps: list[tuple[pygame.Surface, Ints, Ints]] = []
        middles = centres(layout, region.cells) * magnification
        if region.tint:
            tile = cell_stamp(layout, magnification, theme.fade(region.colour, region.tint))
            self._add(tile, middles)
        if region.icon and (size := round(layout.pitch * magnification * _ICON_SHARE)) > 6:
            self._add(fonts.glyph(region.icon, size, INK), middles + max(1, size / 16))
            self._add(fonts.glyph(region.icon, size, theme.BRIGHT), middles)
        pens = [(region.colour, region.outline * scale)] if region.outline else []
        if pens and edged:
            pens.insert(0, (INK, (region.outline + 2) * scale))
        for colour, width in pens:
            for facing, outermost in _border(layout.grid, region.cells, region.beside).items():
                ends = _edge(layout, facing)
                along = (ends[1] - ends[0]) * magnification * (0.56 if region.dashed else 1)
                places = middles[outermost] + ends.mean(0) * magnification
                if region.dotted:
                    dots = max(1, round(float(np.hypot(*along)) / scale / _DOTS_APART))
                    shares = (np.arange(dots) + 0.5) / dots - 0.5
                    places, along = np.concatenate([places + along * s for s in shares]), 0 * along
                self._add(_line_stamp((along[0], along[1]), colour, width), places)
        xs, ys = middles.T
        spread = Rect(xs.min(), ys.min(), np.ptp(xs), np.ptp(ys))
        self.bounds = spread.inflate([side * magnification + 8 * scale for side in layout.box])
        self._bands: dict[tuple[int, int], list[Placed]] = {}

    def stamp(self, picture: pygame.Surface, area: Rect) -> None:
        left, top, right = area.x, area.y, area.right
        for stamp, xs, ys in self._band(top, area.bottom):
            near = range(bisect_right(xs, left - stamp.width), bisect_left(xs, right))
            if near:
                picture.fblits([(stamp, (xs[each] - left, ys[each] - top)) for each in near])

    def _band(self, top: int, bottom: int) -> list[Placed]:
        """The stamps that reach between two heights, which a whole row of patches shares."""
        if (top, bottom) not in self._bands:
            band = self._bands[top, bottom] = []
            for stamp, xs, ys in self._stamps:
                near = np.flatnonzero((ys > top - stamp.height) & (ys < bottom))
                if near.size:
                    near = near[xs[near].argsort(kind="stable")]
                    band.append((stamp, xs[near].tolist(), ys[near].tolist()))
        return self._bands[top, bottom]

    def _add(self, stamp: pygame.Surface, middles: Places) -> None:
        xs, ys = (middles - (stamp.width / 2, stamp.height / 2)).round().astype(np.int64).T
        self._stamps.append((stamp, xs, ys))


@lru_cache(maxsize=16)
def _columns_and_rows(cells: frozenset[Cell]) -> Ints:
    return np.fromiter(chain.from_iterable(cells), np.int64, 2 * len(cells)).reshape(-1, 2).T


def centres(layout: Layout, cells: frozenset[Cell]) -> Places:
    return np.array(layout.centre(cast(Cell, _columns_and_rows(cells)))).T


@lru_cache(maxsize=32)
def _edge(layout: Layout, facing: int) -> Places:
    """Its two ends, from the middle of the cell."""
    ends: Places = np.array(layout.edge((0, 0), facing)) - layout.centre((0, 0))
    return ends


@lru_cache(maxsize=16)
def _border(
    grid: Grid, cells: frozenset[Cell], beside: frozenset[Cell] = frozenset()
) -> dict[int, Mask]:
    """For each facing, which of the cells have their neighbour that way outside."""
    both = np.hstack([_columns_and_rows(cells), _columns_and_rows(beside)])
    us, vs = (np.asarray(axis) - np.min(axis) + 1 for axis in grid.to_lattice(cast(Cell, both)))
    inside = np.zeros((np.max(us) + 2, np.max(vs) + 2), bool)
    inside[us, vs] = True
    u, v = us[: len(cells)], vs[: len(cells)]
    return {
        facing: ~inside[u + du, v + dv]
        for facing, (du, dv) in enumerate(DIRECTIONS[grid.kind])
        if not grid.is_diagonal(facing)
    }


@lru_cache(maxsize=32)
def cell_stamp(
    layout: Layout, magnification: float, colour: Colour, share: float = _TILE_SHARE
) -> pygame.Surface:
    width, height = (math.ceil(side * magnification * share) + 2 for side in layout.box)
    fine = _OVERSAMPLE if width < 100 else 2
    large = shapes.sheet((width * fine, height * fine), colour)
    around = (np.array(layout.corners((0, 0))) - layout.centre((0, 0))) * magnification * share
    pygame.draw.polygon(large, colour, ((around + np.array((width, height)) / 2) * fine).tolist())
    return pygame.transform.smoothscale(large, (width, height))


@lru_cache(maxsize=128)
def _line_stamp(along: Point, colour: Colour, weight: float) -> pygame.Surface:
    width, height = (math.ceil(abs(side) + weight) + 2 for side in along)
    large = shapes.sheet((width * _OVERSAMPLE, height * _OVERSAMPLE), colour)
    middle, half = pygame.Vector2(large.size) / 2, pygame.Vector2(along) * _OVERSAMPLE / 2
    radius = weight * _OVERSAMPLE / 2
    aside = half.normalize().rotate(90) * radius if half else half
    outline = [half + aside, half - aside, -half - aside, -half + aside]
    pygame.draw.polygon(large, colour, [middle + corner for corner in outline])
    for end in (middle - half, middle + half):
        pygame.draw.circle(large, colour, end, radius)
    return pygame.transform.smoothscale(large, (width, height))
