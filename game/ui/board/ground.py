"""The map with its doors, light, fog and marked regions, and which patches of it to bake when.

Translucent layers are too slow to lay down in every frame. The ground about the view is baked while
the camera rests, and ahead of it while it moves. Zooming shows a sketch, and then sharpens it.
"""

import math
from collections.abc import Container, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.board.board import Board
from game.board.grid import Cell
from game.content.tiled import MapArt
from game.ui.board.camera import Camera
from game.ui.board.field_marks import FieldMark
from game.ui.board.lighting import Lighting
from game.ui.board.patches import Index, Patch, Patches
from game.ui.board.relief import Relief
from game.ui.board.scenery import Scenery
from game.ui.board.stamps import Region, Stamping
from game.ui.board.terrain_marks import terrain_marks
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import INK

__all__ = ["DimRegion", "GroundView", "Region", "around", "origin_of"]

_SHARPENED, _BAKED_AT_REST = 6, 4  # Patches in a frame.
_MOST_AT_ONCE = 16
_VAST_REGION, _REMARKED = 2000, 16  # Cells, and the patches in a frame that such a one is put on.
_MOST_SURROUND = 600  # Pixels on each side of the view.


@dataclass(frozen=True)
class DimRegion(Region):
    """Poor light. Its colour is multiplied into the whole map, under every other region."""


