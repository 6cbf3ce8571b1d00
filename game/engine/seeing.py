"""Who can see whom and what. A side sees whatever any of its conscious figures sees."""

import numpy as np

from game.board.arcs import in_arc
from game.board.field import SIGHT_RANGE, arc_mask, sight_mask, steps_from
from game.board.grid import Cell
from game.board.rays import Mask
from game.board.sight import Posture, sight
from game.engine.scene import Scene
from game.protocol.decision import FigureId


def sees_cell(scene: Scene, viewer: FigureId, cell: Cell, posture: Posture = "standing") -> bool:
    """Whatever is in the next cell is noticed, so nobody walks into a figure unawares."""
    pose, grid = scene.pose(viewer), scene.grid
    distance = grid.steps(pose.cell, cell)
    return distance <= 1 or (
        distance <= SIGHT_RANGE
        and in_arc(grid, pose.cell, pose.facing, cell, scene.rules.field_of_view(scene, viewer))
        and sight(scene.board, pose.cell, cell, scene.rules.posture(scene, viewer), posture).clear
    )


def side_sees_cell(scene: Scene, side: int, cell: Cell, posture: Posture = "standing") -> bool:
    lookouts = (figure for figure in scene.figures(side) if scene.is_up(figure))
    return any(sees_cell(scene, lookout, cell, posture) for lookout in lookouts)


def side_sees(scene: Scene, side: int, figure: FigureId) -> bool:
    if not scene.setup.fog or scene.side_of(figure) == side:
        return True
    return side_sees_cell(scene, side, scene.cell(figure), scene.rules.posture(scene, figure))


def watched_cells(scene: Scene, side: int, posture: Posture = "standing") -> Mask:
    """`side_sees_cell` for the whole board."""
    grid, rules = scene.grid, scene.rules
    watched = np.zeros(grid.columns * grid.rows, dtype=bool)
    for figure in filter(scene.is_up, scene.figures(side)):
        pose = scene.pose(figure)
        clear = sight_mask(scene.board, pose.cell, rules.posture(scene, figure), posture)
        ahead = arc_mask(grid, pose.cell, pose.facing, rules.field_of_view(scene, figure))
        watched |= (clear & ahead) | (steps_from(grid, pose.cell) <= 1)
    return watched
