"""Reading a battle. Rules take a `Scene`, so one calculation serves the truth and each side."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

from game.board.board import Board
from game.board.grid import Cell, Grid
from game.engine.components import (
    BATTLE,
    Clock,
    Entity,
    Ground,
    Health,
    Identity,
    LastSeen,
    Order,
    Position,
    Queue,
    Stance,
)
from game.engine.ground import changed_board
from game.engine.rules import Rules
from game.engine.setup import Objective, Objectives, Setup
from game.engine.world import C
from game.protocol.decision import FigureId
from game.protocol.queues import QueuedOrder
from game.protocol.view import Pose

Reading = TypeVar("Reading", bound=Callable[..., Any])

_UNASKED = object()


class Scene(ABC):
    brief = False  # Whether a forecast may leave out what is only for drawing.
    answers: dict[Hashable, Any] | None = None  # For `remembered`, in a scene that never changes.
    present: int | None = None  # The battle's real tick, in a scene that looks ahead of it.

    def __init__(self, setup: Setup, rules: Rules["Scene", Any]) -> None:
        self.setup, self.rules = setup, rules

    @abstractmethod
    def find(self, entity: Entity, kind: type[C]) -> C | None: ...

    @abstractmethod
    def each(self, kind: type[C]) -> list[tuple[Entity, C]]:
        """Every entity with this component, oldest first."""

    def get(self, entity: Entity, kind: type[C]) -> C:
        """The component or, if it is absent or unknown, one made of its defaults."""
        found = self.find(entity, kind)
        return kind() if found is None else found

    @property
    def tick(self) -> int:
        return self.get(BATTLE, Clock).tick

    @property
    def board(self) -> Board:
        ground = self.get(BATTLE, Ground)
        if ground.smoke or ground.fires:
            return changed_board(self.setup.board, ground, self.tick)
        return changed_board(self.setup.board, ground, 0) if ground.changes else self.setup.board

    @property
    def grid(self) -> Grid:
        return self.setup.board.grid

    @property
    def objectives(self) -> tuple[Objective, ...]:
        """Those in force. An objective's number is its place here, so it is never stored."""
        changed = self.find(BATTLE, Objectives)
        return changed.live if changed else self.setup.objectives

    def when(self, tick: int) -> str:
        """A tick in the ruleset's words, as seen from the present: "moment 4"."""
        return self.rules.clock.when(tick, self.tick if self.present is None else self.present)

    def name(self, figure: FigureId) -> str:
        return self.get(figure, Identity).name

    def side_of(self, figure: FigureId) -> int:
        return self.get(figure, Identity).side

    def hostile(self, a: int, b: int) -> bool:
        """Of two sides. For two figures, ask `are_enemies`."""
        return self.setup.relations.hostile(a, b)

    def allied(self, a: int, b: int) -> bool:
        """Of two sides. For two figures, ask `are_friends`."""
        return self.setup.relations.allied(a, b)

    def are_enemies(self, figure: FigureId, other: FigureId) -> bool:
        a, b = self.get(figure, Identity), self.get(other, Identity)
        return self.setup.relations.hostile(a.side, b.side) and not (a.civilian or b.civilian)

    def is_civilian(self, figure: FigureId) -> bool:
        return self.get(figure, Identity).civilian

    def are_friends(self, figure: FigureId, other: FigureId) -> bool:
        return self.setup.relations.allied(self.side_of(figure), self.side_of(other))

    def cell(self, figure: FigureId) -> Cell:
        return self.get(figure, Position).cell

    def pose(self, figure: FigureId) -> Pose:
        position = self.get(figure, Position)
        return Pose(position.cell, position.facing, self.get(figure, Stance).posture, position.lean)

    def is_up(self, figure: FigureId) -> bool:
        return self.get(figure, Health).state == "up"

    def queued(self, figure: FigureId) -> tuple[QueuedOrder, ...]:
        queue = self.find(figure, Queue)
        return queue.orders if queue else ()

    def has_orders(self, figure: FigureId) -> bool:
        """Whether it would go on unasked, unless there is news."""
        return self.find(figure, Order) is not None or bool(self.queued(figure))

    def in_sight(self, figure: FigureId) -> bool:
        """Whether the figure is here to be seen, rather than remembered or unknown."""
        return self.find(figure, Identity) is not None and self.find(figure, LastSeen) is None

    def in_play(self, figure: FigureId) -> bool:
        """Up, or down but sure to wake before the battle ends."""
        health = self.get(figure, Health)
        if health.state == "down":
            return health.wakes is not None and health.wakes <= self.setup.time_limit
        return health.state == "up"

    def figures(self, side: int | None = None) -> list[FigureId]:
        return [figure for figure, who in self.each(Identity) if side in (None, who.side)]

    def allied_figures(self, side: int) -> list[FigureId]:
        """The side's own and its allies', in whatever state."""
        sides = self.setup.relations.alliance(side)
        return [figure for figure, who in self.each(Identity) if who.side in sides]

    def hostile_figures(self, side: int) -> list[FigureId]:
        """Those of every side that this one fights, in whatever state, but for civilians."""
        sides = self.setup.hostile_to(side)
        return [f for f, who in self.each(Identity) if who.side in sides and not who.civilian]

    def enemies(self, figure: FigureId) -> list[FigureId]:
        """The hostile figures that are in sight and still in play."""
        others = () if self.is_civilian(figure) else self.hostile_figures(self.side_of(figure))
        return [other for other in others if self.in_sight(other) and self.in_play(other)]

    def occupants(self) -> dict[Cell, FigureId]:
        """Who is in the way. The fallen are not."""
        return {
            position.cell: figure
            for figure, position in self.each(Position)
            if self.is_up(figure) and self.in_sight(figure)
        }


def remembered(reading: Reading) -> Reading:
    """Works out `reading(scene, *more)` only once for a scene that never changes."""

    @wraps(reading)
    def recall(scene: Scene, *more: Hashable) -> object:
        answers, key = scene.answers, (reading, more)
        if answers is None:
            return reading(scene, *more)
        if (answer := answers.get(key, _UNASKED)) is _UNASKED:
            answer = answers[key] = reading(scene, *more)
        return answer

    return cast("Reading", recall)
