"""Warns of a battle that can be set up but hardly fought."""

from collections.abc import Sequence
from heapq import heappop, heappush

from game.board.board import Board
from game.board.grid import Cell
from game.content.deployment import steps_from
from game.engine.setup import SIDES, Setup
from game.rulesets import ruleset


def warnings_for(setup: Setup) -> tuple[str, ...]:
    if not ruleset(setup.ruleset).has_positions:
        return ()
    board, names, found = setup.board, setup.sides, []
    cells = [[each.pose.cell for each in setup.recruits if each.side == side] for side in SIDES]
    if all(cells) and not _connected(board, cells[0], cells[1]):
        found.append(f"{names[0]} and {names[1]} cannot reach each other. Open a way between them.")
    for objective in setup.objectives:
        zone = board.zone(objective.zone) if objective.zone else None
        for side in SIDES if objective.side is None else (objective.side,):
            if zone and cells[side] and not _connected(board, cells[side], zone.cells):
                found.append(
                    f"{names[side]} cannot reach the zone {zone.name!r}. Open a way to it."
                )
    return tuple(dict.fromkeys(found))


def _connected(board: Board, starts: Sequence[Cell], goals: Sequence[Cell]) -> bool:
    """Heads for a goal, so that a large map is searched whole only when there is no way."""
    wanted, seen = set(goals), set(starts)
    frontier = sorted((board.grid.steps(cell, goals[0]), cell) for cell in starts)
    while frontier:
        _, cell = heappop(frontier)
        if cell in wanted:
            return True
        for ahead in steps_from(board, cell, seen):
            heappush(frontier, (board.grid.steps(ahead, goals[0]), ahead))
    return False
