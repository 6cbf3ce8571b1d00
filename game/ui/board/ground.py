"""The map with its doors, fog and marked regions, baked into square patches.

Translucent layers are too slow to lay down in every frame. Panning only copies patches, and bakes
one more a frame ahead of need. Zooming bakes them roughly, and then sharpens a few a frame.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import pygame
from pygame import Rect

from game.board.board import Board
from game.board.grid import Cell
from game.content.tiled import MapArt
from game.ui.board.camera import Camera
from game.ui.board.scenery import Fog, Scenery, draw_doors
from game.ui.board.stamps import Region, Stamping
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import INK

__all__ = ["Ground", "Region"]

_PATCH = 192  # Pixels, at the least.
_SHARPENED_A_FRAME = 6

Index = tuple[int, int]


@dataclass
class _Patch:
    area: Rect  # In pixels of the whole magnified map.
    rough: bool
    plain: pygame.Surface
    lit: pygame.Surface
    marked: pygame.Surface
    lighting: int = -1
    marks: Sequence[Stamping] = ()


class Ground:
    def __init__(self, art: MapArt) -> None:
        self.scenery, self._layout = Scenery(art), art.layout
        self._magnification, self._side, self._whole = 0.0, _PATCH, Rect()
        self._patches: dict[Index, _Patch] = {}
        self._stampings: dict[Region, Stamping] = {}
        self._board: Board | None = None
        self._visible: frozenset[Cell] | None = None
        self._fog: Fog | None = None
        self._lighting = 0  # Counts the changes of board and fog.
        self._needed = Rect()

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        board: Board | None = None,
        visible: frozenset[Cell] | None = None,
        regions: Sequence[Region] = (),
    ) -> None:
        zoomed = self._magnify(camera.zoom * canvas.scale, canvas.scale) and canvas.live
        self._light(board, visible)
        self._mark(regions, canvas.scale)
        left, top = (canvas.px(along) for along in camera.to_screen((0, 0)))
        port = canvas.pixels(camera.port)
        needed = port.move(-left, -top).clip(self._whole)
        if needed.size != port.size:
            canvas.fill(camera.port, INK)
        shown = [*self._covering(needed)]
        if not zoomed:
            rough = [at for at in shown if at in self._patches and self._patches[at].rough]
            for index in rough[: _SHARPENED_A_FRAME if canvas.live else None]:
                del self._patches[index]
            if needed != self._needed:
                self._look_ahead(needed)
        patches = [self._baked(index, zoomed) for index in shown]
        canvas.surface.fblits([(p.marked, (p.area.x + left, p.area.y + top)) for p in patches])
        canvas.unfinished |= any(patch.rough for patch in patches)
        self._needed = needed

    def _magnify(self, magnification: float, scale: float) -> bool:
        """Whether it was another one before."""
        before, self._magnification = self._magnification, magnification
        if magnification != before:
            self._whole = Rect((0, 0), [int(side * magnification) for side in self._layout.size])
            self._side, self._patches, self._stampings = _PATCH * math.floor(scale), {}, {}
        return before not in (0, magnification)

    def _light(self, board: Board | None, visible: frozenset[Cell] | None) -> None:
        if visible is not self._visible and visible != self._visible:
            self._fog = None if visible is None else Fog(self._layout, visible)
            self._lighting += 1
        self._lighting += board is not self._board
        self._board, self._visible = board, visible

    def _mark(self, regions: Sequence[Region], scale: float) -> None:
        known, edged = self._stampings, self.scenery.glaring
        self._stampings = {
            region: known.get(region)
            or Stamping(self._layout, region, self._magnification, scale, edged)
            for region in regions
            if region.cells
        }

    def _covering(self, area: Rect) -> Iterator[Index]:
        if area:
            columns = range(area.left // self._side, (area.right - 1) // self._side + 1)
            rows = range(area.top // self._side, (area.bottom - 1) // self._side + 1)
            yield from product(columns, rows)

    def _look_ahead(self, needed: Rect) -> None:
        """Bake a patch that the camera is heading for, and forget those left far behind."""
        way = pygame.Vector2(needed.center) - self._needed.center
        if way and needed.colliderect(self._needed):
            ahead = needed.move(way.normalize() * self._side).clip(self._whole)
            for index in self._covering(ahead):
                if index not in self._patches or not self._is_fresh(self._patches[index]):
                    self._baked(index, rough=False)
                    break
        kept = needed.inflate(4 * self._side, 4 * self._side)
        self._patches = {at: p for at, p in self._patches.items() if p.area.colliderect(kept)}

    def _marks_on(self, patch: _Patch) -> list[Stamping]:
        return [each for each in self._stampings.values() if each.bounds.colliderect(patch.area)]

    def _is_fresh(self, patch: _Patch) -> bool:
        return patch.lighting == self._lighting and patch.marks == self._marks_on(patch)

    def _baked(self, index: Index, rough: bool) -> _Patch:
        patch, magnification, side = self._patches.get(index), self._magnification, self._side
        if patch is None:
            area = Rect(index[0] * side, index[1] * side, side, side).clip(self._whole)
            plain = self.scenery.picture(area, magnification, rough)
            patch = self._patches[index] = _Patch(area, rough, plain, plain, plain)
        elif self._is_fresh(patch):
            return patch
        if patch.lighting != self._lighting:
            patch.lighting, patch.lit = self._lighting, patch.plain.copy()
            if self._board:
                draw_doors(patch.lit, patch.area, magnification, self._layout, self._board)
            if self._fog:
                self._fog.shade(patch.lit, patch.area, magnification, patch.rough)
        patch.marks = self._marks_on(patch)
        patch.marked = patch.lit.copy() if patch.marks else patch.lit
        for marks in patch.marks:
            marks.stamp(patch.marked, patch.area)
        return patch
