"""Who hit whom with what, counted from a battle's events."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent, Attacked, Blasted, Changed, Harmed

CreditKind = Literal["attacks", "hits", "damage", "felled"]
FALLEN = ("down", "dead")


class Credit(NamedTuple):
    figure: FigureId | None
    weapon: str
    kind: CreditKind
    amount: int = 1


def felling_blows(events: Iterable[AnyEvent]) -> dict[FigureId, Harmed]:
    """For each figure, the last harm that it took while on its feet."""
    blows: dict[FigureId, Harmed] = {}
    fallen: set[FigureId] = set()
    for event in events:
        if isinstance(event, Harmed) and event.amount and event.figure not in fallen:
            blows[event.figure] = event
        elif isinstance(event, Changed):
            (fallen.add if event.state in FALLEN else fallen.discard)(event.figure)
    return blows


def credits_in(events: Iterable[AnyEvent], casualties: Iterable[FigureId]) -> Iterator[Credit]:
    """`casualties` are those who are down or dead at the end."""
    events = list(events)
    for event in events:
        if isinstance(event, Attacked):
            yield Credit(event.attacker, event.weapon, "attacks")
            yield Credit(event.attacker, event.weapon, "hits", int(event.hit))
        elif isinstance(event, Blasted) and event.style not in ("smoke", "spell"):
            yield Credit(event.source, event.weapon, "attacks")
            yield Credit(event.source, event.weapon, "hits", int(bool(event.caught)))
        elif isinstance(event, Harmed):
            yield Credit(event.source, event.weapon, "damage", event.amount)
    blows = felling_blows(events)
    for blow in filter(None, map(blows.get, casualties)):
        yield Credit(blow.source, blow.weapon, "felled")
