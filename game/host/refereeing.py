"""The line from a referee's screen to the battle that it holds."""

from game.host.connection import Connection
from game.host.direct import DirectTransport
from game.host.host import Host
from game.host.messages import Reply
from game.lab.refereeing.battle import RefereedBattle, is_for_the_referee


class RefereeHost(Host):
    def __init__(self, battle: RefereedBattle) -> None:
        battle.players = battle.seating
        super().__init__(battle, autosaves=False)
        self._writers = {}  # His seats are made from the battle itself.

    @property
    def _asked(self) -> int | None:
        decision = self.battle.decision
        return decision.side if decision and is_for_the_referee(decision) else super()._asked


class RefereeConnection(Connection):
    """It has a seat for every side, and each sees everything."""

    def __init__(self, battle: RefereedBattle) -> None:
        self._battle = battle
        super().__init__(DirectTransport(battle, host=RefereeHost(battle)))

    def _follow(self, reply: Reply) -> None:
        self.status, battle = reply.status, self._battle
        self.seats = {side: battle.open_seat(side) for side in battle.state.setup.side_numbers}
