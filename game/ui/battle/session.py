"""Who is looking at a battle, whose turn it is, and how much of it they have been shown."""

import time
from collections import deque
from collections.abc import Iterable

from game import api
from game.ai.advice import Advice
from game.hotseat.planner import Planner
from game.protocol.decision import Command, Decision, FigureId
from game.protocol.seat import Seat
from game.protocol.sheet import Sheet
from game.storage.saves import HUMAN
from game.ui.battle.giving import giving
from game.ui.battle.readying import readying
from game.ui.battle.staff import Staff
from game.ui.board.playback import Playback, cues
from game.ui.board.playback_view import PlaybackView
from game.work import Steps, advance, finish

__all__ = ["HUMAN", "Session"]

_REMEMBERED_ORDERS = 12
_STEP_SECONDS, _OWN_STEP_SECONDS = 0.004, 0.007  # More for an order that a person is waiting on.
_CROWD = 24  # Figures.


class Session:
    """The screen reads `seat` and `playback`, and never the battle's own truth."""

    def __init__(self, battle: api.Battle, players: tuple[str, ...]) -> None:
        self._battle, self.players = battle, players
        self.answered: list[int] = []  # The side of each answer that a person has given.
        self.handed_figures = battle.handed  # The battle's own set, so that a save keeps it.
        self.handed_sides: set[int] = set()
        self.hint: Advice | None = None
        self.hint_wanted = False
        self.recapping = False  # The playback is of what happened behind the curtain.
        self.changes = 0  # Counts whatever a save would have to catch up with.
        self.failed: Command | None = None  # The order that the rules broke down on.
        self.is_crowded = len(battle.state.figures()) > _CROWD
        self.resolving = False  # The order under way is a person's.
        self._touched = False  # A person, or their stand-in, has changed something.
        self._behind = False  # The seat has yet to catch up with the computer's last order.
        self._order: Steps | None = None  # One that is half carried out.
        self._stood_in: set[int] = set()  # The sides whose latest order was the computer's.
        self._asked: dict[int, Decision] = {}
        self._undoable: tuple[Seat | None, bool] = None, False
        self._sheets: dict[FigureId, Sheet] = {}
        self._staff = Staff(players)
        battle.players = players
        self.humans = [side for side, name in enumerate(players) if name == HUMAN]
        self.secret = battle.fog and len(self.humans) > 1
        battle.set_pace(ask_reactions=not self.secret)
        if not self.secret and self.planner.span:
            self.planner.agree(None)
        self.seat = battle.seat(battle.viewer)
        self.curtain = battle.is_secret
        self._playbacks: dict[int, Playback] = {}
        self._rested: dict[int, Seat] = {}  # Each side's seat when its playback last had caught up.
        self._followed: dict[int, Seat] = {}
        self._left: dict[int, deque[Seat]] = {}  # And at its last few orders.
        self._playback_view: tuple[object, PlaybackView] | None = None
        for side in {*self.humans, self.seat.side}:
            self._catch_up(side)

    @property
    def battle(self) -> api.Battle:
        """At a pause, always: whoever asks for it waits for an order that is under way."""
        self.finish_order()
        return self._battle

    @property
    def is_played(self) -> bool:
        """Whether there is anything to keep. A battle that was only looked at is not."""
        return self._touched or not self.humans or bool(self._battle.result)

    @property
    def under_way(self) -> bool:
        """Whether the rules are carrying out an order, over several frames."""
        return self._order is not None

    @property
    def single_step(self) -> bool:
        """No order changes it, so it need not wait for one."""
        return self._battle.pace.single_step

    @property
    def planner(self) -> Planner:
        return Planner(self.battle)

    @property
    def playback(self) -> Playback:
        return self._playbacks[self.seat.side]

    @property
    def playback_view(self) -> PlaybackView:
        """The board, the fog and the timeline that go with the playback.

        A crowd's are slow to work out, so they wait for the end of a run of the computer's orders.
        """
        if self.under_way and self._playback_view:
            return self._playback_view[1]
        playback, asked = self.playback, self.battle.decision
        instant: object = self.seat, playback, playback.shown, playback.tick, playback.cue is None
        if asked and not playback.cue and self._is_automatic(asked):
            instant = playback, playback.tick, len(self.answered)
        if self._playback_view is None or self._playback_view[0] != instant:
            self._playback_view = (
                instant,
                PlaybackView(self._rested[self.seat.side], self.seat, playback),
            )
        return self._playback_view[1]

    @property
    def decision(self) -> Decision | None:
        """The question for the person at the table, once they have seen what led to it."""
        asked = self.seat.decision
        waiting = self.curtain or self.playback.cue or self._behind or self.resolving
        return None if waiting or (asked and self._is_automatic(asked)) else asked

    @property
    def last_asked(self) -> Decision | None:
        """The present question or, while time runs, the last one that this side answered."""
        asked = self.seat.decision if self.resolving else self.decision
        return asked or self._asked.get(self.seat.side)

    @property
    def can_undo(self) -> bool:
        """Not after a stand-in's order, which is not the player's to take back."""
        if self._undoer in self._stood_in or self.decision is None:
            return False
        if self._undoable[0] is not self.seat:  # Under fog, a crowd's is slow to judge.
            self._undoable = self.seat, self.battle.can_undo(self._undoer)
        return self._undoable[1]

    @property
    def _undoer(self) -> int:
        """At an open table the last order is taken back, even once the turn has passed."""
        return self.answered[-1] if self.answered and not self.secret else self.seat.side

    @property
    def handed_over(self) -> bool:
        """Whether the computer is playing any part of the side at the table."""
        side = self.seat.side
        own = (
            each.id for each in self.seat.view.figures if (each.side, each.state) == (side, "up")
        )
        return side in self.handed_sides or not self.handed_figures.isdisjoint(own)

    def finish_order(self) -> None:
        if order := self._order:
            self._order = None
            finish(order)

    def sheet(self, figure: FigureId) -> Sheet:
        if figure not in self._sheets:
            self._sheets[figure] = self.seat.sheet(figure)
        return self._sheets[figure]

    def submit(self, command: Command, reason: str = "") -> None:
        finish(self._answering(command, reason))

    def give(self, command: Command) -> None:
        """`submit`, except that in a crowd it is left `resolving`, for `step` to carry on."""
        if not self.is_crowded:
            self.submit(command)
        elif self.decision:
            order = self._answering(command, "", readying(self._battle, self.seat))
            next(order)
            self._order = order

    def set_standing(self, figure: FigureId, standing: str, value: str) -> None:
        self.battle.set_standing(figure, standing, value)
        self._changed()

    def recall(self, figure: FigureId) -> None:
        self.battle.recall(figure)
        self._changed()

    def set_pace(self, single_step: bool | None = None, typed_dice: bool | None = None) -> None:
        self.battle.set_pace(single_step=single_step, typed_dice=typed_dice)
        self._changed()

    def agree(self, span: int | None) -> None:
        """To plan in sittings of so many ticks, or not at all."""
        self.planner.agree(span)
        if self.curtain:  # Nothing may be shown yet.
            self.changes += 1
            self.seat = self.battle.seat(self.seat.side)
        else:
            self._changed()

    def intend(self, name: str, value: str) -> None:
        self.planner.intend(name, value)
        self._changed()

    def take_back_command(self) -> None:
        self.handed_sides.discard(self.seat.side)
        self.handed_figures -= {f.id for f in self.seat.view.figures if f.side == self.seat.side}

    def undo(self) -> None:
        self.battle.undo(self._undoer)
        del self.answered[-1:]
        for side, playback in [*self._playbacks.items()]:
            if side == self.seat.side or playback.shown > len(self.battle.seat(side).log):
                self._catch_up(side)
        self._changed()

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
            self._playbacks[side] = Playback(left.view, len(left.log))
            self.refresh()
        return self.playback.cue is not None

    def refresh(self) -> None:
        side = self.seat.side
        self.seat, self._sheets = self.battle.seat(side), {}
        self.hint, self.hint_wanted, self._behind = None, False, False
        if self.playback.cue is None:
            self._rested[side] = self._followed[side]
        self._followed[side] = self.seat
        self.playback.follow(self.seat.view, self.seat.log)

    def step(self) -> bool:
        """Let a computer answer, or pass the seat on. False when there is nothing to do."""
        asked, until = self._battle.decision, time.perf_counter() + _STEP_SECONDS
        if self._order and self.resolving:
            self._carry_on(self._order, until + _OWN_STEP_SECONDS - _STEP_SECONDS)
        elif self._order:
            self._carry_on(self._order, until)
        elif self._behind:
            self.refresh()
        elif asked is None or self.curtain or self.playback.cue:
            return False
        elif self._is_automatic(asked):
            self._answer_for(asked, until)
        elif asked.side != self.seat.side:
            if self.secret and self.playback.popups:
                return False
            self._pass_seat(asked.side)
        elif self.hint_wanted:
            self.hint = self._staff.think(self.seat, until)
            self.hint_wanted = self.hint is None
        else:
            return False
        return True

    def lift_curtain(self) -> None:
        self.curtain, self.recapping = False, True
        self.refresh()

    def _is_automatic(self, asked: Decision) -> bool:
        return self._is_handed(asked) or asked.side not in self.humans or self.battle.unattended

    def _is_handed(self, asked: Decision) -> bool:
        return asked.side in self.handed_sides or asked.actor in self.handed_figures

    def _answer_for(self, asked: Decision, until: float) -> None:
        seat = self.battle.seat(asked.side)
        unplanned = self._is_handed(asked) or self._staff.is_thinking(seat)
        planned = None if unplanned else self.planner.follow()
        if advice := planned or self._staff.think(seat, until):
            self._stood_in.add(asked.side)
            self._touched |= asked.side in self.humans
            self._behind = True
            self._carry_on(self._giving(advice.command, advice.reason), until)

    def _carry_on(self, order: Steps, until: float) -> None:
        self._order = None
        if advance(order, until):
            self._order = order
            return
        # In a crowd, giving an order and showing what came of it are each a frame's work.
        following = self.battle.decision
        late = following and self._is_automatic(following) and time.perf_counter() > until
        if self._behind and not late:
            self.refresh()

    def _answering(self, command: Command, reason: str, then: Iterable[None] = ()) -> Steps:
        seat, decision = self.seat, self.decision
        self.resolving = True
        try:
            yield
            yield from self._giving(command, reason)
            yield from then
        finally:
            self.resolving = False
        self._touched = True
        self.refresh()
        if decision:
            self._stood_in.discard(seat.side)
            self._asked[seat.side] = decision
            self.answered.append(seat.side)
            self._left[seat.side].append(seat)

    def _giving(self, command: Command, reason: str) -> Steps:
        try:
            yield from giving(self._battle, command, reason)
        except Exception:
            self.failed = command
            self.refresh()
            raise
        self.failed, self.recapping = None, False
        self.changes += 1

    def _changed(self) -> None:
        self._touched = True
        self.changes += 1
        self.refresh()

    def _pass_seat(self, side: int) -> None:
        popups = self.playback.popups
        self.seat, self.curtain, self._sheets = self.battle.seat(side), self.secret, {}
        if not self.secret:  # Both have been watching, so there is nothing to catch up on.
            self._catch_up(side)
            self.playback.popups = popups

    def _catch_up(self, side: int) -> None:
        seat = self._rested[side] = self._followed[side] = self.battle.seat(side)
        self._playbacks[side] = Playback(seat.view, len(seat.log))
        self._left[side] = deque([seat], maxlen=_REMEMBERED_ORDERS)
