"""Asking a figure for its order, from the actions that the ruleset offers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.components import News, Order
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import Question
from game.protocol.decision import Command, Decision, FigureId, Option
from game.protocol.forecast import Forecast, Reach
from game.protocol.timeline import Bar

CONTINUE = "continue"


class Action(ABC):
    """The base of every order, and one option on the action bar.

    A scene is what the actor's side knows. The ruleset's turns say when it gets to `act`.
    """

    id: str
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


class AskOrder(Question, frozen=True, tag="ask_order"):
    """Whoever pushes this sees to it that the figure then acts, usually by retaking its turn."""

    figure: FigureId

    def side(self, scene: Scene) -> int:
        return scene.side_of(self.figure)

    def ask(self, scene: Scene) -> Decision | None:
        if not scene.is_up(self.figure):
            return None
        offers = (action.offer(scene, self.figure) for action in scene.rules.actions)
        options = [option for option in offers if option is not None]
        default = None
        if scene.find(self.figure, Order):
            doing = scene.rules.display.look(scene, self.figure).doing
            options.insert(
                0, Option(CONTINUE, "Carry on", "continue", "play", "", "board.orders", hint=doing)
            )
            default = Command(CONTINUE)
        news = scene.find(self.figure, News) or News("")
        prompt = f"Orders for {scene.name(self.figure)}"
        side = self.side(scene)
        return Decision(
            side, self.figure, "order", prompt, tuple(options), news.why, news.about, default
        )

    def forecast(self, scene: Scene, command: Command) -> Forecast:
        if command.option == CONTINUE:
            command = scene.get(self.figure, Order).command
            told = action_for(scene, command).remainder(scene, self.figure, command)
        else:
            told = action_for(scene, command).forecast(scene, self.figure, command)
        unnamed = told.refusal is None and told.target is None
        return replace(told, target=command.figure) if unnamed else told

    def reach(self, scene: Scene, command: Command) -> Mapping[Cell, Reach]:
        if command.option == CONTINUE:
            return {}
        return action_for(scene, command).reach(scene, self.figure, command)

    def answer(self, state: BattleState, command: Command) -> None:
        if command.option == CONTINUE:
            state.drop(self.figure, News)
            return
        action = action_for(state, command)
        if action.free:
            state.push(self)
        else:
            state.end_order(self.figure)
            state.drop(self.figure, News)
            state.put(self.figure, Order(command, state.tick))
        action.begin(state, self.figure, command)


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
    if order and not action_of(state, order).expects(state, figure, order.command, enemy):
        state.alert(figure, why, enemy)


def needs_order(scene: Scene, figure: FigureId) -> bool:
    if (order := scene.find(figure, Order)) is None:
        return True
    return scene.find(figure, News) is not None and not action_of(scene, order).binding


def target_of(command: Command) -> FigureId:
    """For an option with a `FigureInput`, which no legal command leaves empty."""
    assert command.figure is not None
    return command.figure