class GroundView:
    def __init__(self, art: MapArt) -> None:
        self.scenery, self._layout = Scenery(art), art.layout
        self._is_picture = art.is_picture
        self.show_terrain = False  # On a picture, which is otherwise left as it is.
        self._patches = Patches(self.scenery, 0, 1)
        self._lighting = self._patches.lighting
        self._lit_for: object = None
        self._levels: tuple[int, ...] = ()
        self._sketch: Patch | None = None
        self._regions: Sequence[Region] = ()
        self._stampings: dict[Region, Stamping] = {}
        self._needed = Rect()
        self._unbaked: list[Index] | None = None  # About the view, the nearest last.
        self._resting = False
        self._seconds = 0.0
        self.marks: Sequence[FieldMark] = ()  # What the battle has left on it.
        self.edition = 0  # Counts the changes that its animated tiles have made.

    def animate(self, seconds: float) -> bool:
        """Let time pass for the animated tiles in view. Returns whether any has changed."""
        self._seconds += seconds
        if not self._needed or self._sketch:
            return False
        if self._resting:
            self._bake_surround()
        self._resting = True
        if changed := self.scenery.animate(self._seconds, self._patches.on_map(self._needed)):
            self._patches.repaint(changed)
            self.edition += 1
        return self._drift() or bool(changed)

    def _drift(self) -> bool:
        """Whether smoke or flames in view have moved."""
        lighting, view = self._lighting, self._patches.on_map(self._needed)
        if view.collidelist(lighting.moving) < 0 or not lighting.stir(self._seconds):
            return False
        self._patches.stir()
        self.edition += 1
        return True

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        board: Board | None = None,
        visible: frozenset[Cell] | None = None,
        regions: Sequence[Region] = (),
    ) -> None:
        if board and self._is_picture and self.show_terrain:
            regions = [*terrain_marks(board.clear_air), *regions]
        flat = self._is_picture and not self.show_terrain
        if board and (levels := () if flat else board.levels) != self._levels:
            self._raise_ground(board, levels)
        zoomed = self._magnify(camera.zoom * canvas.scale, canvas.scale)
        self._light(board, visible, regions)
        marks = self.marks if canvas.blood else [each for each in self.marks if not each.is_blood]
        if stained := self._lighting.stain(marks):
            self._patches.relight(stained)
        before = self._stampings
        self._mark(regions, canvas.scale)
        left, top = origin_of(canvas, camera)
        port = canvas.pixels(camera.port)
        needed = port.move(-left, -top).clip(self._patches.whole)
        for bare in around(needed.move(left, top), port):
            canvas.surface.fill(INK, bare)
        self._patches.keep_about(_surround(needed))
        shown = self._sharp(needed, zoomed, canvas.live)
        late = self._late(shown, before) if canvas.live else []
        sharp = [self._patches.kept(at) if at in late else self._patches.baked(at) for at in shown]
        pictures = [self._sketch, *sharp] if self._sketch else sharp
        canvas.surface.fblits([(p.marked, (p.area.x + left, p.area.y + top)) for p in pictures])
        canvas.unfinished |= self._sketch is not None or bool(late)
        self._needed, self._unbaked, self._resting = needed, None, False

    def follow(self, canvas: Canvas, camera: Camera) -> None:
        """The camera has moved since the last `draw`, and nothing else has changed."""
        left, top = origin_of(canvas, camera)
        needed = canvas.pixels(camera.port).move(-left, -top).clip(self._patches.whole)
        self._patches.keep_about(_surround(needed))
        self._look_ahead(needed)
        self._needed, self._unbaked, self._resting = needed, None, False

    def mend(self, surface: pygame.Surface, origin: tuple[int, int]) -> None:
        """Draw the part in the surface's clip again, with the map's corner at `origin`."""
        patches, area = self._patches, surface.get_clip().move(-origin[0], -origin[1])
        if not patches.whole.contains(area):
            surface.fill(INK)
        for patch in map(patches.baked, patches.covering(area)):
            surface.blit(patch.marked, patch.area.move(origin))

    def _sharp(self, needed: Rect, zoomed: bool, live: bool) -> list[Index]:
        """The patches to show. Where there is no time for them all, a sketch lies beneath."""
        patches = self._patches
        shown = [*patches.covering(needed)]
        missing = [index for index in shown if index not in patches]
        leapt = len(missing) > _MOST_AT_ONCE and bool(self._needed)
        hurried = zoomed or leapt or (self._sketch is not None and len(missing) > _SHARPENED)
        if live and hurried and needed:
            ready = [index for index in shown if index in patches]
            shown = [] if zoomed else [*ready, *missing[:_SHARPENED]]
            self._sketch = patches.sketch(needed)
        else:
            self._sketch = None
            if needed != self._needed and not missing:
                self._look_ahead(needed)
        return shown

    def _late(self, shown: list[Index], before: Container[Region]) -> list[Index]:
        """Those that keep their old marks for now, since a vast region takes several frames."""
        vast = [region for region in self._stampings if len(region.cells) > _VAST_REGION]
        if not vast:
            return []
        waiting = [index for index in shown if self._patches.needs_only_marks(index)]
        return waiting[_REMARKED:] if all(region in before for region in vast) else waiting

    def _raise_ground(self, board: Board, levels: tuple[int, ...]) -> None:
        self._levels = levels
        self.scenery.relief = Relief(self._layout, board) if levels else None
        self._patches = Patches(self.scenery, 0, 1)

    def _magnify(self, magnification: float, scale: float) -> bool:
        """Whether it was another one before."""
        before = self._patches.magnification
        if magnification != before:
            self._patches = Patches(self.scenery, magnification, scale)
            self._sketch, self._regions, self._stampings = None, (), {}
        return before not in (0, magnification)

    def _light(
        self, board: Board | None, visible: frozenset[Cell] | None, regions: Sequence[Region]
    ) -> None:
        gloom = next((each.colour for each in regions if isinstance(each, DimRegion)), None)
        if (board, visible, gloom) != self._lit_for:
            self._lighting = Lighting(self.scenery, board, visible, gloom)
            self._lighting.stir(self._seconds)
        self._lit_for = board, visible, gloom
        self._patches.lighting = self._lighting

    def _mark(self, regions: Sequence[Region], scale: float) -> None:
        if regions == self._regions:
            return
        self._regions = [*regions]
        known, edged = self._stampings, self.scenery.glaring
        self._stampings = {
            region: known.get(region)
            or Stamping(self._layout, region, self._patches.magnification, scale, edged)
            for region in regions
            if region.cells
        }
        self._patches.marks = [*self._stampings.values()]

    def _look_ahead(self, needed: Rect) -> None:
        """Work on one patch that the camera is heading for."""
        patches, way = self._patches, pygame.Vector2(needed.center) - self._needed.center
        if way and needed.colliderect(self._needed):
            next_view = needed.move(way.normalize() * patches.side)
            strips = around(needed.clip(next_view), next_view)
            ahead = (index for strip in strips for index in patches.covering(strip))
            if index := next((each for each in ahead if not patches.is_baked(each)), None):
                patches.advance(index)

    def _bake_surround(self) -> None:
        patches = self._patches
        if self._unbaked is None:
            middle = pygame.Vector2(self._needed.center) / patches.side
            about = patches.covering(_surround(self._needed))
            self._unbaked = [index for index in about if not patches.is_baked(index)]
            self._unbaked.sort(key=lambda index: -math.dist(index, middle))
        for _ in self._unbaked[-_BAKED_AT_REST:]:
            patches.bake_in_reserve(self._unbaked.pop())


def _surround(needed: Rect) -> Rect:
    return needed.inflate([2 * min(side, _MOST_SURROUND) for side in needed.size])


def origin_of(canvas: Canvas, camera: Camera) -> tuple[int, int]:
    """The pixel on which the map's top left corner lies."""
    left, top = camera.to_screen((0, 0))
    return canvas.px(left), canvas.px(top)


def around(covered: Rect, port: Rect) -> list[Rect]:
    """What a part of the port leaves bare."""
    if not covered:
        return [port]
    sides = (
        Rect(port.x, port.y, port.w, covered.y - port.y),
        Rect(port.x, covered.bottom, port.w, port.bottom - covered.bottom),
        Rect(port.x, covered.y, covered.x - port.x, covered.h),
        Rect(covered.right, covered.y, port.right - covered.right, covered.h),
    )
    return [side for side in sides if side]
