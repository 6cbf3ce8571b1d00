"""Who is looking at a battle, and how much of it they have been shown."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from functools import partial

from game.ai.advice import Advice
from game.host import messages as ms
from game.host.connection import Connection
from game.protocol.decision import Command, Decision, FigureId
from game.protocol.events import AnyEvent
from game.protocol.queues import Directive
from game.protocol.seat import Seat
from game.protocol.sheet import Sheet
from game.storage.saves import HUMAN
from game.ui.battle.announcements import Announcements
from game.ui.board.cues import cues
from game.ui.board.playback import Playback
from game.ui.board.playback_view import PlaybackView

_REMEMBERED_ORDERS = 12


class Session:
    """The screen reads `seat` and `playback`. Whatever changes the battle is asked of `host`."""

    def __init__(self, host: Connection) -> None:
        self.host, self.welcome = host, host.welcome
        self.humans = [side for side, name in enumerate(self.welcome.players) if name == HUMAN]
        self.secret = self.welcome.secret
        self.seat = host.seats[self.welcome.viewer]
        self.curtain = self.secret and self.seat.view.result is None
        self.answered: list[int] = []  # The side of each answer that a person has given.
        self.hint: Advice | None = None
        self.recapping = False  # The playback is of what happened behind the curtain.
        self.resolving = False  # The host has yet to reply to what the person who was asked did.
        self._changes = 0  # Those that the host has yet to reply to.
        self._asked: dict[int, Decision] = {}
        self._heard = defaultdict[int, set[int]](set)  # The length of a side's log at each order.
        self._announcements = Announcements()
        self._sheets: dict[FigureId, Sheet] = {}
        self._playbacks: dict[int, Playback] = {}
        self._rested: dict[int, Seat] = {}  # Each side's seat when its playback last had caught up.
        self._followed: dict[int, Seat] = {}
        self._left: dict[int, deque[Seat]] = {}  # And at its last few orders.
        self._playback_view: tuple[object, PlaybackView] | None = None
        for side in host.seats:
            self._catch_up(side)
        host.on_news = self._hear

    @property
    def status(self) -> ms.HostStatus:
        return self.host.status

    @property
    def playback(self) -> Playback:
        return self._playbacks[self.seat.side]

    @property
    def playback_view(self) -> PlaybackView:
        """The board, the fog and the timeline that go with the playback.

        A crowd's are slow to work out, so they wait for the end of a run of the computer's orders.
        """
        playback = self.playback
        instant: object = self.seat, playback, playback.shown, playback.tick, playback.cue is None
        if self.status.computing and not playback.cue:
            instant = playback, playback.tick, len(self.answered)
        if self._playback_view is None or self._playback_view[0] != instant:
            view = PlaybackView(self._rested[self.seat.side], self.seat, playback)
            self._playback_view = instant, view
        return self._playback_view[1]

    @property
    def decision(self) -> Decision | None:
        """The question for the person at the table, once they have seen what led to it."""
        waiting = self.curtain or self.playback.cue or self._changes
        return None if waiting or self.status.asked != self.seat.side else self.seat.decision

    @property
    def last_asked(self) -> Decision | None:
        """The present question or, while time runs, the last one that this side answered."""
        asked = self.seat.decision if self.resolving else self.decision
        return asked or self._asked.get(self.seat.side)

    @property
    def news(self) -> Sequence[AnyEvent]:
        """What has happened since this side's last order that anything came of."""
        log, tick = self.seat.log, self.seat.view.tick
        if marks := [each for each in self._heard[self.seat.side] if each < len(log)]:
            return log[max(marks) :]
        return log[bisect_left(log, tick - 1, key=lambda event: event.tick) :]  # As on loading.

    @property
    def announcements(self) -> list[str]:
        """What the script has said since this side's last order, as far as the playback has got."""
        return self._announcements.unread(self.seat, self.playback.shown)

    def dismiss_announcements(self) -> None:
        self._announcements.mark_read(self.seat.side, self.playback.shown)

    @property
    def can_undo(self) -> bool:
        return self.status.can_undo and (self.resolving or self.decision is not None)

    @property
    def handed_over(self) -> bool:
        """Whether the computer is playing any part of the side at the table."""
        side, status = self.seat.side, self.status
        own = (f.id for f in self.seat.view.figures if (f.side, f.state) == (side, "up"))
        return side in status.handed_sides or not status.handed_figures.isdisjoint(own)

    def sheet(self, figure: FigureId) -> Sheet:
        if figure not in self._sheets:
            self._sheets[figure] = self.seat.sheet(figure)
        return self._sheets[figure]

    def submit(self, command: Command) -> None:
        self.change(ms.GiveOrder(self.seat.side, command), partial(self._gave_order, self.seat))

    def undo(self) -> None:
        self.change(ms.TakeBack(), self._took_back)

    def set_standing(self, figure: FigureId, standing: str, value: str) -> None:
        self.change(ms.SetStanding(figure, standing, value))

    def agree(self, span: int | None) -> None:
        """To plan in sittings of so many ticks, or not at all."""
        self.change(ms.AgreeSittings(span))

    def direct(self, directive: Directive) -> None:
        self.change(ms.Direct(self.seat.side, directive), partial(self._gave_order, self.seat))

    def hand_over_side(self) -> None:
        self.change(ms.HandOver(sides=(self.seat.side,)))

    def take_back_command(self) -> None:
        side = self.seat.side
        own = tuple(each.id for each in self.seat.view.figures if each.side == side)
        self.change(ms.HandOver(own, (side,), handed=False))

    def refresh(self) -> None:
        """After the battle has been changed behind the host's back."""
        self.change(ms.Refresh())

    def change(self, request: ms.AnyRequest, then: Callable[[], None] | None = None) -> None:
        """Nobody is asked anything until the reply comes. `then` is called if it succeeded."""

        def replied(response: ms.Response) -> None:
            self._changes -= 1
            self.resolving &= self._changes > 0
            try:
                response.check()
                if then:
                    then()
            finally:
                self._follow()

        self.resolving |= self.decision is not None
        self._changes += 1
        self.host.send(request, replied)

    def ask_for_hint(self) -> None:
        seat, self.hint = self.seat, None

        def replied(response: ms.Response) -> None:
            response.check()
            self.hint = response.advice if self.seat is seat else None

        self.host.send(ms.AskHint(seat.side), replied)

    def watch_again(self) -> bool:
        """Show once more what came of this side's last order that anything came of."""
        side = self.seat.side
        eventful = (
            seat
            for seat in reversed(self._left[side])
            if any(cue.seconds for cue in cues(self.seat.log[len(seat.log) :]))
        )
        if left := next(eventful, None):
            self._rested[side] = self._followed[side] = left
            self._playbacks[side] = Playback.at(left)
            self._follow()
        return self.playback.cue is not None

    def step(self) -> bool:
        """Let the computer play on, or pass the seat on. False when there is nothing to do."""
        asked = self.status.asked
        if self._changes or self.curtain or self.playback.cue:
            return False
        if self.status.computing:
            self.recapping = False
            self.change(ms.LetComputerPlay())
        elif asked in (None, self.seat.side) or (self.secret and self.playback.popups):
            return False
        elif asked is not None:
            self._pass_seat(asked)
        return True

    def lift_curtain(self) -> None:
        self.curtain, self.recapping = False, True
        self._follow()

    def _gave_order(self, seat: Seat) -> None:
        assert seat.decision
        self._asked[seat.side], self.recapping = seat.decision, False
        self.answered.append(seat.side)
        if seat.decision.kind == "order":
            self._heard[seat.side].add(len(seat.log))
            self._announcements.mark_read(seat.side, len(seat.log))
        self._left[seat.side].append(seat)

    def _took_back(self) -> None:
        del self.answered[-1:]
        for side, playback in [*self._playbacks.items()]:
            if side == self.seat.side or playback.shown > len(self.host.seats[side].log):
                self._catch_up(side)

    def _hear(self) -> None:
        """Somebody at another machine has played, or taken an order back."""
        side = self.seat.side
        if self.host.seats[side] is not self.seat:
            if self.host.seats[side].log[: len(self.seat.log)] != self.seat.log:
                self._catch_up(side)
            self._follow()

    def _follow(self) -> None:
        """Take the latest seat, and queue what is new in it unless the curtain is down."""
        side = self.seat.side
        self.seat, self._sheets, self.hint = self.host.seats[side], {}, None
        if self.curtain:
            return
        if self.playback.cue is None:
            self._rested[side] = self._followed[side]
        self._followed[side] = self.seat
        self.playback.follow(self.seat.view, self.seat.log)

    def _pass_seat(self, side: int) -> None:
        watched = self.playback
        self.curtain = self.secret and not self.seat.view.allied(self.seat.side, side)
        self.seat, self._sheets = self.host.seats[side], {}
        if not self.curtain:  # They have been watching, so there is nothing to catch up on.
            self._catch_up(side)
            self.playback.popups, self.playback.effects = watched.popups, watched.effects

    def _catch_up(self, side: int) -> None:
        seat = self._rested[side] = self._followed[side] = self.host.seats[side]
        self._playbacks[side] = Playback.at(seat)
        self._left[side] = deque([seat], maxlen=_REMEMBERED_ORDERS)
        self._announcements.begin(seat)
