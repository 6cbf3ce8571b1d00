"""What a computer player gives back, and how to let it think a little at a time."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from typing import Protocol, TypeVar

from msgspec import Struct

from game.protocol.decision import Command
from game.protocol.seat import Player, Seat

Result = TypeVar("Result")
Work = Generator[None, None, Result]


class Advice(Struct, frozen=True):
    command: Command
    reason: str  # One plain line: "Flanks Grub before he can strike again".


class Adviser(Player, Protocol):
    def think(self, seat: Seat) -> Work[Advice]:
        """Yields every few milliseconds. The battle must not change until it has returned."""


class Thinker(ABC):
    @abstractmethod
    def think(self, seat: Seat) -> Work[Advice]: ...

    def choose(self, seat: Seat) -> Command:
        return advice_of(self, seat).command


def advice_of(adviser: Adviser, seat: Seat) -> Advice:
    """What `think` returns."""
    thinking = adviser.think(seat)
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            advice: Advice = stop.value
            return advice


class Candidate(Struct, frozen=True):
    """A command with what it is thought to be worth."""

    command: Command
    worth: float
    reason: str
    on_the_spot: bool = False  # An attack that needs no step first.
