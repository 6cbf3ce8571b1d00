"""Rubble, splinters, glass and ash, made from the map's own picture so that they suit any map."""

import math
import random
from functools import cache, lru_cache
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from pygame import Rect, Vector2

from game.board.board import Board
from game.board.field import by_terrain, cells_of
from game.board.grid import Cell
from game.board.terrain import ASH, BROKEN_DOOR, BROKEN_WALL, BROKEN_WINDOW, remains, terrain_kinds
from game.content.ground import read_sketch
from game.content.tiled import art_for
from game.ui.board.scenery import Scenery
from game.ui.board.stamps import cell_stamp
from game.ui.kit import shapes
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import INK, TIMBER, Colour, fade, mix

SCORCH, CRACKS = "scorch", "cracks"
SOOT: Colour = (24, 22, 22)
STONE: Colour = (150, 146, 138)
_GLASS: Colour = (190, 222, 236)
_WIDTH = 112  # Pixels to a cell in the picture that is then scaled.
_MARGIN = 1.4  # Pieces fall a little outside their cell.
_FURTHEST_FLOOR = 3
_DRAWN = WeakKeyDictionary[Scenery, dict[tuple[Cell, str, Cell | None], pygame.Surface]]()


@lru_cache(maxsize=8)
def wreckage_on(board: Board) -> dict[Cell, list[str]]:
    """What to draw in each cell, the lowest first."""
    broken = cells_of(board.grid, by_terrain(board, lambda each: each.kind in remains()) > 0)
    found = {cell: [board.terrain(cell).kind] for cell in broken}
    for cell in cells_of(board.grid, by_terrain(board, lambda each: each.altered) > 0):
        found[cell] = [board.terrain(cell).kind]
    for cell in cells_of(board.grid, by_terrain(board, lambda each: each.cracked) > 0):
        found.setdefault(cell, []).append(CRACKS)
    for cell in board.burning | (board.fumes.scorched if board.fumes else frozenset()):
        found.setdefault(cell, []).append(SCORCH)
    return dict(sorted(found.items()))


def draw_wreckage(
    picture: pygame.Surface, area: Rect, magnification: float, scenery: Scenery, board: Board
) -> None:
    """`picture` is of `area`, which is in magnified pixels."""
    layout, drawn = scenery.layout, _DRAWN.setdefault(scenery, {})
    width, height = (max(1, round(side * magnification * _MARGIN)) for side in layout.box)
    for cell, kinds in wreckage_on(board).items():
        place = Rect(0, 0, width, height)
        place.center = Vector2(layout.centre(cell)) * magnification
        for kind in kinds if place.colliderect(area) else ():
            floor = (
                _floor_near(board.clear_air, cell) if kind in (BROKEN_WALL, ASH, "open") else None
            )
            if (key := (cell, kind, floor)) not in drawn:
                drawn[key] = _drawn(scenery, *key)
            picture.blit(_scaled(drawn[key], place.size), place.move(-area.x, -area.y))


@lru_cache(maxsize=1024)
def _floor_near(board: Board, cell: Cell) -> Cell | None:
    """Bare ground, whose picture can stand in for whatever was drawn in the cell."""
    grid, level = board.grid, board.level(cell)
    bare = (
        other
        for other in grid.within(cell, _FURTHEST_FLOOR)
        if board.terrain(other).kind in ("open", "road") and board.level(other) == level
        if not board.terrain(other).altered
    )
    # The light is from the top left, so no shadow of a wall lies on that side of it.
    return min(bare, key=lambda other: (math.dist(cell, other), sum(other), other), default=None)


