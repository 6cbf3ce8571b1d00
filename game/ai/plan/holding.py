"""Good ground to wait on: to meet the enemy from, or to get away to."""

import math
from collections.abc import Sequence

import numpy as np

from game.ai.ground import EffortMap, Floats, footholds, vantages, ways_from
from game.ai.plan.suspects import Suspect
from game.ai.situation import Situation, heading
from game.board.corners import opening_at
from game.board.field import steps_from
from game.board.grid import Cell
from game.board.levels import level_array

_KILLING_RANGE = 7
# In steps: the best of cover, a level up, a friend at one's elbow, and a cell nearer the enemy.
_COVER, _HIGHER, _BUNCHED, _FORWARD = 8, 1.5, 3, 1.5
_IN_VIEW = 30  # For being where a gun can see, when the point is to hide.
_CLEAR_AWAY, _WORTH_THE_WALK = 10, 8


def killing_ground(situation: Situation, home: Cell, enemy: Suspect) -> Cell | None:
    """The place on the enemy's shortest way here where he is best met: an opening, if any."""
    board = situation.board.clear_air
    ways = ways_from(board, home, frozenset())
    if not math.isfinite(ways.effort(enemy.cell)):
        return None
    way = ways.path(enemy.cell)[:_KILLING_RANGE]
    return next((cell for cell in way[2:] if opening_at(board, cell)), way[-1] if way else None)


def firing_post(
    situation: Situation, ways: EffortMap, exposure: Floats, ground: Cell, enemy: Suspect
) -> Cell | None:
    """Covering the ground from shelter, and on this side of it."""
    board, grid = situation.board.clear_air, situation.grid
    cells, away, shelter = vantages(board, ground, "standing", situation.reach(situation.actor))
    ahead = grid.steps(situation.home, enemy.cell) - steps_from(grid, enemy.cell)[cells]
    costs = _walks(situation, ways)[cells] - _COVER * shelter + _FORWARD * (ahead - 2).clip(min=0)
    costs += _COVER * (exposure[cells] > 0) + 2 * (3 - away).clip(min=0)
    if board.levels:
        costs -= _HIGHER * (level_array(board)[cells] - board.level(ground)).clip(-2, 3)
    for friend in situation.comrades:
        if friend.id < situation.actor.id:
            costs += _BUNCHED * (steps_from(grid, heading(friend))[cells] <= 1)
    found = cells.size and costs.min() < _WORTH_THE_WALK
    return grid.cell_at(int(cells[costs.argmin()])) if found else None


def refuge(
    situation: Situation, ways: EffortMap, exposure: Floats, suspects: Sequence[Suspect]
) -> Cell:
    """Out of sight, well away from the enemy, and by a friend."""
    grid = situation.grid
    room = np.min([steps_from(grid, each.cell) for each in suspects], axis=0)
    costs = _walks(situation, ways) + _IN_VIEW * (exposure > 0) - 2 * room.clip(max=_CLEAR_AWAY)
    for friend in [each for each in situation.comrades if each.id < situation.actor.id][:1]:
        costs += 1.5 * (steps_from(grid, heading(friend)) - 3).clip(min=0)
    return grid.cell_at(int(costs.argmin()))


def _walks(situation: Situation, ways: EffortMap) -> Floats:
    """The effort to each cell that the actor could stay in."""
    costs = np.where(footholds(situation.board), ways.efforts, np.inf)
    taken = situation.hazards | {heading(friend) for friend in situation.friends}
    costs[[situation.grid.index(cell) for cell in taken]] = np.inf
    return costs
