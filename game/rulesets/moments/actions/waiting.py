"""Staying put: waiting, guarding and working."""

from game.engine.components import Order
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, Input, NumberInput
from game.protocol.forecast import Forecast, Odds
from game.protocol.timeline import Bar, BarKind
from game.protocol.view import Pose
from game.rulesets.moments import blows, fighter, flurry
from game.rulesets.moments.components import Effort
from game.rulesets.moments.effects import mind
from game.rulesets.moments.movement import LOWER_TRACK
from game.rulesets.moments.numbers import NUMBERS
from game.tactics.waiting import WaitOrder, WorkOrder
from game.tactics.watching import ShootingGuard, open_fire


class Wait(WaitOrder):
    rule, hint = "moments.waiting", "Rest, and still defend."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "until ready" if _recovering(scene, actor) else "1 moment"

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        until_ready = min(NUMBERS.sequence, min(_recovering(scene, actor), default=1))
        return (NumberInput("moments", "Moments", 1, NUMBERS.sequence, until_ready, unit="moment"),)

    def ends(self, scene: Scene, actor: FigureId, command: Command, since: int) -> int:
        return since + command.number("moments")

    def timing(self, scene: Scene, actor: FigureId, end: int) -> Forecast:
        start = scene.tick + scene.get(actor, Effort).moved
        bars = (self._bar(actor, start, end),) if end > start else ()
        return Forecast(free_at=max(end, fighter.ready_at(scene, actor)), bars=bars)

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        if not state.get(actor, Effort).moved:
            state.spend(self._bar(actor, state.tick, state.tick + 1))

    def _bar(self, actor: FigureId, start: int, end: int) -> Bar:
        kind: BarKind = "guard" if self.intent == "guard" else "wait"
        return Bar(actor, kind, start, end, self.id, self.rule, LOWER_TRACK)


def _recovering(scene: Scene, actor: FigureId) -> list[int]:
    """The moments until its weapon is ready, and its mind, if they are not."""
    readies = fighter.ready_at(scene, actor), mind.ready_at(scene, actor)
    return [ready - scene.tick for ready in readies if ready > scene.tick]


class Guard(ShootingGuard, Wait, flurry.Striking):
    hint = "Stand fast, and meet the first enemy in reach with every action."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "up to a sequence"

    def shoots(self, scene: Scene, actor: FigureId) -> bool:
        return fighter.weapon(scene, actor).is_missile

    def first_shot(self, scene: Scene, actor: FigureId, there: Pose, pinned: bool) -> Odds:
        usual = blows.attack_check(scene, actor, actor, scene.pose(actor), there, helpless=False)
        return blows.as_enemy_appears(usual, pinned).odds

    def fire(self, state: BattleState, actor: FigureId, enemy: FigureId, pinned: bool) -> None:
        if fighter.ready_at(state, actor) <= state.tick:
            open_fire(state, actor, enemy, pinned)
            flurry.begin(state, actor, enemy, "full", "full", pinned)

    def ends(self, scene: Scene, actor: FigureId, command: Command, since: int) -> int:
        return since + NUMBERS.sequence

    def covers(self, scene: Scene, actor: FigureId, enemy: FigureId) -> bool:
        return blows.can_strike(scene, actor, scene.pose(actor), scene.pose(enemy))

    def strike(self, state: BattleState, actor: FigureId, command: Command) -> None:
        known = state.known_to(actor)
        if not fighter.weapon_wait(known, actor) and (target := self.quarry(known, actor)):
            flurry.begin(state, actor, target, "full", "full")

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        self.strike(state, actor, command)
        if state.find(actor, Order):
            super().act(state, actor, command)
            if not fighter.weapon_wait(state, actor):
                self.stand_ready(state, actor, command)


class Work(WorkOrder):
    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "1 a moment"

    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast:
        first = fighter.acts_at(scene, actor)
        end = first + self.left(scene, actor)
        summary, bars = f"{summary}, done in {scene.when(end - 1)}", (self._bar(actor, first, end),)
        return Forecast(summary=summary, done_at=end - 1, free_at=end, bars=bars)

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        self.perform(state, actor, command)
        state.put(actor, state.get(actor, Effort).after_action())
        state.spend(self._bar(actor, state.tick, state.tick + 1))
        if state.tick == state.get(actor, Order).since:
            self.say(state, actor, "sets to work")

    def _bar(self, actor: FigureId, start: int, end: int) -> Bar:
        return Bar(actor, "busy", start, end, self.id, self.rule, LOWER_TRACK)
