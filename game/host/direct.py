"""A host in the caller's own process, for scripts, tests and the lab."""

from collections import deque

from game import api
from game.host.host import Host
from game.host.messages import AnyRequest, Reply


class DirectTransport:
    """Nothing is copied: the host plays this very battle, and the seats share its board."""

    def __init__(
        self, battle: api.Battle, autosaves: bool = True, host: Host | None = None
    ) -> None:
        self.host = host or Host(battle, autosaves)
        self._replies: deque[Reply] = deque()
        self._idle = False

    def send(self, request: AnyRequest) -> None:
        self._replies.append(self.host.answer(request))
        self._idle = False

    def has_reply(self) -> bool:
        """Being polled twice to no purpose is the host's only sign that it has time to spare."""
        if self._idle:
            self.host.work()
        self._idle = not self._replies
        return bool(self._replies)

    def receive(self) -> Reply:
        return self._replies.popleft()

    def close(self) -> None:
        pass
