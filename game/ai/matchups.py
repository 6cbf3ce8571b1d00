"""What the fighters in an affray can do to each other, on average, at every stage."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.ai.advice import Work
from game.protocol.affray import OUT, ROUND, Affray, Fighter, Ploy

Table = NDArray[np.float64]

_MOST_HITS = 7  # That it can take to put somebody out. With more, he seems less tough than he is.
_LEAST_CHANCE = 0.02  # A hopeless attack is reckoned at this, so that nobody lasts for ever.


class Matchups:
    """Unless it says otherwise, a table is by the attacker's form and the target's stage."""

    def __init__(self, affray: Affray, own: Sequence[Fighter]) -> None:
        self.own, self.foes = own, [each for each in affray.fighters if each not in own]
        self.throws = affray.throws
        self._odds = np.bincount(affray.throws) / len(affray.throws)
        self.harm: dict[Ploy, Table] = {}
        self.best_harm: dict[tuple[Fighter, Fighter], Table] = {}
        self.toughness: dict[Fighter, Table] = {}

    def reckon(self) -> Work[None]:
        """Fills in the tables, a target at a time."""
        for target in (*self.own, *self.foes):
            for each in self.enemies_of(target):
                harms = {ploy: self.drop(ploy, target.healths) for ploy in aimed(each, target)}
                self.harm |= harms
                self.best_harm[each, target] = np.max([*harms.values()], axis=0)
            self.toughness[target] = self._toughness(target)
            yield

    def side_of(self, fighter: Fighter) -> Sequence[Fighter]:
        return self.own if fighter in self.own else self.foes

    def enemies_of(self, fighter: Fighter) -> Sequence[Fighter]:
        return self.foes if fighter in self.own else self.own

    def drop(self, ploy: Ploy, measure: Table) -> Table:
        """How much the ploy is expected to take off something that goes by its target's stage."""
        drop: Table = np.maximum(0, measure - self._mean(measure.take(ploy.results)))
        return drop

    def bite(self, fighter: Fighter, target: Fighter) -> Table:
        """What he would take off the target if the target were unhurt, by his own form."""
        return self.best_harm[fighter, target][:, target.healths.argmax()]

    def _toughness(self, target: Fighter) -> Table:
        """By his stage, from 0 to 1: how long he would last under the worst attack that he faces.

        Unlike his health, it is not lessened by harm of another kind, such as words in a gunfight.
        """
        attacks = [(p, each.form) for each in self.enemies_of(target) for p in aimed(each, target)]
        ploy, form = max(attacks, key=lambda a: self.harm[a[0]][a[1], target.stage])
        results, lasts = ploy.results[form], np.zeros(len(target.healths))
        tells = results != np.arange(len(results))[:, None]
        chance = np.maximum(_LEAST_CHANCE, self._mean(tells))
        for _ in range(_MOST_HITS):
            lasts = (1 + self._mean(lasts[results] * tells)) / chance
            lasts[OUT] = 0
        toughness: Table = lasts / lasts.max()
        return toughness

    def _mean(self, by_throw: Table | NDArray[np.bool_]) -> Table:
        # Not a matrix product, whose last digits differ from one processor to another.
        mean: Table = np.einsum("...t,t->...", by_throw, self._odds)
        return mean


def aimed(fighter: Fighter, target: Fighter) -> list[Ploy]:
    return [ploy for ploy in fighter.ploys if ploy.command.figure == target.figure]


def is_slow(fighter: Fighter) -> bool:
    """Whether he has a ploy that takes a whole round."""
    return any(ploy.falls > ROUND for ploy in fighter.ploys)
