"""A marked region as small pictures to stamp, which is far quicker than drawing each cell."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from game.board.grid import Cell, Grid
from game.content.tiled import Layout
from game.ui.kit import shapes, theme
from game.ui.kit.theme import INK, Colour, Point

Places = NDArray[np.float64]

_OVERSAMPLE = 3
_TILE_SHARE = 0.95  # A tint stops just short of its cell's edge, so that cells can be counted.


@dataclass(frozen=True)
class Region:
    """Cells to tint, outline or both."""

    cells: frozenset[Cell]
    colour: Colour
    tint: float = 0.0
    outline: float = 0.0
    dashed: bool = False


class Stamping:
    """A region at one magnification, in pixels of the whole map."""

    def __init__(
        self, layout: Layout, region: Region, magnification: float, scale: float, edged: bool
    ) -> None:
        self._stamps: list[tuple[pygame.Surface, NDArray[np.int64]]] = []
        if region.tint:
            tile = cell_stamp(layout, magnification, theme.fade(region.colour, region.tint))
            self._add(tile, centres(layout, region.cells) * magnification)
        pens = [(region.colour, region.outline * scale)] if region.outline else []
        if pens and edged:
            pens.insert(0, (INK, (region.outline + 2) * scale))
        for colour, width in pens:
            for facing, cells in _border(layout.grid, region.cells).items():
                ends = _edge(layout, facing)
                along = (ends[1] - ends[0]) * magnification * (0.56 if region.dashed else 1)
                line = _line_stamp((along[0], along[1]), colour, width)
                self._add(line, (centres(layout, cells) + ends.mean(0)) * magnification)
        middles = centres(layout, region.cells) * magnification
        spread = Rect(*middles.min(0), *np.ptp(middles, 0))
        self.bounds = spread.inflate([side * magnification + 8 * scale for side in layout.box])

    def stamp(self, picture: pygame.Surface, area: Rect) -> None:
        for stamp, corners in self._stamps:
            x, y = (corners - area.topleft).T
            near = (x > -stamp.width) & (x < area.w) & (y > -stamp.height) & (y < area.h)
            places = zip(x[near].tolist(), y[near].tolist(), strict=True)
            picture.fblits([(stamp, place) for place in places])

    def _add(self, stamp: pygame.Surface, middles: Places) -> None:
        corners = middles - (stamp.width / 2, stamp.height / 2)
        self._stamps.append((stamp, corners.round().astype(np.int64)))


@lru_cache(maxsize=64)
def centres(layout: Layout, cells: frozenset[Cell]) -> Places:
    columns_and_rows = cast(Cell, np.array([*cells], dtype=np.int64).reshape(-1, 2).T)
    return np.array(layout.centre(columns_and_rows)).T


@lru_cache(maxsize=32)
def _edge(layout: Layout, facing: int) -> Places:
    """Its two ends, from the middle of the cell."""
    ends: Places = np.array(layout.edge((0, 0), facing)) - layout.centre((0, 0))
    return ends


@lru_cache(maxsize=16)
def _border(grid: Grid, cells: frozenset[Cell]) -> dict[int, frozenset[Cell]]:
    """For each facing, the cells whose neighbour that way is outside."""
    border = {}
    for facing in (each for each in range(grid.facings) if not grid.is_diagonal(each)):
        # On staggered grids the step depends on whether the column and the row are odd.
        steps = [[grid.neighbour((x, y), facing) for y in (0, 1)] for x in (0, 1)]
        border[facing] = frozenset(
            (x, y)
            for x, y in cells
            if ((to := steps[x & 1][y & 1])[0] + (x & ~1), to[1] + (y & ~1)) not in cells
        )
    return border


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
