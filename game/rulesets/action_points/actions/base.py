"""What the actions have in common."""

from abc import abstractmethod

from game.engine.orders import Action
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import Command, FigureId
from game.rulesets.action_points import figures

ONE_AP = "1 AP"


class TurnAction(Action):
    @abstractmethod
    def act(self, table: Table, actor: FigureId, command: Command) -> None:
        """The next piece of the order. It is called again until the order or the turn ends."""


class Instant(TurnAction):
    """An action that is over as soon as it is begun."""

    ap = 1

    def act(self, table: Table, actor: FigureId, command: Command) -> None:
        table.end_order(actor)
        figures.spend(table, actor, ap=self.ap)
        self.perform(table, actor, command)

    @abstractmethod
    def perform(self, table: Table, actor: FigureId, command: Command) -> None: ...


def why_no_ap(scene: Scene, actor: FigureId) -> str | None:
    return None if figures.ap(scene, actor) else "No AP is left."


def price(scene: Scene, actor: FigureId) -> str:
    return f"1 of {figures.ap(scene, actor)} AP"
