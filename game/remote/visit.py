"""One person's end of a table, the host's own or a guest's: what it has said, and the way to it."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from game import api
from game.content.tiled import MapArt
from game.errors import BadInput, HalfsecondError
from game.host.connection import Connection, HostLost
from game.host.messages import AnyRequest, Join, Reply, Response
from game.remote import wire
from game.remote.client import UNREADABLE, Cut
from game.remote.table import Table

_KEPT_TALK = 200
_PATIENCE = 1.0  # Seconds for which a window will stand still for a reply.


class TableLink(Protocol):
    def send(self, post: wire.AnyPost) -> None: ...

    def receive(self, patience: float = 0) -> wire.AnyDispatch | Cut | None: ...

    def close(self) -> None: ...


class OwnLink:
    """For whoever hosts. Nothing is encoded, and closing it closes the table."""

    def __init__(self, table: Table) -> None:
        self._table, self._inbox = table, deque[wire.AnyDispatch]()
        self._attendee = table.seat_owner(self._inbox.append)

    def send(self, post: wire.AnyPost) -> None:
        self._table.take(self._attendee, post)

    def receive(self, patience: float = 0) -> wire.AnyDispatch | None:
        return self._inbox.popleft() if self._inbox else None

    def close(self) -> None:
        self._table.close()


class Heard(NamedTuple):
    talk: wire.Talk
    when: float


class Visit:
    def __init__(self, link: TableLink) -> None:
        self._link, self.is_owner = link, isinstance(link, OwnLink)
        self.lobby: wire.Lobby | None = None
        self.art: MapArt | None = None  # Of the lobby.
        self.connection: RemoteConnection | None = None  # A new one each time it is seated.
        self.roll_call: wire.RollCall | None = None
        self.talk = deque[Heard](maxlen=_KEPT_TALK)
        self.notices: deque[str] = deque(maxlen=1)
        self.whole_battle: api.Battle | None = None
        self.is_linked = False
        self.farewell = ""  # Why it is over.
        self._number = self._question = 0
        self._replies = deque[tuple[Reply, int]]()

    def post(self, post: wire.AnyPost) -> None:
        self._number += 1
        self._link.send(replace(post, number=self._number))

    def poll(self, patience: float = 0) -> bool:
        """Take what has come, after waiting so long for the first of it. Says whether any had."""
        came = False
        while not self.farewell and (news := self._link.receive(0 if came else patience)):
            came = True
            with self.distrusting():
                self._take(news)
        return came

    def close(self) -> None:
        self.is_linked = False
        self._link.close()

    @contextmanager
    def distrusting(self) -> Iterator[None]:
        """Whatever the host's data breaks ends the visit with a message, as a bad file would."""
        try:
            yield
        except Exception as error:
            if self.is_owner:
                raise
            cause = str(error) if isinstance(error, HalfsecondError) else ""
            self.farewell = f"{UNREADABLE} {cause}".strip()
            self.close()

    def _take(self, news: wire.AnyDispatch | Cut) -> None:
        self.is_linked = not isinstance(news, Cut | wire.Farewell)
        match news:
            case Cut():
                self.talk.clear()  # The host will say it all again.
            case wire.Lobby():
                self.lobby, self.art = news, news.art or self.art
            case wire.Seated(reply, question):
                if self.connection:
                    self.connection.close()
                self._replies = deque([(reply, question)])
                self.lobby, self.connection = None, RemoteConnection(self)
            case wire.Answered(reply, question):
                self._replies.append((reply, question))
            case wire.Talk():
                self.talk.append(Heard(news, time.monotonic()))
            case wire.RollCall():
                self.roll_call = news
            case wire.TableNotice(text):
                self.notices.append(text)
            case wire.Farewell(reason):
                self.farewell = reason or "The host has closed the table."
            case wire.WholeBattle(save) if self.whole_battle is None:
                self._keep(api.received(save, Path("The replay")))

    def _keep(self, battle: api.Battle) -> None:
        """Among this player's own battles, where its report and replay are found again."""
        if battle.result is None:
            raise BadInput("Its replay is of a battle that has not ended.")
        self.whole_battle, battle.lab = battle, None
        try:
            battle.line.autosave(battle.as_save(), battle.summary())
        except BadInput as error:
            self.notices.append(f"The replay could not be kept. {error}")

    # As a `Transport`, for the connection.

    def send(self, request: AnyRequest) -> None:
        if not isinstance(request, Join):  # Being seated has answered that.
            self.post(wire.Ask(request, self._question))
            self.poll()

    def has_reply(self) -> bool:
        return bool(self._replies)

    def receive(self) -> Reply:
        if not self._replies:
            raise HostLost
        reply, self._question = self._replies.popleft()
        return reply


class RemoteConnection(Connection):
    """Its replies come as the visit is polled. Nothing waits on the network for long."""

    is_remote = True

    def __init__(self, visit: Visit) -> None:
        self._visit, self.owns_battle = visit, visit.is_owner
        super().__init__(visit)

    def send(
        self, request: AnyRequest, then: Callable[[Response], object] = Response.check
    ) -> None:
        """The link can be cut, or the seat given afresh, at any moment."""
        if self.is_open:
            super().send(request, then)

    def wait(self) -> None:
        until = time.monotonic() + _PATIENCE
        while self.poll() or (self.is_waiting and self.is_open and self._visit.is_linked):
            if (left := until - time.monotonic()) <= 0 or not self.is_waiting:
                return
            self._visit.poll(left)

    def close(self) -> None:
        self._awaited.clear()
        self.is_open = False

    def _follow(self, reply: Reply) -> None:
        with self._visit.distrusting():
            super()._follow(reply)
