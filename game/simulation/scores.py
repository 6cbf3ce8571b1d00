"""What each figure and each weapon did, in a form that adds up over many battles."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.engine.components import Health
from game.engine.state import BattleState
from game.protocol.events import AnyEvent
from game.review.credits import FALLEN, Deed, credits_in

Measure = Literal["fielded", "casualties"] | Deed


class Scores(NamedTuple):
    """Figures go by side and name, so namesakes on one side share a score."""

    figures: defaultdict[tuple[int, str], Counter[Measure]]
    weapons: defaultdict[str, Counter[Measure]]

    @classmethod
    def empty(cls) -> "Scores":
        return cls(defaultdict(Counter), defaultdict(Counter))

    def add(self, other: "Scores") -> None:
        for figure, counts in other.figures.items():
            self.figures[figure].update(counts)
        for weapon, counts in other.weapons.items():
            self.weapons[weapon].update(counts)


def score(state: BattleState, events: Sequence[AnyEvent]) -> Scores:
    """A casualty is down or dead at the end, and was felled by the last harm before it fell."""
    scores = Scores.empty()
    own = {f: scores.figures[state.side_of(f), state.name(f)] for f in state.figures()}
    casualties = [figure for figure in own if state.get(figure, Health).state in FALLEN]
    for figure, weapon, deed, amount in credits_in(events, casualties):
        if figure in own:
            own[figure][deed] += amount
        if weapon:
            scores.weapons[weapon][deed] += amount
    for counts in own.values():
        counts["fielded"] += 1
    for figure in casualties:
        own[figure]["casualties"] += 1
    return scores
