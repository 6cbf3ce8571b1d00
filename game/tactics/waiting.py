"""Staying put: waiting, standing guard, and working on an objective."""

from msgspec.structs import replace

from game.engine import objectives
from game.engine.components import Order
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, Intent
from game.protocol.forecast import Forecast
from game.tactics.base import CommonOrder, InPlaceOrder


class WaitOrder(CommonOrder):
    id, label, icon, key = "wait", "Wait", "timer_sand", "w"
    intent: Intent = "wait"
    doing = "Waiting"

    def ends(self, scene: Scene, actor: FigureId, command: Command, since: int) -> int:
        """The tick in which a wait that began then is over."""
        return since + 1

    def timing(self, scene: Scene, actor: FigureId, end: int) -> Forecast:
        """What the ruleset's clock adds to the forecast: `free_at`, and `bars`."""
        return Forecast(free_at=end)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        return self._until(scene, actor, self.ends(scene, actor, command, scene.tick))

    def remainder(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        since = scene.get(actor, Order).since
        return self._until(scene, actor, self.ends(scene, actor, command, since))

    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        return "" if scene.tick >= self.ends(scene, actor, order.command, order.since) else None

    def _until(self, scene: Scene, actor: FigureId, end: int) -> Forecast:
        summary, timed = f"{self.label} until {scene.when(end)}", self.timing(scene, actor, end)
        return replace(timed, summary=summary, done_at=end - 1, pose=scene.pose(actor))


class GuardOrder(WaitOrder):
    """A wait that attacks whoever comes."""

    id, label, intent, icon, key = "guard", "Guard", "guard", "shield_sword", "g"
    doing, hint = "On guard", "Stand, and attack the first enemy who can be attacked from here."

    def covers(self, scene: Scene, actor: FigureId, enemy: FigureId) -> bool:
        """Whether the enemy could be attacked without moving or turning."""
        at, there = scene.pose(actor), scene.pose(enemy)
        return scene.rules.combat.prospect(scene, actor, enemy, at, there).chance > 0

    def appeal(self, scene: Scene, actor: FigureId, enemy: FigureId) -> tuple[float, float]:
        """Of several enemies, the one with the most is attacked."""
        odds = scene.rules.combat.prospect(
            scene, actor, enemy, scene.pose(actor), scene.pose(enemy)
        )
        return scene.is_up(enemy), odds.harm + odds.down

    def quarry(self, scene: Scene, actor: FigureId) -> FigureId | None:
        covered = (enemy for enemy in scene.enemies(actor) if self.covers(scene, actor, enemy))
        return max(covered, key=lambda enemy: self.appeal(scene, actor, enemy), default=None)

    def expects(self, scene: Scene, actor: FigureId, command: Command, enemy: FigureId) -> bool:
        return self.covers(scene, actor, enemy)


class WorkOrder(InPlaceOrder):
    """Each `perform` is one unit of the task."""

    id, label, intent, icon, key = "work", "Work", "work", "wrench", "o"
    rule, doing, hint = "board.objectives", "Working", "Work on the task until it is done."

    def left(self, scene: Scene, actor: FigureId) -> int:
        """The units still to do."""
        task = self.task(scene, actor)
        done = objectives.progress(scene, task, scene.side_of(actor))
        return scene.objectives[task].count - done

    def task(self, scene: Scene, actor: FigureId) -> int:
        task = objectives.task_at(scene, actor)
        assert task is not None
        return task

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return bool(objectives.tasks_of(scene, actor))

    def impossible(self, scene: Scene, actor: FigureId) -> str | None:
        return "The task is not here." if objectives.task_at(scene, actor) is None else None

    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        return self.impossible(scene, actor)

    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str:
        return "Working alone"

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        why = self.impossible(scene, actor)
        return Forecast(refusal=why) if why else super().forecast(scene, actor, command)

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        objectives.advance(state, self.task(state, actor), state.side_of(actor))
