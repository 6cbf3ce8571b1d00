"""Wears figures down by what befalls them, calls their tests, and brings them back."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ClassVar

from msgspec.structs import replace

from game.board.arcs import FRONT_HALF, degrees_between, degrees_off
from game.engine.components import Attack
from game.engine.nerve import changes, reading, sides
from game.engine.nerve.changes import NerveRoll, wear
from game.engine.nerve.components import Mourned, OwesTest, Strain
from game.engine.nerve.numbers import NUMBERS
from game.engine.nerve.reading import rules_of, state_of
from game.engine.state import BattleState
from game.engine.systems.base import Listener, System
from game.protocol.decision import FigureId
from game.protocol.events import Attacked, Blasted, Changed, Harmed, Moved, NerveChanged, Ticked

LOSS = NUMBERS.loss


def _listener(listen: Callable[[BattleState, Any], None]) -> Listener:
    @wraps(listen)
    def if_played(state: BattleState, event: object, audience: tuple[int, ...]) -> None:
        if reading.plays_nerve(state):
            listen(state, event)

    return if_played


@_listener
def _attacked(state: BattleState, event: Attacked) -> None:
    attacker = event.attacker
    if attacker is None or event.cell is None:
        return
    zone = {*reading.beaten_zone(state, event.cell), *event.area}
    for figure in state.figures():
        if state.are_friends(figure, attacker) or not reading.has_nerve(state, figure):
            continue
        near = event.style not in ("swing", "blast") and state.cell(figure) in zone
        if near and event.suppression:
            changes.suppress(state, figure, event.suppression)
        elif near and not (event.hit and figure == event.target):
            wear(state, figure, LOSS.near_miss, "near misses", only_fire=True)
        if figure == event.target and not event.suppression:
            _flank(state, figure, attacker)


def _flank(state: BattleState, figure: FigureId, attacker: FigureId) -> None:
    """Where an unseen attacker stands makes no difference, or the loss would give it away."""
    if state.side_of(figure) not in state.witnesses(attacker):
        wear(state, figure, LOSS.flanked, "an unseen attacker", only_fire=True)
        return
    grid, at, there = state.grid, state.pose(figure), state.cell(attacker)
    strain = state.get(figure, Strain)
    last = None if changes.is_quiet(state, figure) or strain.threat == at.cell else strain.threat
    if there == at.cell:
        return
    behind = state.rules.uses_facing and degrees_off(grid, at.cell, at.facing, there) > FRONT_HALF
    ways = (grid.vector(at.cell, cell) for cell in (there, last or there))
    if behind or degrees_between(grid.kind, *ways) >= NUMBERS.reach.crossfire:
        wear(state, figure, LOSS.flanked, "being flanked", only_fire=True)
    state.put(figure, replace(state.get(figure, Strain), threat=there))


@_listener
def _blasted(state: BattleState, event: Blasted) -> None:
    for figure in event.caught:
        wear(state, figure, LOSS.blast, "a blast", only_fire=True)


@_listener
def _harmed(state: BattleState, event: Harmed) -> None:
    if event.amount > 0:
        loss = LOSS.wound + round(LOSS.wound_full * (1 - event.health))
        wear(state, event.figure, loss, "a wound", only_fire=event.health > NUMBERS.grave)


@_listener
def _changed(state: BattleState, event: Changed) -> None:
    figure, side = event.figure, state.side_of(event.figure)
    if event.state == "up":
        return
    if event.state != "gone":
        changes.forget(state, figure)
        _dismay(state, figure, "fall")
    elif reading.is_prisoner(state, figure):
        _dismay(state, figure, "surrender")
    sides.round_up(state, side)


@_listener
def _nerve_changed(state: BattleState, event: NerveChanged) -> None:
    if event.state == "running":
        _dismay(state, event.figure, "flight")
        sides.round_up(state, state.side_of(event.figure))


def _dismay(state: BattleState, lost: FigureId, how: str) -> None:
    """Once for each figure, however often it falls."""
    if state.find(lost, Mourned):
        return
    state.put(lost, Mourned())
    leads, cell = reading.is_leader(state, lost), state.cell(lost)
    for friend in state.allied_figures(state.side_of(lost)):
        if friend == lost or not reading.has_nerve(state, friend):
            continue
        near = state.grid.range(cell, state.cell(friend)) <= NUMBERS.reach.friend
        if leads or near or reading.in_line(state.known_to(friend), friend, lost):
            wear(
                state, friend, LOSS.leader if leads else LOSS.friend, f"{state.name(lost)}'s {how}"
            )


@_listener
def _moved(state: BattleState, event: Moved) -> None:
    figure, grid = event.figure, state.grid
    running = state_of(state, figure) == "running" and state.is_up(figure)
    if running and len(grid.neighbours(state.cell(figure))) < grid.facings:
        changes.leave(state, figure, "fled")


@_listener
def _ticked(state: BattleState, event: Ticked) -> None:
    for figure in state.figures():
        if reading.has_nerve(state, figure):
            changes.pass_time(state, figure)
    for side in state.setup.belligerents:
        sides.review(state, side)


class NerveSystem(System):
    listeners: ClassVar = {
        Attacked: _attacked,
        Blasted: _blasted,
        Harmed: _harmed,
        Changed: _changed,
        NerveChanged: _nerve_changed,
        Moved: _moved,
        Ticked: _ticked,
    }

    def work(self, state: BattleState) -> bool:
        for figure, owed in state.each(OwesTest):
            if _is_due(state, figure, owed):
                state.drop(figure, OwesTest)
                state.push(NerveRoll(figure, owed.suppressed))
                return True
        return False


def _is_due(state: BattleState, figure: FigureId, owed: OwesTest) -> bool:
    """Once in a spell, but for suppression, and not before a blow on its way has landed."""
    rested = state.tick - state.get(figure, Strain).tested >= rules_of(state).spell
    coming = (blow.target == figure and blow.due is None for _, blow in state.each(Attack))
    return (rested or owed.suppressed) and not any(coming)
