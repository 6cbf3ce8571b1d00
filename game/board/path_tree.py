"""Dijkstra over (cell, facing), so that turning is part of the cost."""

import math
from collections import OrderedDict
from copy import copy
from typing import Any

import numpy as np

from game.board.board import Board
from game.board.field import cells_at, index_of, lattice
from game.board.grid import DIRECTIONS, Cell
from game.board.rays import Floats
from game.board.tariff import Leg, Tariff, price

# Added to every change of facing, so that of two equal routes the straighter wins. It is a power
# of two, so sums stay exact and every machine picks the same route.
_NUDGE = 2.0**-16
_PRICE_UNIT = 1 / 8
_SLACK = 0.1  # Over a limit, for the nudges.

# Graphs differ a thousandfold in size, so the cache is bounded by edges: about 120 MB of them.
_KEPT_EDGES, _OVERHEAD = 5_000_000, 50_000
_graphs: OrderedDict[tuple[Board, Tariff], tuple[Any, Any]] = OrderedDict()


class PathTree:
    """The cheapest way from one start to every cell and facing."""

    def __init__(
        self,
        board: Board,
        tariff: Tariff,
        start: Cell,
        facing: int,
        blocked: frozenset[Cell],
        limit: float,
    ) -> None:
        from scipy.sparse.csgraph import dijkstra  # Imported late: it takes a quarter of a second.

        self.board, self.tariff, self.start, self.facing = board, tariff, start, facing
        grid, facings = board.grid, board.grid.facings
        graph, self._incoming = graph_of(board, tariff)
        closed = [grid.index(cell) for cell in blocked - {start}]
        self._source = grid.index(start) * facings + facing
        exits = [slice(*graph.indptr[[i * facings, (i + 1) * facings]]) for i in closed]
        kept = [graph.data[edges].copy() for edges in exits]
        try:  # Closing cells in the shared graph is far quicker than copying it.
            for edges in exits:
                graph.data[edges] = np.inf
            found = dijkstra(graph, indices=[self._source], limit=limit + _SLACK)
        finally:
            for edges, weights in zip(exits, kept, strict=True):
                graph.data[edges] = weights
        self._distances: Floats = found[0]
        self._by_cell = self._distances.reshape(-1, facings)
        self._by_cell[closed] = np.inf

    def within(self, limit: float) -> "PathTree":
        """What a search with this lower limit would have found."""
        cut = copy(self)
        cut._distances = np.where(self._distances <= limit + _SLACK, self._distances, np.inf)
        cut._by_cell = cut._distances.reshape(self._by_cell.shape)
        return cut

    def cost(self, cell: Cell, facing: int | None = None) -> float:
        """Infinite where there is no way. With no facing, that of the cheapest."""
        row = self._by_cell[self.board.grid.index(cell)]
        found = float(row.min() if facing is None else row[facing])
        return found if math.isinf(found) else found // _PRICE_UNIT * _PRICE_UNIT

    def costs(self) -> dict[Cell, tuple[float, float]]:
        """For every cell that can be reached: its cost, and how much of that is the last step."""
        facings = self.board.grid.facings
        nodes = np.arange(0, self._distances.size, facings) + self._by_cell.argmin(axis=1)
        reached = np.flatnonzero(np.isfinite(self._distances[nodes]))
        reached = reached[reached != self._source // facings]
        nodes = nodes[reached]
        starts = self._incoming.indptr[nodes]
        counts = self._incoming.indptr[nodes + 1] - starts
        firsts = counts.cumsum() - counts
        edges = np.arange(counts.sum()) + np.repeat(starts - firsts, counts)
        weights, least = self._incoming.data[edges], self._distances[nodes]
        arrivals = self._distances[self._incoming.indices[edges]] + weights
        best = np.flatnonzero(arrivals == np.repeat(least, counts))
        last = weights[best[np.searchsorted(best, firsts)]]
        prices = (np.floor(each / _PRICE_UNIT) * _PRICE_UNIT for each in (least, last))
        found = {self.start: (0.0, 0.0)}
        pairs = zip(*(each.tolist() for each in prices), strict=True)
        found.update(zip(cells_at(self.board.grid, reached), pairs, strict=True))
        return found

    def route(self, cell: Cell, facing: int | None = None) -> tuple[Leg, ...] | None:
        grid = self.board.grid
        if math.isinf(self.cost(cell, facing)):
            return None
        if facing is None:
            facing = int(self._by_cell[grid.index(cell)].argmin())
        nodes = [grid.index(cell) * grid.facings + facing]
        while nodes[-1] != self._source:
            nodes.append(self._before(nodes[-1]))
        legs: list[Leg] = []
        here = (self.start, self.facing)
        for node in reversed(nodes[:-1]):
            there = (grid.cell_at(node // grid.facings), node % grid.facings)
            # A turn on the way belongs to the step that follows it.
            if there[0] != here[0] or node == nodes[0]:
                legs.append(price(self.board, self.tariff, *here, *there))
                here = there
        return tuple(legs)

    def _before(self, node: int) -> int:
        """scipy's own predecessors break ties differently from version to version."""
        edges = slice(self._incoming.indptr[node], self._incoming.indptr[node + 1])
        sources = self._incoming.indices[edges]
        return int(sources[(self._distances[sources] + self._incoming.data[edges]).argmin()])


def graph_of(board: Board, tariff: Tariff) -> tuple[Any, Any]:
    """Every step and turn as a sparse matrix, by the node left and by the node entered."""
    key = board, tariff
    if key in _graphs:
        _graphs.move_to_end(key)
        return _graphs[key]
    built = _build_graph(board, tariff)
    while _graphs and sum(kept.nnz + _OVERHEAD for kept, _ in _graphs.values()) > _KEPT_EDGES:
        _graphs.popitem(last=False)
    return _graphs.setdefault(key, built)


def _build_graph(board: Board, tariff: Tariff) -> tuple[Any, Any]:
    from scipy.sparse import csr_matrix

    grid, facings = board.grid, board.grid.facings
    cells = np.arange(len(board.ground), dtype=np.int32)
    sources, targets, weights = [], [], []

    def connect(old: Any, facing: int, new: Any, new_facing: int, cost: Any) -> None:
        sources.append(old * facings + facing)
        targets.append((new * facings + new_facing).astype(np.int32))
        weights.append(np.broadcast_to(cost + _NUDGE * (facing != new_facing), old.shape))

    pairs = [(old, new) for old in range(facings) for new in range(facings)]
    for old, new in pairs:
        if old != new:
            connect(cells, old, cells, new, tariff.turn[grid.turn(old, new)] + _NUDGE)
    extras = sum(extra.cost for extra in tariff.extras)
    for direction, (ahead, ground) in enumerate(_steps(board, tariff)):
        open_ = np.isfinite(ground)
        stretch = tariff.diagonal if grid.is_diagonal(direction) else 1
        for old, new in pairs:
            if grid.turn(old, new) <= tariff.free_turn:
                off = grid.turn(new, direction)
                cost = (tariff.step[off].cost + extras) * stretch + 2 * _NUDGE * off
                connect(cells[open_], old, ahead[open_], new, cost + ground[open_])
    size = len(cells) * facings
    edges = (np.concatenate(weights), (np.concatenate(sources), np.concatenate(targets)))
    graph = csr_matrix(edges, shape=(size, size))
    return graph, graph.tocsc()


def _steps(board: Board, tariff: Tariff) -> list[tuple[Any, Floats]]:
    """For each direction, every cell's neighbour and what its ground adds: infinity if barred."""
    grid = board.grid
    ground, prices = np.array(board.ground), dict(tariff.terrain)
    entry = np.array([prices.get(terrain.movement, np.inf) for terrain in board.palette])
    solid = np.array([terrain.movement in ("blocked", "door") for terrain in board.palette])
    entry, solid = np.append(entry[ground], np.inf), np.append(solid[ground], True)
    u, v = lattice(grid)
    ahead = [index_of(grid, u + du, v + dv) for du, dv in DIRECTIONS[grid.kind]]
    found = []
    for direction, cells in enumerate(ahead):
        beside = solid[ahead[direction - 1]] & solid[ahead[(direction + 1) % grid.facings]]
        found.append((cells, np.where(beside & grid.is_diagonal(direction), np.inf, entry[cells])))
    return found
