"""Who hit whom with what, counted from a battle's events."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.engine.components import Health
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent, Attacked, Changed, Harmed

Measure = Literal["fielded", "casualties", "attacks", "hits", "damage", "felled"]
_FALLEN = ("down", "dead")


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


def score(table: Table, events: Sequence[AnyEvent]) -> Scores:
    """A casualty is down or dead at the end, and was felled by the last harm before it fell."""
    scores = Scores.empty()
    own = {f: scores.figures[table.side_of(f), table.name(f)] for f in table.figures()}

    def credit(figure: FigureId | None, weapon: str, measure: Measure, amount: int = 1) -> None:
        if figure in own:
            own[figure][measure] += amount
        if weapon:
            scores.weapons[weapon][measure] += amount

    last_harm: dict[FigureId, Harmed] = {}
    fallen: set[FigureId] = set()
    for event in events:
        match event:
            case Attacked():
                credit(event.attacker, event.weapon, "attacks")
                credit(event.attacker, event.weapon, "hits", event.hit)
            case Harmed():
                credit(event.source, event.weapon, "damage", event.amount)
                if event.amount and event.figure not in fallen:
                    last_harm[event.figure] = event
            case Changed():
                (fallen.add if event.state in _FALLEN else fallen.discard)(event.figure)
    for figure, counts in own.items():
        counts["fielded"] += 1
        if table.get(figure, Health).state in _FALLEN:
            counts["casualties"] += 1
            if harm := last_harm.get(figure):
                credit(harm.source, harm.weapon, "felled")
    return scores
