"""Whom the player is giving orders to, and where in their queues the next one goes."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.board.formations import Formation
from game.board.grid import Cell
from game.host.messages import RecallFigure
from game.protocol.decision import Command, FigureId
from game.protocol.queues import GO_CODES, LONGEST_QUEUE, GiveCode, GoCode, QueuedOrder, SetQueues
from game.protocol.seat import Seat
from game.protocol.view import FigureView
from game.ui.battle.draft import Draft
from game.ui.battle.group_draft import GroupDraft
from game.ui.battle.session import Session
from game.ui.kit.window import Window
from game.wording import listed

_INSTEAD = -1  # For `Seat.looking_ahead`: in place of all that the figure has been told.


class Selection:
    """With nobody selected, an order answers the question. Otherwise it goes into queues."""

    def __init__(self, window: Window, session: Session, listed: Callable[[], bool] = bool) -> None:
        """`listed` says whether attacks start at their listed settings, as lessons expect."""
        self._listed = listed
        self._window, self.session = window, session
        self.figures: tuple[FigureId, ...] = ()
        self.formation: Formation = "file"
        self.code: GoCode | None = None  # What the next order will wait for.
        self.place: int | None = None  # The order that it replaces, or None to go at the end.
        self._question: object = None
        self._edited: set[FigureId] = set()
        self._drafted: tuple[object, Draft] | None = None

    @property
    def is_offered(self) -> bool:
        asked = self.session.decision or self.session.last_asked
        ordering = asked is not None and asked.kind == "order" and asked.actor is not None
        return ordering and self.session.seat.view.traits.positions

    @property
    def instead(self) -> bool:
        return self.place == _INSTEAD

    @property
    def draft(self) -> Draft | None:
        """The same one for as long as it holds. None unless the person is being asked."""
        seat, decision = self.session.seat, self.session.decision
        if decision is None:
            return None
        if (
            question := (seat.side, seat.view.tick, decision.actor, decision.kind)
        ) != self._question:
            self._question, self._edited = question, set()
            self.clear()
        if self._drafted is None or self._drafted[0] != self._state():
            draft = self._looking_ahead() or Draft(seat, decision, self._listed())
            self._drafted = self._state(), draft
        return self._drafted[1]

    @property
    def selected(self) -> list[FigureView]:
        return list(filter(None, map(self.session.seat.view.figure, self.figures)))

    def orders_of(self, figure: FigureId) -> list[QueuedOrder]:
        return [each.order for each in self.session.seat.queues.get(figure, ())]

    def can_pick(self, cell: Cell | None) -> FigureId | None:
        """The figure that a click there would select."""
        figure = self.session.seat.view.figure_at(cell)
        return figure.id if figure and self.is_offered and figure.id in self._own() else None

    def pick(self, figure: FigureId, also: bool = False) -> None:
        """`also` adds it to those who are selected, or takes it from among them."""
        if also:
            figures = self.figures or self._asked()
            others = tuple(each for each in figures if each != figure)
            self._select(others if figure in self.figures else (*others, figure))
        else:
            self._select((figure,))

    def begin(self) -> None:
        """A new queue for the figure that is being asked."""
        if self.is_offered:
            self.figures, self.place = self._asked(), _INSTEAD

    def pick_all(self) -> None:
        if self.is_offered:
            figure = self.session.seat.view.figure
            fighters = (f.id for f in map(figure, self._own()) if f and not f.civilian)
            self._select(tuple(dict.fromkeys((*self._asked(), *fighters))))

    def pick_next(self) -> None:
        if self.is_offered:
            own, (now, *_) = self._own(), self.figures or self._asked()
            self._select((own[(own.index(now) + 1) % len(own) if now in own else 0],))

    def add_on(self) -> None:
        """The next order follows those that are there."""
        if self.is_offered:
            self.figures, self.place = self.figures or self._asked(), None

    def toggle(self) -> None:
        if self.figures and self.place is None:
            self.clear()
        else:
            self.add_on()

    def start_over(self) -> None:
        self.place = _INSTEAD

    def change(self, place: int) -> None:
        self.place = None if place == self.place else place
        self.code = None if self.place is None else self.orders_of(self.figures[0])[place].code

    def next_code(self) -> None:
        if not self.figures or (self.instead and any(map(self.orders_of, self.figures))):
            self.add_on()
        self.code = _following(self.code) if self.figures else None

    def clear(self) -> None:
        self.figures, self.place, self.code = (), None, None

    def finish(self) -> None:
        """Time runs on, if the figure that was asked is among those who now have a queue."""
        asked = self.session.decision
        self.clear()
        if asked and asked.default and asked.actor in self._edited and self.orders_of(asked.actor):
            self.session.submit(asked.default)

    def queue(self, draft: Draft, command: Command) -> None:
        shares, queues = draft.shares(command), {}
        for figure, share in shares.items():
            orders, new = (
                [] if self.instead else self.orders_of(figure),
                QueuedOrder(share, self.code),
            )
            at = len(orders) if self.place is None else max(0, self.place)
            queues[figure] = (*orders[:at], new, *orders[at + 1 :])
        if any(len(orders) > LONGEST_QUEUE for orders in queues.values()):
            self._window.say(f"A queue holds {LONGEST_QUEUE} orders at most.")
            return
        if left_out := [each.name for each in self.selected if each.id not in shares]:
            self._window.say(f"That order is not for {listed(left_out)}.")
        self._set(queues, self.instead)

    def remove(self, figure: FigureId, place: int) -> None:
        """Its go-code passes to the next order, which would otherwise go ahead unbidden."""
        orders = self.orders_of(figure)
        code = orders.pop(place).code
        if code and orders[place:] and orders[place].code is None:
            orders[place] = replace(orders[place], code=code)
        self._set({figure: tuple(orders)})

    def recode(self, figure: FigureId, place: int) -> None:
        orders = self.orders_of(figure)
        orders[place] = replace(orders[place], code=_following(orders[place].code))
        self._set({figure: tuple(orders)})

    def recall(self, figure: FigureId) -> None:
        self.session.change(RecallFigure(figure))

    def codes(self) -> dict[GoCode, tuple[int, int]]:
        """Those in use, each with how many have come to it and how many have it."""
        seat, counts = self.session.seat, {}
        for code in GO_CODES:
            holders = [q for q in seat.queues.values() if any(e.order.code == code for e in q)]
            if holders:
                counts[code] = (
                    sum(q[0].order.code == code and q[0].waiting for q in holders),
                    len(holders),
                )
        return counts

    def usual_code(self) -> GoCode | None:
        """What the key gives: the first that everyone has come to, or else the first in use."""
        codes = self.codes()
        return min(codes, key=lambda code: codes[code][0] < codes[code][1], default=None)

    def go(self, code: GoCode | None = None) -> None:
        if self.session.decision and (code := code or self.usual_code()):
            self.clear()
            self.session.direct(GiveCode(code))
        elif self.session.decision:
            self._window.say("No order is waiting for a go-code.")

    def _set(self, queues: dict[FigureId, tuple[QueuedOrder, ...]], at_once: bool = False) -> None:
        self.place = self.code = None
        self._edited.update(queues)
        self.session.direct(SetQueues(queues, at_once))

    def _select(self, figures: tuple[FigureId, ...]) -> None:
        """A queue that has only just been written is added to, and an older one is replaced."""
        self.figures, self.code = figures, None
        self.place = _INSTEAD if figures and self._edited.isdisjoint(figures) else None

    def _own(self) -> list[FigureId]:
        seat, handed = self.session.seat, self.session.status.handed_figures
        up = (f for f in seat.view.figures if f.side == seat.side and f.state == "up")
        return [figure.id for figure in up if figure.id not in handed]

    def _asked(self) -> tuple[FigureId, ...]:
        asked = self.session.decision or self.session.last_asked
        return () if asked is None or asked.actor is None else (asked.actor,)

    def _state(self) -> object:
        return self.session.seat, self.figures, self.place, self.formation

    def _looking_ahead(self) -> Draft | None:
        if not self.figures:
            return None
        seats = self.session.seat.looking_ahead(self.figures, self.place)
        if lost := [each.name for each in self.selected if each.id not in seats]:
            self._window.say(f"{listed(lost)} cannot be given orders just now.")
        self.figures = tuple(figure for figure in self.figures if figure in seats)
        drafts = _drafts([seats[figure] for figure in self.figures])
        return GroupDraft(drafts, self.formation) if drafts[1:] else next(iter(drafts), None)


def _drafts(seats: Sequence[Seat]) -> list[Draft]:
    return [Draft(seat, seat.decision) for seat in seats if seat.decision]


def _following(code: GoCode | None) -> GoCode | None:
    cycle: list[GoCode | None] = [None, *GO_CODES, None]
    return cycle[cycle.index(code) + 1]
