"""The small paid steps that every order is made of. Previews and the battle walk the same list."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.board.arcs import in_arc
from game.board.board import Board
from game.board.grid import Cell, Grid
from game.board.sight import Posture
from game.engine.readiness import was_outside
from game.protocol.timeline import Bar, BarKind
from game.protocol.view import Pose
from game.rulesets.impulses import cover
from game.rulesets.impulses.accuracy import Shot
from game.rulesets.impulses.components import CYCLE, RELOAD, Bearing
from game.rulesets.impulses.numbers import COSTS, MOVE, VIEW
from game.rulesets.impulses.soldier import AimChange, Budget, Soldier
from game.tactics.leaning import lean_phrase

# "shift" changes only the pose and bearing. A "deed" is its order's own affair, and ends it.
Kind = Literal["shift", "cycle", "reload", "shoot", "walk", "deed", "idle", "find"]

_BARS: dict[Kind, BarKind] = {
    "cycle": "recovery",
    "reload": "recovery",
    "shoot": "prepare",
    "walk": "move",
}


class Task(Struct, frozen=True, gc=False):
    kind: Kind
    cost: float  # What is still to pay.
    label: str
    rule: str
    text: str = ""  # For the log, to follow the soldier's name.
    subject: str = ""
    pose: Pose | None = None
    bearing: Bearing | None = None
    shot: Shot | None = None

    @property
    def key(self) -> str:
        """Effort carries over only between tasks with the same key."""
        return f"{self.label} {self.subject}".strip()

    def bar(self, figure: int, start: float, end: float) -> Bar:
        return Bar(figure, _BARS.get(self.kind, "busy"), start, end, self.label, self.rule)


class TaskList:
    """A list of tasks as it is built up, and the soldier as those so far would leave them."""

    def __init__(self, board: Board, soldier: Soldier) -> None:
        self.board, self.start, self.me = board, soldier, soldier
        self.tasks: list[Task] = []
        self.cost: float = 0
        self._budget: Budget | None = None

    @property
    def budget(self) -> Budget:
        self._budget = self._budget or Budget(self.start, _aim_changes(self.tasks))
        return self._budget

    def paid(self, task: Task) -> float:
        """What has gone into a task already, if it is the very next thing to do."""
        effort = self.start.effort
        return effort.paid if effort.paid and not self.tasks and effort.task == task.key else 0

    def add(self, task: Task) -> "TaskList":
        if paid := self.paid(task):
            task = replace(task, cost=max(0, task.cost - paid))
        self.tasks.append(task)
        self.cost += task.cost
        if task.bearing:
            self._budget = None
        if task.pose or task.bearing:
            me = self.me
            self.me = replace(me, pose=task.pose or me.pose, bearing=task.bearing or me.bearing)
        return self

    def reprice_last(self, cost: float) -> None:
        self.tasks[-1] = replace(self.tasks[-1], cost=cost)
        self.cost = sum(task.cost for task in self.tasks)
        self._budget = None

    def _shift(
        self, cost: float, label: str, rule: str, text: str, pose: Pose | None = None, **held: bool
    ) -> "TaskList":
        bearing = replace(self.me.bearing, **held)
        return self.add(Task("shift", cost, label, f"impulses.{rule}", text, "", pose, bearing))

    def take_stance(self, stance: Posture) -> "TaskList":
        pose = self.me.pose
        if pose.stance == stance:
            return self
        label, text = _STANCE_WORDS[stance]
        cost, pose = MOVE.change[pose.stance][stance], replace(pose, stance=stance)
        pose = replace(pose, lean=None) if stance == "prone" else pose
        return self._shift(cost, label, "stance", text, pose, braced=False, head_down=False)

    def turn_to(self, facing: int) -> "TaskList":
        grid, pose = self.board.grid, self.me.pose
        if pose.facing == facing:
            return self
        cost = turn_cost(grid, grid.turn(pose.facing, facing), self.me.bearing.aiming)
        if self.me.readiness and pose.stance == "prone":
            cost *= MOVE.prone_turn
        text, pose = f"turns to the {grid.compass(facing)}", replace(pose, facing=facing)
        return self._shift(cost, "turn", "turning", text, pose, braced=False)

    def swing_to(self, facing: int) -> "TaskList":
        """Turn, lowering the weapon if it is quicker to raise it again afterwards."""
        grid = self.board.grid
        steps = grid.turn(self.me.pose.facing, facing)
        if turn_cost(grid, steps, True) > turn_cost(grid, steps, False) + COSTS.aiming_stance:
            self.lower()
        return self.turn_to(facing)

    def bring_to_bear(self, cell: Cell) -> "TaskList":
        grid, pose = self.board.grid, self.me.pose
        if in_arc(grid, pose.eye, pose.facing, cell, VIEW.fire):
            return self
        return self.swing_to(grid.facing_towards(pose.eye, cell))

    def find(self, cell: Cell) -> "TaskList":
        """Pick out an enemy there, if that is where an attack came from unseen."""
        me = self.me
        if me.surprise is None or not was_outside(self.board.grid, me.surprise, me.pose.eye, cell):
            return self
        return self.add(Task("find", COSTS.find, "find", "impulses.finding", "finds the attacker"))

    def lean(self, pose: Pose) -> "TaskList":
        self.swing_to(pose.facing)
        bearing = replace(self.me.bearing, braced=False, head_down=False)
        text = lean_phrase(pose)
        return self.add(Task("shift", COSTS.lean, "lean", "board.leaning", text, "", pose, bearing))

    def shoulder(self) -> "TaskList":
        if self.me.bearing.aiming:
            return self
        text = "takes the aiming stance"
        return self._shift(COSTS.aiming_stance, "shoulder", "aiming_stance", text, aiming=True)

    def lower(self) -> "TaskList":
        if not self.me.bearing.aiming:
            return self
        text = "leaves the aiming stance"
        return self._shift(0, "lower", "aiming_stance", text, aiming=False, braced=False)

    def brace(self) -> "TaskList":
        if self.me.bearing.braced or not cover.has_rest(self.board, self.me.pose):
            return self
        return self._shift(COSTS.brace, "brace", "brace", "braces the weapon", braced=True)

    def look_over(self) -> "TaskList":
        if not self.me.bearing.head_down:
            return self
        text = "looks over the cover"
        return self._shift(COSTS.look_over, "look", "over_cover", text, head_down=False)

    def duck_back(self) -> "TaskList":
        if self.me.bearing.head_down:
            return self
        self.take_stance("kneeling")
        text = "ducks back behind the cover"
        return self._shift(
            COSTS.duck_back, "duck back", "over_cover", text, head_down=True, braced=False
        )

    def reload(self) -> "TaskList":
        me = self.me
        assert me.gun is not None
        cost, text = me.recovery.left(RELOAD) or me.gun.reload, f"reloads the {me.gun.name}"
        return self.add(Task("reload", cost, "reload", "impulses.reload", text))

    def make_ready(self) -> "TaskList":
        """Whatever the weapon needs before it can fire again."""
        me = self.me
        if me.gun and (me.recovery.left(RELOAD) or (not me.rounds and me.spare_rounds)):
            return self.reload()
        if me.gun and (cost := me.recovery.left(CYCLE)):
            text = f"works the {me.gun.fire}"
            return self.add(Task("cycle", cost, me.gun.fire, "impulses.cycle", text))
        return self


_STANCE_WORDS: dict[Posture, tuple[str, str]] = {
    "standing": ("stand", "stands up"),
    "kneeling": ("kneel", "kneels"),
    "prone": ("lie down", "lies down"),
}


def turn_cost(grid: Grid, steps: int, aiming: bool) -> int:
    price = MOVE.aiming_turn if aiming else MOVE.turn
    return price.cost * math.ceil(steps * 360 / grid.facings / price.degrees)


def _aim_changes(tasks: Iterable[Task]) -> Iterator[AimChange]:
    spent = 0.0
    for task in tasks:
        if task.kind == "walk":
            yield AimChange.setting_off(spent)
        elif task.bearing:
            yield AimChange(spent + task.cost, task.bearing.aiming)
        spent += task.cost


def bars_of(soldier: Soldier, tasks: Sequence[Task]) -> Iterator[Bar]:
    budget, paid = Budget(soldier, _aim_changes(tasks)), 0.0
    for task in tasks:
        start, end = budget.time(paid), budget.time(paid + task.cost)
        if task.cost:
            yield task.bar(soldier.id, start, end)
        paid += task.cost
        if task.shot:
            tick = budget.tick(paid)
            yield Bar(soldier.id, "attack", tick, tick + 1, "", "impulses.aim", track=1)


def itemised(tasks: Sequence[Task]) -> str:
    """Such as "shoulder 2 + aim 4"."""
    return " + ".join(f"{task.label} {task.cost:g}" for task in tasks if task.cost)
