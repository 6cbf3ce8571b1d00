"""The listening socket. It runs in a thread, and passes on only checked posts from known chairs.

The battle stays on the main thread, since esper allows no other.
"""

import asyncio
import hmac
import logging
import socket
import ssl
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from queue import SimpleQueue
from typing import NamedTuple

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from game.errors import BadInput
from game.host.messages import encode
from game.remote import wire
from game.remote.seating import Chair

_GREETING_SECONDS = 10
_PING_SECONDS = 10
_PARTING_SECONDS = 5
_MOST_LINES = 64
_MOST_UNSENT = 2000
_BURST = 100
_LARGEST_FRAME = 1 << 20  # Up to this a post is refused in words. Beyond it the line is cut.
_UNREADABLE = "The host could not read that message."

QUIET = logging.Logger("halfsecond.remote", logging.CRITICAL)  # A stray caller is not an error.


class Allowance:
    """So many things a second, and a `burst` at once."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self.left, self._counted = float(burst), time.monotonic()

    def take(self) -> bool:
        before, self._counted = self._counted, time.monotonic()
        self.left = min(self._burst, self.left + (self._counted - before) * self._rate) - 1
        self.left = max(self.left, -self._burst)
        return self.left >= 0


class Line:
    """The host's end of one guest's link. Sending never waits, however slow the guest."""

    def __init__(self, connection: ServerConnection, chair: Chair) -> None:
        self.chair, self._connection = chair, connection
        self._loop, self._unsent = asyncio.get_running_loop(), asyncio.Queue[bytes | None]()

    def send(self, dispatch: wire.AnyDispatch) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._queue, encode(dispatch))
            if isinstance(dispatch, wire.Farewell):
                self._loop.call_soon_threadsafe(self._queue, None)

    async def write(self) -> None:
        with suppress(ConnectionClosed):
            while (data := await self._unsent.get()) is not None:
                await self._connection.send(data)
            await self._connection.close()

    def _queue(self, data: bytes | None) -> None:
        if self._unsent.qsize() > _MOST_UNSENT:
            self._connection.transport.abort()
        else:
            self._unsent.put_nowait(data)


class Came(NamedTuple):
    line: Line


class Went(NamedTuple):
    line: Line


class Posted(NamedTuple):
    line: Line
    post: wire.AnyPost | None  # None if it could not be read.
    problem: str = ""


class Server:
    """It listens from when it is made until it is closed. `wake` is called from its thread."""

    def __init__(
        self,
        place: tuple[str, int],
        context: ssl.SSLContext,
        chairs: Mapping[Chair, bytes],
        wake: Callable[[], object],
    ) -> None:
        self.inbox = SimpleQueue[Came | Went | Posted]()
        self._chairs, self.wake, self._version = chairs, wake, wire.game_version()
        listener = _listening(*place)
        self.port: int = listener.getsockname()[1]
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._open: set[ServerConnection] = set()
        self._thread = threading.Thread(target=self._run, args=(listener, context), daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Whatever has been sent gets a few seconds to arrive."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join(2 * _PARTING_SECONDS)

    def _run(self, listener: socket.socket, context: ssl.SSLContext) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            self._loop.set_exception_handler(lambda *_: None)  # Such as a failed handshake.
            runner.run(self._serve(listener, context))

    async def _serve(self, listener: socket.socket, context: ssl.SSLContext) -> None:
        server = await serve(
            self._attend,
            sock=listener,
            ssl=context,
            origins=[None],  # No web page may call.
            server_header=None,
            open_timeout=_GREETING_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=3 * _PING_SECONDS,
            close_timeout=1,
            max_size=_LARGEST_FRAME,
            max_queue=4,
            logger=QUIET,
        )
        await self._stopping.wait()
        server.close(close_connections=False)
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), _PARTING_SECONDS)
        for connection in self._open:
            connection.transport.abort()

    async def _attend(self, connection: ServerConnection) -> None:
        self._open.add(connection)
        try:
            with suppress(ConnectionClosed, TimeoutError):
                if len(self._open) > _MOST_LINES:
                    await connection.send(encode(wire.Farewell("The table is full.")))
                    return
                hello = await asyncio.wait_for(connection.recv(decode=False), _GREETING_SECONDS)
                if isinstance(chair := self._chair_for(hello), str):
                    await connection.send(encode(wire.Farewell(chair)))
                else:
                    await self._relay(connection, Line(connection, chair))
        finally:
            self._open.discard(connection)

    def _chair_for(self, data: bytes) -> Chair | str:
        """Or why there is none."""
        try:
            hello = msgspec.json.decode(data, type=wire.Hello)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            return _UNREADABLE
        fits = [c for c, key in self._chairs.items() if hmac.compare_digest(key, hello.secret)]
        if not fits:
            return "That invitation is not for this battle. Ask the host for a new one."
        if hello.version != self._version:
            versions = f"The host has Halfsecond {self._version}, and you have {hello.version}"
            return f"{versions}. Both need the same."
        return fits[0]

    async def _relay(self, connection: ServerConnection, line: Line) -> None:
        writing = asyncio.create_task(line.write())
        allowance = Allowance(wire.POSTS_A_SECOND, _BURST)
        self._hand_in(Came(line))
        try:
            while allowance.left > -_BURST:
                data = await connection.recv(decode=False)
                self._hand_in(_read(line, data, allowance.take()))
            line.send(wire.Farewell("Too many messages came too quickly. Join again."))
            await asyncio.wait_for(writing, _PARTING_SECONDS)
        finally:
            writing.cancel()
            self._hand_in(Went(line))

    def _hand_in(self, arrival: Came | Went | Posted) -> None:
        self.inbox.put(arrival)
        self.wake()


def _read(line: Line, data: bytes, is_allowed: bool) -> Posted:
    if len(data) > wire.LARGEST_POST:
        return Posted(
            line, None, f"That message is over the limit of {wire.LARGEST_POST >> 10} kB."
        )
    try:
        post = wire.POSTS.decode(data)
    except (msgspec.DecodeError, ValueError, TypeError, RecursionError):
        return Posted(line, None, _UNREADABLE)
    return Posted(line, post, "" if is_allowed else "Too many messages at once. Slow down.")


def _listening(address: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return socket.create_server((address, port), family=family)
    except (OSError, ValueError, TypeError) as error:
        cause = (getattr(error, "strerror", "") or str(error)).partition(" (while")[0]
        cure = "Choose another port, or an address that this machine has."
        raise BadInput(f"Nothing can listen at {address}, port {port}: {cause}. {cure}") from None
