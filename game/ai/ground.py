"""A rough idea of the way to anywhere. The rules give the true cost of the part that is ordered."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.field import by_terrain, sight_mask, smoke_array, steps_from
from game.board.grades import GRADES, all_grades
from game.board.grid import DIRECTIONS, Cell, Grid
from game.board.lattice import lattice, neighbours
from game.board.levels import level_array, rises
from game.board.rays import Ints, Mask
from game.board.sight import Posture
from game.board.step_graph import barred_steps
from game.board.terrain import Movement
from game.protocol.forecast import Reach
from game.protocol.view import Pose

Floats = NDArray[np.float64]

# In steps on open ground.
_EFFORT: dict[Movement, float] = {
    "clear": 1, "road": 1, "rough": 1.5, "dense": 2, "wade": 2,
    "swim": 6, "climb": 3, "door": 2, "blocked": np.inf,
}  # fmt: skip
_DIAGONAL = 1.5
# For each level. A drop may hurt, so it is taken only to save a very long way round.
_CLIMBING = {"uphill": 1, "stairs": 0.5, "ladder": 1.5, "climb": 1.5, "jump": 0.5, "drop": 8}
# Whoever is in the way may have moved by then, so their cell is dear rather than shut.
_CROWDED = 6.0


class EffortMap:
    """The effort from one cell to every other. `tolls` are paid on leaving each cell."""

    def __init__(
        self, board: Board, start: Cell, occupied: frozenset[Cell], tolls: Floats | None = None
    ) -> None:
        from scipy.sparse.csgraph import dijkstra  # Imported late: it is slow to load.

        self._grid = grid = board.grid
        self._network, self._start = network(board.clear_air), grid.index(start)
        graph = self._network.graph
        # In sixteenths, so that every sum is exact and a path can be traced back.
        tolls = np.zeros(len(board.ground)) if tolls is None else np.rint(16 * tolls) / 16
        tolls[[grid.index(cell) for cell in occupied]] += _CROWDED
        tolls[self._start], self._tolls = 0, tolls
        usual = graph.data
        try:  # Lending the shared graph other weights is far quicker than making another.
            graph.data = usual + tolls.repeat(self._network.exits)
            self.efforts: Floats = dijkstra(graph, indices=[self._start], min_only=True)
        finally:
            graph.data = usual

    def effort(self, cell: Cell) -> float:
        return self.efforts.item(self._grid.index(cell))

    def path(self, cell: Cell) -> list[Cell]:
        """The cells after the start, up to one that can be reached."""
        path, index = [], self._grid.index(cell)
        while index != self._start:
            path.append(self._grid.cell_at(index))
            index = self._before(index)
        return path[::-1]

    def _before(self, index: int) -> int:
        """scipy's own predecessors break ties differently from version to version."""
        effort, here = self.efforts.item, self.efforts.item(index)
        _, around, arriving, _ = self._network
        for other, step in zip(around[index].tolist(), arriving[index].tolist(), strict=True):
            if effort(other) + step + self._tolls.item(other) == here < np.inf:
                return int(other)
        raise ValueError(f"There is no way to {self._grid.cell_at(index)}.")


@lru_cache(maxsize=4)
def ways_from(board: Board, start: Cell, occupied: frozenset[Cell]) -> EffortMap:
    """A figure is often asked several times before anybody moves."""
    return EffortMap(board, start, occupied)


def wing(grid: Grid, start: Cell, end: Cell, hand: float) -> Floats:
    """1 for the cells to one side of the line through two cells, by the sign of `hand`."""
    (u, v), (u0, v0), (du, dv) = lattice(grid), grid.to_lattice(start), grid.vector(start, end)
    return np.where(hand * (du * (v - v0) - dv * (u - u0)) > 0, 1.0, 0.0)


class Network(NamedTuple):
    """Every step on a board."""

    graph: Any  # A sparse matrix.
    around: NDArray[np.intp]  # Each cell's neighbours, with -1 for off the board,
    arriving: NDArray[np.float32]  # and the effort of the step from each of them.
    exits: NDArray[np.int32]  # The number of steps out of each cell.


