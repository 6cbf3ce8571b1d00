"""Decides when the lab's work is saved."""

from pathlib import Path

from game.errors import HalfsecondError
from game.lab.kept_work import KeptWork
from game.review.stills import develop, develop_one, stills_missing
from game.ui.lab.base_screen import LabBaseScreen
from game.ui.saves.rows import circle_thumbnail, thumbnail

_PATIENCE = 10.0  # Seconds for which edits may go unsaved. Play is saved at once.


class LabSaver:
    def __init__(self, screen: LabBaseScreen, work: KeptWork) -> None:
        self._screen, self._work = screen, work
        self._waited = 0.0
        self._failing = False
        self._has_stills = True  # Whether the save has one for every frame.

    @property
    def folder(self) -> Path | None:
        return self._work.battle.line.folder if self._work.battle else None

    def update(self, seconds: float) -> None:
        screen, work = self._screen, self._work
        if screen.editor.busy:
            return
        if not work.is_saved:
            self._waited += seconds
            if self._waited >= _PATIENCE or (work.has_unsaved_play and not self._failing):
                self.autosave()
        elif work.battle and not (screen.lens.busy or screen.session.playback.cue):
            develop_one(work.battle)

    def close(self) -> str:
        """Bring the save up to date. If that fails and work would be lost, gives the reason."""
        work = self._work
        try:
            if not work.is_saved:
                self._save()
            if work.battle and not self._has_stills:
                develop(work.battle)
                self._save()
        except HalfsecondError as error:
            return "" if work.is_saved else str(error)
        return ""

    def autosave(self) -> None:
        try:
            if not self._work.is_saved:
                self._save()
        except HalfsecondError as error:
            if not self._failing:
                self._screen.window.say(f"The autosave failed. {error}")
            self._failing = True

    def save(self) -> None:
        """For a hand that is used to the quick save."""
        failure = self.close()
        kept = "Saved. The lab's work is kept in Battles as you go."
        if self._work.is_saved and self._work.battle is None:
            kept = "There is nothing new to save."
        self._screen.window.say(f"The save failed. {failure}" if failure else kept)

    def _save(self) -> None:
        screen, work = self._screen, self._work
        self._waited, sandbox = 0.0, screen.sandbox
        layout, view = sandbox.art.layout, sandbox.view
        if view.traits.positions:
            work.save(thumbnail(screen.lens.ground.scenery, layout, view.figures))
        else:
            work.save(circle_thumbnail(layout, view))
        self._failing, self._has_stills = False, not (work.battle and stills_missing(work.battle))
