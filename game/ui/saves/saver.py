"""The window's part in saving: it takes the pictures, and tells the player how it went."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.host import messages as ms
from game.host.connection import HostLost
from game.ui.battle.session import Session
from game.ui.board.scenery import Scenery
from game.ui.kit.window import Window
from game.ui.saves.rows import circle_thumbnail, thumbnail

_REMINDER = 60.0  # Seconds before an autosave that keeps failing says so again.


class Saver:
    def __init__(self, window: Window, session: Session, scenery: Scenery) -> None:
        self._window, self._session, self._scenery = window, session, scenery
        self.host = session.host
        self._seen, self._hushed = self.host.status, 0.0
        self._send_picture()

    def save(self, name: str | None = None, then: Callable[[], object] | None = None) -> None:
        """With no name, the quick save. `then` is called once it has been made."""
        if not self.host.owns_battle:
            self._window.say("The host keeps the saves. The replay is yours when the battle ends.")
            return
        self._send_picture()
        request = ms.SaveQuick() if name is None else ms.SaveNamed(name)
        self.host.send(request, partial(self._saved, name, then))

    def update(self, seconds: float) -> None:
        status, seen = self.host.status, self._seen
        self._seen, self._hushed = status, self._hushed - seconds
        if not status.saving.problem:
            self._hushed = 0
        elif status is not seen and self._hushed <= 0:
            self._window.say(f"The autosave failed. {status.saving.problem}")
            self._hushed = _REMINDER

    def complete(self) -> None:
        """Have the autosave made in full, without waiting for it."""
        if self.host.is_open and not self.host.status.saving.is_complete:
            self._send_picture()
            self.host.send(ms.SaveInFull())

    def close(self) -> str:
        """Bring the autosave up to date. If that fails and play would be lost, gives the reason."""
        with suppress(HostLost):  # It saved before each of its replies, if it could.
            self.host.wait()
            self.complete()
            self.host.wait()
        return self.host.status.saving.problem if self.host.is_open else ""

    def _saved(
        self, name: str | None, then: Callable[[], object] | None, response: ms.Response
    ) -> None:
        if response.refusal:
            self._window.say(f"Not saved. {response.refusal}")
            return
        response.check()
        if name is not None:
            news = f"Saved as {name}."
        elif response.spared:
            news = f"Saved. The last quick save would not open, and is kept as {response.spared}."
        else:
            news = f"Saved. {self._window.keys.cap('quick load')} loads it."
        self._window.say(news)
        if then:
            then()

    def _send_picture(self) -> None:
        """All the players of a secret battle see the list of saves, so theirs has only the map."""
        if not self.host.owns_battle:
            return
        session, view = self._session, self._session.seat.view
        figures = () if session.secret and not view.result else view.figures
        layout, mapped = session.welcome.art.layout, view.traits.positions
        picture = (
            thumbnail(self._scenery, layout, figures) if mapped else circle_thumbnail(layout, view)
        )
        self.host.send(ms.SetPicture(picture))
