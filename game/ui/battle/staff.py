"""The computer at the table: as the opponent, as a stand-in for a person, and as an adviser."""

import time

from game import api
from game.ai.advice import Advice, Adviser, Work
from game.protocol.seat import Seat
from game.storage.saves import HUMAN

STAND_IN = "veteran"


class Staff:
    def __init__(self, players: tuple[str, ...]) -> None:
        self._advisers: list[Adviser] = [
            api.player(STAND_IN if name == HUMAN else name, seed=side)
            for side, name in enumerate(players)
        ]
        self._thought: tuple[Seat, Work[Advice]] | None = None

    def is_thinking(self, seat: Seat) -> bool:
        return self._thought is not None and self._thought[0] is seat

    def think(self, seat: Seat, until: float) -> Advice | None:
        """Up to a time of `perf_counter`. If the battle has changed meanwhile, it starts afresh."""
        if self._thought is None or self._thought[0] is not seat:
            self._thought = seat, self._thinking(seat)
        work, self._thought = self._thought[1], None
        try:
            while time.perf_counter() < until:
                next(work)
        except StopIteration as finished:
            advice: Advice = finished.value
            return advice
        self._thought = seat, work
        return None

    def _thinking(self, seat: Seat) -> Work[Advice]:
        advice = yield from self._advisers[seat.side].think(seat)
        yield  # If the time is up, carrying it out is left to the next frame.
        return advice
