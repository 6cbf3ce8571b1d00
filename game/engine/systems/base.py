"""What the systems have in common."""

import esper
from msgspec import Struct

from game.engine.state import BattleState


class Pass(Struct):
    """One call of `esper.process`."""

    state: BattleState
    worked: bool = False


class System(esper.Processor):
    """In each pass the first system with anything to do does one piece of it.

    So every piece of work starts from a settled world, in which everyone has seen the last one.
    """

    def process(self, current: Pass) -> None:
        current.worked = current.worked or self.work(current.state)

    def work(self, state: BattleState) -> bool:
        """Whether there was anything to do."""
        raise NotImplementedError
