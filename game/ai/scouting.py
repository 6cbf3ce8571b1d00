"""Where to look for an enemy who is not in sight."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai import memory
from game.ai.ground import Floats
from game.ai.situation import Situation
from game.ai.standpoint import heading
from game.board.board import OPEN_DOOR, Board
from game.board.field import arc_mask, sight_mask, steps_from
from game.board.grid import Cell, Grid
from game.board.rays import Mask
from game.board.terrain import Terrain, terrain_kinds
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent, Moved
from game.protocol.view import Pose

_A_HALT = 2  # Ticks in one place, after which what was seen from it is news.
# In cells: how far a lead's pull carries, and how far a walk halves a cell's appeal.
_SPREAD, _FAR = 4, 15
_HUNCH = 0.05  # The appeal of ground that nothing points to.


class SearchHistory:
    """When each cell was last looked into. It only saves reading the whole log every time."""

    def __init__(self) -> None:
        self._board: Board | None = None
        self._own: set[FigureId] = set()
        self._read = 0
        self._last: AnyEvent | None = None
        self._ticks: Floats = np.zeros(0)
        self._moves: dict[FigureId, int] = {}  # The tick of each figure's latest.

    def ticks(self, situation: Situation) -> Floats:
        """Minus infinity for never."""
        view, log = situation.view, situation.seat.log
        board, own = with_doors_shut(view.board.clear_air), {each.id for each in view.friends}
        width = view.traits.field_of_view if view.facing else 360
        if board is not self._board or own != self._own or not self._follows_on(log):
            self._board, self._own, self._read, self._moves = board, own, 0, {}
            self._ticks = np.full(len(board.ground), -math.inf)
        for event in log[self._read :]:
            if isinstance(event, Moved) and event.figure in own:
                if event.before and event.tick - self._moves.get(event.figure, 0) > _A_HALT:
                    self._ticks[_looked_into(board, event.before, width)] = event.tick
                self._ticks[_looked_into(board, event.pose, width)] = event.tick
                self._moves[event.figure] = event.tick
        self._read, self._last = len(log), log[-1] if log else None
        ticks = self._ticks.copy()
        for figure in view.friends:
            if figure.state == "up":
                ticks[_looked_into(board, figure.pose, width)] = view.tick
        return ticks

    def _follows_on(self, log: Sequence[AnyEvent]) -> bool:
        return 0 < self._read <= len(log) and log[self._read - 1] is self._last


def _looked_into(board: Board, pose: Pose, width: int) -> Mask:
    """The cells in which nobody could lie hidden from a figure."""
    ahead = arc_mask(board.grid, pose.eye, pose.facing, width)
    seen = ahead & sight_mask(board, pose.eye, pose.stance, "prone")
    return seen | (steps_from(board.grid, pose.cell) <= 1)


@lru_cache(maxsize=32)
def with_doors_shut(board: Board) -> Board:
    """The same board whatever has been opened, so that what was seen does not depend on when."""
    door = terrain_kinds()["door"]
    terrain = map(board.terrain, board.grid.cells())
    return _one_board(board.grid, tuple(door if t.kind == OPEN_DOOR else t for t in terrain))


@lru_cache(maxsize=4)
def _one_board(grid: Grid, terrain: tuple[Terrain, ...]) -> Board:
    return Board.of(grid, terrain)


class Lead(NamedTuple):
    """Where an enemy may have been in a tick."""

    cell: Cell
    tick: int
    reason: str


def leads(situation: Situation) -> Iterator[Lead]:
    """The best first."""
    view, lately = situation.view, situation.now - math.ceil(2 * situation.tempo)
    if cell := memory.heard(view, situation.seat.log, lately):
        yield Lead(cell, situation.now, "Goes to find who is shooting")
    markers = [e for e in situation.enemies if e.last_seen is not None and e.state == "up"]
    for enemy in sorted(markers, key=lambda enemy: -(enemy.last_seen or 0))[:2]:
        yield Lead(enemy.pose.cell, enemy.last_seen or 0, f"Searches for {enemy.name}")
    for zone in filter(None, situation.enemy_starts):
        yield Lead(zone[len(zone) // 2], 0, "Advances on where the enemy began")


def next_look(situation: Situation, watch: SearchHistory) -> tuple[Cell, str] | None:
    """The ground that has gone longest unwatched, near a lead and away from friends."""
    grid, watched = situation.grid, watch.ticks(situation)
    stale = np.minimum(1.0, (situation.now - watched) / max(1, situation.view.time_limit)) ** 2
    appeal, reasons = [_HUNCH * stale], ["Searches ground that nobody has watched lately"]
    for rank, (cell, tick, reason) in enumerate(leads(situation), 1):
        pull = 1 / (rank * (1 + steps_from(grid, cell) / _SPREAD) ** 2)
        appeal.append(pull * (watched < tick))
        reasons.append(reason)
    total = np.sum(appeal, axis=0) / (1 + situation.ways.efforts / _FAR)
    for friend in situation.friends:
        if friend.route:
            total[steps_from(grid, heading(friend)) <= 2] *= 0.5
    best = int(total.argmax())
    if total[best] <= 0:
        return None
    return grid.cell_at(best), reasons[int(np.argmax([each[best] for each in appeal]))]
