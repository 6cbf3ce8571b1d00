"""Who can see whom and what. A side sees whatever a conscious figure, its own or allied, sees."""

from collections.abc import Iterable

import numpy as np

from game.board.adjacency import cells_next_to
from game.board.board import Board
from game.board.field import Lookout
from game.board.grid import Cell
from game.board.rays import Mask
from game.board.sight import Posture
from game.engine.scene import Scene
from game.protocol.decision import FigureId


def lookouts(scene: Scene, side: int) -> list[Lookout]:
    return [_lookout(scene, figure) for figure in scene.allied_figures(side) if scene.is_up(figure)]


def _lookout(scene: Scene, figure: FigureId) -> Lookout:
    pose, rules = scene.pose(figure), scene.rules
    posture, width = rules.vision.posture(scene, figure), rules.vision.field_of_view(scene, figure)
    return Lookout(pose.cell, pose.facing, posture, width)


def any_sees(watch: Iterable[Lookout], board: Board, cell: Cell, posture: Posture) -> bool:
    return any(lookout.sees(board, cell, posture) for lookout in watch)


def sees_cell(scene: Scene, viewer: FigureId, cell: Cell, posture: Posture = "standing") -> bool:
    return _lookout(scene, viewer).sees(scene.board, cell, posture)


def side_sees_cell(scene: Scene, side: int, cell: Cell, posture: Posture = "standing") -> bool:
    return any_sees(lookouts(scene, side), scene.board, cell, posture)


def side_sees_ground(scene: Scene, side: int, cell: Cell, board: Board | None = None) -> bool:
    """A doorway or a breach shows from beside it too, though the wall there hides its middle."""
    board, watch = board or scene.board, lookouts(scene, side)
    in_a_wall = scene.setup.board.terrain(cell).movement in ("door", "blocked")
    doorstep = filter(board.passable, cells_next_to(board, cell)) if in_a_wall else ()
    return any(any_sees(watch, board, each, "standing") for each in (cell, *doorstep))


def side_sees_fumes(scene: Scene, side: int, cell: Cell) -> bool:
    """Smoke and flames rise, so nearer smoke does not hide them."""
    return side_sees_ground(scene, side, cell, scene.board.clear_air)


def side_sees(scene: Scene, side: int, figure: FigureId) -> bool:
    if not scene.setup.fog or scene.allied(scene.side_of(figure), side):
        return True
    return side_sees_cell(
        scene, side, scene.cell(figure), scene.rules.vision.posture(scene, figure)
    )


def watched_cells(scene: Scene, side: int, posture: Posture = "standing") -> Mask:
    """`side_sees_cell` for the whole board."""
    watched = np.zeros(len(scene.board.ground), dtype=bool)
    for lookout in lookouts(scene, side):
        watched |= lookout.watched(scene.board, posture)
    return watched
