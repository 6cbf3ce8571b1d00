"""Marks that say what each cell is, on a picture that does not."""

from functools import lru_cache, partial

import numpy as np

from game.board.board import OPEN_DOOR, Board
from game.board.field import by_terrain, cells_of
from game.board.terrain import Terrain
from game.ui.board.stamps import Region
from game.ui.kit.theme import BRIGHT, GOAL, INK, MUTED, TIMBER, Colour

_GLASS: Colour = (150, 214, 240)
_WATER: Colour = (70, 130, 220)
_LEAVES: Colour = (96, 116, 84)
_NUMBERED = set(range(1, 11))  # The levels that have an icon.

# By kind: a colour, how strongly it tints, and an icon. Walls are solid, and so need none.
MARKS: dict[str, tuple[Colour, float, str]] = {
    "wall": (INK, 0.66, ""),
    "void": (INK, 0.9, ""),
    "light_wall": (INK, 0.5, "fence"),
    "low_wall": (MUTED, 0.5, "wall"),
    "door": (GOAL, 0.55, "door"),
    OPEN_DOOR: (GOAL, 0.25, "door_open"),
    "window": (_GLASS, 0.55, "window_closed_variant"),
    "road": (MUTED, 0.25, "road_variant"),
    "brush": (_LEAVES, 0.4, "grass"),
    "woods": (_LEAVES, 0.6, "pine_tree"),
    "rubble": (MUTED, 0.35, "dots_triangle"),
    "shallow_water": (_WATER, 0.3, "wave"),
    "deep_water": (_WATER, 0.6, "waves"),
    "flat_roof": (TIMBER, 0.3, "home_roof"),
    "stairs": (TIMBER, 0.5, "stairs"),
    "ladder": (TIMBER, 0.5, "ladder"),
}


@lru_cache(maxsize=4)
def terrain_marks(board: Board) -> list[Region]:
    marks, unmarked = [], by_terrain(board, lambda each: each.kind not in MARKS) > 0
    for kind in dict.fromkeys(each.kind for each in board.palette if each.kind in MARKS):
        colour, tint, icon = MARKS[kind]
        cells = cells_of(board.grid, by_terrain(board, partial(_is, kind)) > 0)
        marks += [Region(cells, colour, tint, icon=icon), Region(cells, BRIGHT, outline=1.2)]
    for level in sorted(set(board.levels) & _NUMBERED):
        cells = cells_of(board.grid, (np.array(board.levels) == level) & unmarked)
        marks.append(Region(cells, BRIGHT, icon=f"numeric_{level}"))
    return marks


def _is(kind: str, terrain: Terrain) -> bool:
    return terrain.kind == kind
