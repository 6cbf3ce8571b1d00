"""Planning in sittings: each side in turn gives all its orders, and the clock runs on unasked."""

from functools import cache
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from game.data import read_asset
from game.engine.asking import CONTINUE, AskOrder, after_beginning
from game.engine.cast.conduct import takes_orders
from game.engine.components import BATTLE, Component, News, Pace, Standings
from game.engine.nerve.reading import is_cowed
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.cards import Card
from game.protocol.decision import Choice, Command, Decision, FigureId
from game.protocol.view import Standing

THEN, CONTACT = "then", "contact"  # The standing orders.
_THEN = (
    Choice("hold", "Hold", "Stay where sent, and attack whoever can be attacked from there."),
    Choice("hunt", "Hunt", "Close with the nearest enemy, or the one last attacked by order."),
    Choice("computer", "Computer", "The veteran decides, from what your side knows."),
)
_CONTACT = (
    Choice("fight", "Fight", "Break off a move to attack, and go on with it afterwards."),
    Choice("press", "Press on", "Finish the move, whoever appears."),
)


class _Rule(Struct, frozen=True, forbid_unknown_fields=True):
    most: int
    card: Card


class Calendar(Component, frozen=True, tag="calendar"):
    """The ticks from one sitting to the next, and the side that opens the first."""

    shown = "seen"
    span: int
    opener: int = 0


class AskAtSitting(AskOrder, frozen=True, tag="ask_plan"):
    in_its_turn = False

    def ask(self, scene: Scene) -> Decision | None:
        decision, name = super().ask(scene), scene.name(self.figure)
        until = scene.when(next_sitting(scene))
        why = f"{decision.why if decision else ''} The plan for {name} lasts until {until}."
        return decision and replace(decision, prompt=f"Plan for {name}", why=why.strip())

    def answer(self, state: BattleState, command: Command) -> None:
        """The side has now sat, so those of its figures that have queues need not be asked."""
        own = state.figures(self.side(state))
        state.stack = [
            step
            for step in state.stack
            if not (
                isinstance(step, AskAtSitting) and step.figure in own and step.is_undisturbed(state)
            )
        ]
        if command.option == CONTINUE:
            self.go_unasked(state)
        else:
            super().answer(state, command)

    def go_unasked(self, state: BattleState) -> None:
        state.drop(self.figure, News)  # Its queue is taken up in its turn.

    def goes_without_asking(self, state: BattleState) -> bool:
        """The last of a side is always asked, or the side would have no chance to sit."""
        others = (step.figure for step in state.stack[:-1] if isinstance(step, AskAtSitting))
        own = state.figures(self.side(state))
        asked = (
            f
            for f in others
            if state.is_up(f) and takes_orders(state, f) and not is_cowed(state, f)
        )
        return self.is_undisturbed(state) and any(f in own for f in asked)

    def supersede(self, state: BattleState, command: Command) -> None:
        state.put(self.figure, replace(after_beginning(state, self.figure, command), orders=()))


def card(scene: Scene) -> Card | None:
    """None if the ruleset cannot be played this way."""
    return _rule().card if scene.rules.manifest.sittings else None


def spans(scene: Scene) -> dict[str, int]:
    """The choice of how much to plan at a sitting, in ticks by name. The first is the usual."""
    custom = scene.rules.manifest.sittings
    return custom.spans if custom else {}


def calendar_of(scene: Scene) -> Calendar:
    return scene.find(BATTLE, Calendar) or Calendar(next(iter(spans(scene).values())))


@cache
def sitting_ticks(span: int, time_limit: int) -> tuple[int, ...]:
    """A span apart for as long as the sittings left, each twice the last, could see time out."""
    ticks = [1]
    for left in range(_rule().most, 0, -1):
        share = (time_limit + 1 - ticks[-1]) / (2**left - 1)
        ticks.append(ticks[-1] + span * max(1, ceil(share / span)))
    return tuple(tick for tick in ticks if tick <= time_limit)


def next_sitting(scene: Scene) -> int:
    """After the last, the tick in which time runs out."""
    return next((tick for tick in _ticks(scene) if tick > scene.tick), scene.setup.time_limit)


def in_force(scene: Scene) -> bool:
    return scene.get(BATTLE, Pace).has_sittings(scene.tick)


def standing_orders(scene: Scene, figure: FigureId) -> tuple[Standing, ...]:
    """What the figure does unasked between sittings, if they have been agreed on."""
    custom = scene.rules.manifest.sittings
    if custom is None or scene.get(BATTLE, Pace).planned_from is None:
        return ()
    chosen, rule = scene.get(figure, Standings).values, _rule().card.id
    return (
        Standing(THEN, "After the queue", _THEN, chosen.get(THEN, custom.then), rule),
        Standing(CONTACT, "On meeting an enemy", _CONTACT, chosen.get(CONTACT, "fight"), rule),
    )


def call_sitting(state: BattleState) -> None:
    """As a tick starts. The calendar alone says who sits when, so that gives nothing away."""
    if in_force(state) and state.tick in (ticks := _ticks(state)):
        sides = state.setup.in_rotation(ticks.index(state.tick) + calendar_of(state).opener)
        state.push(*(AskAtSitting(figure) for side in sides for figure in state.figures(side)))


def _ticks(scene: Scene) -> tuple[int, ...]:
    return sitting_ticks(calendar_of(scene).span, scene.setup.time_limit)


@cache
def _rule() -> _Rule:
    return read_asset("rules/sittings.toml", _Rule)
