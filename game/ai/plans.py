"""A command with what it is thought to be worth."""

from msgspec import Struct

from game.protocol.decision import Command


class Candidate(Struct, frozen=True):
    command: Command
    worth: float
    reason: str
    on_the_spot: bool = False  # An attack that needs no step first.
