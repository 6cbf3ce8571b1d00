"""The base of every order, and what a ruleset's turns do with the one in hand."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping

from game.board.grid import Cell
from game.engine.components import News, Order, Queue
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, Intent, NumberInput, Option
from game.protocol.forecast import Forecast, Reach
from game.protocol.timeline import Bar


class Action(ABC):
    """The base of every order, and one option on the action bar.

    A scene is what the actor's side knows. The ruleset's turns say when it gets to `act`.
    """

    id: str
    intent: Intent | None = None  # That of its option, if it is one of the common orders.
    doing = "Busy"  # For the token, while it lasts: "Moving".
    # A free action takes no time and leaves the figure's order as it is.
    free = False
    # No news is a reason to ask about it again: once begun, it is seen through.
    binding = False

    @abstractmethod
    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        """None if it does not apply to this figure at all; disabled if only not just now."""

    @abstractmethod
    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        """A forecast with no refusal is a promise that the command is legal."""

    def remainder(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        """What is left of it as a lasting order. Carrying on is never refused."""
        forecast = self.forecast(scene, actor, command)
        return Forecast(notes=(forecast.refusal,)) if forecast.refusal else forecast

    def reach(self, scene: Scene, actor: FigureId, command: Command) -> Mapping[Cell, Reach]:
        return {}

    def begin(self, state: BattleState, actor: FigureId, command: Command) -> None:  # noqa: B027
        """Once it has become the figure's `Order`. The rest is for the figure's turns."""

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:  # noqa: B027
        """As much of it as the figure's present turn allows."""

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:  # noqa: B027
        """What comes of it, once its time has been paid."""

    def halted(self, state: BattleState, actor: FigureId, command: Command, halt: Halt) -> None:  # noqa: B027
        """When the movement that `act` began has stopped."""

    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        """Why it is over before it is done: empty if there is nothing to say."""
        return None

    def expects(self, scene: Scene, actor: FigureId, command: Command, enemy: FigureId) -> bool:
        """Whether this enemy's coming or attacking is what the order is about, and so no news."""
        return False


def queue_is_due(scene: Scene, figure: FigureId) -> bool:
    """Whether to carry on is to take the next order from the queue."""
    if not scene.queued(figure):
        return False
    return scene.find(figure, Order) is None or scene.get(figure, Queue).at_once


def is_at_go_code(scene: Scene, figure: FigureId) -> bool:
    """Whether it has done all that comes before one."""
    orders, present = scene.queued(figure), scene.find(figure, Order)
    if not orders or orders[0].code is None:
        return False
    idle = present is None or intent_of(scene, present.command) in ("wait", "guard")
    return idle or scene.get(figure, Queue).at_once


def shortest_waits(scene: Scene, figure: FigureId) -> Iterator[Command]:
    for action in scene.rules.actions:
        if action.intent == "wait" and (option := action.offer(scene, figure)):
            numbers = (each for each in option.inputs if isinstance(each, NumberInput))
            yield Command(option.id, values={each.name: each.low for each in numbers})


def intent_of(scene: Scene, command: Command) -> Intent | None:
    return action_for(scene, command).intent


def action_for(scene: Scene, command: Command) -> Action:
    action: Action = scene.rules.actions_by_id[command.option]
    return action


def action_of(scene: Scene, order: Order) -> Action:
    return action_for(scene, order.command)


def doing(scene: Scene, figure: FigureId) -> str:
    """For `Look.doing`."""
    if (order := scene.find(figure, Order)) is None:
        return ""
    words, target = action_of(scene, order).doing, order.command.figure
    return words if target is None else f"{words} {scene.name(target)}"


def act_on_order(state: BattleState, figure: FigureId) -> None:
    if order := state.find(figure, Order):
        action_of(state, order).act(state, figure, order.command)


def order_halted(state: BattleState, figure: FigureId, halt: Halt) -> None:
    """For `MovementRules.halted`: the figure's order says what follows."""
    if order := state.find(figure, Order):
        action_of(state, order).halted(state, figure, order.command, halt)


def planned_bars(scene: Scene, figure: FigureId) -> tuple[Bar, ...]:
    """What is left of the figure's order, for its lane of the timeline."""
    if (order := scene.find(figure, Order)) is None:
        return ()
    action = action_of(scene, order)
    over = action.lapses(scene, figure, order) is not None
    return () if over else action.remainder(scene, figure, order.command).bars


def end_if_lapsed(state: BattleState, figure: FigureId) -> None:
    if order := state.find(figure, Order):
        why = action_of(state, order).lapses(state.known_to(figure), figure, order)
        if why is not None:
            state.end_order(figure, why)


def interrupt(state: BattleState, figure: FigureId, enemy: FigureId, why: str) -> None:
    """Ask whether the figure should carry on, unless its order expects this enemy."""
    order = state.find(figure, Order)
    expected = order and action_of(state, order).expects(state, figure, order.command, enemy)
    if state.has_orders(figure) and not expected:
        state.alert(figure, why, enemy)


def needs_order(scene: Scene, figure: FigureId) -> bool:
    if (order := scene.find(figure, Order)) is None:
        return True
    called = scene.find(figure, News) is not None or queue_is_due(scene, figure)
    return called and not action_of(scene, order).binding


def target_of(command: Command) -> FigureId:
    """For an option with a `FigureInput`, which no legal command leaves empty."""
    assert command.figure is not None
    return command.figure
