"""Calculations that stop often, so that a frame can be drawn in between."""

import time
from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Between slices it yields nothing, `LONG`, or a draft of its result that is worth showing.
Sliced = Generator[object, None, T]

# Yielded before a slice that cannot be cut short. It is begun only with most of a frame in hand.
LONG = "long"
_LONG_SECONDS = 0.009


def work_for(work: Sliced[None], seconds: float) -> bool:
    """At least one slice. Returns whether the work is done."""
    until = time.perf_counter() + seconds
    return all(time.perf_counter() + _LONG_SECONDS * (ahead is LONG) < until for ahead in work)


def finish(work: Sliced[T]) -> T:
    """All of it at once."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
