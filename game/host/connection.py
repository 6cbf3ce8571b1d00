"""A window's end of the line to its host: it sends requests, and rebuilds the seats."""

from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from game.api import rules_of
from game.engine.seat_messages import SeatReader
from game.host.messages import AnyRequest, Join, Reply, Response
from game.protocol.seat import Seat


class HostLost(Exception):
    """The host has stopped, and will answer nothing more."""


class Transport(Protocol):
    """How a host is reached. Each method may raise `HostLost`."""

    def send(self, request: AnyRequest) -> None: ...

    def has_reply(self) -> bool: ...

    def receive(self) -> Reply:
        """The next reply, for which it waits."""

    def close(self) -> None:
        """The host lets its battle go."""


class Connection:
    """`seats` has one for each side that is played here. It and `status` follow every reply."""

    is_remote = False  # People at other machines share the battle.
    owns_battle = True  # It may save the battle, and fetch the whole of it.

    def __init__(self, transport: Transport) -> None:
        self._transport, self.is_open = transport, True
        self._awaited: deque[Callable[[Response], object]] = deque()
        self.seats: dict[int, Seat] = {}
        self.on_news: Callable[[], None] = lambda: None  # For a reply that nothing asked for.
        transport.send(Join())
        reply = transport.receive()
        reply.response.check()
        assert reply.response.welcome
        self.welcome = reply.response.welcome
        setup = self.welcome.setup
        self._readers = defaultdict[int, SeatReader](partial(SeatReader, setup, rules_of(setup)))
        self._follow(reply)

    @property
    def is_waiting(self) -> bool:
        return bool(self._awaited)

    def send(
        self, request: AnyRequest, then: Callable[[Response], object] = Response.check
    ) -> None:
        """It does not wait. `then` is called by whichever method meets the reply."""
        assert self.is_open, "The host may have gone on to another battle"
        self._transport.send(request)
        self._awaited.append(then)
        self.poll()

    def poll(self) -> bool:
        """Take the replies that have come. Says whether there were any."""
        came = False
        while self.is_open and self._transport.has_reply():
            came = True
            self._take_reply()
        return came

    def wait(self) -> None:
        """Until every request has had its reply."""
        while self._awaited:
            self._take_reply()

    def ask(self, request: AnyRequest) -> Response:
        """`send`, and wait. Raises `Refused` or `HostError`."""
        responses: list[Response] = []
        self.send(request, responses.append)
        self.wait()
        responses[0].check()
        return responses[0]

    def close(self) -> None:
        with suppress(HostLost):
            for _ in self._awaited:
                self._transport.receive()
            self._transport.close()
        self._awaited.clear()
        self.is_open = False

    def _take_reply(self) -> None:
        reply = self._transport.receive()
        self._follow(reply)
        if reply.unasked or not self._awaited:
            self.on_news()
        else:
            self._awaited.popleft()(reply.response)

    def _follow(self, reply: Reply) -> None:
        self.status = reply.status
        for message in reply.seats:
            self.seats[message.side] = self._readers[message.side].read(message)
