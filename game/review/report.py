"""What a finished battle came to, figure by figure."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game import api
from game.engine.nerve.changes import FLED, SURRENDERED
from game.errors import Refused
from game.protocol import events as ev
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent
from game.protocol.view import FigureView, Result, View
from game.review.credits import FALLEN, CreditKind, credits_in, felling_blows
from game.review.reel import Reel

_TURNS = ev.Changed | ev.Arrived | ev.Defected
_FATES = {"down": "Down", "dead": "Dead", "gone": "Left the field"}


@dataclass(frozen=True)
class FigureRecord:
    """One figure's part in the battle."""

    figure: FigureView
    attacks: int
    on_target: int  # Attacks whose roll came off. Cover or a thin burst may still stop them.
    expected: float  # The chances of those rolls, added up.
    hits: int
    damage: int
    felled: int
    defences: int
    defended: int
    rolls: tuple[ev.Roll, ...]  # Of every kind.
    wounds: tuple[ev.Harmed, ...]
    fate: str
    cause: str  # Who felled it, and with what.


@dataclass(frozen=True)
class TurningPoint:
    """A turning point: somebody fell, rose, came, left or changed side."""

    index: int  # Its place in the log of the replay with the fog lifted.
    tick: int
    clock: str
    side: int
    text: str


@dataclass(frozen=True)
class BattleReport:
    result: Result
    view: View
    showings: tuple[FigureRecord, ...]
    turns: tuple[TurningPoint, ...]
    # For each side, the share of its health that was on its feet, from each tick that changed it.
    strength: tuple[tuple[tuple[int, float], ...], ...]
    attempt: int  # From 1. After a restart, all of the above is of the last attempt only.

    def of_side(self, side: int) -> list[FigureRecord]:
        return [each for each in self.showings if each.figure.side == side]


def report_on(battle: api.Battle) -> BattleReport:
    if battle.result is None:
        raise Refused("There is no report until the battle is over.")
    track = Reel(battle).track(None)
    view, log = track.seat(track.stops[-1]).view, track.log
    starts = [0, *(n for n in range(1, len(log)) if log[n].tick < log[n - 1].tick)]
    last = log[starts[-1] :]
    strength = tuple(tuple(_strength(view, last, side)) for side in range(len(view.sides)))
    showings, turns = tuple(_showings(view, last)), tuple(_turns(view, last, starts[-1]))
    return BattleReport(battle.result, view, showings, turns, strength, len(starts))


def verdict(result: Result, view: View) -> str:
    if result.winner is None:
        return "Draw"
    return f"Victory for {view.relations.alliance_name(result.winner, view.sides)}"


def attack_rolls(log: Sequence[AnyEvent]) -> Iterator[tuple[ev.Attacked, ev.Roll | None]]:
    """Each attack with the roll that decided it, if one did."""
    rolled: dict[FigureId | None, ev.Roll] = {}
    for event in log:
        if isinstance(event, ev.Roll):
            rolled[event.figure] = event
        elif isinstance(event, ev.Attacked):
            yield event, rolled.pop(event.attacker, None)
        elif isinstance(event, ev.Defended | ev.Changed):
            rolled.pop(event.figure, None)  # That roll was not for an attack.
        elif isinstance(event, ev.Ticked):
            rolled.clear()


def _showings(view: View, log: Sequence[AnyEvent]) -> Iterator[FigureRecord]:
    casualties = [figure.id for figure in view.figures if figure.state in FALLEN]
    totals: defaultdict[FigureId | None, Counter[CreditKind]] = defaultdict(Counter)
    for credit in credits_in(log, casualties):
        totals[credit.figure][credit.kind] += credit.amount
    attacks, blows = list(attack_rolls(log)), felling_blows(log)
    felt = [event for event in log if isinstance(event, ev.Harmed | ev.Defended)]
    rolls = [event for event in log if isinstance(event, ev.Roll)]
    words = {event.figure: event.word for event in log if isinstance(event, ev.Changed)}
    for figure in view.figures:
        own = [(attack, roll) for attack, roll in attacks if attack.attacker == figure.id]
        met = [event for event in felt if event.figure == figure.id]
        defences = [event.success for event in met if isinstance(event, ev.Defended)]
        wounds = tuple(event for event in met if isinstance(event, ev.Harmed) and event.amount)
        done, hurt = totals[figure.id], wounds or figure.look.health < 1
        yield FigureRecord(
            figure,
            attacks=done["attacks"],
            on_target=sum(roll.success if roll else attack.hit for attack, roll in own),
            expected=sum(roll.chance if roll else attack.hit for attack, roll in own),
            hits=done["hits"],
            damage=done["damage"],
            felled=done["felled"],
            defences=len(defences),
            defended=sum(defences),
            rolls=tuple(roll for roll in rolls if roll.figure == figure.id),
            wounds=wounds,
            fate=words.get(figure.id) or _FATES.get(figure.state, "Wounded" if hurt else "Unhurt"),
            cause=_cause(view, blows.get(figure.id)) if figure.id in casualties else "",
        )


def _cause(view: View, blow: ev.Harmed | None) -> str:
    if blow is None:
        return ""
    source = view.figure(blow.source)
    return ", ".join(filter(None, (source.name if source else "", blow.weapon)))


def _turns(view: View, log: Sequence[AnyEvent], first: int) -> Iterator[TurningPoint]:
    clock = ""
    for index, event in enumerate(log, first):
        if isinstance(event, ev.Ticked):
            clock = event.clock
        elif isinstance(event, _TURNS) and event.text and (who := view.figure(event.figure)):
            yield TurningPoint(index, event.tick, clock, who.side, event.text)


def _strength(view: View, log: Sequence[AnyEvent], side: int) -> Iterator[tuple[int, float]]:
    health = {figure.id: 1.0 for figure in view.figures if figure.side == side}
    fallen = {event.figure for event in log if isinstance(event, ev.Arrived)} & health.keys()
    yield 0, (len(health) - len(fallen)) / max(1, len(health))
    for event in log:
        if isinstance(event, ev.Harmed | ev.Changed | ev.Arrived) and event.figure in health:
            if isinstance(event, ev.Harmed):
                health[event.figure] = min(1.0, max(0.0, event.health))
            elif isinstance(event, ev.Arrived):
                fallen.discard(event.figure)
            else:
                lost = event.state in FALLEN or event.word in (FLED, SURRENDERED)
                (fallen.add if lost else fallen.discard)(event.figure)
            left = sum(share for figure, share in health.items() if figure not in fallen)
            yield event.tick, left / len(health)
