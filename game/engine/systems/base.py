"""What the systems have in common."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import esper
from msgspec import Struct

from game.engine.state import BattleState
from game.protocol.events import Event

# Given an event and the sides that were told of it. Whatever it must remember goes in the state.
Listener = Callable[[BattleState, Any, tuple[int, ...]], None]


class Pass(Struct):
    """One call of `esper.process`."""

    state: BattleState
    worked: bool = False


class System(esper.Processor):
    """In each pass the first system with anything to do does one piece of it.

    So every piece of work starts from a settled world, in which everyone has seen the last one.
    """

    listeners: ClassVar[Mapping[type[Event], Listener]] = {}

    def process(self, current: Pass) -> None:
        current.worked = current.worked or self.work(current.state)

    def work(self, state: BattleState) -> bool:
        """Whether there was anything to do."""
        return False


def announce(state: BattleState) -> None:
    """Give each new event to its listeners, oldest first and in the order of the systems.

    Everyone has looked about by then. Nothing is left over at a pause, so a save holds no queue.
    """
    while not state.sight_is_stale and (records := state.history.take_new()):
        for record in records:
            for system in state.world.systems:
                if listener := system.listeners.get(type(record.event)):
                    listener(state, record.event, record.audience)
