"""A fight boiled down to a few numbers for each figure, so that it can be played out quickly."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.ai.atlas import NO_WAY, UNSEEN, Atlas
from game.ai.situation import Situation
from game.protocol.forecast import Rhythm
from game.protocol.view import FigureView, Pose

Table = NDArray[np.float32]

_RANGES = (2, 3, 6, 12, 20)  # The rules are asked about these, and the rest lie between.
# A figure closes in until its attack does this much of its best.
_NEAR_ENOUGH = 0.8
_TINY = 1e-6


class Outline:
    """Figures are numbered: the actor is 0, its friends come next, and then the foes."""

    def __init__(
        self,
        situation: Situation,
        atlas: Atlas,
        foes: Sequence[FigureView],
        rhythms: Sequence[Rhythm],
    ) -> None:
        self._situation, self.atlas = situation, atlas
        self.figures = figures = [situation.actor, *situation.friends, *foes]
        self.own = slice(0, len(figures) - len(foes))
        self.foes = slice(self.own.stop, len(figures))
        self.cells = np.array([situation.grid.index(each.pose.cell) for each in figures])
        numbers = {figure.id: number for number, figure in enumerate(figures)}
        known = {numbers[each.figure]: each for each in rhythms if each.figure in numbers}
        self.order = list(known)
        self.strides = np.array([known[n].strides for n in sorted(known)], np.float32)
        self.openings = np.array([known[n].openings for n in sorted(known)])
        self.healths = np.array([max(_TINY, each.look.health) for each in figures], np.float32)
        # The share of what is left of each enemy that a figure's attack takes, from the next cell.
        self.shares: Table = np.zeros((len(figures), len(figures)), np.float32)
        self.periods: Table = np.ones(len(figures), np.float32)
        for number, figure in enumerate(figures):
            enemies = self.enemies_of(number)
            blows = [situation.face_to_face(figure, enemy) for enemy in figures[enemies]]
            self.shares[number, enemies] = [blow.harm for blow in blows] / self.healths[enemies]
            self.periods[number] = blows[0].period
        # What multiplies that at each gap.
        self.carries: Table = np.array([self._carry(n) for n in range(len(figures))], np.float32)
        self.best_gaps = [np.flatnonzero(c >= _NEAR_ENOUGH * c.max())[-1] for c in self.carries]
        self.prices = self._prices()

    def enemies_of(self, number: int) -> slice:
        return self.foes if number < self.own.stop else self.own

    def _carry(self, number: int) -> Table:
        situation, atlas, figure = self._situation, self.atlas, self.figures[number]
        mark = max(self.figures[self.enemies_of(number)], key=lambda each: each.look.health)
        usual, found = situation.face_to_face(figure, mark).harm, {1: 1.0}
        cell = self.cells[number]
        in_the_open = (atlas.exposure[cell] == 1) & (atlas.effort[cell] < NO_WAY)
        for gap in _RANGES if usual and situation.shoots(figure) else ():
            for index in np.flatnonzero(in_the_open & (atlas.gap[cell] == gap))[:1].tolist():
                at, on = Pose(figure.pose.cell, 0), Pose(situation.grid.cell_at(index), 0)
                found[gap] = situation.prospect(figure, mark, at, on).harm / usual
        gaps = np.arange(UNSEEN + 1)
        reached = gaps <= min(UNSEEN - 1, situation.reach(figure))
        return (np.interp(gaps, list(found), list(found.values())) * reached).astype(np.float32)

    def _prices(self) -> Table:
        """What all that is left of each figure is worth.

        By Lanchester, a side's might is the harm that it does times the harm that it can take. So
        a figure is worth its share of the one plus its share of the other.
        """
        rates = self.shares * (self.carries.max(axis=1) / self.periods)[:, None]
        pressure = rates.sum(axis=0) + _TINY
        threat, toughness = (rates / pressure).sum(axis=1) + _TINY, 1 / pressure
        prices = [
            threat[side] / threat[side].sum() + toughness[side] / toughness[side].sum()
            for side in (self.own, self.foes)
        ]
        leads = [self._situation.standing_of(figure) for figure in self.figures]
        return np.array(np.concatenate(prices) * leads, np.float32)
