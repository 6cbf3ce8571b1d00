"""Drifting smoke and flickering flames."""

import math
import random
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Vector2

from game.board.board import Board
from game.board.grid import Cell
from game.content.tiled import Layout
from game.ui.kit import shapes
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import Colour

FRAMES_A_SECOND = 6
SMOKE: Colour = (214, 218, 222)
FLAME: Colour = (240, 104, 40)

_SHADED_SMOKE = (138, 146, 158)
_SOOTY = (0.45, 0.36, 0.32)  # Multiplied into the smoke over a fire.
_TONGUES = (((206, 70, 36), 1.0), ((246, 140, 48), 0.74), ((255, 220, 124), 0.42))
_SPREAD, _DRIFT = 1.9, 0.14  # In cells: how wide a puff is, and how far it wanders.
_DRIFT_FRAMES, _FLAME_FRAMES, _LOOKS = 84, 6, 5
_FIRE_SPREAD = 1.4  # A cell's flames reach into the next, so that many make one fire.
_DRAWN = 128  # Pixels across, before scaling.


def draw_fumes(
    picture: pygame.Surface,
    area: Rect,
    magnification: float,
    layout: Layout,
    board: Board,
    frame: int,
    gloom: Colour | None = None,
) -> None:
    """`picture` is of `area`, which is in magnified pixels. Flames show through their smoke."""
    across, down = (max(1, round(side * magnification * _SPREAD)) for side in layout.box)
    near, flame_size = area.inflate(2 * across, 2 * down), max(1, round(across / _SPREAD))
    fire, puffs, flames = round(flame_size * _FIRE_SPREAD), [], []
    for cell, centre in _centres(layout, board):
        if not near.collidepoint(at := centre * magnification):
            continue
        at, seed = at - area.topleft, cell[0] * 7 + cell[1] * 13
        look = (cell[0] * cell[0] + 3 * cell[1] + cell[0] * cell[1]) % _LOOKS
        if hides := board.smoke.get(cell):
            drift = Vector2(_DRIFT * flame_size, 0).rotate(seed * 47 + 360 * frame / _DRIFT_FRAMES)
            puff = _scaled(_puff(look, hides, cell in board.burning, gloom), (across, down))
            puffs.append((puff, puff.get_rect(center=at + drift)))
        if cell in board.burning:
            flame = _scaled(_flame(look, (seed + frame) % _FLAME_FRAMES), (fire, fire))
            flames.append((flame, flame.get_rect(center=at)))
    picture.fblits(puffs + flames)


def frame_at(seconds: float, board: Board) -> int:
    """Each costs a whole new picture of the board. Smoke is slow, and can do with every other."""
    frame = int(seconds * FRAMES_A_SECOND)
    return frame if board.burning else frame - frame % 2


def places_of(layout: Layout, board: Board) -> list[Rect]:
    """Where they move, in the map's own pixels."""
    size = [side * (_SPREAD + 2 * _DRIFT) for side in layout.box]
    return [Rect(centre, (0, 0)).inflate(size) for _, centre in _centres(layout, board)]


@lru_cache(maxsize=4)
def _centres(layout: Layout, board: Board) -> list[tuple[Cell, Vector2]]:
    return [(cell, Vector2(layout.centre(cell))) for cell in sorted({*board.smoke, *board.burning})]


@SURFACES.keeps
def _scaled(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Apart from the painting, which a zoom would otherwise repeat in every frame."""
    return pygame.transform.smoothscale(picture, size)


@SURFACES.keeps
def _puff(variant: int, hides: float, sooty: bool, gloom: Colour | None) -> pygame.Surface:
    """A ring of round lobes, lit from the top left."""
    dice, (x, y) = random.Random(variant), np.ogrid[-1 : 1 : _DRAWN * 1j, -1 : 1 : _DRAWN * 1j]
    lobes = [(0.0, 0.0, 0.6)] + [
        (*Vector2(0.46, 0).rotate(60 * n + dice.uniform(0, 40)), dice.uniform(0.36, 0.52))
        for n in range(6)
    ]
    depth = np.max([1 - np.hypot(x - u, y - v) / radius for u, v, radius in lobes], axis=0)
    shade = np.clip(0.4 + 0.26 * (x + y) - 0.3 * depth, 0, 1)[..., None]
    puff = shapes.sheet((_DRAWN, _DRAWN), SMOKE)
    pygame.surfarray.pixels3d(puff)[:] = ((1 - shade) * SMOKE + shade * _SHADED_SMOKE) * (
        _SOOTY if sooty else 1
    )
    if gloom:
        puff.fill(gloom, special_flags=pygame.BLEND_RGB_MULT)
    opacity = min(0.62, 2.4 * hides**2 + 0.05)
    pygame.surfarray.pixels_alpha(puff)[:] = 255 * opacity * np.clip(depth * 1.9, 0, 1)
    return puff


@SURFACES.keeps
def _flame(variant: int, frame: int) -> pygame.Surface:
    """Tongues of several heights, scattered over a bed of embers."""
    sheet = pygame.transform.scale2x(_embers())
    dice, count = random.Random(variant), 5
    tongues = [
        (
            Vector2(0.5, 0.66) + Vector2(dice.uniform(0.13, 0.24), 0).rotate(turn * 360 / count),
            dice.uniform(0.17, 0.4),
            math.tau * (frame / _FLAME_FRAMES + dice.random()),
        )
        for turn in (number + dice.random() * 0.7 for number in range(count))
    ]
    for colour, share in _TONGUES:  # A colour at a time, so that neighbours run together.
        for foot, tall, beat in tongues:
            outline = _tongue(foot - (0, 0.02 * (1 - share)), tall * share, beat)
            pygame.draw.polygon(sheet, colour, [point * sheet.width for point in outline])
    return pygame.transform.smoothscale(sheet, (_DRAWN, _DRAWN))


def _tongue(foot: Vector2, tall: float, beat: float) -> Iterator[Vector2]:
    high = tall * (1 + 0.16 * math.sin(beat))
    for step in range(20):
        turn = math.tau * step / 20
        up = (1 + math.cos(turn)) / 2
        sway = 0.2 * math.cos(beat + 3 * up) * up**2
        yield foot + Vector2(tall * (0.38 * math.sin(turn) * math.sin(turn / 2) + sway), -high * up)


@SURFACES.keeps
def _embers() -> pygame.Surface:
    x, y = np.ogrid[-1 : 1 : _DRAWN * 1j, -1 : 1 : _DRAWN * 1j]
    bed = shapes.sheet((_DRAWN, _DRAWN), FLAME)
    pygame.surfarray.pixels_alpha(bed)[:] = 150 * np.clip(1.5 * (1 - np.hypot(x, y)), 0, 1) ** 1.5
    return bed
