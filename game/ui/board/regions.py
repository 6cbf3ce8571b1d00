"""The protocol's reach, arcs, goals and areas as regions to mark on the ground."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import compress

import numpy as np

from game.board.arcs import in_arc
from game.board.board import Board
from game.board.field import cells_of, sector_mask, sight_mask
from game.board.grid import Cell
from game.board.rays import Mask
from game.board.sight import sight
from game.protocol.decision import FigureId
from game.protocol.forecast import Reach
from game.protocol.view import Arc, FigureView, Light, Pose, View
from game.ui.board.ground import DimRegion, Region
from game.ui.kit import theme
from game.ui.kit.theme import BRIGHT, HARM

_RINGS = (0.17, 4), (0.1, 3), (0.045, 2.2)  # The tint of each, and the size of its dots.
CLOSE = 3  # Cells.
# Far lighter than life, since ground in sight must still stand out from ground in fog.
_GLOOM: dict[Light, theme.Colour] = {
    "dusk": (240, 208, 196),
    "full_moon": (186, 204, 250),
    "no_moon": (160, 176, 226),
}


def reach_rings(reach: Mapping[Cell, Reach], figure: FigureView, board: Board) -> list[Region]:
    """The ground reached by each of the first few ticks, lit more faintly as they get later.

    Its edge is dotted, and left out along walls, since a solid line would be taken for one.
    """
    regions, start, nearer = [], figure.pose.cell, frozenset[Cell]()
    for tick, (tint, dots) in zip(_first_ticks(reach), _RINGS, strict=False):
        cells = frozenset({start, *(cell for cell, each in reach.items() if each.tick <= tick)})
        rim = {other for cell in cells for other in board.grid.neighbours(cell)} - cells
        # A ring round every figure and tree that stands inside would bury the outline itself.
        walls = {cell for cell in rim if not board.passable(cell)}
        beside = frozenset(
            walls | {cell for cell in rim - walls if _is_enclosed(board, cell, cells)}
        )
        regions.append(Region(cells, BRIGHT, 0, dots, dotted=True, beside=beside))
        regions.append(Region(cells - nearer, BRIGHT, tint))
        nearer = cells
    return regions[::-1]


def _is_enclosed(board: Board, cell: Cell, cells: frozenset[Cell]) -> bool:
    return all(each in cells or not board.passable(each) for each in board.grid.neighbours(cell))


def ring_tops(reach: Mapping[Cell, Reach], start: Cell) -> dict[int, Cell]:
    """For each ring's tick, a cell in which to write it."""
    return {
        tick: min(
            (cell for cell, each in reach.items() if each.tick == tick),
            key=lambda cell: (cell[1], abs(cell[0] - start[0])),
        )
        for tick in _first_ticks(reach)
    }


def _first_ticks(reach: Mapping[Cell, Reach]) -> list[int]:
    return sorted({each.tick for each in reach.values()})[: len(_RINGS)]


def arc_cells(board: Board, pose: Pose, arc: Arc) -> frozenset[Cell]:
    return (_far_cells if arc.radius > CLOSE else _close_cells)(board, pose, arc)


@lru_cache(maxsize=8)  # Few, since on a wide map each has thousands of cells.
def _far_cells(board: Board, pose: Pose, arc: Arc) -> frozenset[Cell]:
    return cells_of(board.grid, _far_arc(board, pose, arc))


@lru_cache(maxsize=128)
def _close_cells(board: Board, pose: Pose, arc: Arc) -> frozenset[Cell]:
    grid, origin = board.grid, pose.cell
    return frozenset(
        cell
        for cell in grid.within(origin, arc.radius)
        if 0 < grid.range(origin, cell) <= arc.radius
        and in_arc(grid, origin, pose.facing, cell, arc.width)
        and sight(board, origin, cell, pose.stance).clear
    )


def _far_arc(board: Board, pose: Pose, arc: Arc) -> Mask:
    sector = sector_mask(board.grid, pose.eye, pose.facing, arc.width, arc.radius)
    seen = sector & sight_mask(board, pose.eye, pose.stance, "standing")
    seen[board.grid.index(pose.cell)] = False
    return seen


def arcs_of(figure: FigureView, view: View, far: bool, pose: Pose | None = None) -> list[Region]:
    """An attack arc is tinted, in the colour of harm if it is an enemy's. A view is dashed.

    Arcs that reach `far` cover most of the board, and so are shown only when asked for.
    """
    if figure.state != "up" or figure.last_seen is not None:
        return []
    colour = HARM if view.hostile(figure.side, view.side) else theme.side_colour(figure.side)
    regions = []
    for arc in (each for each in figure.look.arcs if far or each.radius <= CLOSE):
        cells = arc_cells(view.board, pose or figure.pose, arc)
        if arc.kind == "attack":
            regions.append(Region(cells, colour, 0.28 if arc.radius <= CLOSE else 0.17, 1.5))
        else:
            regions.append(Region(cells, theme.TEXT, 0, 1.4, dashed=True))
    return regions


def threatened(view: View, enemies: Iterable[FigureId], cells: Iterable[Cell]) -> set[Cell]:
    """Those of these cells that lie in an attack arc of any of those enemies."""
    board, asked, found = view.board, [*cells], set[Cell]()
    places = np.array([board.grid.index(cell) for cell in asked], dtype=np.int64)
    covered, wanted = np.zeros(len(asked), bool), set(enemies)
    for enemy in (each for each in view.figures if each.id in wanted):
        for arc in (each for each in enemy.look.arcs if each.kind == "attack"):
            if arc.radius > CLOSE:
                covered |= _far_arc(board, enemy.pose, arc)[places]
            else:
                found.update(arc_cells(board, enemy.pose, arc).intersection(asked))
    return found.union(compress(asked, covered.tolist()))


def landmarks(view: View) -> list[Region]:
    owners: dict[frozenset[Cell], int | None] = {}  # None for ground that several sides want.
    for goal in view.goals:
        cells = frozenset(goal.cells)
        owners[cells] = goal.side if owners.get(cells, goal.side) == goal.side else None
    goals = [
        Region(cells, theme.side_colour(side), 0.1, 2.4, dashed=True)
        for cells, side in owners.items()
    ]
    areas = [
        Region(frozenset(area.cells), HARM if area.harmful else theme.MUTED, 0.3)
        for area in view.areas
        if area.icon and (area.harmful or len(area.cells) > 1)
    ]
    gloom = [DimRegion(frozenset(), _GLOOM[view.light])] if view.light in _GLOOM else []
    return [*gloom, *(region for region in (*goals, *areas) if region.cells)]
