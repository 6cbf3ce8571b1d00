"""A sandbox whose fog runs as in any battle, and which can go back to before any roll."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game import api
from game.engine.state import BattleState
from game.lab.checkpoint import Bench, Cause, Checkpoint
from game.lab.sandbox import Sandbox
from game.lab.stepping import RUN_ON, idle_answer, is_interval
from game.protocol.decision import ROLL_FOR_ME, Command, Decision
from game.protocol.events import AnyEvent
from game.protocol.queues import Directive
from game.storage.saves import HUMAN


class Arrangement(Struct, frozen=True):
    """How the evening is run. No undo changes it."""

    shown: int  # The side whose knowledge the players' window shows.
    players: tuple[str, ...]  # By side. The referee gives a person's orders.
    typed_dice: bool = False


class RefereedBattle(Sandbox):
    """The engine stops for every roll, typed or not, so that each has a checkpoint before it."""

    def __init__(self, start: Checkpoint, arrangement: Arrangement) -> None:
        self.arrangement = arrangement
        super().__init__(start)

    @property
    def fog(self) -> bool:
        """For its host, which has nothing to keep from the referee."""
        return False

    @property
    def types_dice(self) -> bool:
        return self.arrangement.typed_dice

    @property
    def shown_side(self) -> int:
        """Sides can be edited, and so this and `seating` may have lost one or gained one."""
        shown = self.arrangement.shown
        return shown if shown in self.state.setup.side_numbers else 0

    @property
    def seating(self) -> tuple[str, ...]:
        named = dict(enumerate(self.arrangement.players))
        return tuple(named.get(side, HUMAN) for side in self.state.setup.side_numbers)

    def show_side(self, side: int) -> None:
        self.arrangement = replace(self.arrangement, shown=side)

    def set_player(self, side: int, player: str) -> None:
        players = (*self.seating[:side], player, *self.seating[side + 1 :])
        self.arrangement = replace(self.arrangement, players=players)

    def set_pace(
        self,
        single_step: bool | None = None,
        typed_dice: bool | None = None,
        ask_reactions: bool | None = None,
    ) -> None:
        super().set_pace(single_step, None, ask_reactions)
        if typed_dice is not None:
            self.arrangement = replace(self.arrangement, typed_dice=typed_dice)
            self.roll_on()

    def edit(self, state: BattleState, bench: Bench | None = None) -> None:
        self.edit_before_roll(state, bench)
        self.roll_on()

    def edit_before_roll(self, state: BattleState, bench: Bench | None = None) -> None:
        """A roll that is due stays unmade. No change of forces starts the clock afresh."""
        bench = replace(bench or self.bench, begun=True)
        if state.setup.fog != bench.fog:  # The lab lays a scenario out with its fog lifted.
            state.setup, state.sight_is_stale = replace(state.setup, fog=bench.fog), bench.fog
        super().edit(state, bench)

    def roll_on(self, past_rests: bool = True) -> None:
        """Make the rolls that are due, unless they are to be typed."""
        while self._has_roll_to_make():
            self._answer(Command(ROLL_FOR_ME), "clock")
            while past_rests and is_interval(self.decision):
                self._answer(Command(RUN_ON), "clock")

    def as_battle(self) -> api.Battle:
        battle = super().as_battle()
        battle.set_pace(typed_dice=self.types_dice)
        return battle

    def _submit(self, command: Command, reason: str = "") -> Sequence[AnyEvent]:
        told = len(self.state.history.records)
        super()._submit(command, reason)
        self.roll_on()
        return self.state.history.since(told)

    def _direct(self, asked: Decision, directive: Directive) -> None:
        super()._direct(asked, directive)
        self.roll_on()

    def _answer(self, command: Command, cause: Cause) -> None:
        """Undo passes over the computer's answers, which it would only give again."""
        super()._answer(command, "clock" if self._computer_for(self.decision) else cause)

    def _play_tick(self) -> None:
        super()._play_tick()
        while self._has_roll_to_make():
            self.roll_on(past_rests=False)
            if self.decision and self.decision.kind == "order" and not self.now.resting:
                super()._play_tick()

    def _has_roll_to_make(self) -> bool:
        return self.decision is not None and self.decision.kind == "dice" and not self.types_dice

    def _unprompted(self, decision: Decision) -> Command | None:
        if computer := self._computer_for(decision):
            return api.player(computer, seed=decision.side).advise(self.seat(decision.side)).command
        return idle_answer(decision)

    def _computer_for(self, decision: Decision | None) -> str | None:
        if decision is None or is_for_the_referee(decision):
            return None
        return None if (player := self.seating[decision.side]) == HUMAN else player


def is_for_the_referee(decision: Decision) -> bool:
    """The dice and the clock are his, whoever plays the side."""
    return decision.kind == "dice" or is_interval(decision)
