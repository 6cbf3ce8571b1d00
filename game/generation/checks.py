"""Finds where the sides can start, and tests whether a map is fit to fight on."""

from collections.abc import Collection, Iterable, Iterator, Sequence

import numpy as np

from game.board.board import Board
from game.board.field import sight_mask
from game.board.grades import grade
from game.board.grid import Cell
from game.generation.draft import FLANK, Unsound
from game.generation.plots import EAST, WEST, Plot

GOAL, POST = "goal", "post"  # The zones that every generated map has, besides the sides'.
LEAST_ROOM = 14  # Cells of good footing, for each side and for the landmark's defenders.
FURTHEST_COVER = 4  # Steps, from anywhere on the shortest way to the goal.

_GOOD_FOOTING = ("clear", "road", "rough")
_EASY_GRADES = ("level", "uphill", "downhill", "stairs", "ladder")
_NO_START = ("wall", "window", "door", "flat_roof")
_DETOUR = 2.5  # How many times longer the second way may be.


def starts(board: Board, post: Plot) -> list[Plot]:
    """One at each end, with the most room that neither the post nor the other can see."""
    whole, found = Plot(0, 0, board.grid.columns - 1, board.grid.rows - 1), []
    watched = _seen_from(board, post.cells())

    def room(plot: Plot) -> int:
        cells = plot.cells()
        if any(cell in watched or cell in post for cell in cells if board.passable(cell)):
            return 0
        walls = sum(board.terrain(cell).kind in _NO_START for cell in cells)
        uneven = max(map(board.level, cells)) > min(map(board.level, cells)) + 1
        return len(standing_room(board, cells)) - 2 * walls - LEAST_ROOM * uneven

    for way in (WEST, EAST):
        strip = whole.side(way, FLANK + 1)
        plots = [
            Plot(left, top, left + width - 1, top + height - 1)
            for width, height in ((4, 5), (5, 4), (3, 6), (5, 3))
            for left in range(strip.left, strip.right - width + 2)
            for top in range(whole.height - height + 1)
        ]

        def merit(plot: Plot) -> int:
            aside = abs(plot.centre[1] - whole.centre[1])
            return (2 * have - aside) if (have := room(plot)) >= LEAST_ROOM else -whole.height

        if room(best := max(plots, key=merit)) < LEAST_ROOM:
            raise Unsound("a side has no room to start out of sight")
        found.append(best)
        if way == WEST:
            watched |= _seen_from(board, best.cells())
    return found


def faults(board: Board) -> Iterator[str]:
    """What is wrong with a map that has the generator's zones."""
    goal, post = (
        [cell for zone in board.zones if zone.name == name for cell in zone.cells]
        for name in (GOAL, POST)
    )
    west, east = board.deployment(0), board.deployment(1)
    if min(len(standing_room(board, each)) for each in (west, east, post)) < LEAST_ROOM:
        yield "there is too little room to deploy"
        return
    if len(standing_room(board, goal)) < 4:
        yield "there is too little room at the goal"
    steps = _steps(board)
    if len(_walk(steps, west[:1])) < len(steps):
        yield "some ground cannot be reached"
    easy = {cell for cell in steps if board.terrain(cell).movement not in ("climb", "swim")}
    for home in (west, east):
        yield from _approach_faults(board, steps, easy, home, goal)
    for home, others in ((post, [*west, *east]), (list(west), list(east))):
        if not _seen_from(board, home).isdisjoint(others):
            yield "a side starts in the enemy's sight"


def standing_room(board: Board, cells: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in cells if board.terrain(cell).movement in _GOOD_FOOTING]


def _approach_faults(
    board: Board,
    steps: dict[Cell, list[Cell]],
    easy: set[Cell],
    home: Sequence[Cell],
    goal: Sequence[Cell],
) -> Iterator[str]:
    grid = board.grid
    if not (first := _route(steps, easy, home, goal)):
        yield "the goal cannot be walked to"
        return
    # Near its ends, the second way need only keep off the first. Elsewhere it must keep away.
    barred = {*first[1:-1], *(near for cell in first[4:-6] for near in grid.neighbours(cell))}
    second = _route(steps, easy - barred, home, goal)
    if not second or len(second) > _DETOUR * len(first) + 10:
        yield "there is only one way to the goal"
    for cell in first[::2]:
        if not any(
            board.terrain(near).height or board.level(near) > board.level(cell) + 1
            for near in grid.within(cell, FURTHEST_COVER)
        ):
            yield "an approach has no cover"
            return


def _steps(board: Board) -> dict[Cell, list[Cell]]:
    """Where each cell leads with no diagonal, climb or drop."""
    grid, passable = board.grid, dict.fromkeys(filter(board.passable, board.grid.cells()))
    facings = [facing for facing in range(grid.facings) if not grid.is_diagonal(facing)]
    return {
        cell: [
            ahead
            for facing in facings
            if (ahead := grid.neighbour(cell, facing)) in passable
            and grade(board, cell, ahead) in _EASY_GRADES
        ]
        for cell in passable
    }


def _walk(
    steps: dict[Cell, list[Cell]], starts: Iterable[Cell], over: Collection[Cell] | None = None
) -> dict[Cell, Cell | None]:
    """Each cell that is reached, the nearest first, with the one before it."""
    before: dict[Cell, Cell | None] = dict.fromkeys(starts)
    for cell in (queue := list(before)):
        for ahead in steps[cell]:
            if ahead not in before and (over is None or ahead in over):
                before[ahead] = cell
                queue.append(ahead)
    return before


def _route(
    steps: dict[Cell, list[Cell]], over: set[Cell], starts: Sequence[Cell], goal: Sequence[Cell]
) -> list[Cell]:
    before, wanted = _walk(steps, starts, over), set(goal)
    cell, route = next((each for each in before if each in wanted), None), []
    while cell:
        route.append(cell)
        cell = before[cell]
    return route[::-1]


def _seen_from(board: Board, cells: Iterable[Cell]) -> set[Cell]:
    seen = np.logical_or.reduce([sight_mask(board, cell) for cell in cells if board.passable(cell)])
    return set(map(board.grid.cell_at, np.flatnonzero(seen).tolist()))
