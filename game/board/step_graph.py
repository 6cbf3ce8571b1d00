"""Every step and turn on a board, as a graph whose nodes are `cell index * facings + facing`."""

from collections import OrderedDict
from functools import cached_property, lru_cache
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from game.board.board import Board
from game.board.field import by_terrain
from game.board.grades import GRADES, SHEER, SLOPE, all_grades
from game.board.grid import Grid, GridKind
from game.board.lattice import neighbours
from game.board.levels import rises
from game.board.rays import Floats, Ints, Mask
from game.board.tariff import BY_THE_LEVEL, Tariff

# Added to every change of facing, so that of two equal routes the straighter wins. It is a power
# of two, so sums stay exact and every machine picks the same route.
_NUDGE = 2.0**-16

# Graphs differ a thousandfold in size, so the cache is bounded by edges: about 100 MB of them.
_KEPT_EDGES, _OVERHEAD = 8_000_000, 150_000
_graphs: OrderedDict[tuple[Board, Tariff], "StepGraph"] = OrderedDict()

_MOST_AT_ONCE = 1500  # Nodes that `all_distances` moves on from in one go.
_CLOSED = -1.0  # No way betters this distance.


class _Moves(NamedTuple):
    """The moves that any cell offers, in order of the facing that they start with."""

    old: Ints
    way: Ints  # A direction, or the number of facings for a turn on the spot.
    new: Ints
    cost: Floats
    ending: Ints  # For each facing, the moves that end with it, repeated to fill the row.


