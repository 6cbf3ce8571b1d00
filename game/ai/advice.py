"""What a computer player gives back."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from typing import Protocol

from msgspec import Struct

from game.protocol.decision import Command
from game.protocol.seat import Player, Seat


class Advice(Struct, frozen=True):
    command: Command
    reason: str  # One plain line: "Flanks Grub before he can strike again".


class Candidate(Struct, frozen=True):
    """A command with what it is thought to be worth."""

    command: Command
    worth: float
    reason: str
    on_the_spot: bool = False  # An attack that needs no step first.


class Adviser(Player, Protocol):
    def think(self, seat: Seat) -> Generator[None, None, Advice]:
        """The battle must not change until it has returned."""


class Thinker(ABC):
    @abstractmethod
    def advise(self, seat: Seat) -> Advice: ...

    def choose(self, seat: Seat) -> Command:
        return self.advise(seat).command

    def think(self, seat: Seat) -> Generator[None, None, Advice]:
        """`advise`, for the scripts that run it as a generator."""
        yield
        return self.advise(seat)
