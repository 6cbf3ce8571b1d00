"""Who is set and watching, who has appeared to them, and who has an attacker still to find."""

import math

from game.board.arcs import degrees_off, in_arc
from game.board.grid import Cell, Grid
from game.engine.components import Covered, Overwatch, Surprised
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.readiness import in_sector, sector_half_width
from game.protocol.view import Pose


def overwatch_of(scene: Scene, figure: FigureId) -> Overwatch | None:
    watch = scene.find(figure, Overwatch)
    return watch if watch and watch.pose == scene.pose(figure) else None


def watchers(scene: Scene) -> list[FigureId]:
    return [figure for figure, _ in scene.each(Overwatch) if overwatch_of(scene, figure)]


def covers(scene: Scene, watcher: FigureId, enemy: FigureId) -> bool:
    return (
        scene.are_enemies(watcher, enemy)
        and scene.is_up(enemy)
        and scene.rules.watch.covers(scene, watcher, enemy)
    )


def is_pinned(grid: Grid, watch: Overwatch, there: Pose) -> bool:
    pin, eye = watch.pin, watch.pose.eye
    return pin is not None and any(in_sector(grid, eye, pin, cell) for cell in there.cells)


def arc_with_pin(scene: Scene, figure: FigureId, width: float) -> float:
    """An arc about the facing, widened if need be to hold the whole of the pinned sector."""
    watch = overwatch_of(scene, figure)
    if watch is None or watch.pin is None:
        return width
    grid, at = scene.grid, watch.pose
    edge = degrees_off(grid, at.eye, at.facing, watch.pin) + sector_half_width(
        grid, at.eye, watch.pin
    )
    return max(width, 2 * math.ceil(edge))


def has_appeared(scene: Scene, figure: FigureId) -> bool:
    """Whether it has just shown itself to a watcher, who has yet to answer that."""
    return any(
        figure not in scene.get(watcher, Covered).enemies and covers(scene, watcher, figure)
        for watcher in watchers(scene)
    )


def was_outside(grid: Grid, surprise: Surprised, here: Cell, there: Cell) -> bool:
    """Whether an enemy in that cell could be the one who attacked unseen."""
    return not in_arc(grid, here, surprise.facing, there, surprise.width)
