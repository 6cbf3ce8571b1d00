"""Asking a side for its sealed orders while another is still giving its own.

The battle itself asks one side at a time. A side that has to wait is asked on a copy in which the
others have been passed over, and which stops before anything comes of the orders.
"""

from itertools import dropwhile

from game.engine.asking import AskOrder
from game.engine.components import BATTLE, Turn, Turns
from game.engine.history import History
from game.engine.new_battle import empty_state
from game.engine.referee import Referee
from game.engine.state import BattleState


class SealedOrders(Referee):
    def __init__(self, real: BattleState, side: int) -> None:
        """Only for a side that `comes_later`."""
        self._side, self._dice = side, real.dice
        copy = empty_state(real.setup, real.rules, real.dice)
        copy.history = History(real.history.records)
        copy.restore(real.snapshot())
        copy.stack.clear()
        copy.set_turns(_from_own_turns(real, side))
        super().__init__(copy)

    @property
    def is_sealed(self) -> bool:
        """False if a rule has rolled or decided something after all. Then it must not be shown."""
        asked = self.decision
        ordering = asked is None or (asked.side, asked.kind) == (self._side, "order")
        return ordering and self.state.dice == self._dice and self.result is None

    def halts(self) -> bool:
        state = self.state
        queue = state.get(BATTLE, Turns).queue
        return not state.sight_is_stale and not (queue and _orderer(state, queue[0]) == self._side)


def comes_later(state: BattleState, side: int) -> bool:
    """Whether another side is giving sealed orders, and this one has yet to be asked for its."""
    if not state.rules.manifest.sealed_phase or len(state.stack) != 1:
        return False
    asking, turns = state.stack[0], _from_own_turns(state, side)
    is_others = type(asking) is AskOrder and asking.side(state) != side
    return is_others and bool(turns) and _orderer(state, turns[0]) == side


def _from_own_turns(state: BattleState, side: int) -> tuple[Turn, ...]:
    queue = state.get(BATTLE, Turns).queue
    return tuple(dropwhile(lambda turn: _orderer(state, turn) not in (None, side), queue))


def _orderer(state: BattleState, turn: Turn) -> int | None:
    """The side, if the turn is for a sealed order."""
    if turn.figure is None or turn.phase != state.rules.manifest.sealed_phase:
        return None
    return state.side_of(turn.figure)
