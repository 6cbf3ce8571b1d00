"""Every condition that a figure can be in, numbered, with where harm and help lead from each."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product

import numpy as np

from game.protocol.affray import OUT, Stages
from game.rulesets.challenges import magic
from game.rulesets.challenges.armoury import Rote, Track
from game.rulesets.challenges.character import Condition
from game.rulesets.challenges.numbers import NUMBERS

_HARM, _SAFE = NUMBERS.harm, NUMBERS.paradox.safe


class Ladder:
    """A stage is a condition and an amount of Paradox. All from the safe limit up is alike."""

    def __init__(self, casts: bool) -> None:
        levels = range(_HARM.health), range(_HARM.health), range(_HARM.composure)
        up = [each for lost in product(*levels) if (each := Condition(*lost)).share]
        self._rungs = list(product(up, range(_SAFE + 1 if casts else 1)))
        self._numbers = {rung: number for number, rung in enumerate(self._rungs, 1)}
        self.healths = np.array([0, *(condition.share for condition, _ in self._rungs)])
        self.penalties: Stages = np.array([0, *(condition.penalty for condition, _ in self._rungs)])
        self.stages: Stages = np.arange(len(self.healths))

    def stage(self, condition: Condition, paradox: int) -> int:
        return self._numbers.get((condition, min(paradox, _SAFE)), OUT)

    def after(self, change: Callable[[Condition, int], tuple[Condition, int]]) -> Stages:
        return np.array([OUT, *(self.stage(*change(*rung)) for rung in self._rungs)])


@cache
def ladder(casts: bool) -> Ladder:
    return Ladder(casts)


@cache
def harmed(steps: Ladder, track: Track) -> Stages:
    """By the levels taken, and the stage before."""
    once, found = steps.after(lambda was, paradox: (was.after(track, 1), paradox)), [steps.stages]
    while found[-1].any():
        found.append(once[found[-1]])
    return np.array(found)


@cache
def rallied(steps: Ladder) -> Stages:
    return steps.after(lambda was, paradox: (was.after("composure", -was.regained), paradox))


@lru_cache(maxsize=64)
def mended(steps: Ladder, rote: Rote) -> Stages:
    return steps.after(lambda was, paradox: (magic.mended(was, rote), paradox))


@lru_cache(maxsize=64)
def having_cast(steps: Ladder, rote: Rote) -> Stages:
    def pay(was: Condition, paradox: int) -> tuple[Condition, int]:
        return was.after("bashing", magic.backlash_at(paradox, rote)), paradox + rote.paradox

    return steps.after(pay)
