"""A place at the table: everything that one side may know or ask."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Protocol

from game.board.grid import Cell
from game.board.rays import Mask
from game.protocol.blasts import Peril
from game.protocol.cards import Card
from game.protocol.decision import Command, Decision, FigureId
from game.protocol.events import AnyEvent
from game.protocol.forecast import Forecast, Prospect, Reach
from game.protocol.queues import QueuePreview
from game.protocol.sheet import Sheet
from game.protocol.timeline import Timeline
from game.protocol.view import Pose, View


class Seat(Protocol):
    """A seat is a picture of one pause. After a command, ask the battle for a new one."""

    @property
    def side(self) -> int: ...

    @property
    def decision(self) -> Decision | None:
        """The battle's question, if it is for this side."""

    @property
    def view(self) -> View: ...

    @property
    def timeline(self) -> Timeline: ...

    @property
    def log(self) -> Sequence[AnyEvent]:
        """All that this side has seen and heard, oldest first. It only grows, except by undo."""

    @property
    def cards(self) -> Mapping[str, Card]: ...

    @property
    def glossary(self) -> Mapping[str, str]:
        """What the terms of the ruleset's book mean."""

    @property
    def visible(self) -> frozenset[Cell] | None:
        """The cells in which a standing figure would be seen. None when there is no fog."""

    def when(self, tick: int) -> str:
        """A tick in the ruleset's words: "moment 4"."""

    def sheet(self, figure: FigureId) -> Sheet: ...

    def forecast(self, command: Command, brief: bool = False) -> Forecast:
        """What a command would do, or why it would be refused. It never raises.

        A brief one is quicker, as it may leave out what is only for showing: `cost`, `notes`,
        `curve`, `bars`, `crosses`, `area`, `supposing` and `first_strike`.
        """

    def fitted(self, command: Command) -> Command:
        """An attack with the `fitted` settings that it leaves out chosen to suit its target.

        A forecast and the battle itself do the same to every command that they are given.
        """

    def usual_attack(self, target: FigureId) -> Command | None:
        """The attack that best suits the range and the threat, of all that are on offer."""

    def reach(self, command: Command) -> Mapping[Cell, Reach]:
        """Every cell that would complete this command, whose own `cell` is ignored."""

    def range_of(self, figure: FigureId, ticks: int | None = None) -> Mapping[Cell, Reach]:
        """Where any known figure could get at its usual pace, within so many ticks."""

    def prospect(
        self,
        attacker: FigureId,
        target: FigureId,
        attacker_at: Pose | None = None,
        target_at: Pose | None = None,
    ) -> Prospect:
        """What if the one attacked the other, from these places rather than where they are?"""

    def chances(
        self, attacker: FigureId, target: FigureId, cells: Mask
    ) -> Iterator[tuple[Sequence[Cell], float]]:
        """The chance in `prospect` with the target in each cell, nearest first, as it is asked for.

        Each comes with the cells that it holds for. Those with no line of sight are left out.
        """

    def peril(self, figure: FigureId, at: Pose | None = None) -> Peril:
        """What the live explosives in `View.explosives` would do to a figure, there."""

    @property
    def queues(self) -> Mapping[FigureId, Sequence[QueuePreview]]:
        """Those of this side's figures, played out as if no enemy stirred."""

    def looking_ahead(
        self, figures: Collection[FigureId], kept: int | None = None
    ) -> Mapping[FigureId, "Seat"]:
        """Each figure's seat at the end of its queue, played out so, when it is asked for more.

        Only the first `kept` orders count. With -1, the present order is given up too.
        """

    def imagine(self, seed: int) -> "Game":
        """A battle made only of what this side knows, with other dice, for looking ahead."""


class Game(Protocol):
    """The least that it takes to play."""

    @property
    def decision(self) -> Decision | None: ...

    def seat(self, side: int) -> Seat: ...

    def submit(self, command: Command) -> Sequence[AnyEvent]: ...


class Player(Protocol):
    def choose(self, seat: Seat) -> Command: ...
