"""What it costs to be seen in each cell, counted in the steps that are worth walking instead."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.ai.ground import Floats
from game.ai.plan.suspects import Suspect
from game.board.board import Board
from game.board.field import arc_mask, sight_mask, steps_from
from game.board.grid import Cell, Grid
from game.board.rays import Mask

# Against the danger straight ahead of a gun: off to his side, and behind him.
_AHEAD, _TO_THE_SIDE, _BEHIND = 100, 0.35, 0.1
_PINNED = 1.0  # More, about the place that he has pinned.
_HALVES = 15  # The cells over which the danger halves.
_LOOKOUTS = 24
_GRAVE, _GRAVE_RADIUS = 8, 2


@lru_cache(maxsize=8)
def exposure(board: Board, guns: tuple[Suspect, ...], facing: bool) -> Floats:
    """About 1 for each deadly gun that is ready for a figure there, at short range."""
    total = np.zeros(len(board.ground))
    for gun in guns:
        if gun.bite:
            total += _field_of_fire(board, gun, facing)
    return total


@lru_cache(maxsize=16)
def _field_of_fire(board: Board, gun: Suspect, facing: bool) -> Floats:
    grid, away = board.grid, steps_from(board.grid, gun.cell)
    seen = sight_mask(board, gun.cell, gun.stance if gun.seen else "standing") & (away <= gun.reach)
    ready = np.ones(len(away))
    if facing:
        ready = np.where(arc_mask(grid, gun.cell, gun.facing, 200), _TO_THE_SIDE, _BEHIND)
        ready[arc_mask(grid, gun.cell, gun.facing, _AHEAD)] = 1
    if gun.pin:
        ready += _PINNED * (steps_from(grid, gun.pin) <= 1)
    field: Floats = gun.chance * gun.bite * seen * ready / (1 + away / _HALVES)
    return field


@lru_cache(maxsize=8)
def overlooked(board: Board, ground: tuple[Cell, ...]) -> Mask:
    """What can be seen from anywhere on some ground. Of a wide one, a spread of cells is tried."""
    seen = np.zeros(len(board.ground), bool)
    for cell in ground[:: 1 + len(ground) // _LOOKOUTS]:
        seen |= sight_mask(board, cell)
    return seen


def shunned(grid: Grid, cells: Sequence[Cell]) -> Floats:
    """The toll for going near any of some cells, such as those where friends fell."""
    tolls = np.zeros(grid.columns * grid.rows)
    for cell in cells:
        tolls += _GRAVE * (1 - steps_from(grid, cell) / (_GRAVE_RADIUS + 1)).clip(min=0)
    return tolls
