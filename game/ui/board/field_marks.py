"""What a battle leaves on the ground, read from one side's log and so only what that side saw."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.board.grid import Cell
from game.protocol import events as ev
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent
from game.protocol.view import View
from game.ui.board.effects.effect import seed_of

MarkKind = Literal["blood", "pool", "crater", "scorch", "arrow", "brass"]

MOST_MARKS = 300  # The oldest go first.
_BURNING = ("fire", "lightning")
_CUTTING = (None, "ice", "earth")


class FieldMark(NamedTuple):
    kind: MarkKind
    cell: Cell
    seed: int
    size: float = 1.0
    along: tuple[Cell, Cell] | None = None  # From where and to where the blow went.

    @property
    def is_blood(self) -> bool:
        return self.kind in ("blood", "pool")


class FieldRecord:
    """It is fed a log that only grows."""

    def __init__(self) -> None:
        self._marks: list[FieldMark] = []
        self._places: list[int] = []  # Of each mark's event, in the log.
        self._read = 0
        self._cells: dict[FigureId, Cell] = {}
        self._health: dict[FigureId, float] = {}
        self._blows: dict[tuple[FigureId | None, str], ev.Attacked | ev.Blasted] = {}
        self._bleeding: set[FigureId] = set()

    def until(self, shown: int) -> tuple[FieldMark, ...]:
        end = bisect_left(self._places, shown)
        return tuple(self._marks[max(0, end - MOST_MARKS) : end])

    def drew_blood(self, place: int) -> bool:
        """Whether the event at that place in the log did."""
        found = bisect_left(self._places, place)
        return self._places[found : found + 1] == [place] and self._marks[found].is_blood

    def read(self, log: Sequence[AnyEvent], view: View) -> None:
        for place, event in enumerate(log[self._read :], self._read):
            marks: Sequence[FieldMark] = ()
            match event:
                case ev.Moved() | ev.Sighted() | ev.Arrived():
                    self._cells[event.figure] = event.pose.cell
                case ev.Attacked():
                    self._blows[event.attacker, event.weapon] = event
                    marks = _of_attack(event)
                case ev.Blasted():
                    self._blows[event.source, event.weapon] = event
                    marks = _of_blast(event)
                case ev.Harmed() | ev.Changed():
                    cell = self._cells.get(event.figure) or _first_cell(event.figure, log, view)
                    marks = self._of_casualty(event, cell) if cell else ()
            if view.traits.positions:
                self._marks += marks
                self._places += [place] * len(marks)
        self._read = len(log)

    def _of_casualty(self, event: ev.Harmed | ev.Changed, cell: Cell) -> list[FieldMark]:
        seed = seed_of(event, cell)
        if isinstance(event, ev.Changed):
            falls = event.state in ("down", "dead") and event.figure in self._bleeding
            return [FieldMark("pool", cell, seed, 1 if event.state == "dead" else 0.65)] * falls
        lost = self._health.get(event.figure, 1) - event.health
        self._health[event.figure] = event.health
        blow = self._blows.get((event.source, event.weapon))
        if not (event.amount and _cuts(blow, event)):
            return []
        self._bleeding.add(event.figure)
        source = blow.cell if isinstance(blow, ev.Blasted) else blow.origin if blow else None
        size = round(min(1.0, 0.35 + 1.2 * max(0.0, lost)), 1)
        return [FieldMark("blood", cell, seed, size, (source, cell) if source else None)]


def _cuts(blow: ev.Attacked | ev.Blasted | None, wound: ev.Harmed) -> bool:
    """Flames, words and most spells draw no blood, and nor does harm with no weapon behind it."""
    if blow is None or not wound.weapon:
        return bool(wound.location)
    return blow.element in _CUTTING and blow.style not in ("word", "fire", "flash")


def _first_cell(figure: FigureId, log: Sequence[AnyEvent], view: View) -> Cell | None:
    """Where one was that had not yet been seen to move."""
    moves = (each for each in log if isinstance(each, ev.Moved) and each.figure == figure)
    if first := next(moves, None):
        return (first.before or first.pose).cell
    known = view.figure(figure)
    return known.pose.cell if known else None


def _of_attack(attack: ev.Attacked) -> list[FieldMark]:
    if attack.cell is None:
        return []
    seed = seed_of(attack, attack.cell)
    if attack.element:
        burns = attack.hit and attack.element in _BURNING
        return [FieldMark("scorch", attack.cell, seed, 0.9)] * burns
    if attack.origin is None:
        return []
    along = attack.origin, attack.cell
    if attack.style in ("shot", "burst"):
        return [
            FieldMark("brass", attack.origin, seed, 1 if attack.style == "burst" else 0.2, along)
        ]
    return [FieldMark("arrow", attack.cell, seed, 1, along)] * (
        attack.style == "arrow" and not attack.hit
    )


def _of_blast(blast: ev.Blasted) -> list[FieldMark]:
    seed = seed_of(blast, blast.cell)
    if blast.element in _BURNING:
        return [FieldMark("scorch", blast.cell, seed, min(2.5, 0.7 + 0.6 * blast.radius))]
    if blast.element or blast.style in ("smoke", "spell"):
        return []
    return [FieldMark("crater" if blast.style == "blast" else "scorch", blast.cell, seed)]
