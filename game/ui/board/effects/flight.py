"""The way that a missile takes across the screen, and what it sheds."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import Vector2

from game.ui.board.effects.effect import Luck, lucks

_MOST_SHED = 70


@dataclass(frozen=True)
class FlightPath:
    start: Vector2
    end: Vector2
    seconds: float
    age: float  # Since it landed.
    seed: int
    cells: float  # How long it is.
    power: float = 1.0  # How large the missile is, as a share of the usual.

    @property
    def share(self) -> float:
        """Of the way. It is below 0 before the release, and over 1 after the landing."""
        return 1 + self.age / self.seconds

    @property
    def in_air(self) -> bool:
        return 0 <= self.share < 1

    @property
    def heading(self) -> float:
        return (self.end - self.start).as_polar()[1]

    @property
    def head(self) -> Vector2:
        return self.point(self.share)

    def point(self, share: float) -> Vector2:
        return self.start.lerp(self.end, min(1.0, max(0.0, share)))

    def behind(self, cells: float) -> Vector2:
        return self.point(self.share - cells / self.cells)

    def shed(self, to_a_cell: float, life: float) -> Iterator[tuple[Vector2, float, Luck]]:
        """Its wake: where each mote was let go, the share of its life spent, and its luck."""
        count = min(_MOST_SHED, max(3, round(self.cells * to_a_cell)))
        for number, luck in enumerate(lucks(self.seed, count)):
            share = (number + luck[3]) / count
            if 0 <= (spent := (self.share - share) * self.seconds / life) < 1:
                yield self.point(share), spent, luck
