"""How fast a figure goes, worked out from where the rules say that it could get."""

from collections.abc import Mapping

from game.board.grid import Cell, Grid
from game.board.sight import Posture
from game.protocol.forecast import Reach
from game.protocol.view import Pose

_SPEED: dict[Posture, float] = {"standing": 1, "kneeling": 0.5, "prone": 0.25}


def pace_of(grid: Grid, start: Pose, near: Mapping[Cell, Reach]) -> float:
    """Cells a tick, on foot and in the open. It is 1 for a figure that can go nowhere."""
    furthest: dict[int, float] = {}
    for reach in near.values():
        furthest[reach.tick] = max(reach.cost, furthest.get(reach.tick, 0.0))
    ticks = sorted(furthest)
    steps = [near[cell].cost for cell in grid.neighbours(start.cell) if cell in near]
    if len(ticks) < 2 or not steps or not min(steps):
        return 1.0
    each_tick = (furthest[ticks[-1]] - furthest[ticks[0]]) / (ticks[-1] - ticks[0])
    cells = each_tick / min(steps)
    if len(ticks) == 2:
        # Walls may cut the last tick short, and the first may include half a step on credit.
        cells = max(cells, furthest[ticks[0]] / min(steps) - 0.5)
    return max(0.2, cells / _SPEED[start.stance])
