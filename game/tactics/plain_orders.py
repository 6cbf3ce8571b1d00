"""The common orders on the plain clock of `plain_rules.py`: each takes a whole number of ticks."""

import math
from abc import abstractmethod
from collections.abc import Callable, Mapping
from itertools import chain, zip_longest

from msgspec import Struct

from game.board.grid import Cell
from game.board.sight import Posture
from game.board.tariff import Tariff
from game.board.terrain import Movement
from game.data import read_asset
from game.engine.components import Advance, Component, Footing, Order
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, Input, NumberInput
from game.protocol.forecast import Forecast, Reach
from game.protocol.timeline import Bar, BarKind
from game.tactics import routes
from game.tactics.base import InPlaceOrder
from game.tactics.detours import take_detour, wait_or_give_up
from game.tactics.facing import house_tariff
from game.tactics.handling import DoorOrder, StanceOrder
from game.tactics.moving import MoveOrder, TurnOrder
from game.tactics.routes import Route
from game.tactics.timetable import Timetable, arrivals
from game.tactics.waiting import GuardOrder, WaitOrder, WorkOrder

# The ticks that a figure takes to step to the next cell.
StepTime = Callable[[Scene, FigureId], float]


class Walking(Struct, frozen=True):
    detour: float
    usual_range: int
    terrain: dict[Movement, float]


WALKING = read_asset("rules/board/walking.toml", Walking)
CELL = 60  # Points, so that the usual step times divide it exactly.
_TERRAIN = tuple((ground, CELL * extra) for ground, extra in WALKING.terrain.items())
_DETOUR = CELL * WALKING.detour
_LONGEST_WAIT = 12


class LastTurn(Component, frozen=True, tag="last_turn"):
    shown = "seen"
    tick: int = 0


def next_turn(scene: Scene, figure: FigureId) -> int:
    """This tick, unless the figure has had its turn."""
    return max(scene.tick, scene.get(figure, LastTurn).tick + 1)


def acting_order(scene: Scene) -> list[FigureId]:
    """The sides alternate, a figure at a time. Under fog they do not, as gaps would tell tales."""
    forces = [scene.figures(side) for side in scene.setup.side_numbers]
    order = chain(*forces) if scene.setup.fog else chain(*zip_longest(*forces))
    return [figure for figure in order if figure is not None]


def tariff(scene: Scene, figure: FigureId, posture: Posture) -> Tariff:
    return house_tariff(scene, posture, CELL, _TERRAIN)


def ticks_in_words(scene: Scene, ticks: float) -> str:
    return f"{ticks:g} {scene.rules.unit}{'s' * (ticks != 1)}"


class PlainMove(MoveOrder):
    rule, hint = "board.facing", "A step sideways or backwards takes twice as long."

    def __init__(self, step_time: StepTime) -> None:
        self._step_time = step_time

    def range_of(self, scene: Scene, figure: FigureId, ticks: int | None) -> Mapping[Cell, Reach]:
        times = self._timetable(scene, figure, scene.get(figure, Footing).credit)
        limit = times.within(ticks or WALKING.usual_range)
        return arrivals(scene, figure, times.tick, scene.pose(figure), limit=limit)

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"{ticks_in_words(scene, self._step_time(scene, actor))} a step"

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        prices = self.tariff(scene, actor, Command(self.id))
        can_go = routes.can_leave(scene, actor, prices, past="undecided")
        return None if can_go else f"{scene.name(actor)} is hemmed in."

    def timing(
        self, scene: Scene, actor: FigureId, command: Command, route: Route, credit: float
    ) -> Forecast:
        if not route:
            return Forecast()
        strides, _ = self._timetable(scene, actor, credit).strides(route)
        first, last = next_turn(scene, actor), strides[-1].tick
        facing = scene.grid.compass(route[-1].facing)
        verb = "Arrive" if any(leg.cell != scene.cell(actor) for leg in route) else "Turn"
        return Forecast(
            summary=f"{verb} in {scene.when(last)}, facing {facing}",
            cost=ticks_in_words(scene, last + 1 - first),
            done_at=last,
            free_at=last + 1,
            route=strides,
            bars=(Bar(actor, "move", first, last + 1, self.id, self.rule),),
        )

    def onward(
        self, scene: Scene, actor: FigureId, command: Command, via: Route
    ) -> Mapping[Cell, Reach]:
        times = self._timetable(scene, actor, scene.get(actor, Footing).credit)
        start = routes.end_of(scene, actor, via)
        return arrivals(scene, actor, times.tick, start, routes.cost_of(via))

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.spend(Bar(actor, "move", state.tick, state.tick + 1, self.id, self.rule))
        state.put(actor, Advance(self._points(state, actor)))

    def halted(self, state: BattleState, actor: FigureId, command: Command, halt: Halt) -> None:
        if halt.why == "arrived":
            state.end_order(actor)
        elif halt.why == "blocked" and not take_detour(state, actor, _DETOUR):
            wait_or_give_up(state, actor, halt, _DETOUR)

    def timetable(
        self, scene: Scene, actor: FigureId, command: Command, credit: float
    ) -> Timetable:
        return self._timetable(scene, actor, credit)

    def moving_order(self, scene: Scene, tick: int) -> list[FigureId]:
        return acting_order(scene)

    def _points(self, scene: Scene, figure: FigureId) -> int:
        return math.ceil(CELL / self._step_time(scene, figure))

    def _timetable(self, scene: Scene, figure: FigureId, credit: float) -> Timetable:
        points = self._points(scene, figure)
        return Timetable(next_turn(scene, figure), lambda tick: points, credit)


