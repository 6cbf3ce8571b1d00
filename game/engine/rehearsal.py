"""A side's queues, played out on what it knows by the battle's own rules.

Nobody else stirs, no harm is done, no nerve is tested, and each go-code is given as soon as all
have come to it.
"""

from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.engine import queues
from game.engine.asking import CONTINUE, AskOrder, is_stopgap, next_in_queue
from game.engine.cast.conduct import takes_orders
from game.engine.components import (
    BATTLE,
    Component,
    Ground,
    Harm,
    Memories,
    Memory,
    News,
    Order,
    Outcome,
    Pace,
    Queue,
    Turn,
    Turns,
)
from game.engine.dice import Dice
from game.engine.knowledge import Knowledge
from game.engine.nerve.reading import is_cowed
from game.engine.orders import intent_of, queue_is_due
from game.engine.running import run_on
from game.engine.state import BattleState, Snapshot
from game.engine.steps import Question
from game.engine.systems import SYSTEMS
from game.engine.systems.base import System
from game.engine.systems.nerve import NerveSystem
from game.engine.systems.victory import VictorySystem
from game.engine.systems.vision import VisionSystem
from game.engine.world import World
from game.protocol.decision import Command, Decision, FigureId, Option
from game.protocol.forecast import Forecast
from game.protocol.queues import GO_CODES, QueuedOrder, QueuePreview
from game.protocol.view import Result
from game.protocol.words import command_in_words

_LEFT_OUT = VisionSystem, VictorySystem, NerveSystem
_MOST_TICKS = 200
_MOST_ANSWERS = 5000  # Rules that asked again and again within a tick must not hang a window.


class QueueEnd(Struct, frozen=True):
    """A figure at the end of its queue, being asked for more."""

    known: Knowledge
    decision: Decision


class _StandingStill(System):
    """Takes away all harm, and the turns of whoever has nothing to rehearse."""

    def work(self, state: BattleState) -> bool:
        for entity, _ in state.each(Harm):
            state.delete(entity)
        turns = state.get(BATTLE, Turns).queue
        if any(not _takes_part(state, turn) for turn in turns):
            state.set_turns(tuple(turn for turn in turns if _takes_part(state, turn)))
        return False


def _takes_part(state: BattleState, turn: Turn) -> bool:
    return turn.figure is None or any(state.find(turn.figure, kind) for kind in (Order, Queue))


class _Stage(BattleState):
    """It holds only what one side knows, so nothing in it is hidden and nobody looks about."""

    def __init__(
        self, known: Knowledge, turns: tuple[Turn, ...], question: Question | None
    ) -> None:
        systems = [each for each in SYSTEMS if each not in _LEFT_OUT]
        systems.insert(0, _StandingStill)
        super().__init__(known.setup, known.rules, World(each() for each in systems), Dice(0))
        self.present = known.tick
        contents, memory = known.contents(), Memory(ground=known.get(BATTLE, Ground))
        whole = (each for each in contents[BATTLE] if not isinstance(each, Pace))
        memories = Memories((memory,) * len(known.setup.sides))
        if (phase := known.rules.clock.orders_phase) and isinstance(question, AskOrder):
            # Nobody has acted yet, so everyone's orders can still be changed.
            own = (Turn(figure, phase) for figure in known.figures(known.side))
            turns = tuple(dict.fromkeys((*own, *turns)))
        contents[BATTLE] = (*whole, Turns(turns), Pace(ask_reactions=False), memories)
        stack = (question,) if isinstance(question, AskOrder) and question.in_its_turn else ()
        self.restore(Snapshot(contents, max(contents) + 1, stack, self.dice, 0))

    def known(self, side: int) -> Knowledge:
        if side not in self._known:
            self._known[side] = Knowledge(self.setup, self.rules, side, self.world.contents())
            self._known[side].present = self.present
        return self._known[side]

    def _changing(self, kinds: Iterable[type[Component]]) -> None:
        self._known, self.sight_is_stale = {}, False


