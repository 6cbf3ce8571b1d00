"""The page of saves, each with its picture, to load, to delete or to save over."""

import io
import time
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import FRect

from game.storage import slots
from game.storage.slots import Slot
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.editing import Entry
from game.ui.kit.fields import text_field
from game.ui.kit.page import Page
from game.ui.kit.theme import BRIGHT, MUTED, SMALL, STRONG
from game.ui.kit.window import Window

WIDTH = 600
_PICTURE = (128, 72)


class Shelf:
    def __init__(
        self,
        window: Window,
        load: Callable[[Path], object],
        save: Callable[[Path, str], bool] | None = None,
        name: str = "",
    ) -> None:
        self._window, self._load, self._save = window, load, save
        self._slots = slots.slots()
        self._name = Entry(name, entered=lambda _: self._keep())
        self._doomed: Path | None = None  # Deleting, and saving over, each take a second click.
        self._taken: Path | None = None
        if save:
            window.type_in(self._name)

    def __call__(self, page: Page) -> None:
        page.text("Saves", theme.TITLE, BRIGHT)
        page.gap()
        if self._save:
            page.add(38, partial(self._draw_name, page.canvas))
            page.gap(12)
        if self._slots:
            page.text("Click one to load it.", colour=MUTED)
            page.gap()
        for slot in self._slots:
            page.add(_PICTURE[1] + 10, partial(self._draw_slot, page.canvas, slot))
        if not self._slots:
            page.text("Nothing is saved yet. A battle saves itself after each order.", colour=MUTED)

    def _draw_name(self, canvas: Canvas, rect: FRect) -> None:
        text_field(canvas, FRect(rect.topleft, (rect.w - 126, rect.h)), self._name, "A name")
        label = "Replace" if self._taken == slots.path_for(self._name.text) else "Save"
        button = FRect(rect.right - 120, rect.y, 120, rect.h)
        widgets.button(canvas, button, label, self._keep, icon="content_save", chosen=True)

    def _draw_slot(self, canvas: Canvas, slot: Slot, rect: FRect) -> None:
        row, label = FRect(rect.topleft, (rect.w - 104, rect.h - 4)), slot.label
        if canvas.spot(row, partial(self._load, slot.path), tag=f"Load {label.name}"):
            canvas.box(row, theme.RAISED)
        frame = FRect((row.x + 3, row.y + 3), _PICTURE)
        if picture := _picture(label.picture, canvas.pixels(frame).size):
            canvas.image(picture, frame.center)
        else:
            canvas.box(frame, theme.INK)
            canvas.icon("content_save", frame.center, 28, theme.FAINT)
        written = time.strftime("%d %b %Y, %H:%M", time.localtime(max(0, slot.written)))
        lines = (
            (label.name, STRONG, BRIGHT),
            (label.about, SMALL, theme.TEXT),
            (written, SMALL, MUTED),
        )
        for number, (text, style, colour) in enumerate(lines):
            at = frame.right + 12, row.y + 18 + 21 * number
            canvas.text(text, at, style, colour, width=row.right - at[0] - 6)
        doomed = self._doomed == slot.path
        widgets.button(
            canvas,
            FRect(rect.right - 98, row.centery - 16, 98, 32),
            "Sure?" if doomed else "Delete",
            partial(self._delete, slot.path),
            icon="delete",
            chosen=doomed,
            tag=f"Delete {label.name}",
        )

    def _keep(self) -> None:
        name = self._name.text.strip()
        path = slots.path_for(name)
        if not name:
            self._window.say("Give the save a name.")
        elif path != self._taken and any(slot.path == path for slot in self._slots):
            self._taken = path
            self._window.say(f"There is already a save called {name}. Save again to replace it.")
            self._window.type_in(self._name)
        elif self._save and self._save(path, name):
            self._slots, self._taken = slots.slots(), None
            self._window.say(f"Saved as {name}.")

    def _delete(self, path: Path) -> None:
        if self._doomed == path:
            slots.delete(path)
            self._slots = slots.slots()
        self._doomed = None if self._doomed == path else path


@lru_cache(maxsize=32)
def _picture(png: bytes, size: tuple[int, int]) -> pygame.Surface | None:
    try:
        return pygame.transform.smoothscale(pygame.image.load(io.BytesIO(png), "png"), size)
    except (pygame.error, ValueError):
        return None