@SURFACES.keeps
def _scaled(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(image, size)


def _drawn(scenery: Scenery, cell: Cell, kind: str, floor: Cell | None) -> pygame.Surface:
    box, dice = scenery.layout.box, random.Random(f"{cell}{kind}")
    magnification = _WIDTH / box[0]
    width, height = (round(side * magnification * _MARGIN) for side in box)
    sheet = shapes.sheet((width, height), SOOT)
    if floor:
        bare = _cut_out(scenery, floor, magnification)
        sheet.blit(bare, bare.get_rect(center=sheet.get_rect().center))
    if kind == BROKEN_WALL:
        own = _cut_out(scenery, cell, magnification)
        red, green, blue, _ = pygame.transform.average_color(own, own.get_rect().scale_by(0.3))
        _stain(sheet, 0.3 if floor else 0.9)
        for count, size in ((22, 0.035), (8, 0.085)):
            _scatter(sheet, dice, mix((red, green, blue), STONE, 0.55), count, size, sides=5)
    elif kind == BROKEN_DOOR:
        _scatter(sheet, dice, TIMBER, 6, 0.05, sides=4, stretch=3.6)
    elif kind == BROKEN_WINDOW:
        _stain(sheet, 0.85, reach=0.55)
        _scatter(sheet, dice, _GLASS, 14, 0.045, sides=3)
    elif kind == ASH:
        _stain(sheet, 0.45 if floor else 0.95)
        _scatter(sheet, dice, (92, 88, 86), 9, 0.02, sides=4, stretch=2.5)
    elif kind == CRACKS:
        _crack(sheet, dice)
    elif kind == SCORCH:
        _stain(sheet, 0.55)
    elif not floor:
        tile = _stock_tile(scenery, kind, magnification)
        sheet.blit(tile, tile.get_rect(center=sheet.get_rect().center))
    return sheet


def _stock_tile(scenery: Scenery, kind: str, magnification: float) -> pygame.Surface:
    """For ground that a script has changed, cut to the shape of this map's cells."""
    piece = cell_stamp(scenery.layout, magnification, (255, 255, 255), 1.0).copy()
    tile = pygame.transform.smoothscale(_sample(kind), piece.size)
    piece.blit(tile, special_flags=pygame.BLEND_RGB_MULT)
    return piece


@cache
def _sample(kind: str) -> pygame.Surface:
    board, _ = read_sketch(". . .\n" * 3, "square")
    filled = board.with_terrain(dict.fromkeys(board.grid.cells(), terrain_kinds()[kind]))
    stock = Scenery(art_for(filled))
    return _cut_out(stock, (1, 1), _WIDTH / stock.layout.box[0])


def _cut_out(scenery: Scenery, cell: Cell, magnification: float) -> pygame.Surface:
    piece = cell_stamp(scenery.layout, magnification, (255, 255, 255), 1.0).copy()
    area = piece.get_rect(center=Vector2(scenery.layout.centre(cell)) * magnification)
    whole = Rect((0, 0), [int(side * magnification) for side in scenery.layout.size])
    inside = area.clip(whole)
    ground = scenery.picture(inside, magnification)
    piece.blit(ground, inside.move(-area.x, -area.y), special_flags=pygame.BLEND_RGB_MULT)
    return piece


def _stain(sheet: pygame.Surface, opacity: float, reach: float = 1.0) -> None:
    stain = shapes.sheet(sheet.size, SOOT)
    x, y = np.ogrid[-1 : 1 : sheet.width * 1j, -1 : 1 : sheet.height * 1j]
    depth = np.clip(2.2 * (1 - np.hypot(x, y) / reach), 0, 1)
    pygame.surfarray.pixels_alpha(stain)[:] = 255 * opacity * depth
    sheet.blit(stain)


def _scatter(
    sheet: pygame.Surface,
    dice: random.Random,
    colour: Colour,
    count: int,
    size: float,
    sides: int,
    stretch: float = 1,
) -> None:
    """Pieces of about this share of the sheet's size, each with its shadow."""
    middle, unit = Vector2(sheet.size) / 2, min(sheet.size)
    for number in range(count):
        # The golden angle spreads them evenly, where chance would leave clumps.
        out = Vector2(math.sqrt((number + 0.5) / count) * (0.8 - 2 * size * stretch), 0)
        at = middle + out.rotate(137.5 * number + dice.uniform(0, 40)).elementwise() * middle
        turn, radius = dice.uniform(0, 360), size * unit * dice.uniform(0.75, 1.25)
        corners = (
            Vector2(radius, 0).rotate(360 * (n + dice.uniform(0.3, 0.7)) / sides)
            for n in range(sides)
        )
        outline = [at + Vector2(x * stretch, y).rotate(turn) for x, y in corners]
        shadow = mix(colour, INK, 0.8)
        pygame.draw.polygon(sheet, fade(shadow, 1), [each + Vector2(2, 3) for each in outline])
        pygame.draw.polygon(sheet, mix(colour, INK, dice.uniform(0, 0.3)), outline)


def _crack(sheet: pygame.Surface, dice: random.Random) -> None:
    _stain(sheet, 0.4, reach=0.3)
    for arm in range(5):
        points, step = [Vector2(sheet.size) / 2], Vector2(0.075 * min(sheet.size), 0)
        for _ in range(3):
            points.append(points[-1] + step.rotate(72 * arm + dice.uniform(-35, 35)))
        pygame.draw.lines(sheet, SOOT, False, points, 4)
