"""Fires a scenario's events, one at a time and in the order of its file."""

from typing import ClassVar

from game.engine.script import effects
from game.engine.script.conditions import next_to_fire
from game.engine.state import BattleState
from game.engine.steps import AutomaticStep
from game.engine.systems.base import System
from game.protocol.events import Ticked


class FireEvents(AutomaticStep, frozen=True, tag="script.fire"):
    """All that are ready, each once whatever the last one started is over."""

    def run(self, state: BattleState) -> None:
        if (number := next_to_fire(state)) is not None:
            state.push(self)
            effects.fire(state, number)


def _tick_begins(state: BattleState, *_: object) -> None:
    """The systems wait for the stack, which may hold a sitting. Its players should hear first."""
    if state.setup.script:
        state.push(FireEvents())


class ScriptSystem(System):
    listeners: ClassVar = {Ticked: _tick_begins}

    def work(self, state: BattleState) -> bool:
        if ready := next_to_fire(state) is not None:
            state.push(FireEvents())
        return ready