@lru_cache(maxsize=8)
def network(board: Board) -> Network:
    from scipy.sparse import csr_matrix

    grid, ground = board.grid, np.array(board.ground)
    entry = np.append(np.array([_EFFORT[each.movement] for each in board.palette])[ground], np.inf)
    around = np.ascontiguousarray(neighbours(grid)[:, :-1])
    efforts = entry[around] * [_DIAGONAL if grid.is_diagonal(f) else 1 for f in range(grid.facings)]
    if board.levels:
        rates = np.array([_CLIMBING.get(each, 0) for each in GRADES])
        efforts += (rates[all_grades(board)] * abs(rises(board)))[:, :-1]
    efforts[barred_steps(board, drops=True)[:, :-1]] = np.inf
    cells, ways = np.nonzero(np.isfinite(efforts))
    steps = (efforts[cells, ways], (cells, around[cells, ways]))
    graph = csr_matrix(steps, shape=(len(ground), len(ground)))
    back = np.roll(range(grid.facings), grid.facings // 2)
    arriving = np.where(around >= 0, efforts[around, back], np.inf).astype(np.float32)
    return Network(graph, around, arriving, np.diff(graph.indptr))


@lru_cache(maxsize=8)
def footholds(board: Board) -> Mask:
    """The cells that are fit to stop in. Nobody means to fight from the top of a barricade."""
    return by_terrain(board, lambda each: each.movement not in ("blocked", "climb", "swim")) > 0


@lru_cache(maxsize=32)
def vantages(board: Board, foe: Cell, stance: Posture, reach: int) -> tuple[Ints, Ints, Floats]:
    """The cells from which a foe can be shot, how far from him each is, and its `_shelter`."""
    away = steps_from(board.grid, foe)
    cells = np.flatnonzero(sight_mask(board, foe, stance) & (away <= reach) & (away > 0))
    return cells, away[cells], _shelter(board, foe, cells)


def _shelter(board: Board, threat: Cell, cells: Ints) -> Floats:
    """For each cell, from 0 to 1, how well it and the next cell that way hide a figure."""
    parapets, leaves, by_parapet = _screens(board)
    found, beside = leaves[cells], by_parapet[cells]
    ahead, rise = _towards(board, threat, cells[beside])
    found[beside] = np.maximum(np.where(rise, rise == 1, parapets[ahead]), found[beside])
    return found


def brows(board: Board, threat: Cell, cells: Ints) -> Mask:
    """Whether the ground falls away from each cell in that direction."""
    return _towards(board, threat, cells)[1] < 0


def _towards(board: Board, threat: Cell, cells: Ints) -> tuple[Ints, Ints]:
    """The next cell that way from each, and how much higher it is."""
    grid, levels = board.grid, level_array(board)
    (u, v), (u0, v0) = (each[cells] for each in lattice(grid)), grid.to_lattice(threat)
    skew = 0.5 * (grid.kind == "hex")
    x, y = np.array(DIRECTIONS[grid.kind]).T
    du, dv = (u0 - u)[:, None], (v0 - v)[:, None]
    along = (du * x + dv * y + skew * (du * y + dv * x)) / np.sqrt(x * x + y * y + 2 * skew * x * y)
    ahead = neighbours(grid)[cells, along.argmax(axis=1)]
    return ahead, np.where(ahead >= 0, levels[ahead] - levels[cells], 0)


@lru_cache(maxsize=8)
def _screens(board: Board) -> tuple[Floats, Floats, Any]:
    """Ground to crouch behind, ground to hide in, and whether a cell is next to the first kind.

    The first has an extra entry, for off the board.
    """
    ground = np.array(board.ground)
    parapets = [min(1.0, t.height) * (t.protection > 0 and t.height < 1.5) for t in board.palette]
    leaves = [t.concealment * (t.concealment < 1) for t in board.palette]
    low = np.append(np.array(parapets)[ground], 0.0)
    beside = low[network(board.clear_air).around].any(axis=1)
    if board.levels:
        beside = beside | (rises(board) == 1).any(axis=1)
    return low, np.array(leaves)[ground] + smoke_array(board), beside


def pace_of(grid: Grid, start: Pose, near: Mapping[Cell, Reach], share: float) -> float:
    """Cells a tick, on foot and in the open, for a figure whose stance allows this share of it.

    It is 1 for a figure that can go nowhere.
    """
    furthest: dict[int, float] = {}
    for reach in near.values():
        furthest[reach.tick] = max(reach.cost, furthest.get(reach.tick, 0.0))
    ticks = sorted(furthest)
    steps = [near[cell].cost for cell in grid.neighbours(start.cell) if cell in near]
    if len(ticks) < 2 or not steps or not min(steps):
        return 1.0
    each_tick = (furthest[ticks[-1]] - furthest[ticks[0]]) / (ticks[-1] - ticks[0])
    cells = each_tick / min(steps)
    if len(ticks) == 2:
        # Walls may cut the last tick short, and the first may include half a step on credit.
        cells = max(cells, furthest[ticks[0]] / min(steps) - 0.5)
    return max(0.2, cells / share)
