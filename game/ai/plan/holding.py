"""Waiting on good ground: to meet the enemy from, or to get away from him."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from game.ai import memory, waiting
from game.ai.advice import Advice
from game.ai.ground import EffortMap, Floats, footholds, vantages, ways_from
from game.ai.plan.exposure import overlooked
from game.ai.plan.marching import march, take_stance
from game.ai.plan.side_plan import SidePlan
from game.ai.standpoint import heading
from game.board.corners import opening_at
from game.board.field import sight_mask, steps_from
from game.board.grid import Cell
from game.board.levels import level_array
from game.board.sight import Posture, sight

_KILLING_RANGE, _BEYOND = 7, 4  # Cells: to where the enemy is met, and between further looks.
# In steps that are worth walking.
_COVER, _HIGHER, _LONGER_VIEW = 8, 1.5, 2
_FORWARD = 1.5  # For each cell nearer the enemy.
_IN_VIEW, _UNSEEN = 30, 4.0  # For waiting where a gun can see, and for each such step on the way.
_GIVEN_AWAY = 20.0  # For such a step before anybody has been seen.
_WORTH_THE_WALK = 8
_ELBOW_ROOM = 2  # What being bunched counts for while waiting, against on the move.
_ASIDE = 3  # The cells that it may go forward to make room.
_TETHER = 6  # Cells from where the side began, beyond which a place to wait is dearer.
_CLEAR_OF, _REMEMBERED = 3, 30  # Cells from a marked place, and the walk for which it stays so.
_CLEAR_AWAY = 10  # Cells from the enemy, for a side that is beaten.


class Holding:
    def __init__(self, plan: SidePlan) -> None:
        self._plan, self._situation, self._enemy = plan, plan.situation, plan.suspects[0]

    def hold(self) -> Advice | None:
        """It picks its ground before the enemy shows, and then keeps it."""
        situation, enemy = self._situation, self._enemy
        if not situation.shoots(situation.actor):
            return None
        if not situation.enemies and (way := self._way_in) and (post := self._firing_post(way)):
            ahead = way[min(len(way), _KILLING_RANGE) - 1]
            if move := self._go(post, ahead, "Takes up good ground, to meet the enemy"):
                return move
        elif move := self.spread_out():
            return move
        if move := self.shift():
            return move
        why = f"Lies in wait for {enemy.name}"
        if self._plan.intention == "hold":
            why = "Holds its ground, as time is on its side"
        return self._settle() or self._plan.stand(enemy.cell, why)

    def shift(self) -> Advice | None:
        """Off a place that the enemy has marked, before a grenade or a blind burst finds it."""
        plan, situation, grid = self._plan, self._situation, self._situation.grid
        unseen = not any(each.seen for each in plan.suspects)
        if not (situation.weights.fieldcraft and unseen and self._enemy.bite == 1):
            return None
        lately = situation.now - math.ceil(_REMEMBERED / situation.pace)
        marked = memory.given_away(situation.view, situation.seat.log, lately)
        if not any(grid.steps(situation.actor.pose.cell, cell) < _CLEAR_OF for cell in marked):
            return None
        costs = self._walks + plan.approaches.bunching(situation.actor)
        for cell in marked:
            costs[steps_from(grid, cell) < _CLEAR_OF] = np.inf
        if costs.min() > 2 * _WORTH_THE_WALK:
            return None
        cell = grid.cell_at(int(costs.argmin()))
        return self._go(cell, self._enemy.cell, "Shifts from a place that the enemy has marked")

    def spread_out(self) -> Advice | None:
        """A few hidden steps, so that one burst does not find the whole side waiting in a heap."""
        situation, grid = self._situation, self._situation.grid
        bunching = self._plan.approaches.bunching(situation.actor)
        here = bunching.item(grid.index(situation.actor.pose.cell))
        if not here or situation.foes or not self._plan.is_hidden:
            return None
        away = steps_from(grid, self._enemy.cell)
        ahead = grid.steps(situation.actor.pose.cell, self._enemy.cell) - away
        costs = self._walks + _ELBOW_ROOM * (bunching + _FORWARD * (ahead - _ASIDE).clip(min=0))
        if costs.min() > _ELBOW_ROOM * here - _WORTH_THE_WALK / 2:
            return None
        cell = grid.cell_at(int(costs.argmin()))
        return self._go(cell, self._enemy.cell, "Spreads out, so that one burst cannot catch two")

    def fall_back(self) -> Advice | None:
        """Out of sight, well away from the enemy, and by a friend."""
        plan, situation, grid = self._plan, self._situation, self._situation.grid
        room = np.min([steps_from(grid, each.cell) for each in plan.suspects], axis=0)
        costs = self._walks - 2 * room.clip(max=_CLEAR_AWAY)
        for friend in [each for each in situation.comrades if each.id < situation.actor.id][:1]:
            costs += _FORWARD * (steps_from(grid, heading(friend)) - 3).clip(min=0)
        cell, enemy = grid.cell_at(int(costs.argmin())), self._enemy.cell
        if plan.exposure(cell):
            return None
        move = self._go(cell, enemy, "Falls back, as the side is beaten")
        return move or plan.stand(enemy, "Makes a stand where it has fallen back to")

    @property
    def _way_in(self) -> Sequence[Cell]:
        """The enemy's shortest, from this end, and only as far as an opening near at hand."""
        situation, board = self._situation, self._situation.board.clear_air
        ways = ways_from(board, situation.home, frozenset())
        way = ways.path(self._enemy.cell) if math.isfinite(ways.effort(self._enemy.cell)) else []
        near = enumerate(way[2:_KILLING_RANGE], 3)
        return way[: next((n for n, c in near if opening_at(board, c) == "door"), len(way))]

    def _firing_post(self, way: Sequence[Cell]) -> Cell | None:
        """Covering the way from shelter, and on this side of it."""
        situation, grid, enemy = self._situation, self._situation.grid, self._enemy.cell
        board, ground = situation.board.clear_air, way[min(len(way), _KILLING_RANGE) - 1]
        cells, away, shelter = vantages(board, ground, "standing", situation.reach(situation.actor))
        ahead = grid.steps(situation.home, enemy) - steps_from(grid, enemy)[cells]
        costs = self._walks[cells] + self._plan.approaches.bunching(situation.actor)[cells]
        costs += _FORWARD * (ahead - 2).clip(min=0) + 2 * (3 - away).clip(min=0) - _COVER * shelter
        costs += _FORWARD * (steps_from(grid, situation.home)[cells] - _TETHER).clip(min=0)
        for further in way[_KILLING_RANGE + _BEYOND :: _BEYOND][:2]:
            costs -= _LONGER_VIEW * sight_mask(board, further, "standing", "kneeling")[cells]
        if board.levels:
            costs -= _HIGHER * (level_array(board)[cells] - board.level(ground)).clip(-2, 3)
        found = cells.size and costs.min() < _WORTH_THE_WALK
        return grid.cell_at(int(cells[costs.argmin()])) if found else None

    @cached_property
    def _ways(self) -> EffortMap:
        situation, here = self._situation, self._situation.actor.pose.cell
        return EffortMap(situation.board, here, situation.occupied, self._tolls)

    @cached_property
    def _tolls(self) -> Floats:
        """Guns that are only guessed at may be anywhere that they began, and are ready."""
        watched = self._plan.approaches.exposure > 0
        if not (self._enemy.is_a_hunch and self._enemy.bite == 1):
            return np.where(watched, _UNSEEN, 0.0)
        for zone in self._situation.enemy_starts:
            watched |= overlooked(self._situation.board, zone)
        return np.where(watched, _GIVEN_AWAY, 0.0)

    @property
    def _walks(self) -> Floats:
        """The cost of getting to each cell that the actor could stay in."""
        situation = self._situation
        costs = np.where(footholds(situation.board), self._ways.efforts, np.inf)
        taken = situation.hazards | {heading(friend) for friend in situation.friends}
        costs[[situation.grid.index(cell) for cell in taken]] = np.inf
        costs += _IN_VIEW * (self._tolls > 0)
        return costs

    def _go(self, cell: Cell, watching: Cell, reason: str) -> Advice | None:
        way = self._ways.path(cell) if math.isfinite(self._ways.effort(cell)) else []
        command = march(self._situation, way, self._tolls, watching) if way else None
        return Advice(command, reason) if command else None

    def _settle(self) -> Advice | None:
        """As low as it can get and still see the way in."""
        situation, here = self._situation, self._situation.actor.pose
        if not situation.view.facing or here.stance != "standing" or situation.room < math.inf:
            return None
        pin = waiting.watched_for(situation, self._enemy.cell)
        stances: tuple[Posture, ...] = ("prone", "kneeling")
        for stance in stances:
            clear = sight(situation.board, here.eye, pin, stance).clear
            if clear and (command := take_stance(situation, stance)):
                return Advice(command, "Gets down, to cover the way in")
        return None
