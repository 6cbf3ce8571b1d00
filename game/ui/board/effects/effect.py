"""One event while it is on show, and the fixed dice that scatter its sparks."""

import random
from dataclasses import dataclass
from functools import lru_cache

from pygame import Vector2

from game.board.grid import Cell
from game.protocol.events import AnyEvent
from game.protocol.view import FigureView

LINGER_SECONDS = 1.25  # After it lands. Nothing waits for this.
FALL_SECONDS = 0.42
ROUNDS, ROUND_SECONDS = 5, 0.075  # Of a burst, as in its sound.

Luck = tuple[float, float, float, float]


@dataclass
class EventEffect:
    event: AnyEvent
    cell: Cell  # Where it lands.
    age: float  # The seconds since then, and so below zero while it is on its way.
    figure: FigureView | None = None  # Who attacks, defends, is hit or falls.
    origin: Cell | None = None  # Where it comes from, if the side knows.
    bearing: float | None = None  # Towards an unseen attacker.
    flight: float = 0.0  # Seconds.
    harm: float = 0.0  # The share of its health that the figure lost.
    bleeds: bool = False
    engulfed: bool = False  # In a spell or a blast, which shows the hit by itself.

    @property
    def seed(self) -> int:
        return seed_of(self.event, self.cell)


def seed_of(event: AnyEvent, cell: Cell) -> int:
    """The same for every side, and after a save."""
    return event.tick * 7919 + cell[0] * 131 + cell[1] * 17 + len(event.text)


@lru_cache(maxsize=512)
def lucks(seed: int, count: int) -> tuple[Luck, ...]:
    """Four numbers from 0 to 1 for each particle."""
    roll = random.Random(seed).random
    return tuple((roll(), roll(), roll(), roll()) for _ in range(count))


def stray(way: Vector2, seed: int) -> Vector2:
    """Where a miss that was going this way comes down, in cells from its target."""
    [(hand, wide, long, _)] = lucks(seed, 1)
    return way * (0.35 + 0.4 * long) + way.rotate(90 if hand < 0.5 else -90) * (0.45 + 0.2 * wide)


def ease(share: float) -> float:
    """Quick at first, and then settling. It stays between 0 and 1."""
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3
