"""Dijkstra over (cell, facing), so that turning is part of the cost."""

import math
from copy import copy

import numpy as np

from game.board.board import Board
from game.board.field import cells_at
from game.board.grid import Cell
from game.board.rays import Floats, Ints
from game.board.step_graph import graph_of
from game.board.tariff import Leg, Tariff, price

VAST = 100 * 100  # A board of more cells than this.
_PRICE_UNIT = 1 / 8
_SLACK = 0.1  # Over a limit, for the graph's nudges.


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
        self.board, self.tariff, self.start, self.facing = board, tariff, start, facing
        grid = board.grid
        closed = [grid.index(cell) for cell in blocked - {start}]
        self._source = grid.index(start) * grid.facings + facing
        graph = graph_of(board, tariff)
        if math.isinf(limit) and len(board.ground) > VAST:
            self._distances = graph.all_distances(self._source, closed)
        else:
            self._distances = graph.distances(self._source, closed, limit + _SLACK)
        self._by_cell = self._distances.reshape(-1, grid.facings)
        self._before: dict[int, int] = {}

    def within(self, limit: float) -> "PathTree":
        """What a search with this lower limit would have found."""
        if math.isinf(limit):
            return self
        cut = copy(self)
        cut._distances = np.where(self._distances <= limit + _SLACK, self._distances, np.inf)
        cut._by_cell = cut._distances.reshape(self._by_cell.shape)
        return cut

    def cost(self, cell: Cell, facing: int | None = None) -> float:
        """Infinite where there is no way. With no facing, that of the cheapest."""
        row = self._by_cell[self.board.grid.index(cell)]
        found = float(min(row.tolist()) if facing is None else row[facing])
        return found if math.isinf(found) else found // _PRICE_UNIT * _PRICE_UNIT

    def costs(self) -> dict[Cell, float]:
        """For every cell that can be reached."""
        cells, nodes = self._reached()
        return self._priced(cells, self._distances[nodes])

    def last_steps(self) -> dict[Cell, float]:
        """How much of each of `costs` is the last step."""
        cells, nodes = self._reached()
        before = graph_of(self.board, self.tariff).before_each(nodes, self._distances)
        return self._priced(cells, self._distances[nodes] - self._distances[before])

    def _reached(self) -> tuple[list[Cell], Ints]:
        """The cells other than the start, and the cheapest node of each."""
        grid = self.board.grid
        nodes = np.arange(0, self._distances.size, grid.facings) + self._by_cell.argmin(axis=1)
        found = self._distances[nodes] < np.inf
        found[grid.index(self.start)] = False
        indices = found.nonzero()[0]
        return cells_at(grid, indices), nodes[indices]

    def _priced(self, cells: list[Cell], distances: Floats) -> dict[Cell, float]:
        prices = np.floor(distances / _PRICE_UNIT) * _PRICE_UNIT
        return dict(zip([self.start, *cells], [0.0, *prices.tolist()], strict=True))

    def route(self, cell: Cell, facing: int | None = None) -> tuple[Leg, ...] | None:
        grid = self.board.grid
        if math.isinf(self.cost(cell, facing)):
            return None
        if facing is None:
            facing = int(self._by_cell[grid.index(cell)].argmin())
        nodes = [grid.index(cell) * grid.facings + facing]
        while nodes[-1] != self._source:
            nodes.append(self._step_back(nodes[-1]))
        legs: list[Leg] = []
        here = (self.start, self.facing)
        for node in reversed(nodes[:-1]):
            there = (grid.cell_at(node // grid.facings), node % grid.facings)
            # A turn on the way belongs to the step that follows it.
            if there[0] != here[0] or node == nodes[0]:
                legs.append(price(self.board, self.tariff, *here, *there))
                here = there
        return tuple(legs)

    def _step_back(self, node: int) -> int:
        if node not in self._before:
            graph = graph_of(self.board, self.tariff)
            self._before[node] = graph.before(node, self._distances)
        return self._before[node]
