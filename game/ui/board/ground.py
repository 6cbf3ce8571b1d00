"""The map with its doors, fog and marked regions, baked into one picture.

Translucent layers are too slow to lay down in every frame. The picture covers more than the
viewport, so panning is one blit until the camera leaves it.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import pygame
from pygame import FRect, Rect

from game.board.board import OPEN_DOOR, Board
from game.board.grid import Cell
from game.content.tiled import MapArt
from game.ui.board.camera import Camera
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import INK, Colour, Point
from game.ui.map_art import paint_map

_MOST_PIXELS = 24_000_000
_PIXEL_ART_PITCH = 48  # Tiles smaller than this are enlarged without blurring.
_MARGIN = 0.4
_BRIGHTEST_QUIET_MAP = 135
_FOG = (112, 118, 140)  # Multiplied into what cannot be seen.
_FOG_BLUR = 5


@dataclass(frozen=True)
class Region:
    """Cells to tint, outline or both."""

    cells: frozenset[Cell]
    colour: Colour
    tint: float = 0.0
    outline: float = 0.0
    dashed: bool = False


class Ground:
    def __init__(self, art: MapArt) -> None:
        self._layout = art.layout
        self._detail = min(1.0, math.sqrt(_MOST_PIXELS / math.prod(art.layout.size)))
        picture = paint_map(art, self._detail)
        flat = pygame.Surface(picture.size)
        flat.fill(INK)
        flat.blit(picture)
        # Light lines are lost on a bright map, unless they are edged with ink.
        self._glaring = max(pygame.transform.average_color(flat)[:3]) > _BRIGHTEST_QUIET_MAP
        self._halvings = [flat]
        self._magnification = 0.0
        self._area = Rect()  # What is baked, in pixels of the whole map at that magnification.
        self._plain = self._lit = self._marked = flat
        self._lit_for: object = None
        self._marked_for: object = None

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        board: Board | None = None,
        visible: frozenset[Cell] | None = None,
        regions: Sequence[Region] = (),
    ) -> None:
        magnification = camera.zoom * canvas.scale
        left, top = (canvas.px(along) for along in camera.to_screen((0, 0)))
        whole = Rect((0, 0), [math.ceil(side * magnification) for side in self._layout.size])
        port = canvas.pixels(camera.port)
        needed = port.move(-left, -top).clip(whole)
        if not needed:
            canvas.fill(camera.port, INK)
            return
        if magnification != self._magnification:
            self._rescale(magnification, needed)  # No margin: more zooming is likely to follow.
        elif not self._area.contains(needed):
            self._rescale(magnification, needed.scale_by(1 + _MARGIN).clip(whole))
        if self._lit_for != (board, visible):
            self._lit_for, self._marked_for = (board, visible), None
            self._lit = self._light(board, visible)
        if self._marked_for != tuple(regions):
            self._marked_for = tuple(regions)
            self._marked = self._lit.copy() if regions else self._lit
            for region in regions:
                self._mark(region, canvas.scale)
        if needed.size != port.size:
            canvas.fill(camera.port, INK)
        canvas.surface.blit(self._marked, self._area.move(left, top))

    def _rescale(self, magnification: float, area: Rect) -> None:
        level = max(0, int(math.log2(self._detail / magnification)))
        while len(self._halvings) <= level and min(self._halvings[-1].size) > 1:
            self._halvings.append(pygame.transform.smoothscale_by(self._halvings[-1], 0.5))
        source = self._halvings[min(level, len(self._halvings) - 1)]
        across, down = (
            side * magnification / has
            for side, has in zip(self._layout.size, source.size, strict=True)
        )
        crop = Rect(area.x / across, area.y / down, area.w / across + 3, area.h / down + 3)
        crop = crop.clip(source.get_rect())
        size = math.ceil(crop.w * across) + 1, math.ceil(crop.h * down) + 1
        crisp = across > 1 and self._layout.pitch < _PIXEL_ART_PITCH
        resize = pygame.transform.scale if crisp else pygame.transform.smoothscale
        self._plain = resize(source.subsurface(crop), size)
        self._area = Rect((int(crop.x * across), int(crop.y * down)), size)
        self._magnification, self._lit_for = magnification, None

    def _place(self, point: Point) -> Point:
        scale = self._magnification
        return point[0] * scale - self._area.x, point[1] * scale - self._area.y

    def _light(self, board: Board | None, visible: frozenset[Cell] | None) -> pygame.Surface:
        picture = self._plain.copy()
        if board and any(
            each.movement == "door" or each.kind == OPEN_DOOR for each in board.palette
        ):
            for cell in board.grid.cells():
                if board.terrain(cell).movement == "door" or board.terrain(cell).kind == OPEN_DOOR:
                    self._draw_door(picture, board, cell)
        if visible is not None:
            shade = pygame.Surface([side // _FOG_BLUR + 1 for side in picture.size])
            shade.fill(_FOG)
            for cell in visible:
                corners = map(self._place, self._layout.corners(cell))
                pygame.draw.polygon(
                    shade, "white", [(x / _FOG_BLUR, y / _FOG_BLUR) for x, y in corners]
                )
            shade = pygame.transform.smoothscale_by(pygame.transform.box_blur(shade, 1), _FOG_BLUR)
            picture.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
        return picture

    def _draw_door(self, picture: pygame.Surface, board: Board, cell: Cell) -> None:
        """The leaf hangs between the walls on either side, and swings on one of them."""
        grid, centre = board.grid, self._place(self._layout.centre(cell))
        beside = [grid.neighbour(cell, f) for f in range(grid.facings) if not grid.is_diagonal(f)]
        jambs = {
            other: shapes.between(centre, self._place(self._layout.centre(other)), 0.5)
            for other in beside
        }

        def fit(pair: tuple[Cell, Cell]) -> tuple[int, int]:
            walls = sum(not board.passable(end) for end in pair)
            return walls, round(math.dist(jambs[pair[0]], jambs[pair[1]]))

        apart = (pair for pair in combinations(beside, 2) if grid.steps(*pair) > 1)
        hinge, latch = (jambs[end] for end in max(apart, key=fit))
        ajar, length = board.terrain(cell).kind == OPEN_DOOR, math.dist(hinge, latch) * 0.94
        swung = shapes.heading(hinge, latch) + (78 if ajar else 0)
        leaf = [hinge, shapes.towards(hinge, swung, length * (0.75 if ajar else 1))]
        shapes.stroke(picture, INK, leaf, length * 0.22)
        shapes.stroke(picture, theme.TIMBER, leaf, length * 0.14)

    def _mark(self, region: Region, scale: float) -> None:
        if not region.cells:
            return
        picture, pitch = self._marked, self._layout.pitch * self._magnification
        near = FRect(picture.get_rect()).inflate(4 * pitch, 4 * pitch)
        cells = [
            cell
            for cell in region.cells
            if near.collidepoint(self._place(self._layout.centre(cell)))
        ]
        if region.tint and cells:
            outlines = [[*map(self._place, self._layout.corners(cell))] for cell in cells]
            xs, ys = zip(*(point for outline in outlines for point in outline), strict=True)
            box = Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
            box = box.clip(picture.get_rect())
            layer, tint = (
                pygame.Surface(box.size, pygame.SRCALPHA),
                theme.fade(region.colour, region.tint),
            )
            for outline in outlines:
                pygame.draw.polygon(layer, tint, [(x - box.x, y - box.y) for x, y in outline])
            picture.blit(layer, box)
        if region.outline:
            edges = list(self._border(cells, region.cells))
            if region.dashed:
                edges = [
                    (shapes.between(*edge, 0.22), shapes.between(*edge, 0.78)) for edge in edges
                ]
            width = region.outline * scale
            if self._glaring:
                for edge in edges:
                    shapes.stroke(picture, INK, edge, width + 2 * scale)
            for edge in edges:
                shapes.stroke(picture, region.colour, edge, width)

    def _border(self, cells: list[Cell], inside: frozenset[Cell]) -> Iterator[tuple[Point, Point]]:
        grid = self._layout.grid
        facings = [facing for facing in range(grid.facings) if not grid.is_diagonal(facing)]
        for cell in cells:
            for facing in facings:
                if grid.neighbour(cell, facing) not in inside:
                    start, end = self._layout.edge(cell, facing)
                    yield self._place(start), self._place(end)