class PlainTurn(TurnOrder, PlainMove):
    def cost(self, scene: Scene, actor: FigureId) -> str:
        least = tariff(scene, actor, scene.pose(actor).stance).turn[1] / self._points(scene, actor)
        return f"{ticks_in_words(scene, math.ceil(least))} or more"

    def unaffordable(self, scene: Scene, actor: FigureId) -> None:
        return None


class PlainInPlaceOrder(InPlaceOrder):
    """It is performed in the last of its `ticks`."""

    def ticks(self, scene: Scene, actor: FigureId, command: Command) -> int:
        return 1

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return ticks_in_words(scene, 1)

    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast:
        end = next_turn(scene, actor) + self.ticks(scene, actor, command)
        return self._until(scene, actor, summary, end)

    def remainder(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        summary = self.summary(scene, actor, command)
        return self._until(scene, actor, summary, self._end(scene, actor, command))

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.spend(Bar(actor, "busy", state.tick, state.tick + 1, self.id, self.rule))
        if self._end(state, actor, command) <= state.tick + 1:
            state.end_order(actor)
            self.perform(state, actor, command)

    def _end(self, scene: Scene, actor: FigureId, command: Command) -> int:
        return scene.get(actor, Order).since + self.ticks(scene, actor, command)

    def _until(self, scene: Scene, actor: FigureId, summary: str, end: int) -> Forecast:
        return Forecast(
            summary=f"{summary} in {scene.when(end - 1)}",
            cost=ticks_in_words(scene, end - scene.tick),
            done_at=end - 1,
            free_at=end,
            pose=scene.pose(actor),
            bars=(Bar(actor, "busy", next_turn(scene, actor), end, self.id, self.rule),),
        )


class PlainStance(StanceOrder, PlainInPlaceOrder):
    def __init__(self, step_time: StepTime) -> None:
        self._step_time = step_time

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "up to a step"

    def ticks(self, scene: Scene, actor: FigureId, command: Command) -> int:
        return max(1, math.ceil(self.share(scene, actor, command) * self._step_time(scene, actor)))


class PlainDoor(DoorOrder, PlainInPlaceOrder):
    pass


class PlainWork(WorkOrder, PlainInPlaceOrder):
    """A unit in each tick, until the task is done."""

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"a unit each {scene.rules.unit}"

    def ticks(self, scene: Scene, actor: FigureId, command: Command) -> int:
        return max(1, self.left(scene, actor))

    def remainder(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        return Forecast() if self.impossible(scene, actor) else self.forecast(scene, actor, command)

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.spend(Bar(actor, "busy", state.tick, state.tick + 1, self.id, self.rule))
        self.perform(state, actor, command)


class PlainWait(WaitOrder):
    rule, hint = "board.orders", "Stay put, until the time is up or there is news."
    kind: BarKind = "wait"
    usual = 1

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return ticks_in_words(scene, self.usual)

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        unit = scene.rules.unit
        return (NumberInput("ticks", f"{unit}s".title(), 1, _LONGEST_WAIT, self.usual, unit=unit),)

    def ends(self, scene: Scene, actor: FigureId, command: Command, since: int) -> int:
        return since + command.number("ticks")

    def timing(self, scene: Scene, actor: FigureId, end: int) -> Forecast:
        bar = Bar(actor, self.kind, next_turn(scene, actor), end, self.id, self.rule)
        return Forecast(cost=ticks_in_words(scene, end - scene.tick), free_at=end, bars=(bar,))

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.spend(Bar(actor, self.kind, state.tick, state.tick + 1, self.id, self.rule))


class PlainGuard(GuardOrder, PlainWait):
    """It takes a tick to set, and then gives way to an attack."""

    kind: BarKind = "guard"
    usual = 6

    @abstractmethod
    def strike(self, state: BattleState, actor: FigureId, enemy: FigureId) -> None:
        """The guard has ended."""

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        is_set = state.tick > state.get(actor, Order).since
        enemy = self.quarry(state.known_to(actor), actor) if is_set else None
        if enemy is None:
            super().act(state, actor, command)
        else:
            state.end_order(actor)
            self.strike(state, actor, enemy)
