"""`sight` from one cell to every other at once, with its cover and concealment."""

import numpy as np

from game.board.board import Board
from game.board.field import SIGHT_RANGE, by_terrain, crossings, fan_at, sight_mask
from game.board.grid import Cell
from game.board.rays import Floats, Mask
from game.board.sight import OPAQUE, Posture, height_of, line_height, shadow_height


class Lines:
    """Arrays in the order of `Grid.index`, which mean nothing where the line is not `clear`."""

    def __init__(self, board: Board, origin: Cell, viewer: Posture, seen: Posture) -> None:
        self._board, self._origin = board, origin
        self.clear = sight_mask(board, origin, viewer, seen)
        first, second = _both_traces(board, origin, height_of(viewer), height_of(seen))
        less = np.where(first[0] == second[0], second[1] < first[1], second[0] < first[0])
        self._second: Mask = less
        self.cover: Floats = np.minimum(1.0, np.where(less, second[0], first[0]))
        self.concealment: Floats = np.where(less, second[1], first[1])

    def total(self, weights: Floats) -> Floats:
        """For each line, the sum of the weights of its `Sight.cells`."""
        marked = np.append(weights != 0, [False, False])
        pairs = crossings(*fan_at(self._board.grid, self._origin, SIGHT_RANGE), marked)
        ends = pairs.ends[pairs.line]
        taken = np.where(self._second[ends], pairs.traces[1], pairs.traces[0])
        return np.bincount(ends, weights[pairs.cell] * taken, len(weights)).astype(float)


def _both_traces(board: Board, origin: Cell, eye: float, top: float) -> list[tuple[Floats, Floats]]:
    """Each one's cover and concealment. The cover is infinite where it is blocked."""
    grid, count = board.grid, len(board.ground)
    heights = by_terrain(board, lambda each: each.height)
    leaves = by_terrain(board, lambda each: each.concealment)
    solid = (leaves >= OPAQUE) | (by_terrain(board, lambda each: each.protection) > 0)
    own = leaves * np.minimum(1.0, heights / top) * (leaves < OPAQUE)
    own[grid.index(origin)] = 0
    heights, leaves = np.append(heights, [0, np.inf]), np.append(leaves, [0, 1])

    around, cells = fan_at(grid, origin, SIGHT_RANGE)
    pairs = crossings(around, cells, leaves > 0)
    far = pairs.targets[pairs.line]
    along = around.along(grid.kind, pairs.near, far)
    # Nearest first, as `sight` adds them, so that the sums round alike.
    order = np.argsort(along.astype(np.uint16), kind="stable")
    cell, far, ends = pairs.cell[order], far[order], pairs.ends[pairs.line[order]]
    place = along[order], around.length[far], around.steps[far]
    hides = heights[cell] >= line_height(eye, top, *place)
    covers = ~hides & solid[cell]
    shares = np.minimum(1.0, shadow_height(eye, heights[cell], *place) / top)

    found = []
    for on in (trace[order] for trace in pairs.traces):
        hidden, cover = np.bincount(ends, leaves[cell] * (hides & on), count), np.zeros(count)
        np.maximum.at(cover, ends[covers & on], shares[covers & on])
        found.append((np.where(hidden < OPAQUE, cover, np.inf), np.minimum(1.0, hidden + own)))
    return found
