"""A guest's link to its host. It runs in a thread, and dials again whenever it is cut."""

import asyncio
import hmac
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from game.host.messages import encode
from game.remote import wire
from game.remote.certificate import fingerprint_of
from game.remote.invitation import Invitation
from game.remote.server import QUIET
from game.storage.saves import LARGEST_SAVE

UNREADABLE = "The host sent something that this game cannot read."
_DIAL_SECONDS = 8
_PING_SECONDS = 10
_FIRST_WAIT, _LONGEST_WAIT = 0.25, 4.0
_MOST_UNREAD = 200
_STRANGER = "The machine that answered is not the one that made the invitation. Ask for a new one."


class Cut(NamedTuple):
    """The link is down, and is being dialled again."""


class _Pinned(connect):
    def process_redirect(self, exc: Exception) -> Exception | str:
        """The invitation says where to go, and a host cannot send its guest anywhere else."""
        return exc


class SocketLink:
    def __init__(self, invitation: Invitation, wake: Callable[[], object] = bool) -> None:
        """`wake` is called from its thread."""
        self._invitation, self._wake = invitation, wake
        self._inbox = SimpleQueue[wire.AnyDispatch | Cut]()
        self._unsent: asyncio.Queue[bytes] | None = None  # While the link is up.
        self._has_answered = False
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def send(self, post: wire.AnyPost) -> None:
        """It is dropped if the link is down. On rejoining, the host asks its question again."""
        if (unsent := self._unsent) is not None:
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(unsent.put_nowait, encode(post))

    def receive(self, patience: float = 0) -> wire.AnyDispatch | Cut | None:
        with suppress(Empty):
            return self._inbox.get(timeout=patience)
        return None

    def close(self) -> None:
        with suppress(RuntimeError):  # It has stopped already.
            self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(2)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._until_stopped())

    async def _until_stopped(self) -> None:
        tasks = map(asyncio.create_task, (self._keep_up(), self._stopping.wait()))
        await asyncio.wait(list(tasks), return_when=asyncio.FIRST_COMPLETED)

    async def _keep_up(self) -> None:
        wait = _FIRST_WAIT
        while True:
            try:
                return self._hand_in(await self._call())
            except (OSError, WebSocketException, EOFError, UnicodeError):
                if not self._has_answered:
                    return self._hand_in(wire.Farewell(self._silence()))
            if self._unsent is not None:
                self._unsent, wait = None, _FIRST_WAIT
                self._hand_in(Cut())
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)

    async def _call(self) -> wire.Farewell:
        async with _Pinned(
            f"wss://{self._invitation.place}",
            ssl=_any_certificate(),
            proxy=None,
            user_agent_header=None,
            open_timeout=_DIAL_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=3 * _PING_SECONDS,
            close_timeout=1,
            max_size=LARGEST_SAVE,
            max_queue=2,
            logger=QUIET,
        ) as connection:
            shown = connection.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
            # The secret goes to nobody but the machine that made it.
            if not hmac.compare_digest(fingerprint_of(shown), self._invitation.fingerprint):
                return wire.Farewell(_STRANGER)
            await connection.send(encode(wire.Hello(wire.game_version(), self._invitation.secret)))
            self._has_answered, self._unsent = True, asyncio.Queue()
            writing = asyncio.create_task(_write(connection, self._unsent))
            try:
                return await self._read(connection)
            finally:
                writing.cancel()

    async def _read(self, connection: ClientConnection) -> wire.Farewell:
        while True:
            while self._inbox.qsize() > _MOST_UNREAD:
                await asyncio.sleep(_FIRST_WAIT)
            data = await connection.recv(decode=False)
            try:
                dispatch = wire.DISPATCHES.decode(data)
            except Exception:  # A struct's own checks may raise anything at a stranger's data.
                return wire.Farewell(UNREADABLE)
            if isinstance(dispatch, wire.Farewell):
                return dispatch
            self._hand_in(dispatch)

    def _hand_in(self, news: wire.AnyDispatch | Cut) -> None:
        self._inbox.put(news)
        self._wake()

    def _silence(self) -> str:
        return (
            f"Nobody answers at {self._invitation.place}. The host must have the table open, and "
            "be on your network or VPN, or have forwarded the port."
        )


async def _write(connection: ClientConnection, unsent: asyncio.Queue[bytes]) -> None:
    with suppress(WebSocketException):
        while True:
            await connection.send(await unsent.get())


def _any_certificate() -> ssl.SSLContext:
    """Its fingerprint is checked instead, before anything is said."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context
