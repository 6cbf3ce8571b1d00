"""What a match came to. Its fields are the keys of `halfsecond simulate --json`."""

from string import ascii_uppercase

from msgspec import Struct

from game.protocol.forecast import percent
from game.wording import plural


class Rate(Struct, frozen=True):
    """A share from 0 to 1, with its 95% Wilson interval."""

    rate: float
    low: float
    high: float


class Thinking(Struct, frozen=True):
    mean: float
    p95: float
    max: float


class Length(Struct, frozen=True):
    unit: str
    median: float
    mean: float
    min: int
    max: int
    counts: list[tuple[int, int]]  # Each length, with how many battles had it.


class FigureScore(Struct, frozen=True, kw_only=True):
    side: int
    name: str
    fielded: int = 0
    casualties: int = 0
    fled: int = 0
    surrendered: int = 0
    attacks: int = 0
    hits: int = 0
    damage: int = 0
    felled: int = 0


class WeaponScore(Struct, frozen=True, kw_only=True):
    name: str
    attacks: int = 0
    hits: int = 0
    damage: int = 0
    felled: int = 0


class Report(Struct, frozen=True, kw_only=True):
    """A list is for players A, B and so on, unless its name speaks of sides."""

    title: str
    ruleset: str
    players: tuple[str, ...]
    sides: tuple[str, ...]
    seed: int
    swap: bool
    battles: int
    interrupted: bool
    wins: tuple[int, ...]
    draws: int
    unfinished: int
    timed_out: int
    given_up: int  # Those whose losers ran or surrendered, and were not all brought down.
    win_rate: tuple[Rate, ...]
    decided_share: tuple[Rate, ...]
    side_wins: tuple[int, ...]
    side_win_rate: tuple[Rate, ...]
    length: Length
    orders: tuple[float, ...]
    reactions: tuple[float, ...]
    orders_before_first_blow: tuple[float | None, ...]  # None if no blow ever fell.
    think_ms: tuple[Thinking, ...]
    figures: list[FigureScore]
    weapons: list[WeaponScore]

    @property
    def lettered_players(self) -> list[str]:
        return [f"{ascii_uppercase[number]}: {name}" for number, name in enumerate(self.players)]


def interval(rate: Rate) -> str:
    return f"{percent(rate.rate)} ({percent(rate.low)} to {percent(rate.high)})"


def caption(report: Report) -> str:
    parts = (
        plural(report.battles, "battle") + " before it was stopped" * report.interrupted,
        f"{report.ruleset} rules",
        f"seed {report.seed}" + ", sides swapped" * report.swap,
    )
    endings = (
        plural(report.draws, "draw"),
        f"{report.timed_out:,} at the time limit",
        *[f"{report.given_up:,} given up"] * bool(report.given_up),
        f"{report.unfinished:,} unfinished",
    )
    return f"{', '.join(parts)}: {', '.join(endings)}."
