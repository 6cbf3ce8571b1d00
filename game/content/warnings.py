"""Warns of a battle that can be set up but hardly fought."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import combinations, pairwise

from game.board.board import Board
from game.board.grid import Cell
from game.content.deployment import unseen_neighbours
from game.content.script import opened_up
from game.content.spelling import same_as
from game.engine.setup import Objective, Setup
from game.protocol.relations import MOST_SIDES
from game.rulesets import ruleset


def warnings_for(setup: Setup) -> tuple[str, ...]:
    found = [*_too_much_asked(setup)]
    for side, name in enumerate(setup.sides):
        if same_as(name, setup.sides[side + 1 :]):
            both = "Both" if len(setup.sides) == 2 else "Two"
            found.append(f"{both} sides are called {name}. Give one another `name`.")
    if ruleset(setup.ruleset).has_positions:
        found += _out_of_reach(setup)
    return tuple(dict.fromkeys(found))


def map_warnings(board: Board) -> tuple[str, ...]:
    zones = filter(None, map(board.deployment, range(MOST_SIDES)))
    if not all(connected(board, *pair) for pair in pairwise(zones)):
        return ("The two deployment zones cannot reach each other. Open a way between them.",)
    return ()


def _too_much_asked(setup: Setup) -> Iterator[str]:
    for objective, side in _offered(setup):
        count, force = objective.count, sum(each.side == side for each in setup.recruits)
        force += sum(event.brings(side) for event in setup.script)
        if objective.kind == "exit" and 0 < force < count:
            yield f"{setup.sides[side]} must get {count} away, but has {force}. Lower the `count`."
        if objective.kind == "hold" and count > setup.time_limit:
            problem = f"{objective.zone!r} must be held for {count}, but time is up at"
            yield f"{problem} {setup.time_limit}. Lower the `count` or raise the `time_limit`."


def _out_of_reach(setup: Setup) -> Iterator[str]:
    board, names = opened_up(setup.board, setup.script), setup.sides
    sides = setup.side_numbers
    cells = [[each.pose.cell for each in setup.recruits if each.side == side] for side in sides]
    for a, b in combinations(filter(cells.__getitem__, sides), 2):
        if setup.relations.hostile(a, b) and not connected(board, cells[a], cells[b]):
            yield f"{names[a]} and {names[b]} cannot reach each other. Open a way between them."
    for objective, side in _offered(setup):
        zone = board.zone(objective.zone) if objective.zone else None
        if zone and cells[side] and not connected(board, cells[side], zone.cells):
            yield f"{names[side]} cannot reach the zone {zone.name!r}. Open a way to it."


def _offered(setup: Setup) -> Iterator[tuple[Objective, int]]:
    return ((each, side) for each in setup.objectives for side in setup.offered_to(each))


def connected(board: Board, starts: Sequence[Cell], goals: Sequence[Cell]) -> bool:
    """Heads for a goal, so that a large map is searched whole only when there is no way."""
    wanted, seen = set(goals), set(starts)
    frontier = sorted((board.grid.steps(cell, goals[0]), cell) for cell in starts)
    while frontier:
        _, cell = heappop(frontier)
        if cell in wanted:
            return True
        for ahead in unseen_neighbours(board, cell, seen):
            heappush(frontier, (board.grid.steps(ahead, goals[0]), ahead))
    return False
