"""Sparing civilians, and playing one that takes orders."""

import math

from game.ai.advice import Advice
from game.ai.commands import decision_of, is_legal, options_for, takes, variants
from game.ai.escort import Escort
from game.ai.ground import ways_from
from game.ai.situation import Situation
from game.ai.weights import Weights
from game.board.grid import Cell
from game.board.sight import Posture
from game.protocol.decision import CellInput, Command, Intent
from game.protocol.forecast import Forecast
from game.protocol.seat import Seat
from game.protocol.view import FigureView, View

_MOST_RISK = 0.05  # Of hitting a civilian. No attack that is riskier is made.
_TOO_NEAR = 4  # Cells from an enemy, at which one runs to a friend instead.


def endangers(view: View, told: Forecast) -> bool:
    risks = [*told.at_risk, *((f, p.hurt) for f, p in (told.blast.perils if told.blast else ()))]
    figures = (view.figure(figure) for figure, odds in risks if odds > _MOST_RISK)
    return any(each and each.civilian and each.state != "dead" for each in figures)


def for_civilian(seat: Seat, weights: Weights | None = None) -> Advice | None:
    """It makes for its way out, if it has one, and otherwise keeps its head down.

    Given a drilled player's weights, it goes no further than its guards have made safe.
    """
    decision, view = decision_of(seat), seat.view
    actor = view.figure(decision.actor)
    if actor is None or not actor.civilian or decision.kind != "order":
        return None
    exits = [
        cell
        for goal in view.goals
        if goal.kind == "exit" and goal.status == "open"
        if (goal.figure == actor.id if goal.named else goal.side in (None, actor.side))
        for cell in goal.cells
    ]
    if not view.traits.positions:
        command = _first(seat, "escape") if exits else None
    else:
        halt = None
        if exits and weights and weights.drilled:
            halt = Escort(Situation(seat, actor, weights), actor, exits).halt()
        command = _towards(seat, actor, _shelter(view, actor) or ([halt] if halt else exits))
    if command:
        return Advice(command, "Makes for safety")
    command = _pause(seat) if exits else _stance(seat, actor, "prone") or _first(seat, "wait")
    return Advice(command, "Keeps out of the way") if command else None


def _shelter(view: View, actor: FigureView) -> list[Cell]:
    """Beside a friend, for one who is about to be taken."""
    grid, here = view.board.grid, actor.pose.cell
    if not any(goal.kind == "capture" and goal.figure == actor.id for goal in view.goals):
        return []
    near = (e for e in view.enemies if grid.steps(here, e.pose.cell) <= _TOO_NEAR)
    if not any(enemy.state == "up" and enemy.last_seen is None for enemy in near):
        return []
    guards = (f for f in view.friends if f.state == "up" and not f.civilian)
    return [cell for guard in guards for cell in grid.neighbours(guard.pose.cell)]


def _towards(seat: Seat, actor: FigureView, goals: list[Cell]) -> Command | None:
    view, here = seat.view, actor.pose.cell
    if not goals or here in goals:
        return None
    taken = frozenset(f.pose.cell for f in view.figures if f.state == "up" and f.last_seen is None)
    ways = ways_from(view.board.clear_air, here, taken)
    goal = min(goals, key=ways.effort)
    if math.isinf(ways.effort(goal)):
        return None
    if command := _stance(seat, actor, "standing"):
        return command
    for option in reversed(options_for(decision_of(seat), "move")):
        reach = seat.reach(Command(option.id)) if takes(option, CellInput) else {}
        cells = (cell for cell in reversed(ways.path(goal)) if cell in reach and cell not in taken)
        moves = (Command(option.id, cell=cell) for cell in cells)
        if command := next((move for move in moves if is_legal(seat, move)), None):
            return command
    return None


def _stance(seat: Seat, actor: FigureView, stance: Posture) -> Command | None:
    for option in options_for(decision_of(seat), "stance") * (actor.pose.stance != stance):
        for command in variants(option, Command(option.id)):
            if (pose := seat.forecast(command, brief=True).pose) and pose.stance == stance:
                return command
    return None


def _pause(seat: Seat) -> Command | None:
    """The shortest wait."""
    options = options_for(decision_of(seat), "wait")
    waits = (c for o in options for c in variants(o, Command(o.id)) if is_legal(seat, c))
    return min(waits, key=lambda c: seat.forecast(c, brief=True).done_at or 0, default=None)


def _first(seat: Seat, intent: Intent) -> Command | None:
    commands = (Command(option.id) for option in options_for(decision_of(seat), intent))
    return next((command for command in commands if is_legal(seat, command)), None)
