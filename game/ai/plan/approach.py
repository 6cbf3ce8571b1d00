"""Who goes at the enemy by which way. Each team keeps off the way in of those before it."""

import math
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai import memory
from game.ai.ground import EffortMap, Floats, footholds, vantages, wing
from game.ai.plan.exposure import exposure, shunned
from game.ai.plan.suspects import Suspect
from game.ai.scouting import with_doors_shut
from game.ai.situation import Situation
from game.ai.standpoint import heading
from game.board.field import steps_from
from game.board.grid import Cell
from game.board.levels import level_array
from game.board.rays import Mask
from game.protocol.view import FigureView

_TEAM, _MOST_TEAMS = 2, 3
_GOOD_RANGE, _TOO_NEAR = 7, 3
# In steps: for each cell beyond a good range, the best of cover, and a level up.
_FAR_OFF, _COVER, _HIGHER = 0.5, 6, 1.5
_BUNCHED = 6  # In steps, for a friend in the next cell.
_UNDER_WAY = 4  # In favour of the place that a figure has set off for.
_STAYING = 2  # A firing place counts for as many cells of the way to it.
_WHIM = 0.9  # The most that a step costs on the wing which this plan leaves alone.
_ABREAST, _ASTRAY = 2, 1.0  # The cells to either side of its leader's way, and a step beyond them.
_NOTICED = 0.002


class WayIn(NamedTuple):
    """One figure's way, up to the place that it will fight from."""

    way: Sequence[Cell]
    hidden: int  # How many of its cells lead up to the last that is out of danger.
    target: Suspect

    @property
    def is_poised(self) -> bool:
        return not self.hidden


