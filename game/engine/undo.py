"""Taking an answer back, which is free until the side has learned something by it."""

from collections import deque

from game.board.sight import POSTURES
from game.engine.knowledge import Knowledge
from game.engine.script.played import SCRIPT
from game.engine.seeing import lookouts, watched_cells
from game.engine.state import BattleState, Snapshot
from game.protocol.events import Blasted, Draw, Ended, Moved, Roll, Sighted, Thrown, Ticked

_DEPTH = 64
_REVEALING = Roll | Draw | Sighted | Thrown | Blasted | Ended


class Undo:
    def __init__(self, state: BattleState) -> None:
        self._state = state
        self._pauses: deque[tuple[int, Snapshot, Knowledge]] = deque(maxlen=_DEPTH)

    def remember(self, side: int) -> None:
        self._pauses.append((side, self._state.snapshot(), self._state.known(side).to_keep()))

    def forget(self) -> None:
        self._pauses.clear()

    def allowed(self, side: int) -> bool:
        """Judged only by what the side saw, or the answer would itself give something away."""
        state = self._state
        last = next((pause for pause in reversed(self._pauses) if pause[0] == side), None)
        if last is None:
            return False
        _, snapshot, before = last
        heard = state.history.heard_since(side, snapshot.told)
        if any(isinstance(event, _REVEALING) or event.rule == SCRIPT for event in heard):
            return False
        if not state.setup.fog:
            return True
        # That nobody has appeared as time passed is knowledge too, and so is an empty cell.
        own = set(before.figures(side))
        moves = [event for event in heard if isinstance(event, Moved)]
        if any(isinstance(event, Ticked) for event in heard) or any(
            move.figure not in own or move.pose.cell != before.cell(move.figure) for move in moves
        ):
            return False
        now = state.known(side)
        if now.board is before.board and lookouts(now, side) == lookouts(before, side):
            return True
        return not any(
            (watched_cells(now, side, posture) & ~watched_cells(before, side, posture)).any()
            for posture in POSTURES
        )

    def rewind(self, side: int) -> None:
        while True:
            answered, snapshot, _ = self._pauses.pop()
            if answered == side:
                self._state.restore(snapshot)
                return
