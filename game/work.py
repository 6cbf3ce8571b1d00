"""Work that pauses often, as a generator, so that a frame can be drawn in between."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")


def finish(work: Generator[object, None, Result]) -> Result:
    """Runs it to its end, all at once."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: Result = stop.value
            return result
