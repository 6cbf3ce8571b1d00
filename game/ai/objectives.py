"""What a scenario's objectives add to being somewhere."""

import math
from functools import cached_property

from msgspec import Struct

from game.ai import errands
from game.ai.advice import Candidate
from game.ai.commands import options_for
from game.ai.position_value import PositionValue
from game.ai.situation import Situation
from game.ai.standpoint import heading
from game.board.grid import Cell
from game.protocol.decision import Command
from game.protocol.view import FigureView, Goal, View

# An objective is worth half as much when it is this many exchanges of blows away.
_FAR = 5
# Against an objective that only the actor can see to.
_SECOND_HAND = 0.35
_DISPUTED = 0.1  # Ground counts for nothing until the enemy has been put off it.
_AT_WORK = 3.0
_GETTING_OUT = 2.0
_CHIEF_ERRAND = 3.0
_NEARLY_DONE, _LATE = 0.75, 0.3  # Shares of a task that is done, and of the time that is left.


class Post(Struct, frozen=True):
    cells: frozenset[Cell]
    weight: float
    reason: str
    kind: str


class ObjectiveValue:
    def __init__(self, position_value: PositionValue) -> None:
        self._position_value, self._situation = position_value, position_value.situation

    @cached_property
    def posts(self) -> list[Post]:
        view = self._situation.view
        # An ally's objective counts only the ally's figures, so it is left to them.
        goals = (
            goal
            for goal in view.goals
            if (goal.cells or goal.named) and self._situation.placed
            if goal.status == "open" and not _comes_last(view, goal)
            if goal.side is None
            or goal.side == view.side
            or view.hostile(goal.side, view.side)
            or (goal.progress is None and view.is_ours(goal))
        )
        ours_first = sorted(goals, key=lambda goal: not view.is_ours(goal))
        return [post for goal in ours_first if (post := self._post(goal))]

    def at(self, cell: Cell, ticks: float) -> float:
        """For being in a cell after so long."""
        if not self.posts:
            return 0.0
        weights = (post.weight for post in self.posts if cell in post.cells)
        return self.errand(max(weights, default=0.0), ticks)

    def at_work(self) -> float:
        """For working on a task here and now."""
        weights = (post.weight for post in self.posts if post.kind == "task")
        return self.errand(_AT_WORK * max(weights, default=self._situation.weights.duty), 0)

    @property
    def task_can_wait(self) -> bool:
        """Whether there is one at hand with much still to do, and time to come back to it."""
        situation = self._situation
        tasks = (g for g in situation.view.goals if g.kind == "task" and g.cells)
        meters = [
            g.progress for g in tasks if g.progress and g.side in (None, situation.actor.side)
        ]
        far_from_done = all(meter.value < _NEARLY_DONE * meter.maximum for meter in meters)
        return bool(meters) and far_from_done and situation.placed and situation.time_left > _LATE

    def errand(self, weight: float, ticks: float) -> float:
        """It fades more slowly than a blow does, so that distant ground still draws."""
        if not weight:
            return 0.0
        return weight * self._position_value.stake / (1 + ticks / (_FAR * self._situation.tempo))

    @property
    def lasts(self) -> float | None:
        """The ticks for which the posts can be relied on, where they move with somebody."""
        view = self._situation.view
        moving = any(g.kind == "exit" and g.named and view.is_ours(g) for g in view.goals)
        return self._situation.tempo / 2 if moving else None

    def leaves(self, cell: Cell) -> bool:
        return cell in self._exits

    @cached_property
    def _exits(self) -> set[Cell]:
        return {cell for post in self.posts if post.kind == "exit" for cell in post.cells}

    def _post(self, goal: Goal) -> Post | None:
        situation, cells = self._situation, frozenset(goal.cells)
        if goal.progress is None:
            if (job := errands.errand(situation, goal)) is None or not job.cells:
                return None
            weight = situation.weights.duty * (_CHIEF_ERRAND if job.chief else _SECOND_HAND)
            return Post(job.cells, weight, job.reason, "exit" if job.leaves else "hold")
        done, needed = goal.progress.value, goal.progress.maximum
        weight = situation.weights.duty * (1 + 2 * done / needed)
        here = situation.actor.pose.cell in cells
        manned = any(
            friend.pose.cell in cells or (heading(friend) in cells and not here)
            for friend in situation.friends
            if not here or friend.id < situation.actor.id
        )
        own = goal.side in (None, situation.actor.side)
        if goal.kind == "hold":
            verbs = ("Holds", "Disputes") if here else ("Makes for", "Goes to dispute")
            reason = f"{verbs[not own]} the objective"
            share = _SECOND_HAND if manned else 1
            if goal.side == situation.actor.side and self._has_an_enemy_on(cells):
                share = _DISPUTED
            return Post(cells, weight * share, reason, "hold")
        if not own:
            if not here and self._stands_in_the_way(cells):
                return None
            return Post(cells, weight * _SECOND_HAND, "Bars the enemy's objective", "hold")
        if goal.kind == "task":
            return Post(cells, weight, "Makes for the task", "task")
        figures = situation.view.figures
        able = sum(f.side == situation.actor.side and f.state == "up" for f in figures)
        if done + able < needed:
            return None
        return Post(cells, weight * _GETTING_OUT, "Makes for the way out", "exit")

    def _has_an_enemy_on(self, cells: frozenset[Cell]) -> bool:
        seen = (each for each in self._situation.enemies if each.last_seen is None)
        return any(each.state == "up" and each.pose.cell in cells for each in seen)

    def _stands_in_the_way(self, cells: frozenset[Cell]) -> bool:
        """Whether every enemy has yet to get past the actor, who can then fight from here."""
        situation, goal = self._situation, min(cells)

        def lead(cell: Cell, seen: int | None) -> float:
            # A moment out of sight is no reason to jump up and run.
            unwatched = 0 if seen is None else max(0, situation.now - seen - situation.tempo)
            theirs = situation.grid.steps(cell, goal) - unwatched * situation.pace
            return theirs - situation.grid.steps(situation.actor.pose.cell, goal)

        leads = [lead(e.pose.cell, e.last_seen) for e in situation.enemies if e.state == "up"]
        if not situation.enemies:
            leads = [lead(cell, 0) for zone in situation.enemy_starts for cell in zone]
        return min(leads, default=0) > 0


