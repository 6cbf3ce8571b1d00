"""A set watcher fires as an enemy appears, and an attack from out of view surprises."""

from collections.abc import Collection
from typing import ClassVar

from game.engine.components import Covered, Surprised
from game.engine.readiness import covers, is_pinned, overwatch_of, was_outside, watchers
from game.engine.state import BattleState
from game.engine.systems.base import System
from game.protocol.decision import FigureId
from game.protocol.events import (
    Arrived,
    Attacked,
    DoorMoved,
    Event,
    GroundChanged,
    Moved,
    Note,
    Ticked,
)


def _moved(state: BattleState, event: Moved, _: tuple[int, ...]) -> None:
    _look_out(state, [event.figure])


def _scene_changed(state: BattleState, event: Event, _: tuple[int, ...]) -> None:
    _look_out(state, state.figures())


def _look_out(state: BattleState, figures: Collection[FigureId]) -> None:
    """Every watcher chooses before any fires, so two who appear to each other trade shots."""
    shots = [shot for watcher in watchers(state) if (shot := _choose(state, watcher, figures))]
    for shot in shots:
        state.rules.watch.fire(state, *shot)


def _choose(
    state: BattleState, watcher: FigureId, figures: Collection[FigureId]
) -> tuple[FigureId, FigureId, bool] | None:
    """Of those who have appeared: one in the pinned sector, and then the nearest."""
    before, side = state.get(watcher, Covered).enemies, state.side_of(watcher)
    seen = [f for f in figures if covers(state, watcher, f) and side in state.witnesses(f)]
    now = tuple(sorted({*seen, *(each for each in before if each not in figures)}))
    if now != before:
        state.put(watcher, Covered(now))
    watch, grid = overwatch_of(state, watcher), state.grid
    assert watch is not None
    ranked = [
        (not is_pinned(grid, watch, state.pose(f)), grid.range(watch.pose.cell, state.cell(f)), f)
        for f in seen
        if f not in before
    ]
    if not ranked:
        return None
    outside, _, enemy = min(ranked)
    return watcher, enemy, not outside


def _attacked(state: BattleState, event: Attacked, _: tuple[int, ...]) -> None:
    target, origin = event.target, event.origin
    if target is None or origin is None or not state.rules.plays("readiness"):
        return
    at, width = state.pose(target), state.rules.vision.field_of_view(state, target)
    surprise, before = Surprised(at.facing, width, state.tick), state.find(target, Surprised)
    if state.is_up(target) and was_outside(state.grid, surprise, at.eye, origin):
        state.put(target, surprise)
        if before is None:
            text = f"{state.name(target)} did not see where that came from."
            state.tell(Note(target, text=text, rule="board.surprise"), target)


class ReadinessSystem(System):
    listeners: ClassVar = {
        Moved: _moved,
        DoorMoved: _scene_changed,
        GroundChanged: _scene_changed,
        Ticked: _scene_changed,
        Arrived: _scene_changed,
        Attacked: _attacked,
    }
