"""Where to pin, where to lean from, and how to get round an enemy's view."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

import numpy as np

from game.ai.situation import Situation
from game.board.arcs import in_arc
from game.board.corners import corners_at, opening_at
from game.board.field import arc_mask, sight_mask
from game.board.grid import Cell
from game.board.rays import Mask
from game.board.sight import sight
from game.protocol.readiness import in_sector, sight_between
from game.protocol.view import FigureView, Pose

_FURTHEST_PIN = 24  # Cells along the way.
_NEAR_CORNER = 4  # Cells that a figure would go to lean.


def way_in(situation: Situation, source: Cell) -> Cell | None:
    """Where somebody who walks here from an unseen cell will first show, or the door he opens."""
    board, at = situation.board, situation.actor.pose
    if not np.isfinite(situation.ways.effort(source)):
        return None
    way = situation.ways.path(source)
    seen = [*takewhile(lambda cell: sight(board, at.eye, cell, at.stance).clear, way)]
    if len(seen) == len(way):
        return None
    if not any(opening_at(board, cell) == "door" for cell in seen[-3:]):
        # A bush or a post may hide one stretch of the way, and leave more in view beyond it.
        further = way[len(seen) : _FURTHEST_PIN]
        seen += [cell for cell in further if sight(board, at.eye, cell, at.stance).clear]
    cells = [cell for cell in seen if cell not in at.cells]
    return next(
        (cell for cell in reversed(cells[-3:]) if opening_at(board, cell)),
        cells[-1] if cells else None,
    )


def leans_at(situation: Situation, cell: Cell, foe: FigureView) -> Iterator[Pose]:
    """The ways to lean from a cell that is hidden from the foe, and so to see him."""
    board = situation.board
    for way, look in corners_at(board, cell) if situation.view.readiness else ():
        pose = Pose(cell, look, lean=board.grid.neighbour(cell, way))
        hidden = not sight_between(board, Pose(cell, look), foe.pose).clear
        if hidden and board.passable(pose.eye) and sight_between(board, pose, foe.pose).clear:
            yield pose


def corners_against(situation: Situation, foe: FigureView) -> list[Cell]:
    """The cells close by from which the actor could lean out at the foe."""
    if not (situation.view.readiness and situation.shoots(foe)):
        return []
    board, grid, at = situation.board, situation.grid, foe.pose
    seen = sight_mask(board, at.eye, at.stance)
    return [
        cell
        for cell in grid.within(situation.actor.pose.cell, _NEAR_CORNER)
        if board.passable(cell)
        and not seen[grid.index(cell)]
        and any(seen[grid.index(each)] for each in grid.neighbours(cell))
        and any(leans_at(situation, cell, foe))
    ]


def _view_width(foe: FigureView) -> float:
    return next((arc.width for arc in foe.look.arcs if arc.kind == "view"), 360)


def is_unseen(situation: Situation, foe: FigureView, pose: Pose) -> bool:
    """Whether an attack from there would surprise the foe."""
    at, grid = foe.pose, situation.grid
    return situation.view.readiness and not in_arc(
        grid, at.eye, at.facing, pose.eye, _view_width(foe)
    )


def view_of(situation: Situation, foe: FigureView) -> Mask:
    """The cells that lie in the foe's arc of view, whatever is in the way."""
    return arc_mask(situation.grid, foe.pose.eye, foe.pose.facing, _view_width(foe))


def ambushes(situation: Situation, way: Sequence[Cell]) -> Iterator[FigureView]:
    """Each foe to whom the way would first show the actor in his pinned sector."""
    board, grid = situation.board, situation.grid
    for foe in situation.foes:
        if foe.pin and not sight_between(board, foe.pose, situation.actor.pose).clear:
            eye, stance = foe.pose.eye, foe.pose.stance
            shown = (c for c in way if c == foe.pin or sight(board, eye, c, stance).clear)
            if (cell := next(shown, None)) and in_sector(grid, eye, foe.pin, cell):
                yield foe


def is_behind_a_door(situation: Situation, foe: FigureView) -> bool:
    """With no fog. The board then shows him, but nobody in the fight could know where he stands."""
    if situation.view.fog:
        return False
    blocker = sight_between(situation.board, situation.actor.pose, foe.pose).blocker
    return blocker is not None and situation.board.terrain(blocker).movement == "door"
