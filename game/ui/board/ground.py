"""The map with its doors, fog and marked regions, baked into square patches.

Translucent layers are too slow to lay down in every frame. Panning only copies patches, and bakes
one more a frame ahead of need. Zooming shows a rough sketch, sharpened a few patches a frame.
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
_A_FRAME = 8  # How many are sharpened.
_MOST_AT_ONCE = 16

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
    baked_for: object = None


class Ground:
    def __init__(self, art: MapArt) -> None:
        self.scenery, self._layout = Scenery(art), art.layout
        self._magnification, self._side, self._whole = 0.0, _PATCH, Rect()
        self._patches: dict[Index, _Patch] = {}
        self._sketch: _Patch | None = None
        self._regions: Sequence[Region] = ()
        self._stampings: dict[Region, Stamping] = {}
        self._board: Board | None = None
        self._visible: frozenset[Cell] | None = None
        self._fog: Fog | None = None
        self._lighting = 0  # Counts the changes of board and fog.
        self._needed = Rect()
        self._seconds = 0.0

    def animate(self, seconds: float) -> bool:
        """Let time pass for the animated tiles in view. Returns whether any has changed."""
        self._seconds += seconds
        if not self._needed or self._sketch:
            return False
        changed = self.scenery.animate(self._seconds, self._on_map(self._needed))
        for patch in self._patches.values() if changed else ():
            if self._on_map(patch.area).collidelist(changed) >= 0:
                patch.plain = self.scenery.picture(patch.area, self._magnification)
                patch.lighting = -1
        return bool(changed)

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        board: Board | None = None,
        visible: frozenset[Cell] | None = None,
        regions: Sequence[Region] = (),
    ) -> None:
        zoomed = self._magnify(camera.zoom * canvas.scale, canvas.scale)
        self._light(board, visible)
        self._mark(regions, canvas.scale)
        left, top = (canvas.px(along) for along in camera.to_screen((0, 0)))
        port = canvas.pixels(camera.port)
        needed = port.move(-left, -top).clip(self._whole)
        if needed.size != port.size:
            canvas.fill(camera.port, INK)
        patches = self._patches_for(needed, zoomed, canvas.live)
        canvas.surface.fblits([(p.marked, (p.area.x + left, p.area.y + top)) for p in patches])
        canvas.unfinished |= self._sketch is not None
        self._needed = needed

    def _on_map(self, area: Rect) -> Rect:
        """In the map's own pixels, with those that smoothing draws on."""
        return Rect([int(each / self._magnification) for each in area]).inflate(4, 4)

    def _patches_for(self, needed: Rect, zoomed: bool, live: bool) -> list[_Patch]:
        shown = [*self._covering(needed)]
        missing = [index for index in shown if index not in self._patches]
        leapt = len(missing) > _MOST_AT_ONCE and bool(self._needed)
        hurried = zoomed or leapt or (self._sketch is not None and len(missing) > _A_FRAME)
        if not (live and hurried and needed):
            self._sketch = None
            if needed != self._needed:
                self._look_ahead(needed)
            return [self._patch(index) for index in shown]
        if self._sketch is None or not self._sketch.area.contains(needed):
            self._sketch = self._new_patch(needed, rough=True)
        ready = [index for index in shown if index in self._patches]
        sharp = [] if zoomed else [*ready, *missing[:_A_FRAME]]
        return [self._baked(self._sketch), *map(self._patch, sharp)]

    def _magnify(self, magnification: float, scale: float) -> bool:
        """Whether it was another one before."""
        before, self._magnification = self._magnification, magnification
        if magnification != before:
            self._whole = Rect((0, 0), [int(side * magnification) for side in self._layout.size])
            self._side, self._patches, self._stampings = _PATCH * math.floor(scale), {}, {}
            self._sketch, self._regions = None, ()
        return before not in (0, magnification)

    def _light(self, board: Board | None, visible: frozenset[Cell] | None) -> None:
        if visible is not self._visible and visible != self._visible:
            self._fog = None if visible is None else Fog(self._layout, visible)
            self._lighting += 1
        self._lighting += board is not self._board
        self._board, self._visible = board, visible

    def _mark(self, regions: Sequence[Region], scale: float) -> None:
        if regions == self._regions:
            return
        self._regions = [*regions]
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
                patch = self._patches.get(index)
                if not patch or patch.baked_for is not self._stampings:
                    self._patch(index)
                    break
        kept = needed.inflate(4 * self._side, 4 * self._side)
        self._patches = {at: p for at, p in self._patches.items() if p.area.colliderect(kept)}

    def _marks_on(self, patch: _Patch) -> list[Stamping]:
        return [each for each in self._stampings.values() if each.bounds.colliderect(patch.area)]

    def _new_patch(self, area: Rect, rough: bool) -> _Patch:
        plain = self.scenery.picture(area, self._magnification, rough)
        return _Patch(area, rough, plain, plain, plain)

    def _patch(self, index: Index) -> _Patch:
        if index not in self._patches:
            side = self._side
            area = Rect(index[0] * side, index[1] * side, side, side).clip(self._whole)
            self._patches[index] = self._new_patch(area, rough=False)
        return self._baked(self._patches[index])

    def _baked(self, patch: _Patch) -> _Patch:
        if patch.baked_for is self._stampings and patch.lighting == self._lighting:
            return patch
        magnification, marks = self._magnification, self._marks_on(patch)
        if (patch.lighting, patch.marks) == (self._lighting, marks):
            patch.baked_for = self._stampings
            return patch
        if patch.lighting != self._lighting:
            patch.lighting, patch.lit = self._lighting, patch.plain.copy()
            if self._board:
                draw_doors(patch.lit, patch.area, magnification, self._layout, self._board)
            if self._fog:
                self._fog.shade(patch.lit, patch.area, magnification, patch.rough)
        patch.marks, patch.baked_for = marks, self._stampings
        patch.marked = patch.lit.copy() if patch.marks else patch.lit
        for stamping in marks:
            stamping.stamp(patch.marked, patch.area)
        return patch
