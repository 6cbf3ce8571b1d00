"""A figure's part in the side's plan. Once it is in the fight, it weighs its own orders."""

import math
from functools import cached_property

from game.ai import nerve
from game.ai.advice import Advice
from game.ai.errands import has_a_charge
from game.ai.plan.assault import Assault
from game.ai.plan.holding import Holding
from game.ai.plan.side_plan import MEETING, SidePlan, is_fit
from game.ai.rescue import places_of_need
from game.ai.standpoint import heading
from game.board.grid import Cell

_AT_THE_POST = 6  # An enemy so near an objective must be dealt with on the way to it.
_IN_TOUCH, _ABREAST = 4, 2  # In cells: how far a blade strays from its friends, and ahead of them.
_WORTH_A_SHOT = 0.03


class Squad:
    def __init__(self, plan: SidePlan) -> None:
        self._plan, self._situation = plan, plan.situation

    def order(self) -> Advice | None:
        """None leaves the figure to itself."""
        plan, situation = self._plan, self._situation
        if not self._applies or self._has_a_blade_to_meet or self._is_trading_shots:
            return None
        if plan.objectives.posts and not (self._must_fight_for_it or self._is_on_its_approaches):
            return None
        if any(nerve.rallying_places(situation)) or any(places_of_need(situation)):
            return None
        if not plan.suspects:
            return None
        match plan.intention:
            case "attack" | "pile in":
                return Assault(plan).order()
            case "receive":
                return Assault(plan).order() if situation.shoots(situation.actor) else None
            case "hold" | "lie in wait":
                return Holding(plan).hold()
            case "fall back":
                return Holding(plan).fall_back()

    @cached_property
    def is_charging(self) -> bool:
        """Whether it is a blade that has been sent in, and is not to turn aside for cover."""
        if not self._is_a_fit_blade:
            return False
        if self._plan.intention == "attack":
            supported = self._lead(self._situation.actor.pose.cell) <= _ABREAST
            return supported and not self._plan.enemy_is_coming
        return self._plan.intention == "pile in"

    def admits(self, end: Cell) -> bool:
        """Whether a blade may move there: not out ahead on its own, nor away from the rest."""
        plan, situation, here = self._plan, self._situation, self._situation.actor.pose.cell
        if not (self._is_a_fit_blade and situation.comrades) or plan.objectives.posts:
            return True
        if situation.patience < 1:
            return True
        if plan.gap(end) < plan.gap(here):
            alone = self._lead(end) > _ABREAST and plan.gap(end) > 1
            return not (alone and plan.intention in ("receive", "hold"))
        was, now = (
            min(situation.grid.steps(cell, heading(f)) for f in situation.comrades)
            for cell in (here, end)
        )
        return now <= max(was, _IN_TOUCH)

    @property
    def _applies(self) -> bool:
        situation = self._situation
        neutral = situation.view.side in situation.view.relations.neutral
        return situation.weights.planned and situation.placed and not (neutral or situation.is_lost)

    @cached_property
    def _is_a_fit_blade(self) -> bool:
        actor = self._situation.actor
        blade = self._applies and not self._situation.shoots(actor) and is_fit(actor)
        return blade and bool(self._plan.suspects)

    def _lead(self, cell: Cell) -> int:
        """How much nearer the enemy it is than the next of the side."""
        gaps = (self._plan.gap(heading(friend)) for friend in self._situation.comrades)
        return min(gaps, default=0) - self._plan.gap(cell)

    @property
    def _has_a_blade_to_meet(self) -> bool:
        """The enemy's, or its own."""
        situation, actor = self._situation, self._situation.actor
        for foe in (each for each in situation.foes if each.last_seen is None):
            if not (situation.shoots(foe) and situation.shoots(actor)):
                gap = situation.grid.steps(actor.pose.cell, foe.pose.cell)
                meeting = gap <= MEETING * situation.rush and not situation.shoots(foe)
                if gap <= situation.rush or (meeting and self._plan.enemy_is_coming):
                    return True
        return False

    @property
    def _is_trading_shots(self) -> bool:
        """One who has only just slipped out of sight is likely to show himself again."""
        situation, actor = self._situation, self._situation.actor
        if not (situation.shoots(actor) and situation.foes):
            return False
        openings = self._plan.position_value.openings(actor.pose)
        marks = (each.foe for each in openings if each.toll > _WORTH_A_SHOT and each.onset <= 1)
        if any((foe.last_seen or math.inf) > situation.now - situation.tempo for foe in marks):
            return True
        return situation.view.fog and actor.id in self._plan.fighting

    @property
    def _must_fight_for_it(self) -> bool:
        """Whether the enemy is at the actor's objective, and there is time to turn him out."""
        situation, posts = self._situation, self._plan.objectives.posts
        meters = [g.progress for g in situation.view.goals if g.kind != "nerve" and g.progress]
        pressing = any(meter.value > meter.maximum / 3 for meter in meters)
        if situation.can_wait or situation.time_left < 0.5 or pressing or has_a_charge(situation):
            return False
        here, grid = situation.actor.pose.cell, situation.grid
        if any(post.kind == "exit" or here in post.cells for post in posts):
            return False
        cells = [min(post.cells) for post in posts]
        guards = (each for each in self._plan.suspects if each.bite)
        return any(grid.steps(g.cell, cell) <= _AT_THE_POST for g in guards for cell in cells)

    @property
    def _is_on_its_approaches(self) -> bool:
        """Ground that has only to be denied is best kept from the ways in, until it is reached."""
        situation, here = self._situation, self._situation.actor.pose.cell
        if not (situation.can_wait and situation.shoots(situation.actor)):
            return False
        meters = (g.progress for g in situation.view.goals if g.cells)
        if not all(meter and not meter.value for meter in meters):
            return False
        posts = self._plan.objectives.posts
        return all(situation.grid.steps(here, min(post.cells)) <= _AT_THE_POST for post in posts)
