"""The height of the ground, laid over any map's art: tone, shadows, banks and cliff faces."""

import math
from typing import cast

import numpy as np
import pygame
from pygame import FRect, Rect, Vector2

from game.board.board import Board
from game.board.grades import GRADES, SLOPE, all_grades
from game.board.grid import Cell
from game.board.levels import level_array, rises
from game.content.tiled import Layout
from game.ui.board.stamps import cell_stamp
from game.ui.kit import shapes
from game.ui.kit.theme import INK, Colour, fade

_SUNLIGHT = (244, 236, 178)
_ROCK = (122, 116, 104)
_TO_THE_SUN = Vector2(-1, -1).normalize()

_SHADE_PITCH, _MOST_SHADE_PIXELS = 24, 2_000_000  # Pixels to a cell, and in all.
# Opacity for each level, up to the most.
_LIGHTER, _DARKER, _MOST_TONE = 0.05, 0.16, 0.32
_SHADOW = 0.36
# In cells: a shadow's length for each level, up to the longest, and a face's width by its height.
_SHADOW_LENGTH, _LONGEST_SHADOW = 0.11, 0.66
_FACES = (0.13, 0.16, 0.2)
_SMALLEST_CELL = 7  # In pixels. Any smaller has only its tone.
_FINE = 2


