"""Tables and guests on real sockets of this machine, with a proxy between for delay and cuts."""

import socket
import ssl
import threading
import time
from contextlib import ExitStack, suppress
from queue import SimpleQueue

from msgspec.structs import replace
from websockets.sync.client import connect

from game.host.messages import encode
from game.remote import wire
from game.remote.client import SocketLink
from game.remote.seating import THIS_MACHINE, Chair, Seating
from game.remote.table import Table
from game.remote.visit import Visit

GIVE_UP = 60  # Seconds. Only so that a fault fails rather than hangs.


class Party:
    """A table and its guests, all pumped from the test's own thread."""

    def __init__(self, source, players=("guest", "guest"), seating=None):
        self.table = Table(seating or Seating(players, THIS_MACHINE, 0), source)
        self.visits, self._callers = [], []

    @property
    def battle(self):
        return self.table.shared.battle

    def invitation(self, side, watching=False):
        return self.table.invitation(Chair(side, watching))

    def join(self, side, watching=False, invitation=None):
        visit = Visit(SocketLink(invitation or self.invitation(side, watching)))
        self.visits.append(visit)
        self.until(lambda: visit.roll_call or visit.farewell)
        return visit

    def call(self, side, **hello):
        self._callers.append(Caller(self, self.invitation(side), **hello))
        return self._callers[-1]

    def pump(self):
        if self.table.is_gathered:
            self.table.begin(self.table.battle())
        self.table.pump()
        for visit in self.visits:
            visit.poll()
            if visit.connection:
                visit.connection.poll()

    def until(self, holds):
        deadline = time.monotonic() + GIVE_UP
        self.pump()
        while not (found := holds()):
            assert time.monotonic() < deadline, "It never happened"
            time.sleep(0.001)
            self.pump()
        return found

    def ask(self, visit, request):
        responses = []
        visit.connection.send(request, responses.append)
        return self.until(lambda: responses)[0]

    def asked(self, visit):
        """Its seat, once it has a question."""
        self.until(lambda: visit.connection and visit.connection.status.asked is not None)
        return visit.connection.seats[visit.connection.status.asked]

    def close(self):
        for each in (*self.visits, *self._callers):
            each.close()
        self.table.close()


class Caller:
    """A bare socket in a guest's chair. `heard` is every byte that the host has sent it."""

    def __init__(self, party, invitation, secret=None, version=None):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        place = f"wss://{invitation.place}"
        self._party, self.heard, self._number = party, [], 0
        self._open = ExitStack()
        calling = connect(place, ssl=context, proxy=None, max_size=None, max_queue=None)
        self.socket = self._open.enter_context(calling)
        self.socket.send(
            encode(wire.Hello(version or wire.game_version(), secret or invitation.secret))
        )

    def post(self, post):
        self._number += 1
        self.socket.send(data := encode(replace(post, number=self._number)))
        return data

    def next(self, kind):
        return self._party.until(lambda: isinstance(got := self._read(), kind) and got)

    def close(self):
        self._open.close()

    def _read(self):
        with suppress(TimeoutError):
            self.heard.append(self.socket.recv(0))
            return wire.DISPATCHES.decode(self.heard[-1])
        return None


class Proxy:
    """It delays all that passes, each way, and keeps a copy."""

    def __init__(self, port, delay=0.0):
        self._target, self._delay = (THIS_MACHINE, port), delay
        self._listener = socket.create_server((THIS_MACHINE, 0))
        self.port, self.passed, self._sockets = self._listener.getsockname()[1], bytearray(), []
        _start(self._accept)

    def cut(self):
        while self._sockets:
            with suppress(OSError), self._sockets.pop() as each:
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._sockets.append(self._listener)
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                far = socket.create_connection(self._target)
                self._sockets += near, far
                for source, sink in ((near, far), (far, near)):
                    _start(self._read, source, line := SimpleQueue())
                    _start(self._write, sink, line)

    def _read(self, source, line):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                self.passed += data
                line.put((time.monotonic() + self._delay, data))
        line.put(None)

    def _write(self, sink, line):
        with suppress(OSError):
            for due, data in iter(line.get, None):
                time.sleep(max(0, due - time.monotonic()))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)


def _start(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()