class Approaches:
    def __init__(self, situation: Situation, suspects: Sequence[Suspect], dice: Random) -> None:
        self._situation, self._suspects = situation, suspects
        self._wing = dice.choice((-1, 1)) * dice.uniform(_WHIM / 3, _WHIM)
        self._found: dict[int, WayIn | None] = {}

    @cached_property
    def teams(self) -> list[list[FigureView]]:
        """Those with the longest reach and the most rounds come first, to fix the enemy."""
        situation = self._situation

        def weight_of_fire(figure: FigureView) -> tuple[int, float, int]:
            rounds = (meter.maximum for meter in figure.look.meters if meter.ammunition)
            return -situation.reach(figure), -max(rounds, default=0), figure.id

        own = sorted((situation.actor, *situation.comrades), key=weight_of_fire)
        guns = [each for each in own if situation.shoots(each)]
        blades = [each for each in own if not situation.shoots(each)]
        size = max(1 if len(guns) == 2 else _TEAM, math.ceil(len(guns) / _MOST_TEAMS))
        size = size if situation.weights.flanking else max(1, len(guns))
        return [guns[n : n + size] for n in range(0, len(guns), size)] + [blades] * bool(blades)

    def team_of(self, figure: FigureView) -> int:
        return next(n for n, team in enumerate(self.teams) if any(f is figure for f in team))

    def of(self, figure: FigureView) -> WayIn | None:
        if figure.id not in self._found:
            self._found[figure.id] = self._approach(figure)
        return self._found[figure.id]

    @cached_property
    def exposure(self) -> Floats:
        situation = self._situation
        return exposure(situation.board, tuple(self._suspects), situation.view.facing)

    @cached_property
    def tolls(self) -> Floats:
        """For every figure's way: being seen, passing the fallen, and taking the other wing."""
        situation, grid = self._situation, self._situation.grid
        tolls = situation.weights.stealth * self.exposure
        tolls += shunned(grid, memory.graves(situation.view, situation.seat.log))
        tolls[[grid.index(cell) for cell in situation.hazards]] += 20
        if self._suspects[0].seen:
            return tolls
        other_wing = wing(grid, situation.home, self._suspects[0].cell, self._wing)
        return tolls + abs(self._wing) * other_wing

    @cached_property
    def _in_danger(self) -> Mask:
        """In a gun's sight, or near enough for a blade to fall on."""
        situation, hot = self._situation, self.exposure > _NOTICED
        for blade in (each for each in self._suspects if not each.bite):
            hot |= steps_from(situation.grid, blade.cell) <= situation.rush
        return hot

    def _approach(self, figure: FigureView) -> WayIn | None:
        situation, grid, team = self._situation, self._situation.grid, self.team_of(figure)
        shoots, tolls = situation.shoots(figure), self.tolls
        if shoots and team:
            tolls = tolls + shunned(grid, [*filter(None, map(self._way_in, self.teams[:team]))])
        in_the_way = situation.occupied if figure is situation.actor else frozenset()
        way_tolls = tolls + self._astray(figure, self.teams[team][0])
        ways = EffortMap(situation.board, figure.pose.cell, in_the_way, way_tolls)
        costs = ways.efforts + np.where(footholds(situation.board), 0, np.inf)
        for other in (situation.actor, *situation.friends):
            if other is not figure:
                costs[grid.index(heading(other))] = np.inf
        if shoots:
            lingering = _STAYING + situation.weights.flanking * (team > 0 or len(self.teams) == 1)
            costs += tolls + self.bunching(figure)
            costs += lingering * situation.weights.stealth * self.exposure
        costs[grid.index(heading(figure))] -= _UNDER_WAY * bool(figure.route)
        ends = (self._end(figure, suspect, costs) for suspect in self._suspects)
        cost, cell, target = min(ends, key=lambda end: end[0])
        if not math.isfinite(cost):
            return None
        way = ways.path(cell)
        halts = footholds(situation.board) & ~self._in_danger
        safe = [n for n, each in enumerate(way, 1) if halts[grid.index(each)]]
        return WayIn(way, max(safe, default=0), target)

    def bunching(self, figure: FigureView) -> Floats:
        """The toll for stopping where one burst or grenade would catch an earlier friend too."""
        situation, grid = self._situation, self._situation.grid
        tolls, apart = np.zeros(len(self.exposure)), max(1, situation.weights.spacing)
        for other in (situation.actor, *situation.comrades) if figure.look.sweeps else ():
            if other.id < figure.id:
                tolls += _BUNCHED * (1 - (steps_from(grid, heading(other)) - 1) / apart).clip(0, 1)
        return tolls

    def _astray(self, figure: FigureView, leader: FigureView) -> Floats | float:
        """A team keeps to one way."""
        if figure is leader or (led := self.of(leader)) is None:
            return 0.0
        grid, cells = self._situation.grid, [leader.pose.cell, *led.way[1::2]]
        aside = np.min([steps_from(grid, cell) for cell in cells], axis=0)
        return np.where(aside > _ABREAST, _ASTRAY, 0.0)

    def _end(
        self, figure: FigureView, suspect: Suspect, costs: Floats
    ) -> tuple[float, Cell, Suspect]:
        """The best cell to attack one suspect from, with its cost."""
        situation, board = self._situation, self._situation.board
        # What is out of sight is searched for as `SearchHistory` will count it.
        board = board if suspect.seen else with_doors_shut(board.clear_air)
        cells, away, shelter = vantages(
            board, suspect.cell, suspect.stance, situation.reach(figure)
        )
        if not cells.size:
            return math.inf, suspect.cell, suspect
        costs = costs[cells] + _COVER * (1 - suspect.chance)
        if situation.shoots(figure):
            costs += _FAR_OFF * (away - _GOOD_RANGE).clip(min=0) + (_TOO_NEAR - away).clip(min=0)
            costs -= _COVER * shelter * bool(suspect.bite)
            if board.levels:
                costs -= _HIGHER * (level_array(board)[cells] - board.level(suspect.cell)).clip(
                    -2, 3
                )
        best = int(costs.argmin())
        return float(costs[best]), board.grid.cell_at(int(cells[best])), suspect

    def _way_in(self, team: Sequence[FigureView]) -> Cell | None:
        """Where a team's first figure will show itself."""
        if (approach := self.of(team[0])) is None:
            return None
        return [team[0].pose.cell, *approach.way[: approach.hidden + 1]][-1]
