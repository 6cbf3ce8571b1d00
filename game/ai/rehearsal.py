"""Playing an outline forward, once for each thing that the actor might do, all at the same time.

No dice are rolled. Each attack takes its expected share off its target, and a figure's attacks
weaken as less of it is left. Every array has a column for each run.
"""

from collections.abc import Sequence
from random import Random

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.ai.advice import Work
from game.ai.atlas import Indices
from game.ai.judgement import Foresight
from game.ai.outline import Outline, Table

NOBODY = -1
# Own figures either press on, or move only to arrive just in time for an attack.
_POSTURES = 2
_LONGEST_STEP = 1.5
# A foe who is this far gone is still worth all of an attack.
_WORTH_A_BLOW = 0.25
# How a target loses its appeal for being beyond the next attack, and for each cell to go.
_MISSED_CHANCE, _EACH_CELL = 0.4, 0.01


class Gambit(Struct, frozen=True):
    """How the actor begins. From then on it fights as everybody else does. Ticks are from now."""

    cell: int
    arrives: int = 0
    idle: int = 0  # The ticks for which it neither moves nor attacks.
    target: int = NOBODY  # Whom it attacks before it sets off.
    share: float = 0.0  # What that attack takes.


class Rehearsal:
    def __init__(
        self, outline: Outline, gambits: Sequence[Gambit], foresight: Foresight, dice: Random
    ) -> None:
        self._outline, self._atlas, self._foresight = outline, outline.atlas, foresight
        self._shape = len(gambits), _POSTURES, foresight.guesses
        gambit, posture, guess = (each.ravel() for each in np.indices(self._shape))
        self._runs, self._holding = np.arange(len(gambit)), posture == 1
        self._goals = np.array([each.cell for each in gambits])[gambit]
        self._arrivals = np.array([each.arrives for each in gambits])[gambit]
        self._idle = np.array([each.idle for each in gambits])[gambit]
        self._targets = np.array([each.target for each in gambits])[gambit]
        self._first_shares = np.array([each.share for each in gambits])[gambit]
        self._appeal = self._guess_appeal(dice)[..., guess]
        self._zeal = self._guess_zeal(dice)[:, guess]
        self._cells: Indices = np.repeat(outline.cells[:, None], len(gambit), axis=1)
        self._left: Table = np.ones(self._cells.shape, np.float32)
        self._in_hand: Table = np.zeros(self._cells.shape, np.float32)  # Part of a step.

    def _guess_appeal(self, dice: Random) -> Table:
        """Own figures go for what is worth most, and foes are taken to go more by the harm."""
        outline, foresight = self._outline, self._foresight
        appeal = outline.shares * outline.prices
        appeal[outline.foes] = outline.shares[outline.foes] * outline.healths**foresight.greed
        shape = *appeal.shape, foresight.guesses
        whims = [dice.lognormvariate(0, foresight.whim) for _ in np.ndindex(shape)]
        return np.array(appeal[..., None] * np.reshape(whims, shape), np.float32)

    def _guess_zeal(self, dice: Random) -> Table:
        """The share of its move that each figure uses."""
        outline, foresight = self._outline, self._foresight
        spread = np.linspace(foresight.sloth, foresight.keenness, foresight.guesses).tolist()
        zeal = np.full((len(outline.figures), len(spread)), foresight.zeal, np.float32)
        zeal[outline.foes] = [dice.sample(spread, len(spread)) for _ in zeal[outline.foes]]
        zeal[0] = 1
        return zeal

    def worths(self, caution: float) -> Work[NDArray[np.float64]]:
        """For each gambit: the harm done less the harm taken, with the side at its best."""
        outline, order = self._outline, self._outline.order
        gains, tempo = outline.prices.copy(), float(outline.periods.mean())
        gains[outline.own] *= -caution
        worth = np.zeros(len(self._runs))
        for tick in range(outline.strides.shape[1]):
            lost, vigour = np.zeros_like(self._left), self._left**self._foresight.grit
            for figure in order[order.index(0) :] if tick == 0 else order:
                if outline.strides[figure, tick] > 0:
                    self._advance(figure, tick)
                if figure == 0:
                    self._cells[0] = np.where(tick == self._arrivals, self._goals, self._cells[0])
                yield from self._atlas.chart(self._cells[figure])
                if outline.openings[figure, tick]:
                    target, share = self._attack(figure, tick)
                    lost[target, self._runs] += share * vigour[figure]
            lost = np.minimum(lost, self._left)
            self._left -= lost
            worth += (gains[:, None] * lost).sum(axis=0) * self._foresight.later ** (tick / tempo)
            yield
        best: NDArray[np.float64] = worth.reshape(self._shape).mean(axis=2).max(axis=1)
        return best

    def _marks(self, figure: int) -> tuple[Indices, Table]:
        """Each enemy's cell, and how much the figure would like to attack him."""
        enemies = self._outline.enemies_of(figure)
        standing = np.minimum(1, self._left[enemies] / _WORTH_A_BLOW)
        return self._cells[enemies], self._appeal[figure, enemies] * standing

    def _advance(self, figure: int, tick: int) -> None:
        """Towards the enemy who is best for the time that it takes to get to him."""
        outline, atlas, here = self._outline, self._atlas, self._cells[figure]
        strides, best_gap = outline.strides[figure], outline.best_gaps[figure]
        chances = np.flatnonzero(outline.openings[figure, tick:])
        in_time = strides[tick : tick + chances[0] + 1 if len(chances) else None].sum()
        theirs, appeal = self._marks(figure)
        to_go = np.maximum(0.5, atlas.effort[theirs, here] - best_gap - 0.3)
        to_go *= atlas.gap[theirs, here] > best_gap
        short = np.maximum(0, to_go - in_time)
        per_attack = max(1.0, strides.mean() * outline.periods[figure])
        delay = short * (self._foresight.haste / per_attack) + _MISSED_CHANCE * (short > 0)
        mark = (appeal * np.exp(-delay - _EACH_CELL * to_go)).argmax(axis=0), self._runs
        points = self._in_hand[figure] + strides[tick] * self._zeal[figure]
        if figure < outline.own.stop:
            untimely = (to_go[mark] > in_time) | (to_go[mark] <= in_time - strides[tick] - 1)
            points *= ~(self._holding & untimely)
        if figure == 0:
            points *= (tick > self._arrivals) & (tick >= self._idle)
        self._walk(figure, theirs[mark], points)

    def _walk(self, figure: int, there: Indices, points: Table) -> None:
        atlas, here, best_gap = self._atlas, self._cells[figure], self._outline.best_gaps[figure]
        while True:
            onward, too_far = atlas.onward[there, here], atlas.gap[there, here] > best_gap
            effort = atlas.effort[there, here] - atlas.effort[there, onward]
            going = too_far & (effort > 0) & (effort <= points)
            if not going.any():
                break
            here, points = np.where(going, onward, here), points - effort * going
        self._cells[figure] = here
        self._in_hand[figure] = points * (too_far & (points < _LONGEST_STEP))

    def _attack(self, figure: int, tick: int) -> tuple[Indices, Table]:
        """On whom, and for what share."""
        outline, atlas, here = self._outline, self._atlas, self._cells[figure]
        theirs, appeal = self._marks(figure)
        carry = outline.carries[figure][atlas.gap[theirs, here]] * atlas.exposure[theirs, here]
        best = (appeal * carry).argmax(axis=0)
        target = best + outline.enemies_of(figure).start
        share = outline.shares[figure, target] * carry[best, self._runs]
        if figure == 0:
            share *= (tick >= self._arrivals) & (tick >= self._idle)
        if figure == tick == 0:
            named = self._targets != NOBODY
            return np.where(named, self._targets, target), np.where(
                named, self._first_shares, share
            )
        return target, share
