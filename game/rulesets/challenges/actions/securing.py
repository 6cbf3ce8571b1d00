"""Freeing a hostage, taking a prisoner or picking up a thing, as a physical action."""

from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, Option
from game.protocol.forecast import Forecast
from game.rulesets.challenges.actions.base import OnTheCount
from game.tactics.securing import SecureOrder


class _Deeds(SecureOrder):
    def cost(self, scene: Scene, actor: FigureId) -> str:
        return ""


class Secure(OnTheCount):
    id, kind, _deeds = SecureOrder.id, "physical", _Deeds()

    def option(self, scene: Scene, actor: FigureId) -> Option | None:
        return self._deeds.offer(scene, actor)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        told = self._deeds.forecast(scene, actor, command)
        return told if told.refusal else self.timed(scene, actor, told, "busy")

    def lapsed(self, scene: Scene, actor: FigureId, command: Command) -> str | None:
        return self._deeds.forecast(scene, actor, command).refusal

    def activity(self, scene: Scene, command: Command) -> str:
        return self._deeds.label

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.end_order(actor)
        self._deeds.perform(state, actor, command)
