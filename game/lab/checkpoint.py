"""The lab at one instant, kept so that anything can be undone."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from game.board.grid import Cell
from game.content.map_file import MapFile
from game.content.tiled import MapArt, Reading
from game.engine.components import BATTLE
from game.engine.history import History, Record
from game.engine.new_battle import empty_state
from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.engine.state import BattleState, Snapshot
from game.lab.stepping import Interval, Rested, resting_state
from game.protocol.decision import FigureId
from game.storage.recording import Answer

# What brought a checkpoint about. The clock's own are passed over by undo.
Cause = Literal["edit", "answer", "clock"]


class Bench(Struct, frozen=True, kw_only=True):
    """What the lab knows of a position and the engine does not."""

    art: MapArt | None = None  # The map's own, under the paint.
    map_file: MapFile | None = None
    readings: tuple[Reading, ...] = ()
    painted: frozenset[Cell] = frozenset()
    levelled: frozenset[Cell] = frozenset()
    traits: dict[FigureId, dict[str, Any]] = {}
    fog: bool = False  # The lab shows everything, but a battle that goes on from it may not.
    begun: bool = False  # Until then, a change of forces starts the clock afresh.
    fight: int = 0  # Counts the times that the clock has been started afresh since it ran.


class Checkpoint(Struct, frozen=True, eq=False):
    setup: Setup
    rules: Ruleset
    snapshot: Snapshot
    records: list[Record]  # Shared with the state, which only ever adds to it.
    bench: Bench
    cause: Cause
    tick: int
    resting: bool = False  # At the end of that tick.
    answer: Answer | None = None  # The one that led here, for the replay.

    @classmethod
    def of(
        cls, state: BattleState, bench: Bench, cause: Cause, resting: bool = False
    ) -> "Checkpoint":
        parts = state.setup, state.rules, state.snapshot(), state.history.records
        return cls(*parts, bench, cause, state.tick, resting)

    def state(self) -> BattleState:
        """A state of its own, which can be changed without touching the checkpoint."""
        return self.onto(resting_state(self.setup, self.rules, self.snapshot.dice))

    def battle_state(self) -> BattleState:
        """The same for an ordinary battle, whose clock never rests."""
        state = self.onto(empty_state(self.setup, self.rules, self.snapshot.dice))
        state.drop(BATTLE, Rested)
        state.stack = [step for step in state.stack if not isinstance(step, Interval)]
        return state

    def has_setup_of(self, other: "Checkpoint") -> bool:
        return self.setup is other.setup and self.bench.traits == other.bench.traits

    def onto(self, state: BattleState) -> BattleState:
        state.history = History(self.records[: self.snapshot.told])
        state.restore(self.snapshot)
        return state

    def with_setup(self, **changes: object) -> "Checkpoint":
        return replace(self, setup=replace(self.setup, **changes))
