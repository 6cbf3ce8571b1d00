"""Planning in sittings: every figure is given its plan at once, a side at a time."""

from functools import cache
from math import ceil
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.data import read_asset
from game.engine.components import BATTLE, Component, Order, Pace
from game.engine.manifest import Then
from game.engine.orders import AskOrder
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.cards import Card
from game.protocol.decision import Command, Decision, FigureId


class _Rule(Struct, frozen=True, forbid_unknown_fields=True):
    most: int
    card: Card


class Calendar(Component, frozen=True, tag="calendar"):
    """The ticks from one sitting to the next, and the side that opens the first."""

    shown = "seen"
    span: int
    opener: int = 0


class Intentions(Component, frozen=True, tag="plan"):
    """What a figure is to do until its side sits again."""

    then: Then
    contact: Literal["fight", "press"] = "fight"
    target: FigureId | None = None  # None is whoever is nearest.
    order: Command | None = None  # As it was given at the last sitting.


class AskIntentions(AskOrder, frozen=True, tag="ask_plan"):
    def ask(self, scene: Scene) -> Decision | None:
        decision, name = super().ask(scene), scene.name(self.figure)
        until = scene.when(next_sitting(scene))
        why = f"{decision.why if decision else ''} The plan for {name} lasts until {until}."
        return decision and replace(decision, prompt=f"Plan for {name}", why=why.strip())

    def answer(self, state: BattleState, command: Command) -> None:
        plan, before = plan_of(state, self.figure), state.find(self.figure, Order)
        super().answer(state, command)
        if (order := state.find(self.figure, Order)) and order is not before:
            hostile = command.figure in state.hostile_figures(self.side(state))
            target = command.figure if hostile else plan.target
            state.put(self.figure, replace(plan, order=command, target=target))


def card(scene: Scene) -> Card | None:
    """None if the ruleset cannot be played this way."""
    return _rule().card if scene.rules.manifest.sittings else None


def spans(scene: Scene) -> dict[str, int]:
    """The choice of how much to plan at a sitting, in ticks by name. The first is the usual."""
    custom = scene.rules.manifest.sittings
    return custom.spans if custom else {}


def calendar_of(scene: Scene) -> Calendar:
    return scene.find(BATTLE, Calendar) or Calendar(next(iter(spans(scene).values())))


def plan_of(scene: Scene, figure: FigureId) -> Intentions:
    custom = scene.rules.manifest.sittings
    assert custom is not None
    return scene.find(figure, Intentions) or Intentions(custom.then)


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
    start = scene.get(BATTLE, Pace).planned_from
    return start is not None and scene.tick >= start


def call_sitting(state: BattleState) -> None:
    """As a tick starts. The calendar alone says who sits when, so that gives nothing away."""
    if in_force(state) and state.tick in (ticks := _ticks(state)):
        sides = state.setup.in_rotation(ticks.index(state.tick) + calendar_of(state).opener)
        state.push(*(AskIntentions(figure) for side in sides for figure in state.figures(side)))


def _ticks(scene: Scene) -> tuple[int, ...]:
    return sitting_ticks(calendar_of(scene).span, scene.setup.time_limit)


@cache
def _rule() -> _Rule:
    return read_asset("rules/sittings.toml", _Rule)
