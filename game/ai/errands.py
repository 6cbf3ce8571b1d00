"""Objectives about a figure or a thing: where they draw a figure to, for them or against."""

from msgspec import Struct

from game.ai.advice import Candidate
from game.ai.commands import decision_of, options_for, variants
from game.ai.escort import Escort
from game.ai.situation import Situation
from game.board.adjacency import cells_next_to
from game.board.board import OPEN_DOOR
from game.board.grid import Cell
from game.protocol.decision import Command
from game.protocol.seat import Seat
from game.protocol.view import FigureView, Goal

_ESCORT = 2  # Cells from the one who is guarded.


class Errand(Struct, frozen=True):
    cells: frozenset[Cell]
    reason: str
    chief: bool = False  # It falls to this figure, and the rest only lend a hand.
    leaves: bool = False


def secure(seat: Seat) -> Candidate | None:
    """A hostage, a prisoner or a thing that is at hand, and is wanted."""
    for option in options_for(decision_of(seat), "secure"):
        for command in variants(option, Command(option.id)):
            if (told := seat.forecast(command, brief=True)).gain > 0:
                return Candidate(command, 0, told.summary)
    return None


def has_a_charge(situation: Situation) -> bool:
    """Whether the actor is, leads or carries what has to be brought somewhere."""
    view, actor = situation.view, situation.actor.id
    bound = (view.figure(g.figure) for g in view.goals if g.cells and view.is_ours(g))
    return any(each and actor in (each.id, each.follows) for each in bound)


def errand(situation: Situation, goal: Goal) -> Errand | None:
    figure = situation.view.figure(goal.figure)
    if situation.view.is_ours(goal):
        return _for(situation, goal, figure)
    return _against(situation, goal, figure)


def _for(situation: Situation, goal: Goal, figure: FigureView | None) -> Errand | None:
    actor, zone = situation.actor, frozenset(goal.cells)
    if goal.lies_at:
        return _fetch(situation, goal.lies_at, "Goes to pick up the objective")
    if figure is None or goal.kind == "leader":
        return None
    on_its_way = figure.follows is not None or (situation.is_friend(figure) and not figure.held)
    if on_its_way and goal.kind == "exit" and zone:
        if job := _escorting(situation, goal, figure):
            return job
    elif on_its_way and goal.kind == "protect" and _has_a_way_out(situation, figure):
        return None
    if figure.id == actor.id:
        return Errand(zone, "Makes for the objective", True, goal.kind == "exit") if zone else None
    if goal.kind == "exit" and figure.follows == actor.id:
        near = frozenset(cell for each in zone for cell in _around(situation, each))
        return Errand(near - zone, f"Leads {figure.name} to the way out", True)
    if goal.kind == "protect" or on_its_way:
        return _guard(situation, figure.pose.cell, f"Stays by {figure.name}")
    if figure.last_seen is not None and situation.distance(figure) <= 1:
        return None  # He is not where he was, and must be looked for.
    if situation.is_enemy(figure) and not goal.yields:
        return _guard(situation, figure.pose.cell, f"Closes on {figure.name}")
    return _fetch(situation, figure.pose.cell, f"Goes to get {figure.name}")


def _escorting(situation: Situation, goal: Goal, charge: FigureView) -> Errand | None:
    """None for the charge, or whoever leads it, once the way is clear."""
    walker = situation.view.figure(charge.follows) or charge
    if not situation.weights.drilled or charge.state != "up":
        return None
    escort = Escort(situation, walker, goal.cells)
    if walker.id != situation.actor.id:
        quiet = not any(foe.state == "up" for foe in situation.foes)
        cells = frozenset(_around(situation, escort.point()))
        return Errand(cells, f"Clears the way for {charge.name}", quiet)
    if (halt := escort.halt()) is None:
        return None
    whom = "" if charge is walker else f"{charge.name} "
    return Errand(frozenset([halt]), f"Keeps {whom}behind the escort", True)


def _has_a_way_out(situation: Situation, figure: FigureView) -> bool:
    view = situation.view
    return any(g.kind == "exit" and g.figure == figure.id and view.is_ours(g) for g in view.goals)


def _against(situation: Situation, goal: Goal, figure: FigureView | None) -> Errand | None:
    if goal.lies_at:
        return _guard(situation, goal.lies_at, "Guards the objective")
    if figure and figure.id != situation.actor.id:
        charge = goal.kind == "capture" and situation.is_friend(figure)
        if charge or (figure.held and goal.kind != "protect"):
            return _guard(situation, figure.pose.cell, f"Guards {figure.name}")
    on_its_way = figure is not None and not situation.is_friend(figure) and goal.cells
    return Errand(frozenset(goal.cells), "Bars the enemy's way out") if on_its_way else None


def _fetch(situation: Situation, cell: Cell, reason: str) -> Errand:
    """It falls to the nearest."""
    figures = (situation.actor, *situation.friends)
    nearest = min(figures, key=lambda f: (situation.grid.steps(f.pose.cell, cell), f.id))
    if nearest is not situation.actor:
        return _guard(situation, cell, reason)
    return Errand(frozenset(cells_next_to(situation.board, cell)) | {cell}, reason, True)


def _guard(situation: Situation, cell: Cell, reason: str) -> Errand:
    return Errand(frozenset(_around(situation, cell)), reason)


def _around(situation: Situation, centre: Cell) -> list[Cell]:
    """Within a short walk, and in no doorway."""
    board, cells = situation.board, [centre]
    for _ in range(_ESCORT):
        cells = [
            c for each in cells for c in (each, *cells_next_to(board, each)) if board.passable(c)
        ]
    doors = ("door", OPEN_DOOR)
    return [cell for cell in dict.fromkeys(cells) if board.terrain(cell).kind not in doors]
