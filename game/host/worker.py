"""A host in a process of its own, so that no rule, thought or save holds up a frame.

Down the pipe go a battle, its requests, and an empty message to end it. Then the next battle.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection as Pipe

from game import api
from game.board.step_graph import load_search
from game.host.connection import HostLost
from game.host.host import Host
from game.host.messages import AnyRequest, PackedBattle, Reply, decode, decode_request, encode

_END = b""
_LULL = 0.01  # Seconds.


class Worker:
    """One serves a window for all its battles. It starts at once, to be ready for the first."""

    def __init__(self) -> None:
        self._start()

    def take(self, battle: api.Battle) -> "Worker":
        """Host a copy of this battle, in a new process if the last has died."""
        if self._is_lost or not self.process.is_alive():
            self.stop()
            self._start()
        with self._watching():
            self._pipe.send_bytes(encode(PackedBattle.of(battle)))
        return self

    def send(self, request: AnyRequest) -> None:
        with self._watching():
            self._pipe.send_bytes(encode(request))

    def has_reply(self) -> bool:
        """Also if the process has died, so that `receive` finds that out."""
        with self._watching():
            return self._pipe.poll()

    def receive(self) -> Reply:
        with self._watching():
            return decode(self._pipe.recv_bytes(), Reply)

    def close(self) -> None:
        with self._watching():
            self._pipe.send_bytes(_END)

    def stop(self) -> None:
        """Nothing is lost by it, since a host saves before it replies."""
        self._pipe.close()
        self.process.kill()
        self.process.join()

    def _start(self) -> None:
        context, self._is_lost = multiprocessing.get_context("spawn"), False
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), name="host", daemon=True)
        self.process.start()
        theirs.close()  # Or the pipe would stay open when the process died.

    @contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError) as error:
            self._is_lost = True
            raise HostLost from error


def _serve(pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window, which saves first.
    threading.Thread(target=_exit_with_the_window, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        if not pipe.poll():  # The player is still choosing a battle.
            api.working_rulesets()
        while True:
            _host(pipe, Host(decode(_next_message(pipe), PackedBattle).unpack()))


def _host(pipe: Pipe, host: Host) -> None:
    while (request := _next_message(pipe, host)) != _END:
        pipe.send_bytes(encode(host.answer(decode_request(request))))


def _next_message(pipe: Pipe, host: Host | None = None) -> bytes:
    """The wait is put to use, unless the next of a run of requests is on its way."""
    if not pipe.poll(_LULL):
        load_search()
    while host and not pipe.poll() and host.work():
        pass
    return pipe.recv_bytes()


def _exit_with_the_window() -> None:
    """Even if the window was killed, and the rules are stuck and never look at the pipe."""
    window = multiprocessing.parent_process()
    assert window
    window.join()
    os._exit(0)
