"""Who is looking at a battle, whose turn it is, and how much of it they have been shown."""

import time

from game import api
from game.ai.advice import Advice, Adviser, Work
from game.protocol.decision import Command, Decision, FigureId
from game.protocol.seat import Seat
from game.protocol.sheet import Sheet
from game.ui.board.playback import Playback

HUMAN = "human"

_THINKING_SECONDS = 0.008


class Table:
    """The screen reads `seat` and `playback`, and never the battle's own truth."""

    def __init__(self, battle: api.Battle, players: tuple[str, str]) -> None:
        self.battle, self.players = battle, players
        self.answered: list[int] = []  # The side of each answer that a person has given.
        self._asked: dict[int, Decision] = {}
        self._sheets: dict[FigureId, Sheet] = {}
        self._computers: dict[int, Adviser] = {
            side: api.player(name, seed=side) for side, name in enumerate(players) if name != HUMAN
        }
        self._thought: tuple[Seat, Work[Advice]] | None = None
        battle.players = players
        battle.record()
        self.humans = [side for side, name in enumerate(players) if name == HUMAN]
        self.secret = battle.fog and len(self.humans) > 1
        battle.set_pace(ask_reactions=not self.secret)
        asked = battle.decision.side if battle.decision else None
        first = asked if asked in self.humans else next(iter(self.humans), 0)
        self.seat = battle.seat(first or 0)
        self.curtain = self.secret and asked is not None
        self._playbacks = {side: self._caught_up(side) for side in {*self.humans, self.seat.side}}

    @property
    def playback(self) -> Playback:
        return self._playbacks[self.seat.side]

    @property
    def decision(self) -> Decision | None:
        """The question for the person at the table, once they have seen what led to it."""
        ready = not self.curtain and self.playback.cue is None and self.seat.side in self.humans
        return self.seat.decision if ready else None

    @property
    def last_asked(self) -> Decision | None:
        """The present question or, while time runs, the last one that this side answered."""
        return self.decision or self._asked.get(self.seat.side)

    @property
    def can_undo(self) -> bool:
        return self.decision is not None and self.battle.can_undo(self._undoer)

    @property
    def _undoer(self) -> int:
        """At an open table the last order is taken back, even once the turn has passed."""
        return self.answered[-1] if self.answered and not self.secret else self.seat.side

    def sheet(self, figure: FigureId) -> Sheet:
        if figure not in self._sheets:
            self._sheets[figure] = self.seat.sheet(figure)
        return self._sheets[figure]

    def submit(self, command: Command, reason: str = "") -> None:
        if self.decision:
            self._asked[self.seat.side] = self.decision
            self.answered.append(self.seat.side)
        self.battle.submit_because(command, reason)
        self.refresh()

    def set_standing(self, figure: FigureId, standing: str, value: str) -> None:
        self.battle.set_standing(figure, standing, value)
        self.refresh()

    def recall(self, figure: FigureId) -> None:
        self.battle.recall(figure)
        self.refresh()

    def set_pace(self, single_step: bool | None = None, typed_dice: bool | None = None) -> None:
        self.battle.set_pace(single_step=single_step, typed_dice=typed_dice)
        self.refresh()

    def undo(self) -> None:
        self.battle.undo(self._undoer)
        del self.answered[-1:]
        for side, playback in self._playbacks.items():
            if side == self.seat.side or playback.shown > len(self.battle.seat(side).log):
                self._playbacks[side] = self._caught_up(side)
        self.refresh()

    def refresh(self) -> None:
        self.seat, self._sheets = self.battle.seat(self.seat.side), {}
        self.playback.follow(self.seat.view, self.seat.log)

    def step(self) -> bool:
        """Let a computer answer, or pass the seat on. False when there is nothing to do."""
        asked = self.battle.decision
        if asked is None or self.curtain or self.playback.cue:
            return False
        if asked.side in self._computers:
            self._think(asked.side)
        elif asked.side == self.seat.side or (self.secret and self.playback.popups):
            return False
        else:
            self.seat, self.curtain = self.battle.seat(asked.side), self.secret
            self._sheets = {}
            if not self.secret:  # Both have been watching, so there is nothing to catch up on.
                popups = self._playbacks[1 - asked.side].popups
                self._playbacks[asked.side] = self._caught_up(asked.side)
                self.playback.popups = popups
        return True

    def lift_curtain(self) -> None:
        self.curtain = False
        self.refresh()

    def _think(self, side: int) -> None:
        """A slice of a frame at a time. If the battle has changed meanwhile, it starts afresh."""
        seat = self.battle.seat(side)
        if self._thought is None or self._thought[0] is not seat:
            self._thought = seat, self._computers[side].think(seat)
        until = time.perf_counter() + _THINKING_SECONDS
        try:
            while time.perf_counter() < until:
                next(self._thought[1])
        except StopIteration as finished:
            self._thought = None
            self.submit(finished.value.command, finished.value.reason)

    def _caught_up(self, side: int) -> Playback:
        seat = self.battle.seat(side)
        return Playback(seat.view, len(seat.log))