class Relief:
    def __init__(self, layout: Layout, board: Board) -> None:
        self._layout, self._board, self._pitch = layout, board, layout.pitch
        size = math.prod(layout.size)
        self.scale = min(_SHADE_PITCH / self._pitch, math.sqrt(_MOST_SHADE_PIXELS / size))
        rows, columns = np.divmod(np.arange(len(board.ground)), board.grid.columns)
        self._centres = np.array(layout.centre(cast(Cell, (columns, rows)))).T
        self.shade = self._shade_picture()
        falls = -rises(board)[:, :-1] * (all_grades(board)[:, :-1] != GRADES.index("stairs"))
        falls[:, [board.grid.is_diagonal(way) for way in range(board.grid.facings)]] = 0
        self._cells, self._ways = np.nonzero(falls > 0)
        self._falls = falls[self._cells, self._ways]

    def _shade_picture(self) -> pygame.Surface:
        """Small, so that enlarging it softens it."""
        heights, pitch = self._heights(), self._pitch * self.scale
        shadow = np.zeros(heights.shape, bool)
        for step in range(1, round(_LONGEST_SHADOW * pitch) + 1):
            rise = heights[:-step, :-step] - heights[step:, step:]
            shadow[step:, step:] |= rise * (_SHADOW_LENGTH * pitch) >= step
        above = heights - int(np.median(level_array(self._board)))
        light = np.minimum(_MOST_TONE, _LIGHTER * above.clip(min=0)) * (1 - shadow / 2)
        dark = np.minimum(_MOST_TONE, _DARKER * -above.clip(max=0)) + _SHADOW * shadow
        alpha = light + dark
        picture = pygame.Surface(heights.shape, pygame.SRCALPHA)
        share = (light / np.maximum(alpha, 1e-6))[..., None]
        pygame.surfarray.pixels3d(picture)[:] = share * _SUNLIGHT + (1 - share) * INK[:3]
        pygame.surfarray.pixels_alpha(picture)[:] = 255 * alpha
        return picture

    def _heights(self) -> np.ndarray:
        """The level under each pixel of the shade."""
        levels, lowest = level_array(self._board), min(self._board.levels)
        usual = int(np.median(levels)) - lowest
        picture = pygame.Surface([math.ceil(side * self.scale) + 2 for side in self._layout.size])
        picture.fill((usual, 0, 0))
        outline = pygame.mask.from_surface(cell_stamp(self._layout, self.scale, INK, 1.04))
        corners = self._centres * self.scale - np.array(outline.get_size()) / 2 + 0.5
        for level in np.unique(levels).tolist():
            stamp = outline.to_surface(setcolor=(level - lowest, 0, 0), unsetcolor=(0, 0, 0, 0))
            picture.fblits([(stamp, corner) for corner in corners[levels == level].tolist()])
        return pygame.surfarray.array_red(picture).astype(np.int16) + lowest

    def draw_edges(self, picture: pygame.Surface, area: Rect, magnification: float) -> None:
        """`picture` is of `area`, which is in magnified pixels."""
        reach = max(self._layout.box) * magnification
        x, y = (self._centres[self._cells] * magnification).T
        near = FRect(area).inflate(2 * reach, 2 * reach)
        shown = np.flatnonzero(
            (x > near.left) & (x < near.right) & (y > near.top) & (y < near.bottom)
        )
        if not shown.size or self._pitch * magnification < _SMALLEST_CELL:
            return
        sheet = shapes.sheet((area.w * _FINE, area.h * _FINE), INK)
        for edge in shown[np.argsort(self._falls[shown], kind="stable")].tolist():
            self._draw_edge(sheet, edge, magnification * _FINE, Vector2(area.topleft) * _FINE)
        picture.blit(pygame.transform.smoothscale(sheet, area.size))

    def _draw_edge(self, sheet: pygame.Surface, edge: int, scale: float, corner: Vector2) -> None:
        """Its face lies just inside the higher cell, so that it hides nothing below."""
        layout, levels, pitch = self._layout, int(self._falls[edge]), self._pitch * scale
        cell, way = layout.grid.cell_at(self._cells[edge]), int(self._ways[edge])
        centre = Vector2(layout.centre(cell)) * scale - corner
        feet = [Vector2(end) * scale - corner for end in layout.edge(cell, way)]
        width = _FACES[min(levels, len(_FACES)) - 1]
        lips = [self._lip(cell, way, end, width) * scale - corner for end in (0, 1)]
        sun = ((feet[0] + feet[1]) / 2 - centre).normalize().dot(_TO_THE_SUN)
        face, pen = [*feet, *lips[::-1]], max(1, round(pitch / 45))
        if levels <= SLOPE:
            tone = fade(_SUNLIGHT, 0.12 + 0.16 * sun) if sun > 0 else fade(INK, 0.24 - 0.16 * sun)
            pygame.draw.polygon(sheet, tone, face)
            _hatch(sheet, fade(INK, 0.3 if sun > 0 else 0.55), feet, lips, 5, pen)
            pygame.draw.line(sheet, fade(INK, 0.75), feet[0], feet[1], pen)
            return
        rock = pygame.Color(_ROCK).lerp(_SUNLIGHT if sun > 0 else INK, 0.3 if sun > 0 else 0.6)
        pygame.draw.polygon(sheet, rock, face)
        _hatch(sheet, rock.lerp(INK, 0.45), feet, lips, 4 if levels > SLOPE + 1 else 7, pen)
        pygame.draw.line(sheet, rock.lerp(_SUNLIGHT, 0.5), lips[0], lips[1], pen)
        pygame.draw.line(sheet, INK, feet[0], feet[1], 2 * pen)

    def _lip(self, cell: Cell, way: int, end: int, width: float) -> Vector2:
        """Above one end of an edge: mitred at an outer corner, or else along the next edge."""
        board, layout, grid = self._board, self._layout, self._layout.grid
        onward = (way + (1 if grid.kind == "hex" else 2) * (1 if end else -1)) % grid.facings
        foot, beside = Vector2(layout.edge(cell, way)[end]), grid.neighbour(cell, onward)
        if beside in grid and board.level(beside) < board.level(cell):
            return foot.lerp(layout.centre(cell), 2 * width)
        return foot.lerp(layout.edge(cell, onward)[end], width * (2 if grid.kind == "hex" else 1))


def _hatch(
    sheet: pygame.Surface,
    colour: Colour | pygame.Color,
    feet: list[Vector2],
    lips: list[Vector2],
    count: int,
    pen: int,
) -> None:
    """Strokes down the slope, as on a survey map."""
    for share in (np.arange(count) + 0.5) / count:
        pygame.draw.line(
            sheet, colour, lips[0].lerp(lips[1], share), feet[0].lerp(feet[1], share), pen
        )
