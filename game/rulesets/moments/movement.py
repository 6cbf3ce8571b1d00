"""Move base, running and fatigue. Points are decimetres."""

import math
from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Literal

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.sight import Posture
from game.board.tariff import Leg, Tariff
from game.board.terrain import Movement
from game.engine.components import Advance, Footing
from game.engine.dragging import marked
from game.engine.rules import Halt
from game.engine.scene import Scene, remembered
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.protocol.forecast import Reach, Stride
from game.protocol.timeline import Bar
from game.rulesets.moments import fighter, load
from game.rulesets.moments.components import Effort, Headlong, Held, Wind
from game.rulesets.moments.numbers import NUMBERS
from game.tactics import routes
from game.tactics.facing import FACING, house_tariff
from game.tactics.timetable import Timetable, arrivals

# A charge is a run that keeps enough back for a blow at its end.
Gait = Literal["walk", "run", "charge"]

MOVE = NUMBERS.move
# A figure is in the cell nearest its true place.
ENTRY_SHARE = 0.5
LOWER_TRACK = 1
USUAL_RANGE = 3  # Moments of walking, when `range_of` is given no number.


def tariff_of(scene: Scene, figure: FigureId, posture: Posture | None = None) -> Tariff:
    posture = posture or scene.pose(figure).stance
    ground = _ground_prices(load.of(scene, figure), FACING.stances[posture].slow)
    return house_tariff(scene, posture, MOVE.cell, ground)


@cache
def _ground_prices(laden: load.Load, slow: int) -> tuple[tuple[Movement, float], ...]:
    """A lower move base in a cell, as the extra points that take as long at the usual one."""
    usual = load.points_a_moment(laden.move_base())

    def extra(penalty: int) -> float:
        slower = usual / load.points_a_moment(laden.move_base(penalty))
        return round(MOVE.cell * slow * (slower - 1))

    return tuple((ground, extra(penalty)) for ground, penalty in MOVE.terrain.items())


def move_base(scene: Scene, figure: FigureId) -> int:
    """On clear ground."""
    return load.of(scene, figure).move_base()


def cannot_move(scene: Scene, figure: FigureId) -> str | None:
    return f"{scene.name(figure)} is held fast." if scene.find(figure, Held) else None


@remembered
def pace(scene: Scene, figure: FigureId, gait: Gait) -> float:
    """Points in a whole moment."""
    base = load.points_a_moment(move_base(scene, figure))
    if gait == "walk":
        return base
    # However little there is to keep back from, a charge is no slower than a walk.
    return max(base, base * MOVE.run - (MOVE.keep_running if gait == "charge" else 0))


def points_in(scene: Scene, figure: FigureId, gait: Gait, tick: int) -> float:
    used = scene.get(figure, Effort).used if tick == scene.tick else 0
    return pace(scene, figure, gait) * (1 - used)


def kept(gait: Gait) -> int:
    """What the last moment of a move holds back for an action. A charge has done so all along."""
    return MOVE.keep_walking if gait == "walk" else 0


def is_headlong(scene: Scene, figure: FigureId, tick: int) -> bool:
    """Whether running in that moment would go on with a run that has been flat out."""
    run = scene.find(figure, Headlong)
    return run is not None and run.last >= tick - 1


def leaves_an_action(scene: Scene, figure: FigureId, gait: Gait, points_left: float) -> bool:
    if gait == "charge":
        return not is_headlong(scene, figure, fighter.free_at(scene, figure))
    return gait == "walk" and points_left >= kept(gait)


def headlong_notes(scene: Scene, figure: FigureId, gait: Gait) -> tuple[str, ...]:
    spoilt = gait == "charge" and not leaves_an_action(scene, figure, gait, 0)
    return ("This run began flat out, so there is no action on arriving.",) * spoilt


def payments(scene: Scene, figure: FigureId, gait: Gait) -> Timetable:
    points, credit = partial(points_in, scene, figure, gait), scene.get(figure, Footing).credit
    return Timetable(fighter.free_at(scene, figure), points, credit)


def timetable(
    scene: Scene, figure: FigureId, route: Sequence[Leg], gait: Gait
) -> tuple[tuple[Stride, ...], float]:
    """When each leg would happen, and the points left on arrival."""
    return payments(scene, figure, gait).strides(route, ENTRY_SHARE, kept(gait))