class StepGraph:
    """Every cell has the same moves, and one that is barred costs infinity."""

    def __init__(self, board: Board, tariff: Tariff) -> None:
        grid, facings = board.grid, board.grid.facings
        moves = self._moves = _moves(grid.kind, tariff)
        self._ahead, self._ground = neighbours(grid), _ground_costs(board, tariff)
        self._facings, self.edges = facings, len(board.ground) * len(moves.old)
        ending = moves.ending
        columns = (each[ending].tolist() for each in (moves.cost, moves.way, moves.old))
        self._arrivals = [[*zip(*row, strict=True)] for row in zip(*columns, strict=True)]
        self._behind = self._ahead[:, [*np.roll(range(facings), facings // 2), facings]]

    @cached_property
    def matrix(self) -> Any:
        from scipy.sparse import csr_matrix  # Imported late: it takes a quarter of a second.

        moves, facings = self._moves, self._facings
        weights = self._ground.take(moves.way, axis=1)
        weights += moves.cost
        targets = (np.maximum(self._ahead, 0) * facings).astype(np.int32).take(moves.way, axis=1)
        targets += moves.new.astype(np.int32)
        firsts = np.arange(0, targets.size, len(moves.old))[:, None]
        rows = np.append(firsts + np.searchsorted(moves.old, range(facings)), targets.size)
        return csr_matrix(
            (weights.ravel(), targets.ravel(), rows.astype(np.int32)),
            shape=(len(rows) - 1,) * 2,
        )

    def all_distances(self, source: int, closed: list[int]) -> Floats:
        """`distances` with no limit, for a vast board, whose `matrix` would take several frames.

        It moves on from the nearest nodes, and again from any that is later reached more cheaply.
        """
        moves, facings, ways = self._moves, self._facings, self._ahead.shape[1]
        offered = [np.flatnonzero(moves.old == facing) for facing in range(facings)]
        own = np.array([np.resize(each, max(map(len, offered))) for each in offered])
        exits = moves.way[own], moves.new[own], moves.cost[own]
        distances = np.full(len(self._ahead) * facings, np.inf)
        distances.reshape(-1, facings)[closed] = _CLOSED
        distances[source] = 0
        waiting, is_waiting = np.array([source]), np.zeros(distances.size, bool)
        while waiting.size:
            count = min(_MOST_AT_ONCE, waiting.size // 2 + 1)
            waiting = waiting[distances[waiting].argpartition(count - 1)]
            nodes, waiting = waiting[:count], waiting[count:]
            is_waiting[nodes] = False
            cell, facing = np.divmod(nodes, facings)
            way, new, cost = (each.take(facing, axis=0) for each in exits)
            way += cell[:, None] * ways
            offers = distances[nodes, None] + (self._ground.take(way) + cost)
            targets = self._ahead.take(way) * facings + new
            better = np.flatnonzero(offers < distances.take(targets))
            targets, offers = targets.take(better), offers.take(better)
            np.minimum.at(distances, targets, offers)
            fresh = np.sort(targets[~is_waiting[targets]])
            fresh = fresh[np.diff(fresh, prepend=-1) > 0]
            is_waiting[fresh] = True
            waiting = np.concatenate([waiting, fresh])
        distances[distances == _CLOSED] = np.inf
        return distances

    def distances(self, source: int, closed: list[int], limit: float) -> Floats:
        """To every node, by ways that keep out of the closed cells. Infinite beyond the limit."""
        from scipy.sparse.csgraph import dijkstra

        weights = self.matrix.data.reshape(len(self._ground), -1)
        kept = weights[closed]
        try:  # Closing cells in the shared graph is far quicker than copying it.
            weights[closed] = np.inf
            found: Floats = dijkstra(self.matrix, indices=[source], limit=limit, min_only=True)
        finally:
            weights[closed] = kept
        found.reshape(-1, self._facings)[closed] = np.inf
        return found

    def before(self, node: int, distances: Floats) -> int:
        """Where the cheapest way to a node comes from.

        The lowest node wins a tie. scipy's own predecessors differ from version to version.
        """
        cell, facing = divmod(node, self._facings)
        behind, distance, ground = self._behind[cell].tolist(), distances.item, self._ground.item
        here, sources = distance(node), list[int]()
        for cost, way, old in self._arrivals[facing]:
            source = behind[way] * self._facings + old
            if source >= 0 and distance(source) + (ground(behind[way], way) + cost) == here:
                sources.append(source)
        return min(sources)

    def before_each(self, nodes: Ints, distances: Floats) -> Ints:
        """`before`, for many at once."""
        cell, facing = divmod(nodes, self._facings)
        moves = self._moves.ending[facing].T
        cells = self._behind[cell, self._moves.way[moves]]
        sources = cells * self._facings + self._moves.old[moves]
        weights = self._ground[cells, self._moves.way[moves]] + self._moves.cost[moves]
        arrives = distances[sources] + weights == distances[nodes]
        lowest: Ints = np.where(arrives & (cells >= 0), sources, distances.size).min(axis=0)
        return lowest


def load_search() -> None:
    """For an idle moment: the first search would otherwise spend a quarter of a second on it."""
    import_module("scipy.sparse.csgraph")


def graph_of(board: Board, tariff: Tariff) -> StepGraph:
    key = board, tariff
    if key in _graphs:
        _graphs.move_to_end(key)
        return _graphs[key]
    room = _KEPT_EDGES - len(board.ground) * len(_moves(board.grid.kind, tariff).old)
    while _graphs and sum(kept.edges + _OVERHEAD for kept in _graphs.values()) > room:
        _graphs.popitem(last=False)
    return _graphs.setdefault(key, StepGraph(board, tariff))


@lru_cache(maxsize=64)
def _moves(kind: GridKind, tariff: Tariff) -> _Moves:
    grid = Grid(kind, 1, 1)
    facings = range(grid.facings)
    turned = np.array([[grid.turn(old, new) for new in facings] for old in facings])
    nudged = _NUDGE * (turned > 0)
    turns = np.where(turned > 0, np.array(tariff.turn)[turned] + 2 * _NUDGE, 0)
    prices = np.array([step.cost + sum(e.cost for e in tariff.extras) for step in tariff.step])
    costs = []
    for way in facings:
        stretch, off = tariff.diagonal if grid.is_diagonal(way) else 1, turned[way]
        step = prices[off] * stretch + 2 * _NUDGE * off + nudged
        step[turned > tariff.free_turn] = np.inf
        # No cheapest route has a step that costs more than turning, stepping and turning back.
        least = _in_turn(_in_turn(turns, step), turns)
        costs.append(np.where(step > least, np.inf, step))
    table = np.stack([*costs, np.where(turned > 0, turns, np.inf)], axis=1)
    old, ways, new = np.nonzero(np.isfinite(table))
    ending = [np.flatnonzero(new == facing) for facing in facings]
    rows = np.array([np.resize(each, max(map(len, ending))) for each in ending])
    return _Moves(old, ways, new, table[old, ways, new], rows)


def _in_turn(first: Floats, second: Floats) -> Floats:
    """The least cost from each facing to each other, by one move of each kind."""
    least: Floats = (first[:, :, None] + second).min(axis=1)
    return least


def _ground_costs(board: Board, tariff: Tariff) -> Floats:
    """What the ground adds to a move to each of `neighbours`: infinity if it is barred."""
    ahead, prices = neighbours(board.grid), dict(tariff.terrain)
    entry = by_terrain(board, lambda each: prices.get(each.movement, np.inf))
    costs: Floats = np.append(entry, np.inf)[ahead]
    if board.levels:
        grades, rate = all_grades(board), np.array([*map(tariff.climbing.rate, GRADES)])
        by_the_level = np.isin(GRADES, BY_THE_LEVEL)[grades]
        costs += rate[grades] * np.where(by_the_level, abs(rises(board)), 1)
    costs[barred_steps(board)] = np.inf
    costs[:, -1] = 0
    return costs


def barred_steps(board: Board, drops: bool = False) -> Mask:
    """For each of every cell's `neighbours`, whether a corner or a cliff is in the way."""
    grid, ahead = board.grid, neighbours(board.grid)
    solid = np.append(by_terrain(board, lambda each: each.movement in ("blocked", "door")), 1) > 0
    barred = np.zeros(ahead.shape, bool)
    if board.levels:
        barred = np.isin(GRADES, "cliff" if drops else SHEER)[all_grades(board)]
    rise = rises(board) if board.levels else None
    for way in filter(grid.is_diagonal, range(grid.facings)):
        sides = [way - 1, (way + 1) % grid.facings]
        closed = solid[ahead[:, sides]]
        if rise is not None:
            closed |= rise[:, sides] > rise[:, [way]].clip(0) + SLOPE
        barred[:, way] |= closed.all(axis=1)
    return barred
