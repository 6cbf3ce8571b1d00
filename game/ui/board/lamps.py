"""Dusk and night: the gloom, and the pools of light about fires, lamps and windows.

They are only a picture. The rules take no notice of them.
"""

import math
from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Rect, Vector2

from game.board.board import Board
from game.board.field import by_terrain, cells_of
from game.board.grid import Cell
from game.board.terrain import Terrain
from game.content.tiled import Layout
from game.ui.board.effects.textures import beam
from game.ui.board.scenery import Lamp, piece_of
from game.ui.board.stamps import cell_stamp
from game.ui.kit.theme import Colour

_WARMTH: Colour = (255, 146, 56)
_FIRE_CELLS, _WINDOW_CELLS = 3.0, 2.2
_LAMP_METRES = 1.5
_PITCH = 12  # Pixels to a cell in the picture of the light, which enlarging then softens.
_MOST_PIXELS, _MOST_LAMPS = 1_000_000, 200


class Lamplight:
    def __init__(self, layout: Layout, board: Board, lamps: Iterable[Lamp]) -> None:
        self._scale = min(_PITCH / layout.pitch, math.sqrt(_MOST_PIXELS / math.prod(layout.size)))
        self._light = pygame.Surface(
            [math.ceil(side * self._scale) + 2 for side in layout.size], 0, 32
        )
        self._lit: list[Rect] = []  # In the map's own pixels.
        fires = (Lamp(cell, _FIRE_CELLS) for cell in sorted(board.burning))
        windows = (Lamp(cell, _WINDOW_CELLS) for cell in _windows(board.clear_air))
        for lamp in [*fires, *lamps, *windows][:_MOST_LAMPS]:
            pool, centre = (
                _pool(layout, lamp, _reached(board, lamp), self._scale),
                layout.centre(lamp.cell),
            )
            place = pool.get_rect(center=Vector2(centre) * self._scale)
            self._light.blit(pool, place, special_flags=pygame.BLEND_RGB_MAX)
            self._lit.append(
                Rect(centre, (0, 0)).inflate([pool.width / self._scale + layout.pitch] * 2)
            )

    def on(
        self, picture: pygame.Surface, area: Rect, magnification: float, rough: bool
    ) -> pygame.Surface | None:
        """What the lamps add to a picture of `area`, which is in magnified pixels."""
        if Rect([each / magnification for each in area]).collidelist(self._lit) < 0:
            return None
        lit = picture.copy()
        piece, corner = piece_of(self._light, magnification / self._scale, area, rough)
        lit.blit(piece, corner, special_flags=pygame.BLEND_RGB_MULT)
        return lit


@lru_cache(maxsize=2)  # It outlasts changes of fog.
def lamplight(layout: Layout, board: Board, lamps: tuple[Lamp, ...]) -> Lamplight:
    return Lamplight(layout, board, lamps)


@lru_cache(maxsize=2)
def _windows(board: Board) -> list[Cell]:
    return sorted(cells_of(board.grid, by_terrain(board, lambda each: each.kind == "window") > 0))


def _reached(board: Board, lamp: Lamp) -> frozenset[Cell]:
    """Light spreads from cell to cell. It falls on a wall or a shut door, and stops there."""
    reached, edge = {lamp.cell}, {lamp.cell}
    for _ in range(math.ceil(lamp.reach) + 1):
        fresh = {other for cell in edge for other in board.grid.neighbours(cell)} - reached
        reached |= fresh
        edge = {cell for cell in fresh if not _is_opaque(board.terrain(cell))}
    return frozenset(reached)


def _is_opaque(terrain: Terrain) -> bool:
    return terrain.concealment == 1 and terrain.height > _LAMP_METRES


@lru_cache(maxsize=2 * _MOST_LAMPS)
def _pool(layout: Layout, lamp: Lamp, cells: frozenset[Cell], scale: float) -> pygame.Surface:
    side = max(2, round(2 * lamp.reach * layout.pitch * scale))
    pool, stamp = (
        pygame.Surface((side, side), 0, 32),
        cell_stamp(layout, scale, (255, 255, 255), 1.3),
    )
    corner = Vector2(layout.centre(lamp.cell)) * scale - Vector2(side / 2)
    for cell in cells:
        pool.blit(stamp, stamp.get_rect(center=Vector2(layout.centre(cell)) * scale - corner))
    pool = pygame.transform.box_blur(pool, 3)
    pool.blit(beam(_WARMTH, side), special_flags=pygame.BLEND_RGB_MULT)
    return pool
