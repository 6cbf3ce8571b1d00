"""Writes a battle's saves: by name, the quick save, and the autosave that follows every order."""

import io
import time
from pathlib import Path

import pygame
from pygame import Rect

from game.errors import HalfsecondError
from game.review.stills import develop, develop_one
from game.storage import slots
from game.storage.folders import autosave_path, quicksave_path
from game.ui.battle.table import Table
from game.ui.board.scenery import Scenery
from game.ui.board.tokens import draw_counter
from game.ui.kit.canvas import Canvas
from game.ui.kit.window import Window
from game.ui.saves.spare import spare
from game.work import Steps, advance, finish

PICTURE = (256, 144)
_PATIENCE = 1.0  # Seconds for which the computer's own orders may go unsaved.
_SLICE = 0.003  # Seconds of a frame for saving them.
_REMINDER = 60.0  # Seconds before an autosave that keeps failing says so again.
_LAST_STILLS = 5  # In each frame once the battle is over, and nothing else needs the time.


class Keeper:
    def __init__(self, window: Window, table: Table, scenery: Scenery) -> None:
        self._window, self._table, self._scenery = window, table, scenery
        self._saved = self._answered = 0
        self._waited = self._hushed = 0.0
        self._labelled = self._complete = False
        self.is_busy = False  # It has had this frame's time, and the computer must wait.
        self._saving: Steps | None = None
        self._unspared = {autosave_path(), quicksave_path()}
        self._news = ""  # It waits a frame, or the word that the battle is saved would hide it.

    def save(self, path: Path, name: str) -> bool:
        if path == autosave_path():
            self._saving = None  # Or it would put an older battle over this one.
        try:
            try:
                develop(self._table.battle)
            finally:
                finish(self._writing(path))
            self._label(path, name, self._table.seat.view.clock)
        except HalfsecondError as error:
            self._window.say(f"Not saved. {error}")
            return False
        return True

    def update(self, seconds: float) -> None:
        """A battle in which nothing has been done yet leaves the last one's autosave alone."""
        table = self._table
        self._hushed -= seconds
        self.is_busy = False
        if self._news:
            self._window.say(self._news)
            self._news = ""
        if table.under_way:
            return
        behind = table.changes != self._saved
        if self._saving or (behind and (table.answered or table.handed_over or self._saved)):
            self._waited += seconds
            at_rest = table.decision is not None or table.battle.decision is None
            due = at_rest or len(table.answered) != self._answered
            if due and not table.is_crowded:
                self._autosave()
                self.is_busy = True
            elif due or self._saving or self._waited >= _PATIENCE:
                saving = self._saving or self._autosaving()
                self._saving = saving if advance(saving, time.perf_counter() + _SLICE) else None
                self.is_busy = True
        if self.is_busy or table.hint_wanted:
            return
        # An animation needs the frame's time for itself, and so does the computer's thinking.
        if not table.playback.cue and (table.decision or table.battle.result):
            self._develop()

    def close(self) -> None:
        if self._saved or self._table.answered or self._table.resolving:
            self.save(autosave_path(), "Autosave")

    def _develop(self) -> None:
        """The next order saves the stills. At the end there is none, so the last still does."""
        battle = self._table.battle
        if battle.result is None:
            develop_one(battle)
        elif not self._complete and not all(develop_one(battle) for _ in range(_LAST_STILLS)):
            self._complete = True
            if self._saved:
                self._autosave()

    def _autosave(self) -> None:
        self._saving = None
        finish(self._autosaving())

    def _autosaving(self) -> Steps:
        table = self._table
        self._saved, self._answered, self._waited = table.changes, len(table.answered), 0
        try:
            yield from self._writing(autosave_path())
            if not self._labelled:
                yield
                self._label(autosave_path(), "Autosave", table.battle.ruleset_name)
        except HalfsecondError as error:
            if self._hushed <= 0:
                self._window.say(f"The autosave failed. {error}")
                self._hushed = _REMINDER
        else:
            self._labelled, self._hushed = True, 0

    def _writing(self, path: Path) -> Steps:
        if path in self._unspared:
            self._news = spare(path, self._table.battle) or self._news
            self._unspared.remove(path)
        saving = self._table.battle.saving(path)
        yield
        yield from saving

    def _label(self, path: Path, name: str, when: str) -> None:
        png = io.BytesIO()
        pygame.image.save(self._picture(), png, "png")
        about = f"{self._table.battle.title} · {when}"
        slots.write_label(path, slots.Label(name, about, png.getvalue()))

    def _picture(self) -> pygame.Surface:
        """Both players of a secret battle see the list of saves, so theirs shows only the map."""
        layout = self._table.battle.art.layout
        figures = () if self._table.secret else self._table.seat.view.figures
        shrink = max(want / has for want, has in zip(PICTURE, layout.size, strict=True))
        places = [pygame.Vector2(layout.centre(each.pose.cell)) * shrink for each in figures]
        whole = Rect((0, 0), [int(side * shrink) for side in layout.size])
        middle = sum(places, pygame.Vector2()) / len(places) if places else whole.center
        area = Rect((0, 0), PICTURE).move_to(center=middle).clamp(whole)
        canvas = Canvas(self._scenery.picture(area, shrink))
        for figure, place in zip(figures, places, strict=True):
            if figure.state != "gone":
                draw_counter(canvas, figure, (place.x - area.x, place.y - area.y), 7, None)
        return canvas.surface
