"""One person at a table, and how much they have been told."""

from collections.abc import Callable

from game.engine.seat_messages import SeatWriter
from game.host.messages import HostStatus, Reply, Response, Welcome
from game.remote import wire
from game.remote.seating import Chair
from game.remote.server import Allowance
from game.remote.shared_battle import SharedBattle

_TALK_A_SECOND, _TALK_AT_ONCE = 1, 8


class Attendee:
    def __init__(
        self, chair: Chair, send: Callable[[wire.AnyDispatch], None], is_owner: bool = False
    ) -> None:
        self.chair, self.send, self.is_owner = chair, send, is_owner
        self.last_number = 0
        self.question = 0  # It counts only this side's, so it tells nothing of the others'.
        self.talk = Allowance(_TALK_A_SECOND, _TALK_AT_ONCE)
        self.roll_call: wire.RollCall | None = None
        self.has_whole_battle = False
        self._writer: SeatWriter | None = None
        self._welcome: Welcome | None = None
        self._status: HostStatus | None = None
        self._asked: object = None

    @property
    def plays(self) -> int | None:
        return None if self.chair.is_watching else self.chair.side

    def has_answered(self) -> None:
        self._asked = None

    def bring_up_to_date(self, shared: SharedBattle, response: Response | None = None) -> None:
        """Unasked, it waits for news or a question: a stopped clock would tell of unseen orders."""
        side = self.chair.side
        if side is None or side not in shared.battle.state.setup.side_numbers:
            return
        battle, question, _ = shared.outlook(side)
        welcome = self._welcome
        if welcome is None or shared.is_refereed:  # Only a referee can change the map.
            welcome = shared.welcome(self.chair, side)
        if afresh := welcome != self._welcome:
            self._welcome, self._writer = welcome, SeatWriter(side)
            battle = battle or shared.battle
        if question and (asked := (question, shared.battle.state.tick)) != self._asked:
            self._asked, self.question = asked, self.question + 1
        assert self._writer
        message = None
        wanted = afresh or response is not None or question or shared.is_refereed
        if battle and (wanted or self._writer.has_news(battle)):
            message = self._writer.write(battle)
        seats = (message,) if message else ()
        before, self._status = self._status, shared.status(self.chair, side, self.is_owner)
        if afresh:
            self.send(
                wire.Seated(Reply(Response(welcome=welcome), self._status, seats), self.question)
            )
        elif response is not None or seats or before != self._status:
            reply = Reply(response or Response(), self._status, seats, unasked=response is None)
            self.send(wire.Answered(reply, self.question))
