"""Decides when a battle in the window is saved, and takes its picture."""

import time

from game.errors import HalfsecondError
from game.review.stills import develop, develop_one
from game.storage.saves import Save
from game.storage.slots import Summary
from game.ui.battle.session import Session
from game.ui.board.scenery import Scenery
from game.ui.kit.window import Window
from game.ui.saves.thumbnail import thumbnail
from game.work import Steps, advance, finish

_PATIENCE = 1.0  # Seconds for which the computer's own orders may go unsaved.
_SLICE = 0.003  # Seconds of a frame for saving them.
_REMINDER = 60.0  # Seconds before an autosave that keeps failing says so again.
_LAST_STILLS = 5  # In each frame once the battle is over, and nothing else needs the time.


class Saver:
    def __init__(self, window: Window, session: Session, scenery: Scenery) -> None:
        self._window, self._session, self._scenery = window, session, scenery
        self._line = session.battle.line
        # The session's count of changes: at the last try, the last success and the last full save.
        self._tried = self._saved = self._whole = session.changes
        self._answered = 0
        self._waited = self._hushed = 0.0
        self._complete = False
        self.is_busy = False  # It has had this frame's time, and the computer must wait.
        self._saving: Steps | None = None

    def save(self, name: str | None = None) -> bool:
        """With no name, the quick save. Tells the player how it went."""
        try:
            if name is not None:
                self._line.save_as(name, *self._in_full())
                news = f"Saved as {name}."
            elif spared := self._line.quick_save(*self._in_full()):
                news = f"Saved. The last quick save would not open, and is kept as {spared}."
            else:
                news = f"Saved. {self._window.keys.cap('quick load')} loads it."
        except HalfsecondError as error:
            self._window.say(f"Not saved. {error}")
            return False
        self._tried = self._saved = self._whole = self._session.changes
        self._window.say(news)
        return True

    def update(self, seconds: float) -> None:
        session = self._session
        self._hushed -= seconds
        self.is_busy = False
        if session.under_way:
            return
        if self._saving or (session.changes != self._tried and session.is_played):
            self._waited += seconds
            at_rest = session.decision is not None or session.battle.decision is None
            due = at_rest or len(session.answered) != self._answered
            if due and not session.is_crowded:
                self._autosave()
                self.is_busy = True
            elif due or self._saving or self._waited >= _PATIENCE:
                saving = self._saving or self._autosaving()
                self._saving = saving if advance(saving, time.perf_counter() + _SLICE) else None
                self.is_busy = True
        if self.is_busy or session.hint_wanted:
            return
        # An animation needs the frame's time for itself, and so does the computer's thinking.
        if not session.playback.cue and (session.decision or session.battle.result):
            self._develop()

    def close(self) -> str:
        """Bring the autosave up to date. If that fails and play would be lost, gives the reason."""
        session = self._session
        session.finish_order()
        if session.changes == self._whole or not session.is_played:
            return ""
        try:
            self._line.autosave(*self._in_full())
        except HalfsecondError as error:
            return "" if self._saved == session.changes else str(error)
        self._tried = self._saved = self._whole = session.changes
        return ""

    def _in_full(self) -> tuple[Save, Summary]:
        """With every still, and a new picture."""
        battle = self._session.battle
        self._saving = None  # Or it would put an older battle over this one.
        develop(battle)
        self._line.picture = self._picture()
        return battle.as_save(), battle.summary()

    def _develop(self) -> None:
        """The next order saves the stills. At the end there is none, so the last still does."""
        battle = self._session.battle
        if battle.result is None:
            develop_one(battle)
        elif not self._complete and not all(develop_one(battle) for _ in range(_LAST_STILLS)):
            self._complete = True
            self.close()

    def _autosave(self) -> None:
        self._saving = None
        finish(self._autosaving())

    def _autosaving(self) -> Steps:
        session = self._session
        changes = self._tried = session.changes
        self._answered, self._waited = len(session.answered), 0
        saving = self._line.autosaving(session.battle.as_save(), session.battle.summary())
        yield
        self._line.picture = self._line.picture or self._picture()
        try:
            yield from saving
        except HalfsecondError as error:
            if self._hushed <= 0:
                self._window.say(f"The autosave failed. {error}")
                self._hushed = _REMINDER
        else:
            self._saved, self._hushed = changes, 0

    def _picture(self) -> bytes:
        """Both players of a secret battle see the list of saves, so theirs shows only the map."""
        battle = self._session.battle
        figures = () if battle.is_secret else self._session.seat.view.figures
        return thumbnail(self._scenery, battle.art.layout, figures)