def search_limit(scene: Scene, figure: FigureId, gait: Gait, moments: int) -> float:
    """More than any route of so many moments can cost."""
    return 2 * pace(scene, figure, gait) * moments


def reach(
    scene: Scene, figure: FigureId, gait: Gait, via: Sequence[Leg] = (), moments: int | None = None
) -> Mapping[Cell, Reach]:
    """Where the figure could get, after following `via`."""
    if cannot_move(scene, figure):
        return {}
    times, start = payments(scene, figure, gait), routes.end_of(scene, figure, via)
    if moments is None:
        return arrivals(scene, figure, times.tick, start, routes.cost_of(via))
    limit, end = (
        search_limit(scene, figure, gait, moments),
        fighter.free_at(scene, figure) + moments,
    )
    found = arrivals(scene, figure, times.tick, start, routes.cost_of(via), limit)
    return {cell: each for cell, each in found.items() if each.tick < end}


def range_of(scene: Scene, figure: FigureId, ticks: int | None) -> Mapping[Cell, Reach]:
    return reach(scene, figure, "walk", moments=ticks or USUAL_RANGE)


def run_limit(scene: Scene, figure: FigureId) -> int:
    """Moments of running that cost nothing."""
    traits = fighter.traits(scene, figure)
    training = traits.skills.get("running", 0) // MOVE.training_per_moment
    return traits.health // MOVE.health_per_moment + training


def wind_after(scene: Scene, figure: FigureId, points_run: Sequence[float]) -> Wind:
    """After running so many points in each of several moments."""
    wind = scene.get(figure, Wind)
    fresh = max(0, run_limit(scene, figure) - wind.run)
    beyond = sum(map(math.ceil, points_run[fresh:]))
    return Wind(wind.run + min(fresh, len(points_run)), wind.fatigue + beyond)


def fatigue_of(
    scene: Scene, figure: FigureId, strides: Sequence[Stride], gait: Gait, left: float
) -> int:
    """The fatigue that a route would add."""
    if gait == "walk" or not strides:
        return 0
    ticks = range(fighter.free_at(scene, figure), strides[-1].tick + 1)
    run = [points_in(scene, figure, gait, tick) for tick in ticks]
    run[-1] -= left
    return wind_after(scene, figure, run).fatigue - scene.get(figure, Wind).fatigue


def fatigue_shed(scene: Scene, figure: FigureId, moments: int, more: int) -> int:
    """By so many moments of rest, after gaining `more`."""
    return min(scene.get(figure, Wind).fatigue + more, MOVE.rest * max(0, moments))


def move_bar(figure: FigureId, gait: Gait, first: int, last: int) -> Bar:
    rule = "moments.movement" if gait == "walk" else "moments.running"
    return Bar(figure, "move", first, last + 1, gait, rule, LOWER_TRACK)


def set_off(state: BattleState, figure: FigureId, gait: Gait) -> None:
    """Hand the figure's `Move` to the movement system for this moment, unless it has moved."""
    if state.get(figure, Effort).used >= 1:
        return
    points = points_in(state, figure, gait, state.tick)
    state.put(figure, Advance(points, kept(gait)), Effort(1, moved=True, resting=False))
    state.spend(marked(state, move_bar(figure, gait, state.tick, state.tick)))


def tire(state: BattleState, figure: FigureId, gait: Gait, halt: Halt) -> None:
    if gait == "walk" or not halt.spent:
        return
    flat_out = gait == "run" and halt.left < MOVE.keep_running
    if flat_out or is_headlong(state, figure, state.tick):
        state.put(figure, Headlong(state.tick))
    before, after = state.get(figure, Wind), wind_after(state, figure, [halt.spent])
    state.put(figure, after)
    if after.fatigue > before.fatigue:
        text = f"{state.name(figure)} runs beyond the limit: −{after.fatigue} to all skills."
        state.tell(Note(figure, text=text, rule="moments.fatigue"), figure)


def settle(state: BattleState, figure: FigureId) -> None:
    """As a moment ends, standing still restores footing and resting restores wind."""
    effort, wind = state.get(figure, Effort), state.get(figure, Wind)
    if not effort.moved and (credit := state.get(figure, Footing).credit):
        state.put(figure, Footing(min(0, credit + pace(state, figure, "walk"))))
    if effort.resting and wind.fatigue:
        state.put(figure, replace(wind, fatigue=max(0, wind.fatigue - MOVE.rest)))
    elif effort.resting and wind.run:
        state.put(figure, Wind(wind.run - 1))
