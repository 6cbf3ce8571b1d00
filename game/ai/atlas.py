"""Ways and lines of fire between any two cells, as tables that are filled in as they are needed."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.ai.advice import Work
from game.ai.ground import network
from game.board.board import Board
from game.board.field import steps_from
from game.board.lines import Lines

Indices = NDArray[np.intp]

# The tables grow as the square of the board.
MOST_CELLS = 64 * 64
UNSEEN = 64  # The gap to a cell that is out of sight. Any other is less.
NO_WAY = 999.0
_LEAVES = 0.7  # What concealment counts for, against cover.
# Harm falls faster than the share of a figure that can be seen, since aimed shots suffer most.
_EXPOSURE = 1.5


class Atlas:
    """Each table is read at `[there, here]`, by `Grid.index`, once `there` has been charted."""

    def __init__(self, board: Board) -> None:
        self._board, self.cells = board, len(board.ground)
        self._graph, self._around, *_ = network(board)
        efforts = self._graph[np.arange(self.cells)[:, None], self._around].toarray()
        self._steps = np.where((efforts > 0) & (self._around >= 0), efforts, np.inf)
        self._charted = np.zeros(self.cells, np.bool_)
        shape = self.cells, self.cells
        self.effort = np.zeros(shape, np.float32)
        self.onward = np.zeros(shape, np.int16)  # The next cell on the way.
        self.gap = np.zeros(shape, np.uint8)  # In steps, along a line of fire.
        self.exposure = np.zeros(shape, np.float32)  # What cover leaves of a shot's harm.

    def chart(self, cells: Indices) -> Work[None]:
        if not (charted := self._charted[cells]).all():
            for cell in np.unique(cells[~charted]).tolist():
                self._chart_ways(cell)
                self._chart_lines(cell)
                self._charted[cell] = True
                yield

    def _chart_ways(self, there: int) -> None:
        from scipy.sparse.csgraph import dijkstra  # Imported late: it is slow to load.

        efforts, here = dijkstra(self._graph, indices=[there])[0], np.arange(self.cells)
        nearer = self._around[here, (efforts[self._around] + self._steps).argmin(axis=1)]
        self.onward[there] = np.where((nearer >= 0) & (efforts[nearer] < efforts), nearer, here)
        self.effort[there] = np.minimum(efforts, NO_WAY)

    def _chart_lines(self, there: int) -> None:
        grid = self._board.grid
        cell = grid.cell_at(there)
        lines, steps = Lines(self._board, cell, "standing", "standing"), steps_from(grid, cell)
        shown = lines.clear * (1 - lines.cover) * (1 - _LEAVES * lines.concealment)
        self.gap[there] = np.where(lines.clear | (steps <= 1), steps.clip(1, UNSEEN - 1), UNSEEN)
        self.exposure[there] = np.where(steps <= 1, 1.0, shown.clip(0, 1) ** _EXPOSURE)


@lru_cache(maxsize=4)
def atlas_of(board: Board) -> Atlas:
    return Atlas(board)
