"""Setting figures' queues, and giving go-codes. `AskOrder` takes the orders from them."""

import msgspec
from msgspec.structs import replace

from game.engine.asking import AskOrder
from game.engine.components import BATTLE, News, Order, Queue, Turn, Turns
from game.engine.orders import is_at_go_code
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import AutomaticStep
from game.errors import Refused
from game.protocol.decision import FigureId
from game.protocol.events import Note, Ticked
from game.protocol.queues import GO_CODES, LONGEST_QUEUE, Directive, GiveCode, GoCode, SetQueues
from game.wording import listed

RULE = "board.go_codes"


class RetakeOrders(AutomaticStep, frozen=True, tag="retake_orders"):
    """For a figure that has been asked in this tick, but has yet to act."""

    figure: FigureId

    def run(self, state: BattleState) -> None:
        if state.is_up(self.figure):
            state.rules.clock.take_turn(state, Turn(self.figure, state.rules.clock.orders_phase))


def checked(scene: Scene, side: int, directive: Directive) -> Directive:
    """As a save would give it back. Raises `Refused`. Each order is judged when its turn comes."""
    if not scene.rules.has_positions:
        raise Refused(f"{scene.rules.name} has no queues of orders.")
    try:
        directive = msgspec.convert(msgspec.to_builtins(directive), type(directive))
    except (msgspec.ValidationError, TypeError) as error:
        raise Refused(f"That is not a queue or a go-code: {error}.") from None
    if isinstance(directive, GiveCode):
        if not holders(scene, side, directive.code):
            raise Refused(f"Nobody is waiting for go-code {directive.code}.")
        return directive
    for figure, orders in directive.queues.items():
        if figure not in scene.figures(side) or not scene.is_up(figure):
            raise Refused(f"Figure {figure} cannot take this side's orders.")
        if len(orders) > LONGEST_QUEUE:
            raise Refused(f"A queue holds {LONGEST_QUEUE} orders at most.")
        if unknown := {each.command.option for each in orders} - scene.rules.actions_by_id.keys():
            raise Refused(f"There is no order {min(unknown)!r} in these rules.")
    return directive


def carry_out(state: BattleState, side: int, directive: Directive) -> None:
    if isinstance(directive, GiveCode):
        give_code(state, side, directive.code)
    else:
        _set_queues(state, directive)


def holders(scene: Scene, side: int, code: GoCode) -> list[FigureId]:
    """Those who have an order that waits for this code."""
    own = scene.figures(side)
    return [figure for figure in own if any(each.code == code for each in scene.queued(figure))]


def is_waiting(scene: Scene, figure: FigureId, code: GoCode) -> bool:
    return is_at_go_code(scene, figure) and scene.queued(figure)[0].code == code


def all_waiting(scene: Scene, side: int, code: GoCode) -> list[FigureId]:
    """Nobody, until everyone who has the code has come to it."""
    figures = holders(scene, side, code)
    return figures if all(is_waiting(scene, figure, code) for figure in figures) else []


def give_code(state: BattleState, side: int, code: GoCode) -> None:
    """Only its first use in each queue is released, so that it can be used again further on."""
    figures = holders(state, side, code)
    for figure in figures:
        queue, waiting = state.get(figure, Queue), is_waiting(state, figure, code)
        orders = list(queue.orders)
        first = next(place for place, order in enumerate(orders) if order.code == code)
        orders[first] = replace(orders[first], code=None)
        state.put(figure, Queue(tuple(orders), queue.at_once or waiting, queue.last, queue.target))
        if waiting:
            state.drop(figure, News)
            reopen(state, figure)
    text = f"Go-code {code} is given to {listed(map(state.name, figures))}."
    state.tell_sides(Note(text=text, rule=RULE), [side])


def reopen(state: BattleState, figure: FigureId) -> None:
    """Where nobody acts until all have their orders, a figure's can be changed until then."""
    phase, step = state.rules.clock.orders_phase, RetakeOrders(figure)
    asking = [each.figure for each in state.stack if isinstance(each, AskOrder)]
    to_come = Turn(figure, phase) in state.get(BATTLE, Turns).queue or step in state.stack
    if phase and asking and figure not in asking and not to_come:
        state.stack.insert(0, step)


def remind(state: BattleState, event: Ticked, audience: tuple[int, ...]) -> None:
    """Stop the clock when all are ready to go, and again whenever the timeline has run out."""
    if not any(queue.orders and queue.orders[0].code for _, queue in state.each(Queue)):
        return
    whole_turns = state.rules.manifest.traits.whole_turns
    patience = 1 if whole_turns else len(tuple(state.rules.display.columns(state)))
    turns = [turn.figure for turn in state.get(BATTLE, Turns).queue]
    for side in state.setup.side_numbers:
        for code in GO_CODES:
            figures = all_waiting(state, side, code)
            told = (state.get(figure, Queue).reminded for figure in figures)
            due = any(tick is None or state.tick - tick >= patience for tick in told)
            if due and (first := next((each for each in turns if each in figures), None)):
                for figure in figures:
                    state.put(figure, replace(state.get(figure, Queue), reminded=state.tick))
                names, verb = listed(map(state.name, figures)), "are" if figures[1:] else "is"
                state.alert(first, f"{names} {verb} ready for go-code {code}.")


def _set_queues(state: BattleState, directive: SetQueues) -> None:
    asked = state.stack[-1].figure if isinstance(state.stack[-1], AskOrder) else None
    for figure, orders in directive.queues.items():
        before = state.get(figure, Queue)
        at_once = bool(orders) and (directive.at_once or before.at_once)
        kept = Queue() if directive.at_once else before
        state.put(figure, Queue(orders, at_once, kept.last, kept.target))
        if figure == asked:
            # The question stays open, so that more can be queued.
            state.put(figure, replace(state.find(figure, News) or News(""), routine=False))
            continue
        if at_once:
            state.drop(figure, News)  # The player has seen how things stand, and has answered.
        elif not orders and before.orders and state.find(figure, Order):
            state.prompt(figure, "")  # It may be in a wait that only the queue called for.
        reopen(state, figure)
