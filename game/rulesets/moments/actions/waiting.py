"""Staying put: waiting, guarding and working."""

from game.engine import objectives
from game.engine.components import Order
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import Command, FigureId, NumberInput, Option
from game.protocol.events import Note
from game.protocol.forecast import Forecast
from game.protocol.timeline import Bar, BarKind
from game.rulesets.moments import blows, fighter, flurry
from game.rulesets.moments.actions.conduct import Conduct
from game.rulesets.moments.components import Effort
from game.rulesets.moments.effects import mind
from game.rulesets.moments.movement import LOWER_TRACK
from game.rulesets.moments.numbers import NUMBERS


class Wait(Conduct):
    id = "wait"
    kind: BarKind = "wait"
    rule = "moments.waiting"

    def length(self, command: Command) -> int:
        return command.number("moments")

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        readies = fighter.ready_at(scene, actor), mind.ready_at(scene, actor)
        waits = [ready - scene.tick for ready in readies if ready > scene.tick]
        until_ready = min(NUMBERS.sequence, min(waits, default=1))
        inputs = (NumberInput("moments", "Moments", 1, NUMBERS.sequence, until_ready),)
        cost, hint = "until ready" if waits else "1 moment", "Rest, and still defend."
        return Option(self.id, "Wait", "wait", "timer_sand", "w", self.rule, cost, hint, inputs)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        return self._until(scene, actor, scene.tick + self.length(command))

    def remainder(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        return self._until(scene, actor, scene.get(actor, Order).since + self.length(command))

    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        return "" if scene.tick >= order.since + self.length(order.command) else None

    def act(self, table: Table, actor: FigureId, command: Command) -> None:
        if not table.get(actor, Effort).moved:
            table.spend(self._bar(actor, table.tick, table.tick + 1))

    def _until(self, scene: Scene, actor: FigureId, end: int) -> Forecast:
        start = scene.tick + scene.get(actor, Effort).moved
        return Forecast(
            summary=f"{self.id.capitalize()} until {scene.when(end)}",
            done_at=end - 1,
            free_at=max(end, fighter.ready_at(scene, actor)),
            pose=scene.pose(actor),
            bars=(self._bar(actor, start, end),) if end > start else (),
        )

    def _bar(self, actor: FigureId, start: int, end: int) -> Bar:
        return Bar(actor, self.kind, start, end, self.id, self.rule, LOWER_TRACK)


class Guard(Wait):
    id = "guard"
    kind: BarKind = "guard"

    def length(self, command: Command) -> int:
        return NUMBERS.sequence

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        hint = "Stand fast, and meet the first enemy in reach with every action."
        cost, icon = "up to a sequence", "shield_sword"
        return Option(self.id, "Guard", "guard", icon, "g", self.rule, cost, hint)

    def expects(self, scene: Scene, actor: FigureId, command: Command, enemy: FigureId) -> bool:
        return blows.can_strike(scene, actor, scene.pose(actor), scene.pose(enemy))

    def strike(self, table: Table, actor: FigureId, command: Command) -> None:
        known = table.known_to(actor)
        targets = blows.in_reach(known, actor)
        if targets and not fighter.weapon_wait(known, actor):
            at = known.pose(actor)

            def worth(enemy: FigureId) -> tuple[bool, float]:
                odds = known.rules.combat.prospect(known, actor, enemy, at, known.pose(enemy))
                return known.is_up(enemy), odds.harm + odds.down

            flurry.begin(table, actor, max(targets, key=worth), "full", "full")

    def act(self, table: Table, actor: FigureId, command: Command) -> None:
        self.strike(table, actor, command)
        if table.find(actor, Order):
            super().act(table, actor, command)


class Work(Conduct):
    id = "work"
    rule = "board.objectives"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if not objectives.tasks_of(scene, actor):
            return None
        why = None if objectives.task_at(scene, actor) is not None else "The task is not here."
        hint, cost = "Work on the task until it is done.", "1 a moment"
        return Option(self.id, "Work", "work", "wrench", "o", self.rule, cost, hint, disabled=why)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        task = objectives.task_at(scene, actor)
        if task is None:
            return Forecast(refusal="The task is not here.")
        done = objectives.progress(scene, task, scene.side_of(actor))
        first = fighter.acts_at(scene, actor)
        end = first + scene.setup.objectives[task].count - done
        summary = f"Working alone, done in {scene.when(end - 1)}"
        bars = (Bar(actor, "busy", first, end, self.id, self.rule, LOWER_TRACK),)
        return Forecast(summary=summary, done_at=end - 1, free_at=end, bars=bars)

    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        return "The task is not here." if objectives.task_at(scene, actor) is None else None

    def act(self, table: Table, actor: FigureId, command: Command) -> None:
        task = objectives.task_at(table, actor)
        assert task is not None
        objectives.advance(table, task, table.side_of(actor))
        table.put(actor, table.get(actor, Effort).after_action())
        table.spend(Bar(actor, "busy", table.tick, table.tick + 1, self.id, self.rule, LOWER_TRACK))
        if table.tick == table.get(actor, Order).since:
            table.tell(
                Note(actor, text=f"{table.name(actor)} sets to work.", rule=self.rule), actor
            )
