"""What the actions have in common."""

from game.engine.orders import Action
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId
from game.protocol.forecast import Forecast
from game.rulesets.action_points import figures
from game.tactics.base import InPlaceOrder

ONE_AP = "1 AP"


class Instant(Action):
    """An action that is over as soon as it is begun."""

    ap = 1

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.end_order(actor)
        figures.spend(state, actor, ap=self.ap)
        self.perform(state, actor, command)


def why_no_ap(scene: Scene, actor: FigureId) -> str | None:
    return None if figures.ap(scene, actor) else "No AP is left."


def price(scene: Scene, actor: FigureId) -> str:
    return f"1 of {figures.ap(scene, actor)} AP"


class OnePoint(Instant, InPlaceOrder):
    def cost(self, scene: Scene, actor: FigureId) -> str:
        return ONE_AP

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return why_no_ap(scene, actor)

    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast:
        return Forecast(summary=summary, cost=price(scene, actor), done_at=scene.tick)
