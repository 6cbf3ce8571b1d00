"""Runs a battle until somebody has to answer, and takes the answer."""

from collections.abc import Sequence
from typing import final

from msgspec import Struct
from msgspec.structs import replace

from game.engine import queues, sittings
from game.engine.asking import AskOrder
from game.engine.components import (
    BATTLE,
    Outcome,
    Pace,
    Standings,
    Turn,
    Turns,
)
from game.engine.knowledge import Knowledge
from game.engine.legality import complete
from game.engine.nerve import sides as nerve_sides
from game.engine.nerve.reading import plays_nerve
from game.engine.new_battle import imagined_state
from game.engine.running import run_on
from game.engine.seat import SideSeat, own_look
from game.engine.state import BattleState
from game.engine.steps import DiceStep, Question
from game.engine.systems.victory import beaten_sides, last_standing
from game.engine.undo import Undo
from game.errors import Refused
from game.protocol.cards import Card
from game.protocol.decision import ROLL_FOR_ME, Command, Decision, FigureId
from game.protocol.events import AnyEvent
from game.protocol.queues import Directive
from game.protocol.seat import Seat
from game.protocol.view import Result
from game.wording import listed


class Pause(Struct, frozen=True):
    """What a seat needs besides its side's knowledge and log."""

    decision: Decision | None
    question: Question | None
    turns: tuple[Turn, ...]  # What is left of the tick, for the figures in sight.


