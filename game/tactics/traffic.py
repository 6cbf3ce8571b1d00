"""Playing friends' moves forward together, as the movement system will, to see who waits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.board.grid import Cell
from game.board.tariff import CostItem, Leg
from game.engine.following import closed_up, line_from
from game.engine.scene import Scene
from game.engine.systems.movement import pay
from game.protocol.decision import FigureId
from game.tactics.routes import Route
from game.tactics.timetable import Timetable

# The order in which figures move in a tick. None if they move at once, as they were ordered.
MovingOrder = Callable[[int], Sequence[FigureId] | None]


class Walker(Struct, frozen=True):
    figure: FigureId
    route: Route
    times: Timetable
    since: int  # When it was ordered.
    stays: bool = True  # Whether it is still in the way once it has arrived.


class Snag(Struct, frozen=True):
    """A friend whom it is no use waiting for."""

    why: Literal["stops", "meets"]
    friend: FigureId
    cells: frozenset[Cell]  # To keep off, so as to miss him.


class Prediction(Struct, frozen=True):
    """A route among friends. Each wait is a charge on its leg, so that any timetable counts it."""

    route: Route
    waits_for: tuple[FigureId, ...] = ()
    snag: Snag | None = None


@dataclass
class _Progress:
    walker: Walker
    legs: list[Leg]
    cell: Cell
    credit: float
    points: float = 0
    done: int = 0  # Legs.
    snag: Snag | None = None
    lost: dict[int, tuple[FigureId, float]] = field(default_factory=dict)  # By leg.

    @property
    def ahead(self) -> list[Leg]:
        return [] if self.snag else self.legs[self.done : self.done + 1]


def predict(scene: Scene, me: Walker, friends: Sequence[Walker], order: MovingOrder) -> Prediction:
    """What would come of one walker's route, if nobody's orders changed."""
    mine = _Rehearsal(scene, (me, *friends)).run(me.figure, order)
    legs = mine.legs
    for number, (friend, points) in mine.lost.items():
        legs[number] = _delayed(legs[number], f"waiting for {scene.name(friend)}", points)
    waits_for = dict.fromkeys(friend for friend, _ in mine.lost.values())
    return Prediction(tuple(legs), tuple(waits_for), mine.snag)


def _delayed(leg: Leg, reason: str, points: float) -> Leg:
    """Like a turn, a wait is paid in full before the step begins."""
    charges = (CostItem(reason, points), *leg.charges)
    return replace(leg, turning=leg.turning + points, charges=charges)


class _Rehearsal:
    def __init__(self, scene: Scene, walkers: Sequence[Walker]) -> None:
        self._board, self._share = scene.board, scene.rules.movement.entry_share
        self._all = {
            each.figure: _Progress(
                each, list(each.route), scene.cell(each.figure), each.times.credit
            )
            for each in sorted(walkers, key=lambda each: (each.since, each.figure))
        }
        self._holders = {scene.cell(figure): figure for figure in self._all}
        self._first, self._last = scene.tick, scene.setup.time_limit

    def run(self, figure: FigureId, order: MovingOrder) -> _Progress:
        mine = self._all[figure]
        for tick in count(self._first):
            if not mine.ahead or tick > self._last:
                break
            turns = order(tick)
            for movers in [list(self._all)] if turns is None else ([each] for each in turns):
                self._move(movers, tick)
        return mine

    def _move(self, figures: list[FigureId], tick: int) -> None:
        """These move at once."""
        moving = []
        for figure in figures:
            if (each := self._all.get(figure)) and each.ahead and tick >= each.walker.times.first:
                each.points = each.walker.times.points_in(tick)
                moving += [figure] * bool(each.points)

        def mover_ahead(figure: FigureId) -> FigureId | None:
            return friend if (friend := self._ahead_of(figure)) in moving else None

        while moving:
            front = line_from(moving[0], mover_ahead)[-1]
            if not self._step(front):
                moving.remove(front)

    def _ahead_of(self, figure: FigureId) -> FigureId | None:
        legs = self._all[figure].ahead
        holder = self._holders.get(legs[0].cell) if legs else None
        return None if holder == figure else holder

    def _step(self, figure: FigureId) -> bool:
        """Whether it may go on in this tick."""
        me = self._all[figure]
        leg = me.ahead[0]
        if (friend := self._ahead_of(figure)) is not None:
            self._wait(me, friend, leg)
            return False
        if (left := pay(leg, me.credit, me.points, self._share)) is None:
            me.credit += me.points
            return False
        (me.credit, me.points), me.done = left, me.done + 1
        del self._holders[me.cell]
        if (terrain := self._board.terrain(leg.cell)).movement == "door":
            self._open(leg.cell, terrain.name)
        if me.ahead or me.walker.stays:
            me.cell, self._holders[leg.cell] = leg.cell, figure
        return bool(me.ahead)

    def _open(self, door: Cell, name: str) -> None:
        """Only the first one through pays for a door."""
        for each in self._all.values():
            for number, leg in enumerate(each.legs[each.done :], each.done):
                if leg.cell == door:
                    charges = tuple(item for item in leg.charges if item.reason != name)
                    each.legs[number] = replace(leg, charges=charges)

    def _wait(self, me: _Progress, friend: FigureId, leg: Leg) -> None:
        figure, other = me.walker.figure, self._all[friend]
        if (other.snag and other.snag.why == "meets") or figure in line_from(
            friend, self._ahead_of
        ):
            me.snag = Snag("meets", friend, frozenset(each.cell for each in other.walker.route))
        elif not other.ahead:
            me.snag = Snag("stops", friend, frozenset({leg.cell}))
        else:
            credit = closed_up(leg, me.credit, me.points, self._share)
            _, before = me.lost.get(me.done, (friend, 0.0))
            me.lost[me.done] = friend, before + me.credit + me.points - credit
            me.credit = credit
