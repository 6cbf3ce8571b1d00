"""Who can see whom and what. A side sees whatever a conscious figure, its own or allied, sees."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from game.board.adjacency import cells_next_to
from game.board.board import Board
from game.board.field import Lookout
from game.board.grid import Cell
from game.board.rays import Mask
from game.board.sight import Posture
from game.engine.cast_components import Hostage
from game.engine.components import Health, Position, Sighting, Stance, Weapon
from game.engine.rulings import ruled_visible
from game.engine.scene import Scene
from game.protocol.decision import FigureId


def lookouts(scene: Scene, side: int) -> list[Lookout]:
    awake = (f for f in scene.allied_figures(side) if scene.is_up(f) and not scene.find(f, Hostage))
    return [lookout for figure in awake for lookout in _lookouts_of(scene, figure)]


def _lookouts_of(scene: Scene, figure: FigureId) -> list[Lookout]:
    """A figure that leans sees from both of the cells in which it shows, so sight stays mutual."""
    pose, rules = scene.pose(figure), scene.rules
    posture, width = rules.vision.posture(scene, figure), rules.vision.field_of_view(scene, figure)
    return [Lookout(cell, pose.facing, posture, width) for cell in pose.cells]


def any_sees(watch: Iterable[Lookout], board: Board, cell: Cell, posture: Posture) -> bool:
    return any(lookout.sees(board, cell, posture) for lookout in watch)


def sees_cell(scene: Scene, viewer: FigureId, cell: Cell, posture: Posture = "standing") -> bool:
    return any_sees(_lookouts_of(scene, viewer), scene.board, cell, posture)


def any_sees_figure(watch: Sequence[Lookout], scene: Scene, figure: FigureId) -> bool:
    board, posture = scene.board, scene.rules.vision.posture(scene, figure)
    at = scene.get(figure, Position)
    return any_sees(watch, board, at.cell, posture) or (
        at.lean is not None and any_sees(watch, board, at.lean, posture)
    )


def sees(scene: Scene, viewer: FigureId, figure: FigureId) -> bool:
    """With its own eyes, whatever its side knows."""
    if ruled_visible(scene, scene.side_of(viewer), figure) is False:
        return False
    return any_sees_figure(_lookouts_of(scene, viewer), scene, figure)


def side_sees_with(watch: Sequence[Lookout], scene: Scene, side: int, figure: FigureId) -> bool:
    """`watch` is the side's lookouts. A game master's ruling overrides them."""
    ruled = ruled_visible(scene, side, figure)
    return any_sees_figure(watch, scene, figure) if ruled is None else ruled


def side_sees_cell(scene: Scene, side: int, cell: Cell, posture: Posture = "standing") -> bool:
    return any_sees(lookouts(scene, side), scene.board, cell, posture)


def ground_seen(scene: Scene, side: int, through_smoke: bool = False) -> Callable[[Cell], bool]:
    """Whether a side sees what has become of a cell.

    A doorway or a breach shows from beside it too, though the wall there hides its middle.
    """
    board, watch = scene.board.clear_air if through_smoke else scene.board, lookouts(scene, side)

    def sees(cell: Cell) -> bool:
        in_a_wall = scene.setup.board.terrain(cell).movement in ("door", "blocked")
        doorstep = filter(board.passable, cells_next_to(board, cell)) if in_a_wall else ()
        return any(any_sees(watch, board, each, "standing") for each in (cell, *doorstep))

    return sees


def side_sees(scene: Scene, side: int, figure: FigureId) -> bool:
    if not scene.setup.fog or scene.allied(scene.side_of(figure), side):
        return True
    return side_sees_with(lookouts(scene, side), scene, side, figure)


def watched_cells(scene: Scene, side: int, posture: Posture = "standing") -> Mask:
    """`side_sees_cell` for the whole board."""
    watched = np.zeros(len(scene.board.ground), dtype=bool)
    for lookout in lookouts(scene, side):
        watched |= lookout.watched(scene.board, posture)
    return watched


def sighting_of(scene: Scene, figure: FigureId) -> Sighting:
    position, stance = scene.get(figure, Position), scene.get(figure, Stance)
    return Sighting(figure, position, stance, scene.get(figure, Weapon), scene.get(figure, Health))
