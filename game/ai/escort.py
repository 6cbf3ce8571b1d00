"""Bringing somebody to a way out: the guards go ahead, and their charge follows when it is safe."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import takewhile

from game.ai.ground import EffortMap
from game.ai.situation import Situation
from game.board.board import Board
from game.board.grid import Cell
from game.board.sight import sight
from game.protocol.view import FigureView

# In cells: how far the guards keep ahead, their charge from the foremost, and a way that is risked.
_POINT, _LEAD, _DASH = 8, 2, 4
_GRASP = 4  # An enemy so near might seize or strike the charge.
_SPARE = 1.8  # Once the time left is down to so many times the walk, there is no more waiting.


class Escort:
    """`walker` is the one to be brought out, or whoever leads that one."""

    def __init__(self, situation: Situation, walker: FigureView, exits: Sequence[Cell]) -> None:
        self._situation, self._walker = situation, walker
        here, board = walker.pose.cell, situation.board.clear_air
        self._exit = min(exits, key=lambda c: (not board.passable(c), board.grid.steps(here, c)))
        self._from_exit = _ways_to(board, self._exit)

    def halt(self) -> Cell | None:
        """As far as the walker should go for now. None is all the way."""
        situation, way, here = self._situation, self._way, self._walker.pose.cell
        time = situation.pace * (situation.view.time_limit - situation.now)
        if not self._guards or len(way) <= _DASH or time <= _SPARE * len(way):
            return None
        if not self._is_safe(here):
            return self._shelter()
        effort, limit = self._from_exit.effort, self._limit()
        covered = [*takewhile(lambda c: effort(c) >= limit and self._is_safe(c), way)]
        if len(covered) == len(way):
            return None
        return next((cell for cell in reversed(covered) if cell not in situation.occupied), here)

    def point(self) -> Cell:
        """Where the guards should be."""
        ahead = max(_POINT, math.ceil(self._situation.pace) + _LEAD)
        return [self._walker.pose.cell, *self._way[:ahead]][-1]

    def _limit(self) -> float:
        """How near to the exit the walker may go, and still be behind the foremost guard."""
        effort = self._from_exit.effort
        foremost = min(effort(guard.pose.cell) for guard in self._guards)
        if foremost <= _DASH:
            return 0.0
        behind = foremost >= effort(self._walker.pose.cell)
        # Guards who stand still behind it may be unable to get by.
        stuck = behind and not any(guard.route for guard in self._guards)
        return foremost - _LEAD if stuck else foremost + _LEAD

    @cached_property
    def _way(self) -> list[Cell]:
        here = self._walker.pose.cell
        if not 0 < self._from_exit.effort(here) < math.inf:
            return []
        return [*self._from_exit.path(here)[-2::-1], self._exit]

    @cached_property
    def _guards(self) -> list[FigureView]:
        own = (f for f in self._situation.view.friends if f.state == "up" and not f.civilian)
        steady = (f for f in own if not (f.look.nerve and f.look.nerve.state == "running"))
        return [each for each in steady if each.id != self._walker.id]

    def _is_safe(self, cell: Cell) -> bool:
        situation = self._situation
        for foe in (each for each in situation.foes if each.state == "up"):
            at, gap = foe.pose, situation.grid.steps(foe.pose.cell, cell)
            near = gap <= max(_GRASP, situation.reach(foe))
            if near and sight(situation.board, at.eye, cell, at.stance).clear:
                return False
        return True

    def _shelter(self) -> Cell | None:
        """The nearest safe cell. With none, it is as well to press on."""
        situation, here = self._situation, self._walker.pose.cell
        effort, around = situation.ways.effort, situation.grid.within(here, _GRASP)
        free = (c for c in around if effort(c) <= 2 * _GRASP and c not in situation.occupied)
        nearest = sorted(free, key=lambda cell: 2 * effort(cell) + self._from_exit.effort(cell))
        return next(filter(self._is_safe, nearest), None)


@lru_cache(maxsize=4)
def _ways_to(board: Board, cell: Cell) -> EffortMap:
    return EffortMap(board, cell, frozenset())
