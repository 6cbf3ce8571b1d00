"""An order that carries itself out over a figure's open beats."""

from abc import abstractmethod
from typing import cast

from msgspec.structs import replace

from game.engine.components import Order, Turn
from game.engine.orders import Action, action_for
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import Command, FigureId
from game.rulesets.beats import fighter
from game.rulesets.beats.components import Effort

# The phase of a turn in which a figure follows its order, or is asked for one.
FOLLOW = "follow"


class Intention(Action):
    doing: str  # For the token: "Moving".

    @abstractmethod
    def pursue(self, table: Table, actor: FigureId, command: Command) -> None:
        """Do as much as what is left of this beat allows."""

    def review(self, table: Table, actor: FigureId, order: Order) -> None:
        """As each later beat opens: end the order, or raise news, if things have changed."""

    def expects(self, scene: Scene, actor: FigureId, command: Command, enemy: FigureId) -> bool:
        """Whether the order is about this enemy, so that an attack from there is no news."""
        return command.figure == enemy

    def halted(self, table: Table, actor: FigureId, command: Command, halt: Halt) -> None:
        """When the movement that `pursue` began has stopped."""


def intention_of(scene: Scene, order: Order) -> Intention:
    return cast("Intention", action_for(scene, order.command))


def go_on(table: Table, actor: FigureId) -> None:
    """Give the figure the rest of its beat, once whatever is under way is over."""
    table.take_next(Turn(actor, FOLLOW))


def spend_action(table: Table, actor: FigureId) -> None:
    table.put(actor, replace(table.get(actor, Effort), action=False))


def offer_to_move_on(table: Table, actor: FigureId) -> None:
    """After an action, ask for the next order now if there is movement left, or else next beat."""
    table.end_order(actor)
    if table.get(actor, Effort).points:
        table.alert(actor, f"{table.name(actor)} has acted, and may still move.")
        go_on(table, actor)
    else:
        table.alert(actor, "")


def cannot_act(scene: Scene, actor: FigureId) -> str | None:
    too_slow = fighter.only_reacts(scene, actor)
    return f"{scene.name(actor)} is too slow to have an action beat." if too_slow else None
