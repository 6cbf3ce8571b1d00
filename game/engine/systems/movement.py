"""Takes whoever has movement to spend one step along their route."""

from msgspec.structs import replace

from game.board.adjacency import direction_of
from game.board.grid import Cell
from game.board.tariff import Leg, Tariff, can_step, price
from game.engine.components import Advance, Footing, Move
from game.engine.doors import set_door
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.systems.base import System
from game.protocol.decision import FigureId
from game.protocol.view import Pose


class MovementSystem(System):
    def work(self, state: BattleState) -> bool:
        movers = state.each(Advance)
        if not movers:
            return False
        figure, advance = min(movers, key=lambda mover: mover[1].priority)
        if halt := _step(state, figure, advance):
            state.drop(figure, Advance)
            state.rules.movement.halted(state, figure, halt)
        return True


def _step(state: BattleState, figure: FigureId, advance: Advance) -> Halt | None:
    move = state.find(figure, Move)
    if move is None or not move.route:
        state.drop(figure, Move)
        return Halt("arrived", advance.spent, advance.points)

    pose, (cell, facing), rest = state.pose(figure), move.route[0], move.route[1:]
    tariff = state.rules.movement.tariff(state, figure, pose.stance)
    stepping = cell != pose.cell
    if stepping and (cell in state.occupants() or not can_follow(state, tariff, pose.cell, cell)):
        return Halt("blocked", advance.spent, advance.points)

    leg = price(state.board, tariff, pose.cell, pose.facing, cell, facing)
    credit = state.get(figure, Footing).credit
    left = pay(
        leg, credit, advance.points, state.rules.movement.entry_share, 0 if rest else advance.keep
    )
    if left is None:
        state.put(figure, Footing(credit + advance.points))
        return Halt("spent", advance.spent + advance.points, 0)

    credit, points = left
    spent = advance.spent + advance.points - points
    state.put(figure, Footing(credit), Move(rest), replace(advance, points=points, spent=spent))
    if state.board.terrain(cell).movement == "door":
        set_door(state, figure, cell, True)
    state.place(figure, Pose(cell, facing, pose.stance))
    state.rules.movement.stepped(state, figure, leg)
    return None


def can_follow(scene: Scene, tariff: Tariff, cell: Cell, ahead: Cell) -> bool:
    """A route goes stale if its figure is pushed off it, or if the ground changes."""
    board = scene.board
    return board.grid.steps(cell, ahead) == 1 and can_step(
        board, tariff, cell, direction_of(board, cell, ahead)
    )


def pay(
    leg: Leg, credit: float, points: float, share: float, keep: float = 0
) -> tuple[float, float] | None:
    """The credit and points that are left after taking a leg. None if it is beyond them."""
    cost = leg.cost
    needed = leg.turning + (cost - leg.turning) * share - credit
    if needed > points:
        return None
    paid = max(0.0, needed, min(cost - credit, points - keep))
    return credit + paid - cost, points - paid
