"""A past state as one side knew it, or with the fog lifted, worked out by today's rules."""

from collections.abc import Sequence
from typing import NoReturn

from msgspec.structs import replace

from game.engine.components import Component, Entity, Memory
from game.engine.history import Record
from game.engine.knowledge import Knowledge
from game.engine.new_battle import empty_state
from game.engine.scene import Scene
from game.engine.seat import SideSeat
from game.engine.state import BattleState
from game.errors import Refused
from game.protocol.events import AnyEvent, Lost, Sighted

# A side, or None for the fog lifted.
Viewpoint = int | None


def viewpoints_of(state: BattleState) -> tuple[Viewpoint, ...]:
    return (None, *state.setup.side_numbers)


class PastSeat(SideSeat):
    def __init__(self, state: BattleState, viewpoint: Viewpoint, log: Sequence[AnyEvent]) -> None:
        known = _everything(state) if viewpoint is None else state.known(viewpoint)
        super().__init__(known, log, None, None, _no_future)


def reaches(record: Record, viewpoint: Viewpoint) -> bool:
    if viewpoint is None:
        return not record.echo and not isinstance(record.event, Sighted | Lost)
    return viewpoint in record.audience


class _Everything(Knowledge):
    """What all the sides knew, down to their orders."""

    def _learn(
        self, truth: Scene, entity: Entity, held: tuple[Component, ...], memory: Memory | None
    ) -> list[Component]:
        return list(held)


def _everything(state: BattleState) -> Knowledge:
    lifted = empty_state(replace(state.setup, fog=False), state.rules, state.dice)
    lifted.restore(state.snapshot())
    return _Everything(lifted, lifted.world.contents(), 0)


def _no_future(seed: int) -> NoReturn:
    raise Refused("A replay only shows what happened. Take over to try something else.")