def _comes_last(view: View, goal: Goal) -> bool:
    """A side does not leave while the rest of a group is still to be done."""
    rest = (g for g in view.goals if g.group == goal.group and view.is_ours(g) and g is not goal)
    leaving = goal.kind == "exit" and goal.group and view.is_ours(goal) and not goal.named
    undone = (
        g.status == "open" and g.kind != "protect" and (g.named or g.kind != "exit") for g in rest
    )
    return bool(leaving) and any(undone)


def escape(situation: Situation) -> Candidate | None:
    """Whether a side runs or fights, where getting away wins and there are no places to weigh.

    Those who go leave the rest outnumbered, so it is one choice for all. Every figure comes to the
    same answer from the same view.
    """
    if situation.placed or not _side_runs(situation):
        return None
    for option in options_for(situation.decision, "escape"):
        if situation.forecast(Command(option.id)).gain > 0:
            return Candidate(Command(option.id), 0, f"{option.label}, as the whole side is running")
    return None


def _side_runs(situation: Situation) -> bool:
    side, view = situation.actor.side, situation.view
    if any(g.figure == situation.actor.id and g.cells and view.is_ours(g) for g in view.goals):
        return True
    meters = (g.progress for g in view.goals if g.kind == "exit" and g.side in (None, side))
    wanted = min((meter.maximum - meter.value for meter in meters if meter), default=None)
    own = [f for f in view.figures if f.side == side and f.state == "up"]
    if wanted is None or len(own) < wanted:
        return False
    if any(f.side == side and f.state == "gone" for f in view.figures):
        return True
    theirs = [enemy for enemy in situation.enemies if enemy.state == "up"]
    ours = _might(situation, own, theirs)
    return ours < situation.weights.resolve * _might(situation, theirs, own)


def _might(situation: Situation, side: list[FigureView], enemies: list[FigureView]) -> float:
    """The harm that a side does in a tick times the harm that it can take: Lanchester's measure."""
    marks = enemies[: situation.weights.foes]
    blows = [situation.face_to_face(each, mark) for each in side for mark in marks]
    rate = math.fsum(blow.harm / blow.period for blow in blows) / max(1, len(marks))
    return rate * math.fsum(figure.look.health for figure in side)
