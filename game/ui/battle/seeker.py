"""Keeps the window live while the way to a far cell of a vast map is sought."""

import time
from collections.abc import Callable, Generator
from typing import TypeVar

from game.board.postponing import Postponed, postponing
from game.work import Steps, advance

Answer = TypeVar("Answer")

_SLICE = 0.005  # Seconds of a frame.


class Seeker:
    """It lasts for one decision."""

    def __init__(self) -> None:
        self.waiting = False  # The last question could not be answered yet.
        self._search: Steps | None = None
        self._found: list[object] = []

    def ask(self, question: Callable[[], Answer]) -> Answer | None:
        """None until `work` has done the search that it needs."""
        self.waiting = False
        try:
            with postponing():
                return question()
        except Postponed as postponed:
            self.waiting, self._search = True, self._search or self._holding(postponed.work)
            return None

    def work(self) -> bool:
        """Says whether there was any to do."""
        search, self._search = self._search, None
        if search and advance(search, time.perf_counter() + _SLICE):
            self._search = search
        return search is not None

    def _holding(self, work: Generator[None, None, object]) -> Steps:
        self._found.append((yield from work))
