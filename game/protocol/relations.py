"""Which sides fight which. A side is a number, and says nothing of who plays it."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Literal

from msgspec import Struct

from game.wording import listed

MOST_SIDES = 8
HUMAN = "human"  # Among the players, whose other names are the computer's.


class Relations(Struct, frozen=True, omit_defaults=True):
    """Sides are enemies, unless they are in one alliance or either of them is neutral."""

    alliances: tuple[tuple[int, ...], ...] = ()
    neutral: tuple[int, ...] = ()

    def allied(self, a: int, b: int) -> bool:
        """A side is its own ally."""
        if a == b or not self.alliances:
            return a == b
        return any(a in alliance and b in alliance for alliance in self.alliances)

    def hostile(self, a: int, b: int) -> bool:
        return not (self.allied(a, b) or a in self.neutral or b in self.neutral)

    def between(self, a: int, b: int) -> Literal["ally", "enemy", "neutral"]:
        return "ally" if self.allied(a, b) else "enemy" if self.hostile(a, b) else "neutral"

    def alliance(self, side: int) -> tuple[int, ...]:
        """The side and its allies, in order."""
        return tuple(sorted(next((each for each in self.alliances if side in each), (side,))))

    def alliance_name(self, side: int, names: Sequence[str]) -> str:
        return listed(names[each] for each in self.alliance(side))

    def describe(self, side: int, names: Sequence[str]) -> str:
        """Empty for a side that fights alone."""
        allies = [names[each] for each in self.alliance(side) if each != side]
        return f"allied to {listed(allies)}" if allies else "neutral" * (side in self.neutral)

    def keep_secrets(self, players: Sequence[str]) -> bool:
        """Whether, under fog, some of the people among these may not see what others do."""
        people = (side for side, player in enumerate(players) if player == HUMAN)
        return len(set(map(self.alliance, people))) > 1

    def any_hostile(self, sides: Iterable[int]) -> bool:
        return any(self.hostile(a, b) for a, b in combinations(set(sides), 2))
