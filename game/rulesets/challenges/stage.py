"""The board is only a stage: figures walk about to show what they do, and no rule depends on it."""

import math
from collections.abc import Collection, Sequence

from game.board.grid import Cell
from game.board.paths import Search, search
from game.board.tariff import CostItem, Leg, Tariff
from game.engine import objectives
from game.engine.components import Advance, Footing, Move
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.rulesets.challenges.numbers import NUMBERS
from game.tactics.routes import as_move, cost_of

_HALF_TURN = 4  # Steps of facing, on the grid that has most.
TARIFF = Tariff(
    step=(CostItem("step", 1),) * (_HALF_TURN + 1),
    turn=(0,) * (_HALF_TURN + 1),
    terrain=(
        ("clear", 0), ("road", 0), ("rough", 1), ("dense", 1),
        ("door", 1), ("wade", 3), ("climb", 4), ("swim", 8),
    ),
    free_turn=_HALF_TURN,
)  # fmt: skip


def exits(scene: Scene, side: int) -> dict[int, tuple[Cell, ...]]:
    """The side's objectives of getting out, by number, with their cells."""
    return {
        number: objectives.cells_of(scene, objective)
        for number, objective, whose in objectives.offered(scene)
        if objective.kind in ("exit", "carry") and whose == side
    }


def close_on(state: BattleState, figure: FigureId, target: FigureId) -> None:
    walk_to(state, figure, state.grid.neighbours(state.cell(target)))


def walk_to(state: BattleState, figure: FigureId, cells: Collection[Cell]) -> None:
    if state.cell(figure) not in cells:
        _walk(state, figure, _route(state, figure, cells))


def run_off(state: BattleState, figure: FigureId, all_the_way: bool = False) -> None:
    """Towards the side's way out or, with none, away from the enemy."""
    grid, side, stride = state.grid, state.side_of(figure), NUMBERS.stage.stride
    doors = [cell for cells in exits(state, side).values() for cell in cells]
    goals = [beside for cell in doors for beside in grid.neighbours(cell)]
    enemies = [state.cell(each) for each in state.enemies(figure)]
    if enemies and not goals:
        near = _search(state, figure, stride).costs()
        goals = [max(near, key=lambda cell: min(grid.steps(cell, each) for each in enemies))]
    route = _route(state, figure, goals)
    _walk(state, figure, route if all_the_way else route[:stride])


def _search(scene: Scene, figure: FigureId, limit: float = math.inf) -> Search:
    """Never through a way out, where the engine would count a figure as having left."""
    doors = exits(scene, scene.side_of(figure)).values()
    blocked, pose = frozenset(scene.occupants()).union(*doors), scene.pose(figure)
    return search(scene.board, TARIFF, pose.cell, pose.facing, blocked, limit)


def _route(scene: Scene, figure: FigureId, cells: Collection[Cell]) -> Sequence[Leg]:
    found = _search(scene, figure)
    nearest = min((cell for cell in cells if cell in scene.grid), key=found.cost, default=None)
    return () if nearest is None else found.route(nearest) or ()


def _walk(state: BattleState, figure: FigureId, route: Sequence[Leg]) -> None:
    if route:
        state.put(figure, as_move(route), Advance(cost_of(route)))


def halted(state: BattleState, figure: FigureId, halt: Halt) -> None:
    state.drop(figure, Move, Footing)