class Rehearsal:
    def __init__(
        self,
        known: Knowledge,
        turns: tuple[Turn, ...],
        question: Question | None,
        wanted: Collection[FigureId] = (),
        kept: int | None = None,
    ) -> None:
        """Each of those `wanted` is asked for more, after the first `kept` orders of its queue.

        With a `kept` of -1 it gives up its present order too.
        """
        self._side, self._state = known.side, _Stage(known, turns, question)
        self.previews: dict[FigureId, list[QueuePreview]] = {}
        self.ends: dict[FigureId, QueueEnd] = {}
        self._settles: dict[FigureId, float] = {}  # When each present order has had its effect.
        self._waits: dict[FigureId, int] = {}
        self._orders: dict[FigureId, tuple[QueuedOrder, ...]] = {}
        self._wanted, self._last_tick = set(wanted), known.tick + _MOST_TICKS
        for figure in known.figures(known.side):
            self._prepare(figure, kept if figure in wanted else None)
        self._run()
        for figure, orders in self._orders.items():
            unforeseen = orders[len(self.previews[figure]) :]
            self.previews[figure] += (QueuePreview(o, _plain(o.command)) for o in unforeseen)
            if (code := orders[0].code) and queues.is_waiting(known, figure, code):
                self.previews[figure][0] = replace(self.previews[figure][0], waiting=True)

    def _prepare(self, figure: FigureId, kept: int | None) -> None:
        state, queue = self._state, self._state.get(figure, Queue)
        if kept is not None:
            queue = replace(queue, orders=queue.orders[: max(0, kept)])
        if queue.orders:
            self._orders[figure], self.previews[figure] = queue.orders, []
        heeds = takes_orders(state, figure) and not is_cowed(state, figure)
        if not (heeds and (queue.orders or figure in self._wanted)):
            state.drop(figure, Queue)
            return
        state.put(figure, queue)
        if kept == -1 or queue.at_once:
            self._cut_short(figure)
        elif state.find(figure, Order):
            going_on = AskOrder(figure).forecast(state.known(self._side), Command(CONTINUE))
            self._settles[figure] = _settled(going_on, state.tick)

    def _run(self) -> None:
        state = self._state
        for _ in range(_MOST_ANSWERS):
            if self._is_over() or (decision := run_on(state, self._tick_started)) is None:
                return
            asking = state.stack.pop()
            if isinstance(asking, AskOrder):
                self._answer(asking, decision)
            elif isinstance(asking, Question):
                asking.answer(state, next(_plain_answers(decision)))

    def _is_over(self) -> bool:
        return not any(self._state.find(each, Queue) for each in self._state.figures(self._side))

    def _tick_started(self) -> None:
        state = self._state
        if self._is_over() or state.tick > self._last_tick:
            state.put(BATTLE, Outcome(Result(None, "", state.tick)))
        for figure, end in self._settles.items():
            if end <= state.tick and state.find(figure, Queue) and self._would_linger(figure):
                self._cut_short(figure)
        for code in GO_CODES:
            waiting = queues.all_waiting(state, self._side, code)
            if waiting and all(figure in self._waits for figure in waiting):
                queues.give_code(state, self._side, code)

    def _would_linger(self, figure: FigureId) -> bool:
        """An attack would go on for ever. A watch is cut short unless the queue waits it out."""
        order, orders = self._state.find(figure, Order), self._state.queued(figure)
        if order is None or figure in self._waits:
            return False
        intent = intent_of(self._state, order.command)
        if intent in ("guard", "wait"):
            return not orders or orders[0].code is not None
        return order.command.figure in self._state.hostile_figures(self._side)

    def _cut_short(self, figure: FigureId) -> None:
        self._state.put(figure, News(""), replace(self._state.get(figure, Queue), at_once=True))

    def _answer(self, asking: AskOrder, decision: Decision) -> None:
        state, figure = self._state, asking.figure
        queue, known = state.get(figure, Queue), state.known(self._side)
        if queue_is_due(state, figure):
            self._foresee(known, asking, decision)
        elif state.find(figure, Order) is None or queue.at_once:
            if figure in self._wanted and figure not in self.ends:
                options = tuple(each for each in decision.options if each.id != CONTINUE)
                fresh = replace(decision, options=options, why="", about=None, default=None)
                self.ends[figure] = QueueEnd(known, fresh)
            state.end_order(figure)
            state.drop(figure, Queue)
            return
        asking.answer(state, Command(CONTINUE))
        if not state.queued(figure) and figure not in self._wanted:
            state.drop(figure, Queue)  # Nothing more is to be learned of it.

    def _foresee(self, known: Knowledge, asking: AskOrder, decision: Decision) -> None:
        figure, previews = asking.figure, self.previews[asking.figure]
        if known.queued(figure)[0].code:
            self._waits.setdefault(figure, known.tick)
            return
        order, due = self._orders[figure][len(previews)], next_in_queue(known, figure)
        if is_stopgap(known, figure, due):
            return
        forecast = Forecast(refusal=due) if isinstance(due, str) else asking.forecast(known, due)
        option: Option | None = decision.option(order.command.option)
        names = {each: known.name(each) for each in known.figures()}
        label = command_in_words(option, order.command, names) if option else _plain(order.command)
        icon, waited = option.icon if option else "", self._waits.pop(figure, None)
        previews.append(QueuePreview(order, label, icon, known.pose(figure), forecast, waited))
        self._settles[figure] = _settled(forecast, known.tick)


def _settled(forecast: Forecast, now: int) -> float:
    """When there will be nothing left of an order but to keep it up."""
    idle = [bar.start for bar in forecast.bars if bar.kind in ("guard", "wait")]
    busy = [bar.end for bar in forecast.bars if bar.kind != "recovery"]
    return max(now + 1, min(idle) if idle else max([*busy, (forecast.done_at or 0) + 1]))


def _plain_answers(decision: Decision) -> Iterator[Command]:
    yield from (Command(each.id) for each in decision.enabled if not each.inputs)
    raise AssertionError(f"A rehearsal cannot answer: {decision.prompt}")


def _plain(command: Command) -> str:
    return command.option.replace("_", " ").capitalize()
