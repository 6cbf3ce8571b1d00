"""A rough idea of the way to anywhere. The rules give the true cost of the part that is ordered."""

from copy import copy
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.field import index_of, lattice
from game.board.grid import DIRECTIONS, Cell
from game.board.terrain import Movement

Floats = NDArray[np.float64]

# In steps on open ground.
_EFFORT: dict[Movement, float] = {
    "clear": 1, "road": 1, "rough": 1.5, "dense": 2, "wade": 2,
    "swim": 6, "climb": 3, "door": 2, "blocked": np.inf,
}  # fmt: skip
_DIAGONAL = 1.5
# Whoever is in the way may have moved by then, so their cell is dear rather than shut.
_CROWDED = 6.0


class Ways:
    """The effort from one cell to every other."""

    def __init__(self, board: Board, start: Cell, occupied: frozenset[Cell]) -> None:
        from scipy.sparse.csgraph import dijkstra  # Imported late: it is slow to load.

        self._grid = grid = board.grid
        graph, self._around = network(board)
        graph = copy(graph)  # Its own `copy` checks the whole matrix again.
        graph.data = graph.data.copy()
        for index in map(grid.index, occupied - {start}):
            graph.data[graph.indptr[index] : graph.indptr[index + 1]] += _CROWDED
        self._graph, self._start = graph, grid.index(start)
        self.efforts: Floats = dijkstra(graph, indices=[self._start])[0]

    def effort(self, cell: Cell) -> float:
        return float(self.efforts[self._grid.index(cell)])

    def path(self, cell: Cell) -> list[Cell]:
        """The cells after the start, up to one that can be reached."""
        path, index = [], self._grid.index(cell)
        while index != self._start:
            path.append(self._grid.cell_at(index))
            index = self._before(index)
        return path[::-1]

    def _before(self, index: int) -> int:
        """scipy's own predecessors break ties differently from version to version."""
        starts, ends, weights = self._graph.indptr, self._graph.indices, self._graph.data
        for other in self._around[index].tolist():
            if other >= 0 and self.efforts[other] < self.efforts[index]:
                for edge in range(starts[other], starts[other + 1]):
                    if ends[edge] == index and (
                        self.efforts[other] + weights[edge] == self.efforts[index]
                    ):
                        return int(other)
        raise ValueError(f"There is no way to {self._grid.cell_at(index)}.")


@lru_cache(maxsize=8)
def network(board: Board) -> tuple[Any, NDArray[np.intp]]:
    """Every step as a sparse matrix, and each cell's neighbours, with -1 for off the board."""
    from scipy.sparse import csr_matrix

    grid, ground = board.grid, np.array(board.ground)
    entry = np.append(np.array([_EFFORT[each.movement] for each in board.palette])[ground], np.inf)
    solid = np.array([each.movement in ("blocked", "door") for each in board.palette])
    solid = np.append(solid[ground], True)
    u, v = lattice(grid)
    around = np.array([index_of(grid, u + du, v + dv) for du, dv in DIRECTIONS[grid.kind]]).T
    efforts = entry[around]
    for way in filter(grid.is_diagonal, range(grid.facings)):
        squeezed = solid[around[:, way - 1]] & solid[around[:, (way + 1) % grid.facings]]
        efforts[:, way] = np.where(squeezed, np.inf, efforts[:, way] * _DIAGONAL)
    cells, ways = np.nonzero(np.isfinite(efforts))
    steps = (efforts[cells, ways], (cells, around[cells, ways]))
    return csr_matrix(steps, shape=(len(ground), len(ground))), around


def shelter(board: Board, threat: Cell, cells: NDArray[np.intp]) -> Floats:
    """For each cell, from 0 to 1, how well it and the next cell that way hide a figure."""
    grid, (parapets, leaves, by_parapet) = board.grid, _screens(board)
    found, beside = leaves[cells], by_parapet[cells]
    cells = cells[beside]
    (u, v), (u0, v0) = (each[cells] for each in lattice(grid)), grid.to_lattice(threat)
    skew = 0.5 * (grid.kind == "hex")
    x, y = np.array(DIRECTIONS[grid.kind]).T
    du, dv = (u0 - u)[:, None], (v0 - v)[:, None]
    along = (du * x + dv * y + skew * (du * y + dv * x)) / np.sqrt(x * x + y * y + 2 * skew * x * y)
    ahead = network(board)[1][cells, along.argmax(axis=1)]
    found[beside] = np.maximum(parapets[ahead], found[beside])
    return found


@lru_cache(maxsize=8)
def _screens(board: Board) -> tuple[Floats, Floats, Any]:
    """Ground to crouch behind, ground to hide in, and whether a cell is next to the first kind.

    The first has an extra entry, for off the board.
    """
    ground = np.array(board.ground)
    parapets = [min(1.0, t.height) * (t.protection > 0 and t.height < 1.5) for t in board.palette]
    leaves = [t.concealment * (t.concealment < 1) for t in board.palette]
    low = np.append(np.array(parapets)[ground], 0.0)
    return low, np.array(leaves, dtype=float)[ground], low[network(board)[1]].any(axis=1)
