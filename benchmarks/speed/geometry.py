"""Sight and paths, against the libraries that do the same in C."""

import math
from collections.abc import Iterator
from importlib import import_module

import numpy as np
from scipy.sparse.csgraph import dijkstra

from benchmarks.speed.grounds import rolling, strewn
from benchmarks.speed.measurement import Measurement, side_by_side
from game.board.board import Board
from game.board.field import cast_sight
from game.board.path_tree import PathTree
from game.board.step_graph import graph_of
from game.board.tariff import CostItem, Tariff

_SIDE, _RADIUS = 64, 30
_ORIGINS = [(column, row) for column in range(24, 40) for row in range(24, 40)]


def field_of_view() -> Iterator[Measurement]:
    yield from _field_of_view(strewn("square", _SIDE), "Field of view, radius 30 on 64x64")
    yield from _field_of_view(rolling("square", _SIDE), "Field of view over hills, likewise")


def _field_of_view(board: Board, name: str) -> Iterator[Measurement]:
    """tcod knows no height, so it has the same walls on flat ground."""

    def ours() -> None:
        for origin in _ORIGINS:
            cast_sight.__wrapped__(board, origin, "standing", "standing", _RADIUS)

    yield Measurement(name, side_by_side(ours)[0] / len(_ORIGINS), "ms")
    try:
        tcod = import_module("tcod")
    except ImportError:
        yield Measurement(name, None, "× tcod", 5, "Install halfsecond[bench] for tcod.")
        return
    clear = np.array([board.passable(cell) for cell in board.grid.cells()]).reshape(_SIDE, _SIDE)
    symmetric = tcod.constants.FOV_SYMMETRIC_SHADOWCAST

    def theirs() -> None:
        for column, row in _ORIGINS:
            tcod.map.compute_fov(clear, (row, column), _RADIUS, algorithm=symmetric)

    own, peer = side_by_side(ours, theirs)
    yield Measurement(name, own / peer, "× tcod", 5)


def path_costs() -> Iterator[Measurement]:
    board, name = strewn("hex", _SIDE), "Path costs with facing, all of 64x64"
    steps = tuple(CostItem("step", cost) for cost in (10, 10, 20, 20))
    tariff, starts = Tariff(steps, (0, 2, 4, 6), (("clear", 0),)), _ORIGINS[::16]
    graph, blocked = graph_of(board, tariff).matrix.copy(), frozenset(_ORIGINS[1:8])
    graph.data[np.isinf(graph.data)] = 0  # scipy is spared the barred moves.
    graph.eliminate_zeros()

    def ours() -> None:
        for start in starts:
            PathTree(board, tariff, start, 0, blocked, math.inf)

    def theirs() -> None:
        for start in starts:
            dijkstra(graph, indices=[board.grid.index(start) * board.grid.facings])

    own, peer = side_by_side(ours, theirs)
    yield Measurement(name, own / len(starts), "ms")
    yield Measurement(name, own / peer, "× scipy", 1.5)
