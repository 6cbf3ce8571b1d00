"""Advances the clock, runs down recovery, wakes the fallen and hands out turns."""

from typing import ClassVar

from msgspec.structs import replace

from game.board.adjacency import cells_next_to
from game.engine.components import BATTLE, Clock, Health, Order, Pace, Recovery, Turns
from game.engine.queues import remind
from game.engine.sittings import call_sitting
from game.engine.state import BattleState
from game.engine.systems.base import System
from game.protocol.decision import FigureId
from game.protocol.events import Ticked


class InitiativeSystem(System):
    listeners: ClassVar = {Ticked: remind}

    def work(self, state: BattleState) -> bool:
        queue = state.get(BATTLE, Turns).queue
        if not queue:
            _start_tick(state)
            return True
        state.set_turns(queue[1:])
        if queue[0].figure is None or state.is_up(queue[0].figure):
            state.rules.clock.take_turn(state, queue[0])
        return True


def _start_tick(state: BattleState) -> None:
    tick = state.tick + 1
    state.put(BATTLE, Clock(tick))
    state.tell(Ticked(state.rules.clock.heading(tick)))
    for figure, recovery in state.each(Recovery):
        if recovery.timers:
            state.put(figure, recovery.after(state.rules.clock.recovery_rate))
    for figure, health in state.each(Health):
        if health.state == "down" and health.wakes is not None and health.wakes <= tick:
            _wake(state, figure)
    if state.get(BATTLE, Pace).single_step:
        for figure, _ in state.each(Order):
            state.alert(figure, f"Single step: a new {state.rules.unit} begins.")
    state.put(BATTLE, Turns(tuple(state.rules.clock.turns(state))))
    call_sitting(state)


def _wake(state: BattleState, figure: FigureId) -> None:
    """A figure that someone is standing over rolls clear, or lies still until it can."""
    pose, taken, name = state.pose(figure), state.occupants(), state.name(figure)
    if pose.cell in taken:
        prices = dict(state.rules.movement.tariff(state, figure, pose.stance).terrain)
        ways = [
            (prices[ground], cell)
            for cell in cells_next_to(state.board, pose.cell)
            if (ground := state.board.terrain(cell).movement) in prices.keys() - {"door"}
            and cell not in taken
        ]
        if not ways:
            return
        text = f"{name} rolls out from underfoot."
        state.place(figure, replace(pose, cell=min(ways)[1]), text, "board.ending")
    text = f"{name} comes round."
    state.set_state(figure, "up", text, "board.ending")
    state.end_order(figure, text)
