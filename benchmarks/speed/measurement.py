"""One measurement, and the stopwatch for it."""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct


class Measurement(Struct, frozen=True):
    """`value` is None if it could not be measured, and `note` then says why."""

    name: str
    value: float | None
    unit: str
    target: float | None = None  # The most that it should be.
    note: str = ""


def milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def side_by_side(*rivals: Callable[[], object], rounds: int = 7) -> list[float]:
    """Each one's median time. They take turns, so that a change in load falls on all alike."""
    times = [[milliseconds(rival) for rival in rivals] for _ in range(rounds)]
    return [statistics.median(own) for own in zip(*times, strict=True)]


def percentile(values: Iterable[float], share: float) -> float:
    ordered: Sequence[float] = sorted(values)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]
