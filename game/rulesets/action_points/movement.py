"""Moving in a figure's own turn and out of it. Distances are in feet."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.sight import Posture
from game.board.tariff import Tariff
from game.engine.components import Advance, Footing
from game.engine.scene import Scene, remembered
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.forecast import Reach, Stride
from game.rulesets.action_points import figures
from game.rulesets.action_points.components import Dash, Dashes, Noticed, Points, Watch
from game.rulesets.action_points.numbers import NUMBERS
from game.tactics import routes
from game.tactics.facing import house_tariff
from game.tactics.routes import Route
from game.tactics.timetable import Timetable, arrivals

_TERRAIN = tuple(NUMBERS.move.terrain.items())


def tariff_of(scene: Scene, figure: FigureId, posture: Posture | None = None) -> Tariff:
    posture = posture or scene.pose(figure).stance
    return house_tariff(scene, posture, NUMBERS.feet, _TERRAIN, diagonal=1)


def next_move(scene: Scene, figure: FigureId) -> tuple[int, float]:
    """The round in which the figure next has its own movement, and how much."""
    points = scene.get(figure, Points)
    if points.acting:
        return scene.tick, points.feet
    return scene.tick + (points.turn == scene.tick), figures.full_move(scene, figure)


def timetable(scene: Scene, figure: FigureId, credit: float = 0) -> Timetable:
    (first, feet), full = next_move(scene, figure), figures.full_move(scene, figure)
    return Timetable(first, lambda tick: feet if tick == first else full, credit)


def strides(scene: Scene, figure: FigureId, route: Route, credit: float = 0) -> tuple[Stride, ...]:
    return timetable(scene, figure, credit).strides(route)[0]


def reach(
    scene: Scene, figure: FigureId, rounds: int | None = None, via: Route = ()
) -> Mapping[Cell, Reach]:
    """After following `via`. It includes the cell that the figure is then in."""
    times, start = timetable(scene, figure), routes.end_of(scene, figure, via)
    spent, limit = routes.cost_of(via), times.within(rounds)
    found = arrivals(
        scene, figure, times.tick, start, spent, max(limit, usual_limit(scene, figure))
    )
    found[start.cell] = Reach(spent, times.tick(spent))
    return {cell: each for cell, each in found.items() if each.cost <= limit}


def range_of(scene: Scene, figure: FigureId, ticks: int | None) -> Mapping[Cell, Reach]:
    return reach(scene, figure, rounds=ticks or 1)


def usual_limit(scene: Scene, figure: FigureId) -> float:
    """The feet in the figure's next two moves. One search so far answers most questions."""
    return next_move(scene, figure)[1] + figures.full_move(scene, figure)


def walk(state: BattleState, figure: FigureId) -> None:
    """Follow the figure's `Move` with what is left of this turn's movement."""
    noticed = replace(state.get(figure, Noticed), beside=figures.foes_beside(state, figure))
    state.put(figure, Advance(state.get(figure, Points).feet), noticed)


def dashes_made(scene: Scene, figure: FigureId) -> int:
    dashes = scene.get(figure, Dashes)
    return dashes.made if dashes.round == scene.tick else 0


@remembered
def dash_cells(scene: Scene, figure: FigureId) -> dict[Cell, float]:
    """Where half a move would take the figure, and for how many feet."""
    limit, here = figures.half_move(scene, figure), scene.cell(figure)
    costs = routes.search_from(scene, figure, tariff_of(scene, figure), limit=limit).costs()
    return {cell: cost for cell, cost in costs.items() if cell != here}


@remembered
def why_no_dash(scene: Scene, figure: FigureId) -> str | None:
    if not figures.ap(scene, figure):
        return "No AP is held."
    if dashes_made(scene, figure) >= NUMBERS.points.dashes:
        return f"{scene.name(figure)} has no move out of turn left this round."
    return (
        None
        if can_step(scene, figure, figures.half_move(scene, figure))
        else "There is nowhere to go."
    )


def can_step(scene: Scene, figure: FigureId, feet: float) -> bool:
    return routes.can_leave(scene, figure, tariff_of(scene, figure), feet)


def dash(state: BattleState, figure: FigureId, to: Cell, facing: int | None) -> None:
    """The figure sets off once the attack on it, if any, has been settled."""
    figures.spend(state, figure, ap=1)
    state.end_order(figure)
    state.drop(figure, Watch)
    state.put(figure, Dashes(state.tick, dashes_made(state, figure) + 1))
    figures.say(state, figure, "spends 1 held AP to move", "dash")
    set_off(state, figure, Dash(to, facing))


def set_off(state: BattleState, figure: FigureId, goal: Dash) -> None:
    known, feet = state.known_to(figure), figures.half_move(state, figure)
    route = routes.search_from(known, figure, tariff_of(known, figure)).route(goal.to, goal.facing)
    if route:
        state.put(figure, goal, routes.as_move(route), Footing(), Advance(feet, priority=-1))
