"""Blowing a way in, where the doors are watched or the way round is long."""

import math
from functools import lru_cache

import numpy as np

from game.ai import memory, waiting
from game.ai.advice import Candidate
from game.ai.commands import each_throw, options_for
from game.ai.ground import EffortMap, Floats
from game.ai.moves import Moves
from game.ai.objectives import ObjectiveValue
from game.ai.places import Place
from game.ai.position_value import PositionValue
from game.ai.situation import Situation
from game.board.adjacency import cells_next_to
from game.board.board import OPEN_DOOR, Board
from game.board.field import by_terrain, cells_of, passable_mask
from game.board.grid import Cell
from game.board.lattice import neighbours
from game.board.terrain import remains
from game.protocol.decision import Command
from game.protocol.events import Blasted, Thrown

# In cells of walking: going through the hole, and setting the charge and waiting for it.
_THROUGH, _DELAY = 2, 20
_NEARBY = 8  # Those so near to a charge wait for it.
_URGENCY = 3.0


def breach(
    position_value: PositionValue, objectives: ObjectiveValue, moves: Moves
) -> Candidate | None:
    """The next step, for a figure who is not in danger: to the wall, setting it, or waiting."""
    situation, actor = position_value.situation, position_value.situation.actor
    if not (situation.weights.drilled and situation.placed) or situation.can_wait:
        return None
    unseen = _unseen_breach(situation)
    if not (actor.charge or situation.view.explosives or unseen):
        return None
    if any(each.foe.last_seen is None for each in position_value.threats(actor.pose)):
        return None
    if plan := _see_it_through(position_value):
        return plan
    if unseen:
        return _go(moves, unseen, "Goes to see what the charge has done")
    goal = _goal(situation, objectives) if actor.charge else None
    if not (goal and (found := _weak_spot(situation, goal))):
        return None
    wall, stand = found
    name = situation.board.terrain(wall).name
    if stand == actor.pose.cell:
        command = _setting(situation, wall)
        return Candidate(command, 0, f"Sets a charge against the {name}") if command else None
    return _go(moves, stand, f"Goes to blow a way through the {name}")


def _go(moves: Moves, cell: Cell, reason: str) -> Candidate | None:
    return next(iter(moves.plans([Place(cell, reason, _URGENCY)], -1e9)), None)


def _unseen_breach(situation: Situation) -> Cell | None:
    """Where the actor's charge has just gone off, since a side learns of a hole only by looking."""
    log, actor, board = situation.seat.log, situation.actor, situation.board
    lately = memory.since(log, situation.now - math.ceil(_NEARBY / situation.pace))
    blast = next((e for e in lately if isinstance(e, Blasted) and e.source == actor.id), None)
    if blast is None or blast.style != "blast" or blast.cell in situation.occupied:
        return None
    thrown = any(isinstance(e, Thrown) and e.cell == blast.cell for e in log)
    holed = any(board.terrain(c).kind in remains() for c in board.grid.neighbours(blast.cell))
    return None if thrown or holed else blast.cell


def _see_it_through(position_value: PositionValue) -> Candidate | None:
    situation, here = position_value.situation, position_value.situation.actor.pose.cell
    for option in options_for(situation.decision, "continue"):
        if (blast := situation.forecast(Command(option.id)).blast) and blast.breaches:
            return Candidate(Command(option.id), 0, "Goes on setting the charge")
    charges = (each.cell for each in situation.view.explosives if each.against)
    if near := next((c for c in charges if situation.grid.steps(here, c) <= _NEARBY), None):
        command = waiting.wait(position_value, near)
        return Candidate(command, 0, "Waits for the charge to go off") if command else None
    return None


def _goal(situation: Situation, objectives: ObjectiveValue) -> Cell | None:
    cells = [sorted(post.cells)[len(post.cells) // 2] for post in objectives.posts]
    cells += (enemy.pose.cell for enemy in situation.enemies if enemy.state == "up")
    return next(filter(situation.board.passable, cells), None)


def _weak_spot(situation: Situation, goal: Cell) -> tuple[Cell, Cell] | None:
    """The wall that it pays best to break, if any, and where to stand to do it."""
    board, grid, here = situation.board.clear_air, situation.grid, situation.actor.pose.cell
    # Whoever has only to keep a place will be watching its doors, and time matters less.
    watched = situation.must_attack
    out, back = _efforts(board, here, watched), _efforts(board, goal, watched)
    strength = by_terrain(board, lambda terrain: terrain.strength)
    walls = np.flatnonzero(
        (strength > 0) & (strength <= situation.actor.charge) & ~passable_mask(board)
    )
    # Straight through, since nobody squeezes past a corner.
    around = neighbours(grid)[walls][:, [f for f in range(grid.facings) if not grid.is_diagonal(f)]]
    costs = out[around].min(axis=1) + _THROUGH + back[around].min(axis=1)
    usual = out[grid.index(goal)] - (0 if watched else _DELAY)
    if not costs.size or costs[best := int(costs.argmin())] >= usual:
        return None
    if costs[best] + _DELAY > situation.pace * (situation.view.time_limit - situation.now):
        return None
    wall = grid.cell_at(walls[best])
    stand = min(cells_next_to(board, wall), key=lambda cell: out[grid.index(cell)])
    return wall, stand


@lru_cache(maxsize=4)
def _efforts(board: Board, start: Cell, shunning_doors: bool) -> Floats:
    """With an extra entry, for off the board."""
    doors = by_terrain(board, lambda each: each.movement == "door" or each.kind == OPEN_DOOR)
    shunned = cells_of(board.grid, doors > 0) if shunning_doors else frozenset()
    return np.append(EffortMap(board, start, shunned).efforts, np.inf)


def _setting(situation: Situation, wall: Cell) -> Command | None:
    """Unless it would catch somebody who cannot be relied on to get clear."""
    for command in each_throw(situation.decision, wall):
        if (blast := situation.forecast(command).blast) and blast.breaches:
            caught = (situation.figures[figure] for figure, _ in blast.perils)
            spared = (each for each in caught if not situation.is_enemy(each))
            helpless = any(each.civilian or each.state == "down" for each in spared)
            return None if helpless else command
    return None
