"""Which lines from a viewer meet something solid, where the ground has levels.

Such a line is measured in steps, so an obstacle has one slope from the eye whichever line crosses
it, and it blocks the lines beyond it that are no steeper. Lines that begin through the same cells
share a node in a tree, and the steepest slope so far is carried down that tree a ring at a time.
"""

from functools import lru_cache

import numpy as np

from game.board.grid import GridKind
from game.board.rays import Floats, Ints, Mask, fan, is_corner

_AT_THE_EYE = 1e-30  # In place of no distance at all.


class Horizon:
    def __init__(self, kind: GridKind, radius: int) -> None:
        around = fan(kind, radius)
        count, every = len(around.steps), np.ones(len(around.steps), bool)
        # A diagonal meets the cells beside it at their corners, so those are listed again.
        self._corners = np.flatnonzero((abs(abs(around.u) - abs(around.v)) == 1) & (kind != "hex"))
        middles = np.append(around.steps, around.steps[self._corners] - 0.5)
        self._per_near = 1 / np.maximum(middles - 0.5, _AT_THE_EYE)
        self._per_far, self._per_step = 1 / (middles + 0.5), 1 / around.steps
        self._ends = np.zeros((2, count), np.int64)  # Each trace's last node. The root is 0.
        self._rings: list[tuple[slice, Ints]] = []  # Each one's nodes, and their parents.
        crossed, nodes, many = [np.zeros(1, np.int64)], 1, len(middles)
        for ring in range(1, radius + 1):
            near, far, on = around.crossings(np.flatnonzero(around.steps == ring), every)
            corner = is_corner(kind, around.vectors(near), around.vectors(far))
            near[corner] = count + self._corners.searchsorted(near[corner])
            # A trace crosses one or two cells of a ring.
            first, last = np.full((2, count), many), np.full((2, count), -1)
            for trace, crosses in enumerate(on):
                np.minimum.at(first[trace], far[crosses], near[crosses])
                np.maximum.at(last[trace], far[crosses], near[crosses])
            going = last >= 0
            keys = (self._ends[going] * many + first[going]) * many + last[going]
            found, places = np.unique(keys, return_inverse=True)
            parents, pairs = np.divmod(found, many * many)
            self._ends[going] = nodes + places
            self._rings.append((slice(nodes, nodes + len(found)), parents))
            crossed.append(pairs)
            nodes += len(found)
        pairs, self._pair_of = np.unique(np.concatenate(crossed), return_inverse=True)
        self._first, self._last = np.divmod(pairs, many)

    def open_traces(self, solid: Floats, tops: Floats) -> Mask:
        """For each of the two traces, whether the line to each cell of the fan is clear.

        Both are heights above the eye: of what is solid in each cell, and of a target there.
        """
        solid = np.concatenate([solid, solid.take(self._corners)])
        slopes = np.maximum(solid * self._per_near, solid * self._per_far)
        steepest = np.maximum(slopes.take(self._first), slopes.take(self._last)).take(self._pair_of)
        steepest[0] = -np.inf
        for nodes, parents in self._rings:
            own = steepest[nodes]
            np.maximum(own, steepest.take(parents), out=own)
        return steepest.take(self._ends) < tops * self._per_step


@lru_cache(maxsize=4)
def horizon(kind: GridKind, radius: int) -> Horizon:
    return Horizon(kind, radius)
