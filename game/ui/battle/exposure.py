"""Who would be behind a figure that stood in a given place."""

from game.board.arcs import aspect
from game.protocol.decision import FigureId
from game.protocol.seat import Seat
from game.protocol.view import FigureView, Pose

_NEAR = 4  # Steps within which an enemy who cannot attack yet soon could.


def enemies_behind(seat: Seat, figure: FigureId, pose: Pose) -> list[FigureView]:
    """Those in sight that are close, or that could attack it from where they are."""
    view, grid = seat.view, seat.view.board.grid
    return [
        enemy
        for enemy in view.figures
        if view.facing
        and (enemy.side, enemy.state, enemy.last_seen) == (1 - seat.side, "up", None)
        and enemy.pose.cell != pose.cell
        and aspect(grid, pose.cell, pose.facing, enemy.pose.cell) != "front"
        and (
            grid.steps(pose.cell, enemy.pose.cell) <= _NEAR
            or seat.prospect(enemy.id, figure, target_at=pose).chance > 0
        )
    ]
