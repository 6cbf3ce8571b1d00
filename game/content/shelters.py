"""Starting places for two sides that are out of each other's sight, and so of each other's fire."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, product, takewhile

import numpy as np
from msgspec.structs import replace

from game.board.board import Board
from game.board.field import sight_mask
from game.board.grid import Cell, Grid
from game.board.rays import Mask
from game.board.terrain import Terrain
from game.content.deployment import good_footing, home_ground, middle, walk_from
from game.engine.setup import Setup

_STRAY = 8  # The most steps that a figure starts from its side's ground.
_OUTSIDE = 2  # What each of those steps counts for, against a step from the figure's friends.
_MOST_CELLS = 300  # For each side. This and the next bound the work on a large map.
_ANCHORS = 10
_SQUAD = 8  # Shelters are judged by how well they hold so many.
_UNSHELTERED = 400  # What a side's first figure counts for if there is no room for it, in steps.

Homes = tuple[tuple[Cell, ...], ...]
_Parts = tuple[Grid, tuple[Terrain, ...], tuple[int, ...], tuple[int, ...]]
_Ranking = Sequence[tuple[float, int]]  # The cost and number of each of a side's cells.


def in_sight(setup: Setup) -> bool:
    """Whether any figure starts with a line to an enemy."""
    first, second = ([e.pose.cell for e in setup.recruits if e.side == side] for side in range(2))
    return bool(_lines(setup.board, first, second).any())


def out_of_fire(setup: Setup) -> Setup:
    """With the figures of its two sides in shelter, as far as the ground has room."""
    board, sides = setup.board, range(2)
    forces = [[each.pose.cell for each in setup.recruits if each.side == side] for side in sides]
    homes = tuple(tuple(home_ground(board, side) or forces[side]) for side in sides)
    places = []
    for force, shelter in zip(forces, _shelters(board, homes), strict=True):
        spare = (cell for cell in force if cell not in shelter)
        places.append(iter([*shelter, *spare]))
    recruits = []
    for recruit in setup.recruits:
        cell, danger = next(places[recruit.side]), middle(board, homes[1 - recruit.side])
        pose = replace(recruit.pose, cell=cell, facing=board.grid.facing_towards(cell, danger))
        recruits.append(replace(recruit, pose=pose))
    is_clear = len({each.pose.cell for each in recruits}) == len(recruits)
    return replace(setup, recruits=tuple(recruits)) if is_clear else setup


def shelter_of(board: Board, side: int) -> Sequence[Cell]:
    """Cells in or near a side's zone that nobody in the other side's shelter can see.

    They follow from the map alone, so they give nothing away under fog.
    """
    homes = tuple(tuple(home_ground(board, each)) for each in range(2))
    return _shelters(board, homes)[side] if side < len(homes) and all(homes) else ()


def _shelters(board: Board, homes: Homes) -> list[list[Cell]]:
    """Each reading of a map gives a new board, so they are remembered by what it is made of."""
    return _search((board.grid, board.palette, board.ground, board.levels), homes)


@lru_cache(maxsize=32)
def _search(parts: _Parts, homes: Homes) -> list[list[Cell]]:
    """Each side's cells, the best first. Both are grown from every pair of likely first cells."""
    board = Board(*parts[:3], levels=parts[3])
    strays = [_near(board, home, other) for home, other in (homes, homes[::-1])]
    cells = [list(each) for each in strays]
    if not all(cells):
        return [[], []]
    seen = _lines(board, *cells)
    exposures = seen, seen.T
    orders = []
    for side, home in enumerate(homes):
        centre, steps = middle(board, home), board.grid.steps
        off = {c: _OUTSIDE * stray + steps(c, centre) / 4 for c, stray in strays[side].items()}
        anchors = _anchors(board, off, exposures[side].mean(axis=1).tolist())
        orders.append([_ranked(board, off, anchor) for anchor in anchors])
    best = min(product(*orders), key=lambda pair: _cost(_grown(pair, exposures, _SQUAD)))
    grown = _grown(best, exposures, _MOST_CELLS)
    return [[cells[side][number] for _, number in each] for side, each in enumerate(grown)]


def _near(board: Board, home: Sequence[Cell], other: Sequence[Cell]) -> dict[Cell, int]:
    """Cells on the side's own third of the ground, each with its steps from home."""
    grid, centre, danger = board.grid, middle(board, home), middle(board, other)
    nearest_first = sorted(home, key=lambda cell: grid.steps(cell, centre))
    walk = takewhile(lambda each: each[1] <= _STRAY, walk_from(board, nearest_first))
    least = 2 * grid.steps(centre, danger) / 3
    fit = (
        (cell, steps)
        for cell, steps in walk
        if good_footing(board, cell) and cell not in other
        if not steps or grid.steps(cell, danger) >= max(least, grid.steps(cell, centre) + 1)
    )
    return dict(islice(fit, _MOST_CELLS))


def _lines(board: Board, first: Sequence[Cell], second: Sequence[Cell]) -> Mask:
    """For each pair of cells, whether a figure in either would see one in the other."""

    def seen(own: Sequence[Cell], other: Sequence[Cell]) -> Mask:
        theirs = [board.grid.index(cell) for cell in other]
        return np.array([sight_mask(board, cell)[theirs] for cell in own])

    return seen(first, second) | seen(second, first).T


def _anchors(board: Board, off: dict[Cell, float], exposure: Sequence[float]) -> list[Cell]:
    """Cells to gather about: near home, little seen, and apart from one another."""
    merits = sorted(zip(off, exposure, strict=True), key=lambda e: off[e[0]] + 4 * _STRAY * e[1])
    anchors: list[Cell] = []
    for cell, _ in merits:
        if len(anchors) < _ANCHORS and all(board.grid.steps(cell, each) > 2 for each in anchors):
            anchors.append(cell)
    return anchors


def _ranked(board: Board, off: dict[Cell, float], anchor: Cell) -> _Ranking:
    """Outwards from the anchor, and homewards among cells that are as near it."""
    rows = [(board.grid.steps(cell, anchor), off[cell], n) for n, cell in enumerate(off)]
    rows.sort(key=lambda row: row[0] + row[1] / (2 * _OUTSIDE))
    return [(steps + cost, number) for steps, cost, number in rows]


def _grown(orders: Sequence[_Ranking], exposures: Sequence[Mask], most: int) -> list[_Ranking]:
    """The sides take turns at their cheapest cell that the other's cannot see."""
    watched = [np.zeros(len(order), dtype=bool) for order in orders]
    left = [iter(order) for order in orders]
    taken: list[list[tuple[float, int]]] = [[], []]
    for _, side in product(range(most), range(2)):
        if found := next((each for each in left[side] if not watched[side][each[1]]), None):
            taken[side].append(found)
            watched[1 - side] |= exposures[side][found[1]]
    return [*taken] if all(taken) else [[], []]


def _cost(shelters: Sequence[_Ranking]) -> float:
    """Most forces are small, so the first places count for most. Squaring shares out the burden."""
    costs = [[cost for cost, _ in each] + [_UNSHELTERED] * _SQUAD for each in shelters]
    return sum(sum(own[n] / max(1, n - 2) ** 2 for n in range(_SQUAD)) ** 2 for own in costs)
