"""Speed, shared among a figure's open beats. Points are tenths of a yard."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.sight import Posture
from game.board.tariff import Leg, Tariff
from game.engine.components import Advance, Footing
from game.engine.dragging import marked
from game.engine.rules import Halt
from game.engine.scene import Scene, remembered
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.forecast import Forecast, Reach
from game.protocol.timeline import Bar
from game.rulesets.beats import fighter
from game.rulesets.beats.clock import ROUND, beat_of
from game.rulesets.beats.components import Effort
from game.rulesets.beats.numbers import NUMBERS
from game.tactics import routes
from game.tactics.detours import wait_bar
from game.tactics.facing import house_tariff
from game.tactics.timetable import Timetable, arrivals

MOVE = NUMBERS.move
_CELL = NUMBERS.range.cell * MOVE.yard
_TERRAIN = tuple(MOVE.terrain.items())


def tariff_of(scene: Scene, figure: FigureId, posture: Posture | None = None) -> Tariff:
    return house_tariff(scene, posture or scene.pose(figure).stance, _CELL, _TERRAIN)


def yards(points: float) -> str:
    return f"{round(points / MOVE.yard, 1):g} yd"


def allowance(scene: Scene, figure: FigureId, tick: int) -> int:
    """The beat's share of the round's points. The shares are whole, and add up exactly."""
    beats, beat = fighter.tempo(scene, figure).open, beat_of(tick)
    if beat not in beats:
        return 0
    points, before = int(fighter.speed(scene, figure) * MOVE.yard), beats.index(beat)
    return points * (before + 1) // len(beats) - points * before // len(beats)


def points_in(scene: Scene, figure: FigureId, tick: int) -> float:
    effort = scene.get(figure, Effort)
    return effort.points if effort.tick == tick else allowance(scene, figure, tick)


def timetable(scene: Scene, figure: FigureId) -> Timetable:
    points, credit = partial(points_in, scene, figure), scene.get(figure, Footing).credit
    return Timetable(max(1, scene.tick), points, credit)


def reach(
    scene: Scene, figure: FigureId, via: Sequence[Leg] = (), ticks: int | None = None
) -> Mapping[Cell, Reach]:
    """Where the figure could get within so many ticks, after following `via`."""
    times, start = timetable(scene, figure), routes.end_of(scene, figure, via)
    return arrivals(scene, figure, times.tick, start, routes.cost_of(via), times.within(ticks))


@remembered
def range_of(scene: Scene, figure: FigureId, ticks: int | None) -> Mapping[Cell, Reach]:
    return reach(scene, figure, ticks=ticks or ROUND)


def journey(scene: Scene, figure: FigureId, route: Sequence[Leg]) -> Forecast:
    """The part of a forecast that is about getting there."""
    at, first = scene.pose(figure), max(1, scene.tick)
    if not route:
        return Forecast(done_at=first, pose=at)
    strides, _ = timetable(scene, figure).strides(route)
    last = strides[-1].tick
    moving = (tick for tick in range(first, last + 1) if points_in(scene, figure, tick))
    return Forecast(
        cost=yards(routes.cost_of(route)),
        done_at=last,
        free_at=fighter.next_attack(scene, figure, last),
        route=strides,
        pose=routes.end_of(scene, figure, route),
        crosses=routes.arcs_crossed(scene, figure, route),
        bars=tuple(_bar(figure, tick) for tick in moving),
    )


def set_off(state: BattleState, figure: FigureId) -> None:
    """Hand the figure's `Move` to the movement system, with what is left of this beat."""
    state.put(figure, Advance(state.get(figure, Effort).points))


def settle(state: BattleState, figure: FigureId, halt: Halt) -> None:
    state.put(figure, replace(state.get(figure, Effort), points=halt.left))
    if halt.spent:
        state.spend(marked(state, _bar(figure, state.tick)))
    elif halt.friend is not None:
        state.spend(replace(wait_bar(figure, state.tick, state.tick + 1), track=1))


def _bar(figure: FigureId, tick: int) -> Bar:
    return Bar(figure, "move", tick, tick + 1, "move", "beats.movement", track=1)
