"""A past state as one side knew it, or with the fog lifted, worked out by today's rules."""

from collections.abc import Sequence
from typing import NoReturn

from msgspec.structs import replace

from game.engine.history import Record
from game.engine.knowledge import Knowledge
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


def _everything(state: BattleState) -> Knowledge:
    """What all the sides knew, down to their orders."""
    return Knowledge(replace(state.setup, fog=False), state.rules, 0, state.world.contents())


def _no_future(seed: int) -> NoReturn:
    raise Refused("A replay only shows what happened. Take over to try something else.")
