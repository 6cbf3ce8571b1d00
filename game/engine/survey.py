"""One attacker against a target in every cell, with the cells that are alike put together."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.board.arcs import FRONT_HALF, STRAIGHT_BEHIND
from game.board.field import arc_mask, ranges_from, steps_from
from game.board.lines import Lines
from game.board.rays import Floats, Ints, Mask
from game.engine.facing import attack_width
from game.engine.scene import Scene
from game.protocol.decision import FigureId

Feature = NDArray[Any]  # Something about each cell, in the order of `Grid.index`.


class Survey:
    """The features that rules care about. The target keeps its facing and stance in every cell."""

    def __init__(self, scene: Scene, attacker: FigureId, target: FigureId) -> None:
        self.scene, self.attacker, self.target = scene, attacker, target
        self.at, self.there = scene.pose(attacker), scene.pose(target)
        self.lines = Lines(scene.board, self.at.cell, self.at.stance, self.there.stance)

    @cached_property
    def ranges(self) -> Ints:
        return ranges_from(self.scene.grid, self.at.cell)

    @cached_property
    def steps(self) -> Ints:
        return steps_from(self.scene.grid, self.at.cell)

    @property
    def faced(self) -> Mask:
        """Where the attacker could attack without turning."""
        return arc_mask(self.scene.grid, self.at.cell, self.at.facing, attack_width(self.scene))

    @property
    def aspects(self) -> Ints:
        """A number for each of `arcs.aspect`'s answers."""
        grid, cell, facing = self.scene.grid, self.at.cell, self.there.facing
        front = arc_mask(grid, cell, (facing + grid.facings // 2) % grid.facings, 2 * FRONT_HALF)
        rear = arc_mask(grid, cell, facing, 2 * (180 - STRAIGHT_BEHIND))
        return np.where(rear, 2, front)

    @property
    def figures_between(self) -> Floats:
        others = np.zeros(len(self.steps))
        for cell, figure in self.scene.occupants().items():
            others[self.scene.grid.index(cell)] = figure not in (self.attacker, self.target)
        return self.lines.total(others)

    def apart(self, cells: Mask) -> Ints:
        """A feature by which each of these cells is like no other."""
        return np.where(cells, np.arange(len(cells)), -1)

    def classes(self, cells: Mask, features: Sequence[Feature]) -> Iterator[Ints]:
        """The cells in the line of sight, grouped by their features, each group's nearest first.

        Where the target stands and next to the attacker, rules have too many exceptions to group.
        """
        special = self.steps <= 1
        special[self.scene.grid.index(self.there.cell)] = True
        chosen = np.flatnonzero(cells & self.lines.clear)
        keys = np.array([each[chosen] for each in (self.apart(special), *features)], dtype=float)
        order = np.lexsort((self.steps[chosen], *keys))
        starts = np.flatnonzero(np.diff(keys[:, order]).any(axis=0)) + 1
        return iter(np.split(chosen[order], starts) if chosen.size else ())
