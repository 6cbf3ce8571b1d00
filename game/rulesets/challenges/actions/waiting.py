"""Doing nothing, in the combat or outside it."""

from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, Option
from game.protocol.events import Note
from game.protocol.forecast import Forecast
from game.rulesets.challenges import character
from game.rulesets.challenges.actions.base import OnTheCount
from game.rulesets.challenges.declaration import JOIN
from game.rulesets.challenges.declaration import RULE as DECLARATION
from game.tactics.waiting import WaitOrder

_RULE = "challenges.turns"


class Wait(OnTheCount):
    """For this turn or, having stayed out, until there is news."""

    id, kind, for_outsiders = "wait", None, True

    def option(self, scene: Scene, actor: FigureId) -> Option | None:
        if character.is_in(scene, actor):
            hint = "Do nothing this turn. Defence is still free."
            return Option(
                self.id, "Pass", "wait", "timer_sand", WaitOrder.key, _RULE, "this turn", hint
            )
        return Option(
            self.id, "Watch", "wait", "eye", WaitOrder.key, DECLARATION, hint="Stay and look on."
        )

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        return self.timed(scene, actor, Forecast(summary="Do nothing"), "wait")

    def activity(self, scene: Scene, command: Command) -> str:
        return "Wait"

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        if character.is_in(state, actor):
            state.end_order(actor)
            state.tell(Note(actor, text=f"{state.name(actor)} lets the turn pass.", rule=_RULE))


class JoinLate(Wait):
    """Never allowed. It is on the bar so that a player who looks for it is told why."""

    id = JOIN

    def option(self, scene: Scene, actor: FigureId) -> Option | None:
        if character.is_in(scene, actor):
            return None
        why = f"{scene.name(actor)} stayed out at the Declaration, and nobody joins later."
        return Option(self.id, "Join", "other", "account_plus", "j", DECLARATION, disabled=why)
