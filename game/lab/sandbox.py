"""A battle whose past is kept, so that it can be edited, undone and stepped either way."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from msgspec.structs import replace

from game import api
from game.board.board import Board
from game.content.tiled import MapArt, art_for, repainted
from game.engine.components import BATTLE, Outcome
from game.engine.script.played import arrived
from game.engine.state import BattleState
from game.errors import Refused
from game.lab.checkpoint import Bench, Cause, Checkpoint
from game.lab.open_seat import OpenSeat, unfogged
from game.lab.stepping import ONE_TICK, RUN_ON, Interval, idle_answer, is_interval
from game.protocol.decision import Command, Decision, FigureId
from game.protocol.events import AnyEvent
from game.protocol.queues import Directive
from game.protocol.seat import Seat
from game.protocol.terms import Terms
from game.protocol.view import View
from game.storage.recording import Answer, answer_for, answer_to

_MOST_IDLE_ANSWERS = 200


class Sandbox(api.Battle):
    """`past` ends with the present. `future` is what has been undone, the next step last."""

    bench: Bench

    def __init__(self, start: Checkpoint) -> None:
        """A checkpoint between two ticks stays there."""
        self.past: list[Checkpoint] = []
        self.future: list[Checkpoint] = []
        self._drawn: tuple[Board, MapArt] | None = None
        self._seat_at(start.state(), start.bench)
        if not start.resting:
            self._run_on()
        self._keep("edit")

    @property
    def now(self) -> Checkpoint:
        return self.past[-1]

    @property
    def view(self) -> View:
        return self.open_seat(0).view

    @property
    def types_dice(self) -> bool:
        return self.pace.typed_dice

    def open_seat(self, side: int) -> Seat:
        """The side's seat, with the fog lifted if there is any."""
        if not self.state.setup.fog:
            return self.seat(side)
        if side not in self._open_seats:
            self._open_seats[side] = OpenSeat(self, unfogged(self.state).known(side))
        return self._open_seats[side]

    def resume(self) -> None:
        self._open_seats: dict[int, Seat] = {}
        super().resume()

    @property
    def terms(self) -> Terms:
        return self.state.rules.editing.terms

    @property
    def art(self) -> MapArt:
        board, own, painted = self.state.setup.board, self.bench.art, self.bench.painted
        if own and own.is_picture:
            return own
        if self._drawn is None or self._drawn[0] is not board:
            art = own and (repainted(own, board, sorted(painted)) if painted else own)
            self._drawn = board, art or art_for(board)
        return self._drawn[1]

    def _submit(self, command: Command, reason: str = "") -> Sequence[AnyEvent]:
        told = len(self.state.history.records)
        if command.option == ONE_TICK and is_interval(self.decision):
            self._play_tick()
        else:
            self._answer(command, "answer")
            while is_interval(self.decision):
                self._answer(Command(RUN_ON), "clock")
        return self.state.history.since(told)

    def _direct(self, asked: Decision, directive: Directive) -> None:
        answer = answer_for(self.state, asked, directive)
        super()._direct(asked, directive)
        self.bench = replace(self.bench, begun=True)
        self._keep("answer", answer)
        while is_interval(self.decision) and not is_interval(asked):
            self._answer(Command(RUN_ON), "clock")

    def can_undo(self, side: int) -> bool:
        """The lab hides nothing, so it is never too late."""
        return len(self.past) > 1

    def undo(self, side: int) -> None:
        if not self.back():
            raise Refused("The lab has nothing earlier than this.")

    def set_standing(self, figure: FigureId, standing_id: str, value: str) -> None:
        super().set_standing(figure, standing_id, value)
        self._keep("edit")

    def recall(self, figure: FigureId) -> None:
        super().recall(figure)
        self._keep("edit")

    def draft(self) -> BattleState:
        """A copy of the state to change and hand to `edit`."""
        if self.decision and self.decision.kind != "order" and self.bench.begun:
            raise Refused("An attack is half resolved. Finish it, or undo it, before editing.")
        return self.now.state()

    def edit(self, state: BattleState, bench: Bench | None = None) -> None:
        """Go on from this state. If the rules refuse it, nothing has changed."""
        state.drop(BATTLE, Outcome)
        state.put(BATTLE, self.pace)
        before, was_resting = self.now, Interval() in state.stack
        try:
            self._seat_at(state, bench or self.bench)
            if not was_resting:
                self._run_on()
        except Exception:
            self._seat_at(before.state(), before.bench)
            raise
        self._keep("edit")

    def back(self) -> bool:
        """Undo one edit or answer."""
        if len(self.past) == 1:
            return False
        while self.now.cause == "clock" and len(self.past) > 2:
            self.future.append(self.past.pop())
        self.future.append(self.past.pop())
        return self._return()

    def redo(self) -> bool:
        if not self.future:
            return False
        self.past.append(self.future.pop())
        while self.future and self.future[-1].cause == "clock":
            self.past.append(self.future.pop())
        return self._return()

    def rewind_to(self, length: int) -> None:
        """To when `past` was so long."""
        while len(self.past) > length:
            self.future.append(self.past.pop())
        self._return()

    @property
    def can_step_back(self) -> bool:
        return any(each.cause != "edit" for each in self.past)

    def step_back(self) -> None:
        """To the end of the tick before or, in the first, to before its orders were given."""
        if not self.can_step_back:
            raise Refused("The lab has nothing earlier than this.")
        crossed = False
        for length in range(len(self.past) - 1, 0, -1):
            crossed |= self.past[length].cause != "edit"
            earlier = self.past[length - 1]
            if crossed and (earlier.resting or not earlier.bench.begun or length == 1):
                self.rewind_to(length)
                return

    def step_forward(self) -> None:
        """To the end of this tick, or of the next. What was stepped back over happens again."""
        if not self.future or self.future[-1].cause == "edit":
            self._play_tick()
            return
        for point in self.stretch()[1:]:
            self.past.append(self.future.pop())
            if point.resting:
                break
        self._return()

    def idle_until(
        self,
        wanted: Callable[[Decision], bool],
        answer: Callable[[Decision], Command | None] = idle_answer,
    ) -> bool:
        """Answer for everyone until such a question comes. False if it does not come soon."""
        for _ in range(_MOST_IDLE_ANSWERS):
            if self.decision is None or wanted(self.decision):
                return self.decision is not None
            if (command := answer(self.decision)) is None:
                break
            self._answer(command, "clock")
        return False

    def stretch(self) -> list[Checkpoint]:
        """Play with no edit in it: what has been stepped back over, or else what led to now."""
        ahead = list(takewhile(lambda each: each.cause != "edit", reversed(self.future)))
        if ahead:
            return [self.now, *ahead]
        start = max(number for number, each in enumerate(self.past) if each.cause == "edit")
        return self.past[start:]

    def at(self, point: Checkpoint) -> "Sandbox":
        """Another sandbox at one of this one's checkpoints. It shares the picture of the map."""
        other = Sandbox(point)
        other._drawn = self._drawn
        return other

    def as_battle(self) -> api.Battle:
        """An ordinary battle that goes on from here."""
        state = self.now.with_setup(fog=self.bench.fog).battle_state()
        state.put(BATTLE, self.pace)
        return api.Battle(state, self.art)

    def _play_tick(self) -> None:
        """It stops short for a real choice: a reaction, or dice that are being typed in."""
        if self.decision is None:
            raise Refused("The battle is over. Step back, edit it, or reset the clock.")
        cause: Cause = "answer"
        while self.decision and (command := self._unprompted(self.decision)):
            self._answer(command, cause)
            cause = "clock"
            if self.now.resting or self.decision is None or self.decision.kind != "order":
                return
        if cause == "answer":
            raise Refused(f"The clock is waiting for an answer: {self.decision.prompt}.")

    def _unprompted(self, decision: Decision) -> Command | None:
        return idle_answer(decision)

    def _answer(self, command: Command, cause: Cause) -> None:
        asked = None if is_interval(self.decision) else self.decision
        command = self.seat(asked.side).fitted(command) if asked else command
        answer = answer_to(self.state, asked, command, "") if asked else None
        super()._submit(command)
        self.bench = replace(self.bench, begun=True)
        self._keep(cause, answer)

    def _run_on(self) -> None:
        while is_interval(self.decision):
            super()._submit(Command(RUN_ON))

    def _keep(self, cause: Cause, answer: Answer | None = None) -> None:
        if arrivals := arrived(self.state):
            traits = {figure: recruit.traits for figure, recruit in arrivals.items()}
            self.bench = replace(self.bench, traits=traits | self.bench.traits)
        point = Checkpoint.of(self.state, self.bench, cause, is_interval(self.decision))
        self.past.append(replace(point, answer=answer))
        self.future.clear()

    def _return(self) -> bool:
        state = self.now.state()
        state.put(BATTLE, self.pace)
        self._seat_at(state, self.now.bench)
        return True

    def _seat_at(self, state: BattleState, bench: Bench) -> None:
        self.bench = bench
        super().__init__(state)
