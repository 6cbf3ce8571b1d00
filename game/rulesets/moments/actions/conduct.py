"""An action that knows how to carry itself out, moment by moment."""

from abc import abstractmethod
from typing import cast

from game.engine.components import Order
from game.engine.orders import Action, action_for
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import Command, FigureId


class Conduct(Action):
    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        """Why the order is over before it is done: empty if there is nothing to say."""
        return None

    def expects(self, scene: Scene, actor: FigureId, command: Command, enemy: FigureId) -> bool:
        """Whether this enemy's coming or striking is what the order is about, and so no news."""
        return False

    def strike(self, table: Table, actor: FigureId, command: Command) -> None:
        """Before anyone moves, if the actor's weapon is ready and an enemy is in reach."""

    @abstractmethod
    def act(self, table: Table, actor: FigureId, command: Command) -> None:
        """The actor's part in this moment, unless it has struck."""

    def halted(self, table: Table, actor: FigureId, command: Command, halt: Halt) -> None:
        """When the movement that `act` began is over for this moment."""


def conduct_of(scene: Scene, order: Order) -> Conduct:
    return cast("Conduct", action_for(scene, order.command))
