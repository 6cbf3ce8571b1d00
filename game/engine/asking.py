"""Asking a figure for its order, or taking it from the figure's queue."""

from collections.abc import Mapping
from itertools import chain
from typing import ClassVar

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.components import BATTLE, News, Order, Pace, Queue
from game.engine.knowledge import Knowledge
from game.engine.legality import completed
from game.engine.orders import action_for, intent_of, is_at_go_code, queue_is_due, shortest_waits
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import Question
from game.errors import Refused
from game.protocol.decision import Command, Decision, FigureId, Option
from game.protocol.forecast import Forecast, Reach
from game.protocol.queues import QueuedOrder

CONTINUE = "continue"
_FOR_FIGHTERS = "attack", "suppress", "throw", "guard", "prepare", "equip"


class AskOrder(Question, frozen=True, tag="ask_order"):
    """Whoever pushes this sees to it that the figure then acts, usually by retaking its turn."""

    figure: FigureId
    in_its_turn: ClassVar[bool] = True  # If not, the figure's turn is still to come.

    def side(self, scene: Scene) -> int:
        return scene.side_of(self.figure)

    def ask(self, scene: Scene) -> Decision | None:
        if not scene.is_up(self.figure):
            return None
        offers = (action.offer(scene, self.figure) for action in scene.rules.actions)
        barred = _FOR_FIGHTERS if scene.is_civilian(self.figure) else ()
        options = [option for option in offers if option and option.intent not in barred]
        default = None
        if scene.has_orders(self.figure):
            doing = scene.rules.display.look(scene, self.figure).doing
            hint = "Go on with the queue" if queue_is_due(scene, self.figure) else doing
            label = "Keep waiting" if is_at_go_code(scene, self.figure) else "Carry on"
            options.insert(
                0, Option(CONTINUE, label, "continue", "play", "", "board.orders", hint=hint)
            )
            default = Command(CONTINUE)
        news = scene.find(self.figure, News) or News("")
        prompt = f"Orders for {scene.name(self.figure)}"
        side = self.side(scene)
        return Decision(
            side, self.figure, "order", prompt, tuple(options), news.why, news.about, default
        )

    def forecast(self, scene: Scene, command: Command) -> Forecast:
        if command.option != CONTINUE:
            told = action_for(scene, command).forecast(scene, self.figure, command)
        elif not queue_is_due(scene, self.figure):
            command = scene.get(self.figure, Order).command
            told = action_for(scene, command).remainder(scene, self.figure, command)
        elif isinstance(due := next_in_queue(scene, self.figure), str):
            return Forecast(notes=(due,))
        else:
            return self.forecast(scene, due)
        unnamed = told.refusal is None and told.target is None
        return replace(told, target=command.figure) if unnamed else told

    def reach(self, scene: Scene, command: Command) -> Mapping[Cell, Reach]:
        if command.option == CONTINUE:
            return {}
        return action_for(scene, command).reach(scene, self.figure, command)

    def answer(self, state: BattleState, command: Command) -> None:
        if command.option == CONTINUE:
            state.drop(self.figure, News)
            if queue_is_due(state, self.figure):
                self._follow_queue(state)
            return
        if not action_for(state, command).free:
            self.supersede(state, command)
        self._give(state, command)

    def goes_without_asking(self, state: BattleState) -> bool:
        """Whether the answer is to carry on. Between sittings, standing orders may differ."""
        return self.is_undisturbed(state) and not _between_sittings(state)

    def go_unasked(self, state: BattleState) -> None:
        self.answer(state, Command(CONTINUE))

    def is_undisturbed(self, scene: Scene) -> bool:
        news = scene.find(self.figure, News)
        return bool(scene.queued(self.figure)) and (news is None or news.routine)

    def supersede(self, state: BattleState, command: Command) -> None:
        """An order that is given outright takes the place of the queue too.

        Between sittings it is not the player's, and only puts off the move that was.
        """
        queue, order = state.get(self.figure, Queue), state.find(self.figure, Order)
        if not _between_sittings(state):
            state.drop(self.figure, Queue)
            return
        sent = order and order.command == queue.last and not queue.at_once
        moving = order and sent and intent_of(state, order.command) == "move"
        rest = [QueuedOrder(replace(order.command, via=()))] if order and moving else []
        state.put(self.figure, replace(queue, orders=(*rest, *queue.orders), at_once=False))

    def _follow_queue(self, state: BattleState) -> None:
        figure, queue = self.figure, state.get(self.figure, Queue)
        due = next_in_queue(state.known_to(figure), figure)
        if isinstance(due, str):
            state.put(figure, replace(queue, orders=queue.orders[1:], at_once=False))
            state.end_order(figure, f"{state.name(figure)} gives up a queued order. {due}")
            state.push(self)
            return
        if action_for(state, due).free:
            state.put(figure, replace(queue, orders=queue.orders[1:]))
        elif is_stopgap(state, figure, due):
            state.put(figure, replace(queue, at_once=False))
        else:
            state.put(figure, after_beginning(state, figure, due))
        self._give(state, due)

    def _give(self, state: BattleState, command: Command) -> None:
        action = action_for(state, command)
        if action.free:
            state.push(self)
        else:
            state.end_order(self.figure)
            state.drop(self.figure, News)
            state.put(self.figure, Order(command, state.tick))
        action.begin(state, self.figure, command)


def _between_sittings(scene: Scene) -> bool:
    return scene.get(BATTLE, Pace).has_sittings(scene.tick)


def after_beginning(scene: Scene, figure: FigureId, command: Command) -> Queue:
    """The figure's queue once this order, its own or its first, has been begun."""
    queue = scene.get(figure, Queue)
    hostile = command.figure in scene.hostile_figures(scene.side_of(figure))
    return Queue(queue.orders[1:], False, command, command.figure if hostile else queue.target)


def next_in_queue(scene: Scene, figure: FigureId) -> Command | str:
    """The order that the queue calls for, or why it cannot be given.

    Until its first order can be begun, that is to keep up a watch or else the shortest wait.
    """
    queue = scene.get(figure, Queue)
    if (first := queue.orders[0]).code is None:
        due = _checked(scene, figure, first.command)
        if not isinstance(due, str) or not _must_wait_for_points(scene, figure, first.command):
            return due
    watch = [queue.last] if queue.last and intent_of(scene, queue.last) == "guard" else []
    wishes = chain(watch, shortest_waits(scene, figure))
    answers = (_checked(scene, figure, command) for command in wishes)
    return next((each for each in answers if not isinstance(each, str)), "It cannot wait here.")


def is_stopgap(scene: Scene, figure: FigureId, due: Command | str) -> bool:
    """Whether what `next_in_queue` gave only passes the time."""
    first = scene.queued(figure)[0]
    return not isinstance(due, str) and bool(first.code or due.option != first.command.option)


def _must_wait_for_points(scene: Scene, figure: FigureId, command: Command) -> bool:
    refilled = scene.rules.clock.refilled(scene, figure)
    if not refilled or not isinstance(scene, Knowledge):
        return False
    return not isinstance(_checked(scene.supposing(figure, *refilled), figure, command), str)


def _checked(scene: Scene, figure: FigureId, command: Command) -> Command | str:
    action = action_for(scene, command)
    if (option := action.offer(scene, figure)) is None:
        return "It cannot be done from here."
    try:
        command = completed(option, command, scene.grid)
    except Refused as refusal:
        return str(refusal)
    return action.forecast(scene, figure, command).refusal or command
