"""Finds where the sides can start, and tests whether a map is fit to fight on."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache

import numpy as np

from game.board.board import Board, Zone
from game.board.field import passable_mask, sight_mask
from game.board.grades import GRADES, Grade, all_grades
from game.board.grid import Cell
from game.board.lattice import neighbours
from game.generation.draft import FLANK, Unsound
from game.generation.plots import EAST, WEST, Plot

GOAL, POST = "goal", "post"  # The zones that every generated map has, besides the sides'.
LEAST_ROOM = 14  # Cells of good footing, for each side and for the landmark's defenders.
FURTHEST_COVER = 4  # Steps, from anywhere on the shortest way to the goal.

_GOOD_FOOTING = ("clear", "road", "rough")
_EASY_GRADES: tuple[Grade, ...] = ("level", "uphill", "downhill", "stairs", "ladder")
_NO_START = ("wall", "window", "door", "flat_roof")
_START_SHAPES = (4, 5), (5, 4), (3, 6), (5, 3)
_DETOUR = 2.5  # How many times longer the second way may be.


def starts(board: Board, post: Plot, meant: Sequence[Plot]) -> list[Plot]:
    """One at each end, out of sight of the post and of the other, and near those `meant` for it."""
    whole, found = Plot(0, 0, board.grid.columns - 1, board.grid.rows - 1), []
    watchers = post.cells()
    for way in (WEST, EAST):
        is_watched = _watch(board, watchers)
        plots = _roomy_plots(board, whole.side(way, FLANK + 1), meant)
        hidden = (plot for plot in plots if not any(map(is_watched, plot.cells())))
        if (best := next(hidden, None)) is None:
            raise Unsound("a side has no room to start out of sight")
        found.append(best)
        watchers += best.cells()
    return found


def _roomy_plots(board: Board, strip: Plot, meant: Sequence[Plot]) -> Iterator[Plot]:
    """The best first."""
    room = dict.fromkeys(strip.cells(), 0) | dict.fromkeys(standing_room(board, strip.cells()), 1)
    room |= {cell: -2 for cell in room if board.terrain(cell).kind in _NO_START}
    worth = {cell: n * (2 + any(cell in plot for plot in meant)) for cell, n in room.items()}
    plots = {
        (plot := Plot(left, top, left + width - 1, top + height - 1)): plot.cells()
        for width, height in _START_SHAPES
        for left in range(strip.left, strip.right - width + 2)
        for top in range(strip.height - height + 1)
    }

    def merit(plot: Plot) -> int:
        return sum(map(worth.__getitem__, plots[plot])) - abs(plot.centre[1] - strip.centre[1])

    for plot in sorted(plots, key=merit, reverse=True):
        levels = list(map(board.level, plots[plot]))
        if sum(map(room.__getitem__, plots[plot])) >= LEAST_ROOM and max(levels) <= min(levels) + 1:
            yield plot


def faults(board: Board, zones: Sequence[Zone]) -> Iterator[str]:
    """What is wrong with a map that has the generator's zones."""
    cells = {zone.name: zone.cells for zone in zones}
    west, east, goal, post = (cells[name] for name in ("side 1", "side 2", GOAL, POST))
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
    if any(map(_watch(board, post), west)) or any(map(_watch(board, post + west), east)):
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
    grid, cells = board.grid, list(board.grid.cells())
    facings = [facing for facing in range(grid.facings) if not grid.is_diagonal(facing)]
    ahead, passable = neighbours(grid)[:, facings], passable_mask(board)
    usable = np.append(passable, False)[ahead]
    if board.levels:
        usable &= np.isin(all_grades(board)[:, facings], [GRADES.index(g) for g in _EASY_GRADES])
    leads = np.where(usable, ahead, -1).tolist()
    return {
        cells[index]: [cells[other] for other in leads[index] if other >= 0]
        for index in np.flatnonzero(passable).tolist()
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


def _watch(board: Board, watchers: Iterable[Cell]) -> Callable[[Cell], bool]:
    """Whether a figure standing in a cell would see any of these, and so be seen."""
    places = [board.grid.index(cell) for cell in watchers if board.passable(cell)]
    return cache(lambda cell: board.passable(cell) and bool(sight_mask(board, cell)[places].any()))
