"""Drifting smoke and flickering flames."""

import math
import random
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
_TONGUES = (((196, 52, 38), 1.0), (FLAME, 0.76), ((255, 214, 110), 0.46))
_SPREAD, _DRIFT = 1.7, 0.12  # In cells: how wide a puff is, and how far it wanders.
_DRIFT_FRAMES, _FLAME_FRAMES, _PUFFS = 84, 6, 5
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
    puffs, flames = [], []
    for cell, centre in _centres(layout, board):
        if not near.collidepoint(at := centre * magnification):
            continue
        at, seed = at - area.topleft, cell[0] * 7 + cell[1] * 13
        if hides := board.smoke.get(cell):
            drift = Vector2(_DRIFT * flame_size, 0).rotate(seed * 47 + 360 * frame / _DRIFT_FRAMES)
            puff = _puff(seed % _PUFFS, hides, cell in board.burning, gloom, across, down)
            puffs.append((puff, puff.get_rect(center=at + drift)))
        if cell in board.burning:
            flame = _flame((seed + frame) % _FLAME_FRAMES, flame_size)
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
def _puff(
    variant: int, hides: float, sooty: bool, gloom: Colour | None, width: int, height: int
) -> pygame.Surface:
    """A ring of round lobes, lit from the top left."""
    dice, (x, y) = random.Random(variant), np.ogrid[-1 : 1 : _DRAWN * 1j, -1 : 1 : _DRAWN * 1j]
    lobes = [(0.0, 0.0, 0.6)] + [
        (*Vector2(0.46, 0).rotate(60 * n + dice.uniform(0, 40)), dice.uniform(0.36, 0.52))
        for n in range(6)
    ]
    depth = np.max([1 - np.hypot(x - u, y - v) / radius for u, v, radius in lobes], axis=0)
    shade = np.clip(0.45 + 0.4 * (x + y) - 0.5 * depth, 0, 1)[..., None]
    puff = shapes.sheet((_DRAWN, _DRAWN), SMOKE)
    pygame.surfarray.pixels3d(puff)[:] = ((1 - shade) * SMOKE + shade * _SHADED_SMOKE) * (
        _SOOTY if sooty else 1
    )
    if gloom:
        puff.fill(gloom, special_flags=pygame.BLEND_RGB_MULT)
    opacity = min(0.62, 2.4 * hides**2 + 0.05)
    pygame.surfarray.pixels_alpha(puff)[:] = 255 * opacity * np.clip(depth * 3, 0, 1)
    return pygame.transform.smoothscale(puff, (width, height))


@SURFACES.keeps
def _flame(frame: int, size: int) -> pygame.Surface:
    sheet = shapes.sheet((2 * _DRAWN, 2 * _DRAWN), FLAME)
    for number, (x, foot, tall) in enumerate(
        ((0.5, 0.66, 0.58), (0.25, 0.84, 0.42), (0.72, 0.9, 0.46))
    ):
        beat = math.tau * (frame / _FLAME_FRAMES + number * 0.37)
        for colour, share in _TONGUES:
            high = tall * share * (1 + 0.12 * math.sin(beat))
            outline = (
                (
                    x
                    + 0.42 * tall * share * math.sin(t) * math.sin(t / 2)
                    + 0.06 * math.cos(beat) * ((1 + math.cos(t)) / 2) ** 2,
                    foot - 0.03 * (1 - share) - high * (1 + math.cos(t)) / 2,
                )
                for t in np.linspace(0, math.tau, 32)
            )
            pygame.draw.polygon(sheet, colour, [Vector2(each) * sheet.width for each in outline])
    return pygame.transform.smoothscale(sheet, (size, size))
