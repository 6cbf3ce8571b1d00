"""All that the players' window is told of a refereed battle: one side's seat messages."""

from msgspec import Struct

from game.api import rules_of
from game.content.tiled import MapArt
from game.engine.seat_messages import SeatMessage, SeatReader, SeatWriter, setup_to_send
from game.engine.setup import PublicSetup
from game.host.messages import decode, encode
from game.lab.refereeing.battle import RefereedBattle
from game.lab.sandbox import Sandbox
from game.lab.stepping import is_interval
from game.protocol.events import AnyEvent
from game.protocol.seat import Seat


class Backdrop(Struct, frozen=True):
    setup: PublicSetup
    art: MapArt


class Bulletin(Struct, frozen=True):
    seat: SeatMessage
    backdrop: Backdrop | None = None  # With it, the seat's messages start afresh.


class Broadcaster:
    """While an unseen figure is being asked it says nothing, or the stopped clock would tell."""

    def __init__(self, battle: RefereedBattle) -> None:
        self._battle, self._side = battle, battle.shown_side
        self._writer, self._lookout = SeatWriter(self._side), SeatWriter(self._side)
        self._backdrop: Backdrop | None = None
        self._now: object = None
        self._last_edit: object = None
        self._told: list[AnyEvent] = []

    def bulletin(self) -> bytes | None:
        """None if there is nothing new."""
        battle, side = self._battle, self._battle.shown_side
        if self._now == (battle.now, side):
            return None
        self._now, backdrop = (battle.now, side), Backdrop(setup_to_send(battle.state), battle.art)
        if afresh := (backdrop, side) != (self._backdrop, self._side):
            self._backdrop, self._side = backdrop, side
            self._writer, self._lookout = SeatWriter(side), SeatWriter(side)
        shown = battle if self._is_due() or afresh else self._at_latest_news()
        if shown is None or (message := self._writer.write(shown)) is None:
            return None
        self._told = [*shown.state.history.logs[side]]
        return encode(Bulletin(message, backdrop if afresh else None))

    def _is_due(self) -> bool:
        """An edit that the side can see, and the undoing of what it was told, do not wait."""
        battle, asked = self._battle, self._battle.decision
        edit = next(each for each in reversed(battle.past) if each.cause == "edit")
        noticed = self._lookout.write(battle) is not None and edit is not self._last_edit
        self._last_edit = edit
        undone = battle.state.history.logs[self._side][: len(self._told)] != self._told
        if noticed or undone or asked is None or is_interval(asked):
            return True
        if asked.actor is None:
            return asked.side == self._side
        return battle.state.known(self._side).in_sight(asked.actor)

    def _at_latest_news(self) -> Sandbox | None:
        """What the side has seen happen does not wait, but the clock goes no further than that."""
        battle = self._battle
        untold = battle.state.history.logs[self._side][len(self._told) :]
        tick = max((event.tick for event in untold if event.text), default=None)
        if tick == battle.state.tick:
            return battle
        rests = (each for each in reversed(battle.past) if each.resting and each.tick == tick)
        return next(map(Sandbox, rests), None)


class Receiver:
    """Made from the first bulletin, and again from any other that has backdrop."""

    def __init__(self, backdrop: Backdrop) -> None:
        self.title, self.art = backdrop.setup.title, backdrop.art
        self._reader = SeatReader(backdrop.setup, rules_of(backdrop.setup))

    def read(self, bulletin: Bulletin) -> Seat:
        return self._reader.read(bulletin.seat)


def decode_bulletin(data: bytes) -> Bulletin:
    return decode(data, Bulletin)
