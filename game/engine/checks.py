"""One description of a roll: a preview enumerates it, the battle rolls it, the log keeps it."""

import itertools
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import D100, Die, Faces
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier, Odds


class Trial(Struct, frozen=True):
    """Dice, and which of their faces pass."""

    @property
    def dice(self) -> tuple[Die, ...]:
        raise NotImplementedError

    @property
    def needs(self) -> str:
        raise NotImplementedError

    def passes(self, faces: Faces) -> bool:
        raise NotImplementedError

    def share_passing(self) -> float:
        every = throws(self.dice)
        return sum(map(self.passes, every)) / len(every)

    def eased(self, by: int) -> "Trial":
        """Easier by so many points. A trial that has a target overrides this, to move that."""
        lowest, highest = zip(*self.dice, strict=True)
        return _Shifted(self, -by if self.passes(lowest) > self.passes(highest) else by)


class _Shifted(Trial, frozen=True):
    """Another trial, with something added to its first die."""

    trial: Trial
    by: int

    @property
    def dice(self) -> tuple[Die, ...]:
        return self.trial.dice

    @property
    def needs(self) -> str:
        return f"{self.trial.needs}, with {self.by:+} on the die"

    def passes(self, faces: Faces) -> bool:
        return self.trial.passes((faces[0] + self.by, *faces[1:]))


class AtOrUnder(Trial, frozen=True, gc=False):
    """One die at or under a target. `always` and `never` are where luck overrules it."""

    target: int
    die: Die = D100
    always: int | None = None  # This face and those below it pass.
    never: int | None = None  # This face and those above it fail.

    @property
    def dice(self) -> tuple[Die, ...]:
        return (self.die,)

    @property
    def highest_pass(self) -> int:
        target = self.target if self.never is None else min(self.target, self.never - 1)
        return target if self.always is None else max(target, self.always)

    @property
    def needs(self) -> str:
        low, high = self.die
        name = f"d{high}" if low == 1 else f"{low:0{len(str(high))}}–{high}"
        return f"{name}, {self.highest_pass} or under"

    def passes(self, faces: Faces) -> bool:
        return faces[0] <= self.highest_pass

    def share_passing(self) -> float:
        low, high = self.die
        return len(range(low, min(high, self.highest_pass) + 1)) / (high - low + 1)

    def eased(self, by: int) -> Trial:
        return replace(self, target=self.target + by)


def throws(dice: tuple[Die, ...]) -> list[Faces]:
    """Every way the dice can fall, each as likely as the next."""
    return list(itertools.product(*(range(low, high + 1) for low, high in dice)))


@lru_cache(maxsize=4096)
def chance_of(trial: Trial) -> float:
    return trial.share_passing()


class Check(Struct, frozen=True, cache_hash=True, gc=False):
    """A pass-or-fail roll with the named terms that set its target."""

    title: str
    rule: str
    modifiers: tuple[Modifier, ...]
    trial: Trial
    opponent: FigureId | None = None  # In a contest of two, whoever the roller has to beat.

    @property
    def chance(self) -> float:
        return chance_of(self.trial)

    @property
    def odds(self) -> Odds:
        return CheckOdds(self.title, self.rule, self.chance, self.trial.needs, self.modifiers, self)


class CheckOdds(Odds, frozen=True):
    """Odds that know their check, so that a game master's modifiers can be added to a preview."""

    check: Check


def total(modifiers: tuple[Modifier, ...]) -> int:
    return sum(modifier.value for modifier in modifiers)
