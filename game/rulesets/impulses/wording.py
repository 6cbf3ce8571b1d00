"""How costs and damage are written."""

from game.board.memo import memoised
from game.wording import plural

_LETTERS = (("M", 1_000_000), ("X", 100_000), ("T", 10_000), ("K", 1000), ("H", 100))


@memoised
def in_actions(count: float) -> str:
    return plural(count, "action")


def in_pd(damage: int) -> str:
    """Such as "2,144 PD (2.1K)": the plain figure, and then as the game's tables write it."""
    short = lettered(damage)
    return f"{damage:,} PD" + f" ({short})" * (short != str(damage))


def lettered(damage: int) -> str:
    """To two figures once it has a letter."""
    rounded = float(f"{damage:.2g}")
    for letter, size in _LETTERS:
        if rounded >= size:
            return f"{rounded / size:g}{letter}"
    return str(damage)