class Referee:
    """A battle is always waiting on `decision`, or has its `result`."""

    def __init__(self, state: BattleState) -> None:
        self.state = state
        self.decision: Decision | None = None
        self._undo = Undo(state)
        self._seats: dict[int, Seat] = {}
        self.resume()

    @property
    def result(self) -> Result | None:
        outcome = self.state.find(BATTLE, Outcome)
        return outcome.result if outcome else None

    @property
    def pace(self) -> Pace:
        return self.state.get(BATTLE, Pace)

    def seat(self, side: int) -> Seat:
        """All that a side may know."""
        if side not in (sides := self.state.setup.side_numbers):
            raise Refused(f"The sides are {listed(map(str, sides))}, not {side!r}.")
        if side not in self._seats:
            known, log = self.state.known(side), self.state.history.logs[side]
            self._seats[side] = seat_of(known, log, self.pause_for(side))
        return self._seats[side]

    def pause_for(self, side: int) -> Pause:
        """Where play has stopped, as far as that side may know."""
        state, known = self.state, self.state.known(side)
        decision = self.decision if self.decision and self.decision.side == side else None
        top = state.stack[-1] if decision else None
        question = top.as_known(known) if isinstance(top, Question) else None
        queue = state.get(BATTLE, Turns).queue
        turns = (turn for turn in queue if turn.figure is None or known.in_sight(turn.figure))
        return Pause(decision, question, tuple(turns))

    @final
    def submit(self, command: Command) -> Sequence[AnyEvent]:
        """Answer the decision. Gives all that followed, whoever saw it. Raises `Refused`."""
        return self._submit(command)

    def _submit(self, command: Command) -> Sequence[AnyEvent]:
        """Every answer comes through here, so this is the one to override."""
        state, decision = self.state, self.decision
        if decision is None:
            raise Refused("The battle is over.")
        command = self.seat(decision.side).fitted(command)
        if refusal := self.seat(decision.side).forecast(command, brief=True).refusal:
            raise Refused(refusal)
        command, told = complete(decision, command, state.grid), len(state.history.records)
        self._undo.remember(decision.side)
        step = state.stack.pop()
        if isinstance(step, Question):
            step.answer(state, command)
        elif isinstance(step, DiceStep) and command.option == ROLL_FOR_ME:
            wanted = step.wanted(state)
            assert wanted is not None
            step.fall(state, tuple(map(state.roll, wanted[2])), entered=False)
        elif isinstance(step, DiceStep):
            step.fall(state, tuple(map(int, command.values.values())), entered=True)
        self.resume()
        return state.history.since(told)

    def direct(self, directive: Directive) -> None:
        """Set queues or give a go-code, for the side that is being asked. Raises `Refused`.

        The question stays open, unless a go-code releases the figure that it is about.
        """
        if self.decision is None:
            raise Refused("The battle is over.")
        self._direct(self.decision, queues.checked(self.state, self.decision.side, directive))

    def _direct(self, asked: Decision, directive: Directive) -> None:
        """For a directive that has been checked, so this is the one to override."""
        self._undo.remember(asked.side)
        queues.carry_out(self.state, asked.side, directive)
        self.resume()

    def can_undo(self, side: int) -> bool:
        """Whether the side's last answer can be taken back: it has learned nothing by it."""
        return self._undo.allowed(side)

    def undo(self, side: int) -> None:
        if not self.can_undo(side):
            raise Refused("Too late to undo: a die has been rolled or something has been seen.")
        pace = self.pace
        self._undo.rewind(side)
        self.state.put(BATTLE, pace)
        self.resume()

    def set_standing(self, figure: FigureId, standing_id: str, value: str) -> None:
        """Change one of the standing orders in the figure's `Look`."""
        state = self.state
        known = figure in state.figures()
        standings = own_look(state.known_to(figure), figure).standing if known else ()
        if not any(s.id == standing_id and value in (c.id for c in s.choices) for s in standings):
            raise Refused(f"Figure {figure} has no standing order {standing_id} = {value}.")
        state.put(figure, Standings(state.get(figure, Standings).values | {standing_id: value}))
        self.resume()

    def recall(self, figure: FigureId) -> None:
        """Have a figure with a lasting order asked again at its next chance."""
        if self.state.has_orders(figure):
            self.state.alert(figure, "You asked to change this order.")
            self.resume()

    def concede(self, side: int, give_up: bool = False) -> None:
        """Withdraw the side that is being asked for an order or, if told to, surrender it."""
        state, decision = self.state, self.decision
        if not plays_nerve(state):
            raise Refused("This battle is played without the rule of nerve.")
        if decision is None or (decision.side, decision.kind) != (side, "order"):
            raise Refused("A side can concede only when it is asked for an order.")
        nerve_sides.concede(state, side, give_up)
        state.stack.pop()
        if last_standing(state, beaten_sides(state)):  # Nobody need plan for a battle that is won.
            state.stack = [step for step in state.stack if not isinstance(step, AskOrder)]
        self._undo.forget()
        self.resume()

    def set_pace(
        self,
        single_step: bool | None = None,
        typed_dice: bool | None = None,
        ask_reactions: bool | None = None,
    ) -> None:
        given = {
            "single_step": single_step,
            "typed_dice": typed_dice,
            "ask_reactions": ask_reactions,
        }
        changes = {name: value for name, value in given.items() if value is not None}
        self.state.put(BATTLE, replace(self.pace, **changes))
        self.resume()

    @property
    def sittings_card(self) -> Card | None:
        """The house rule of planning in sittings, if this ruleset can be played by it."""
        return sittings.card(self.state)

    @property
    def unattended(self) -> bool:
        """Whether an order is wanted between two sittings, when no player may give one."""
        ordering = self.decision is not None and self.decision.kind == "order"
        between = ordering and not isinstance(self.state.stack[-1], sittings.AskAtSitting)
        return between and sittings.in_force(self.state)

    def resume(self) -> None:
        """Run until an answer is needed. Whoever changes the state directly calls this after."""
        state = self.state
        state.may_be_beaten = True  # A direct change tells no event.
        self.decision, self._seats = None, {}
        while decision := run_on(state, self.tick_started, self.halts):
            asking = state.stack[-1]
            if not (isinstance(asking, AskOrder) and asking.goes_without_asking(state)):
                break
            state.stack.pop()
            asking.go_unasked(state)
        self.decision = decision

    def tick_started(self) -> None:
        """For a recording, once everyone has looked about. It must not change the state."""

    def halts(self) -> bool:
        """For a look ahead, which must stop short of what a side may not know yet."""
        return False


def seat_of(known: Knowledge, log: Sequence[AnyEvent], pause: Pause) -> SideSeat:
    def imagine(seed: int) -> Referee:
        return Referee(imagined_state(known, pause.turns, pause.question, seed))

    return SideSeat(known, log, pause.decision, pause.question, imagine, pause.turns)
