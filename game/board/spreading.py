"""A search of a whole board that can pause, which scipy's cannot. It finds the same distances."""

from collections.abc import Generator
from typing import NamedTuple

import numpy as np

from game.board.rays import Floats, Ints

_MOST_AT_ONCE = 1500  # Nodes.
_CLOSED = -1.0  # No way betters this distance.


class Exits(NamedTuple):
    """A row for each facing, of the moves that start with it."""

    way: Ints
    new: Ints
    cost: Floats


def spreading(
    ahead: Ints, ground: Floats, exits: Exits, source: int, closed: list[int]
) -> Generator[None, None, Floats]:
    """`ahead` and `ground` give, for each cell and way, the next cell and what entering it adds.

    Each step moves on from the nearest nodes. One that is later reached more cheaply goes again.
    """
    facings, ways = len(exits.way), ahead.shape[1]
    distances = np.full(len(ahead) * facings, np.inf)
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
        offers = distances[nodes, None] + (ground.take(way) + cost)
        targets = ahead.take(way) * facings + new
        better = np.flatnonzero(offers < distances.take(targets))
        targets, offers = targets.take(better), offers.take(better)
        np.minimum.at(distances, targets, offers)
        fresh = np.sort(targets[~is_waiting[targets]])
        fresh = fresh[np.diff(fresh, prepend=-1) > 0]
        is_waiting[fresh] = True
        waiting = np.concatenate([waiting, fresh])
        yield
    distances[distances == _CLOSED] = np.inf
    return distances
