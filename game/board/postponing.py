"""Lets whoever cannot wait for a long search be handed the work instead, to do a step at a time."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from game.work import finish

Result = TypeVar("Result")

_postponing = ContextVar("postponing", default=False)


class Postponed(Exception):
    """Run `work` to its end, and ask again while still holding what it returns."""

    def __init__(self, work: Generator[None, None, object]) -> None:
        self.work = work


@contextmanager
def postponing() -> Iterator[None]:
    """Within it, a question that needs a long search raises `Postponed`. It must change nothing."""
    token = _postponing.set(True)
    try:
        yield
    finally:
        _postponing.reset(token)


def now_or_later(work: Generator[None, None, Result]) -> Result:
    if _postponing.get():
        raise Postponed(work)
    return finish(work)
