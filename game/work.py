"""Work that pauses often, as a generator, so that a frame can be drawn in between."""

import time
from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")

Steps = Generator[None, None, None]


def advance(steps: Steps, until: float) -> bool:
    """One step, and more up to a time of `perf_counter`. Says whether it may have more to do."""
    return any(time.perf_counter() > until for _ in steps)


def finish(work: Generator[object, None, Result]) -> Result:
    """Runs it to its end, all at once."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: Result = stop.value
            return result
