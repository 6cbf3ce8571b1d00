"""Playing an affray to its end with dice, many times at once. Arrays have a column for each run."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.ai.advice import Work
from game.ai.matchups import Table
from game.ai.script import NONE, Script
from game.protocol.affray import OUT, ROUND, Fighter, Ploy, Stages

_SHUFFLES = 4096  # The ways in which the bag of throws can be dealt to the samples.


class Playout:
    """A gambit is the ploy with which the actor begins. After it, everybody follows his habits.

    Each gambit is played once for every sample, and within a sample all meet the same dice.
    """

    def __init__(
        self, script: Script, gambits: Sequence[Ploy], samples: int, dice: np.random.Generator
    ) -> None:
        self._script, self._parts, self._dice, self._samples = script, script.parts, dice, samples
        self._runs = np.arange(len(gambits) * samples)
        self._sample = self._runs % samples
        self._gambits = np.array([self._parts[0].number(each) for each in gambits])
        self._stage = self._columns([part.fighter.stage for part in self._parts])
        self._begun = self._columns([part.number(part.fighter.begun) for part in self._parts])
        self._preparing = self._begun != NONE
        self._orders = self._columns(script.orders)
        # When each next has something to do: to choose, or to let his ploy fall.
        self._due = self._columns([_first_due(part.fighter) for part in self._parts])
        self._bag = dice.permutation(np.resize(script.throws, samples + _SHUFFLES))
        self._round = 0  # When it began.

    def wins(self, rounds: int) -> Work[Table]:
        """By gambit and sample. A fight that has not ended goes by the health that is left."""
        script, calls, wins = self._script, self._calls(), np.zeros(len(self._runs))
        first = self._gambits.repeat(self._samples)
        self._begin(0, self._runs, first, self._parts[0].fighter.chooses)
        for number in range(rounds):
            self._round = number * ROUND
            for place, rows in calls:
                self._call(rows, self._round + place)
                yield
            up = self._stage != OUT
            wins[self._runs] = won = ~up[script.foes].any(axis=0)
            self._keep(np.flatnonzero(up[script.own].any(axis=0) & ~won))
            if not len(self._runs):
                break
        stages = zip(self._parts, self._stage, strict=True)
        left = np.array([part.fighter.healths[stage] for part, stage in stages])
        wins[self._runs] = left[script.own].sum(axis=0) / left.sum(axis=0)
        return wins.reshape(-1, self._samples)

    def _calls(self) -> list[tuple[int, list[int]]]:
        """The times in a round at which anybody may have something to do, and who."""
        called = defaultdict[int, list[int]](list)
        for row, part in enumerate(self._parts):
            ploys = {*part.usual, self._begun[row, 0], *(() if row else self._gambits)} - {NONE}
            for place in {part.fighter.chooses, *(part.falls[ploy] % ROUND for ploy in ploys)}:
                called[place].append(row)
        return sorted(called.items())

    def _call(self, rows: list[int], now: int) -> None:
        """Those who are tied go in a ring, from a start that differs from sample to sample."""
        rows = [row for row in rows if self._waiting(row, now).any()]
        if len(rows) == 1:
            self._answer(rows[0], self._waiting(rows[0], now), now)
        elif rows:
            ring = self._dice.permutation(rows)
            start = self._dice.integers(len(rows), size=self._samples).take(self._sample)
            for turn, row in enumerate([*ring, *ring[:-1]]):
                self._answer(row, self._waiting(row, now) & (start <= turn), now)

    def _waiting(self, row: int, now: int) -> NDArray[np.bool_]:
        waiting: NDArray[np.bool_] = (self._due[row] <= now) & (self._stage[row] != OUT)
        return waiting

    def _answer(self, row: int, called: NDArray[np.bool_], now: int) -> None:
        part, busy = self._parts[row], called & (self._begun[row] != NONE)
        if len(runs := np.flatnonzero(busy)):
            ploy = self._begun[row].take(runs)
            # One who finds his target gone, or who began in the last round, has yet to act.
            gone = self._stage[part.targets[ploy], runs] == OUT
            called[runs] = gone | (part.falls[ploy] > ROUND)
            self._begun[row][runs], self._preparing[row][runs] = NONE, False
            self._fall(row, runs, ploy)
        if len(runs := np.flatnonzero(called)):
            self._begin(row, runs, self._choose(row, runs), now)

    def _choose(self, row: int, runs: Stages) -> Stages:
        part = self._parts[row]
        theirs = self._stage[part.foes].take(runs, axis=1)
        preparing = self._preparing[part.foes].take(runs, axis=1)
        ploy = part.choice(self._form(row, runs), theirs, preparing)
        if row < self._script.foes.start:
            return ploy
        order = self._orders[row].take(runs)
        holds = (order != NONE) & (self._stage.take(self._targets(row, runs, order)) != OUT)
        ploy += holds * (order - ploy)
        self._orders[row][runs] = np.where(part.repeats.take(ploy), ploy, NONE)
        return ploy

    def _begin(self, row: int, runs: Stages, ploy: Stages, now: int) -> None:
        part = self._parts[row]
        if part.pays:
            stage = part.prices[ploy, self._stage[row].take(runs)]
            # Nobody pays with his life. He lets the round pass instead.
            self._rest(row, runs)
            runs, ploy = runs[stage != OUT], ploy[stage != OUT]
            self._stage[row][runs] = stage[stage != OUT]
        falls = self._round + part.falls.take(ploy)
        if (later := falls > now).any():
            put_off = runs[later]
            self._begun[row][put_off], self._due[row][put_off] = ploy[later], falls[later]
            self._preparing[row][put_off] = falls[later] > self._round + ROUND
            runs, ploy = runs[~later], ploy[~later]
        if len(runs):
            self._fall(row, runs, ploy)

    def _fall(self, row: int, runs: Stages, ploy: Stages) -> None:
        foes, targets = self._script.foes, self._targets(row, runs, ploy)
        throw = self._bag[self._dice.integers(_SHUFFLES) :].take(self._sample.take(runs))
        before = self._stage.take(targets)
        after = self._parts[row].result(ploy, self._form(row, runs), before, throw)
        self._stage.put(targets, after)
        self._rest(row, runs)
        if row < foes.start:
            hurt = after != before
            self._orders.put(targets.compress(hurt), NONE)
            self._orders[foes, runs.compress(hurt & (after == OUT))] = NONE

    def _rest(self, row: int, runs: Stages) -> None:
        self._due[row][runs] = self._round + ROUND + self._parts[row].fighter.chooses

    def _form(self, row: int, runs: Stages) -> Stages:
        form: Stages = self._parts[row].fighter.forms.take(self._stage[row].take(runs))
        return form

    def _targets(self, row: int, runs: Stages, ploy: Stages) -> Stages:
        """As places in a flattened array."""
        places: Stages = (self._parts[row].targets * len(self._runs)).take(ploy) + runs
        return places

    def _keep(self, columns: Stages) -> None:
        self._runs, self._sample = self._runs[columns], self._sample[columns]
        self._stage, self._begun = self._stage.take(columns, 1), self._begun.take(columns, 1)
        self._due, self._orders = self._due.take(columns, 1), self._orders.take(columns, 1)
        self._preparing = self._preparing.take(columns, 1)

    def _columns(self, values: Sequence[int]) -> Stages:
        return np.repeat(np.array(values)[:, None], len(self._runs), axis=1)


def _first_due(fighter: Fighter) -> int:
    place = fighter.begun.falls % ROUND if fighter.begun else fighter.chooses
    return fighter.has_acted * ROUND + place
