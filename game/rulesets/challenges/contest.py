"""A challenge: one total against one or more others, each with its own d6."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod

from msgspec.structs import replace

from game.engine.checks import Check, Trial, total
from game.engine.dice import D6, Die, Faces
from game.protocol.forecast import Modifier

_FACES = range(D6[0], D6[1] + 1)


class Totals(Trial, frozen=True):
    """The challenger's die comes first. It passes by beating everybody: a tie is not enough."""

    own: int
    others: tuple[int, ...]

    @property
    def dice(self) -> tuple[Die, ...]:
        return (D6,) * (1 + len(self.others))

    @property
    def needs(self) -> str:
        if len(self.others) > 1:
            return f"d6+{self.own} over all {len(self.others)}"
        return f"d6+{self.own} over d6+{self.others[0]}"

    def margins(self, faces: Faces) -> list[int]:
        pairs = zip(self.others, faces[1:], strict=True)
        return [self.own + faces[0] - other - face for other, face in pairs]

    def passes(self, faces: Faces) -> bool:
        return min(self.margins(faces)) > 0

    def eased(self, by: int) -> Trial:
        return replace(self, own=self.own + by)

    def score(self, faces: Faces) -> str:
        """Such as "12 against 9": the challenger's total, and the best of the others."""
        mine = self.own + faces[0]
        return f"{mine} against {mine - min(self.margins(faces))}"


class Challenge(Check, frozen=True):
    trial: Totals

    @property
    def chance(self) -> float:
        return _chance(self.trial)


def challenge(
    title: str, rule: str, own: tuple[Modifier, ...], against: Sequence[Modifier]
) -> Challenge:
    """Each of `against` is one opponent's whole total, which the odds card shows as a minus."""
    minuses = (Modifier(each.name, -each.value, each.rule) for each in against)
    trial = Totals(total(own), tuple(each.value for each in against))
    return Challenge(title, rule, (*own, *minuses), trial)


@lru_cache(maxsize=4096)
def _chance(trial: Totals) -> float:
    """Counted die by die, since a mob of pursuers has too many throws to list."""
    wins = sum(
        prod(sum(trial.own + mine > other + face for face in _FACES) for other in trial.others)
        for mine in _FACES
    )
    return float(wins / len(_FACES) ** len(trial.dice))
