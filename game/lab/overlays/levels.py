"""How high each cell is, against the ground that a figure stands on."""

import numpy as np

from game.board.field import cells_at, passable_mask
from game.board.grades import LEDGE
from game.board.grid import Cell
from game.board.levels import level_array
from game.lab.overlays.base import Band, Mark, Overlay, Query
from game.lab.probe import Probe
from game.lab.slices import Sliced

_BANDS = (
    Band("A cliff's height below", "shade", 0.35, "cross", "Far below"),
    Band("Below", "shade", 0.15, "dots"),
    Band("Level", "shade", 0.0),
    Band("Above", "light", 0.12, "dots"),
    Band("A cliff's height above", "light", 0.25, "stripes", "Far above"),
)


def levels(probe: Probe, query: Query) -> Sliced[Overlay]:
    me, board, title = probe.me, probe.view.board, "The height of the ground"
    if not board.levels:
        return Overlay(title, "It is flat. Paint has a brush for levels.", "board.height")
    heights, own, marks = level_array(board), board.level(me.pose.cell), dict[Cell, Mark]()
    for level in np.unique(heights).tolist():
        yield None
        rise = level - own
        band = len(_BANDS) // 2 + int(np.sign(rise)) * (1 + (abs(rise) > LEDGE))
        cells = cells_at(board.grid, np.flatnonzero((heights == level) & passable_mask(board)))
        marks |= dict.fromkeys(cells, Mark(band, str(level).replace("-", "−"), level))
    return Overlay(title, f"In metres. {me.name} is at level {own}.", "board.height", _BANDS, marks)
