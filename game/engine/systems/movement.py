"""Takes whoever has movement to spend one step along their route."""

from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from game.board.adjacency import direction_of
from game.board.grades import grade
from game.board.grid import Cell
from game.board.tariff import Leg, Tariff, can_step, price
from game.engine import dragging, following
from game.engine.components import Advance, Footing, Move
from game.engine.doors import set_door
from game.engine.falls import Fall, means_to_jump
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.systems.base import System
from game.protocol.decision import FigureId
from game.protocol.events import Changed


class MovementSystem(System):
    listeners: ClassVar = {Changed: dragging.let_go}

    def work(self, state: BattleState) -> bool:
        movers = state.each(Advance)
        if not movers:
            return False
        first, _ = min(movers, key=lambda mover: mover[1].priority)
        figure = following.line_from(first, partial(_mover_ahead, state))[-1]
        if dragging.loses_hold(state, figure):
            return True
        if halt := _step(state, figure, state.get(figure, Advance)):
            state.drop(figure, Advance)
            state.rules.movement.halted(state, figure, halt)
        return True


def _mover_ahead(state: BattleState, figure: FigureId) -> FigureId | None:
    """Of friends who move at once, the one in front steps first."""
    friend = following.friend_ahead(state, figure)
    return friend if friend is not None and state.find(friend, Advance) else None


def _step(state: BattleState, figure: FigureId, advance: Advance) -> Halt | None:
    move = state.find(figure, Move)
    if move is None or not move.route:
        state.drop(figure, Move)
        return Halt("arrived", advance.spent, advance.points)

    pose, (cell, facing), rest = state.pose(figure), move.route[0], move.route[1:]
    tariff = dragging.tariff_now(state, figure)
    stepping = cell != pose.cell
    jumps = not rest and means_to_jump(state, figure)
    if stepping and not can_follow(state, tariff, pose.cell, cell, jumps):
        return Halt("blocked", advance.spent, advance.points)

    leg = price(state.board, tariff, pose.cell, pose.facing, cell, facing)
    if stepping and cell in state.occupants():
        return _held_up(state, figure, advance, leg)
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
    state.place(figure, replace(pose, cell=cell, facing=facing))
    dragging.pull(state, figure, pose.cell)
    state.rules.movement.stepped(state, figure, leg)
    if jumps and grade(state.board, pose.cell, cell) == "drop":
        state.push(Fall(figure, state.board.level(pose.cell) - state.board.level(cell), True))
    return None


def _held_up(state: BattleState, figure: FigureId, advance: Advance, leg: Leg) -> Halt:
    friend = following.friend_ahead(state, figure)
    if (
        friend is None
        or not following.is_moving_on(state, friend)
        or following.waits_for(state, friend, figure)
        or not following.wait_behind(state, figure, friend)
    ):
        return Halt("blocked", advance.spent, advance.points, friend)
    before, share = state.get(figure, Footing).credit, state.rules.movement.entry_share
    credit = following.closed_up(leg, before, advance.points, share)
    state.put(figure, Footing(credit))
    paid = max(0.0, credit - before)
    return Halt("spent", advance.spent + paid, advance.points - paid, friend)


def can_follow(scene: Scene, tariff: Tariff, cell: Cell, ahead: Cell, drops: bool = False) -> bool:
    """A route goes stale if its figure is pushed off it, or if the ground changes."""
    board = scene.board
    return board.grid.steps(cell, ahead) == 1 and can_step(
        board, tariff, cell, direction_of(board, cell, ahead), drops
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
