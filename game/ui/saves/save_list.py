"""The page of one battle's saves, each with its picture, to load, to delete or to save over."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.host.messages import DeleteSave, ListSaves
from game.storage.slots import Slot, file_name
from game.ui.battle.dialogs import Item, write_items
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.editing import TypedText
from game.ui.kit.fields import text_field
from game.ui.kit.page import Page
from game.ui.kit.theme import BRIGHT, MUTED
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.saves import rows
from game.ui.saves.saver import Saver

WIDTH = 600


class SaveList:
    def __init__(self, window: Window, navigator: Navigator, saver: Saver, name: str) -> None:
        self._window, self._navigator, self._saver = window, navigator, saver
        self._slots = saver.host.ask(ListSaves()).saves
        self._name = TypedText(name, entered=lambda _: self._keep())
        self._doomed: Path | None = None  # Deleting, and saving over, each take a second click.
        self._taken: str | None = None
        window.type_in(self._name)

    def __call__(self, page: Page) -> None:
        page.text("Saves of this battle", theme.TITLE, BRIGHT)
        page.gap()
        page.add(38, partial(self._draw_name, page.canvas))
        page.gap(12)
        if self._slots:
            page.text("Click one to load it. The line that you leave is kept.", colour=MUTED)
            page.gap()
        else:
            page.text("It saves itself after each order. Name a point to return to.", colour=MUTED)
        for slot in self._slots:
            page.add(rows.HEIGHT, partial(self._draw_slot, page.canvas, slot))
        write_items(page, [Item("All battles", self._navigator.show_battles)])

    def _draw_name(self, canvas: Canvas, rect: FRect) -> None:
        text_field(canvas, FRect(rect.topleft, (rect.w - 126, rect.h)), self._name, "A name")
        label = "Replace" if self._taken == self._name.text.strip() else "Save"
        button = FRect(rect.right - 120, rect.y, 120, rect.h)
        widgets.button(canvas, button, label, self._keep, icon="content_save", chosen=True)

    def _draw_slot(self, canvas: Canvas, slot: Slot, rect: FRect) -> None:
        row, name = FRect(rect.topleft, (rect.w - 104, rect.h - 4)), slot.label.name
        if canvas.spot(row, partial(self._navigator.load, slot.path), tag=f"Load {name}"):
            canvas.box(row, theme.RAISED)
        rows.draw_row(canvas, row, slot, (name, rows.progress(slot), rows.when(slot)))
        doomed = self._doomed == slot.path
        widgets.button(
            canvas,
            FRect(rect.right - 98, row.centery - 16, 98, 32),
            "Sure?" if doomed else "Delete",
            partial(self._delete, slot.path),
            icon="delete",
            chosen=doomed,
            tag=f"Delete {name}",
        )

    def _keep(self) -> None:
        name = self._name.text.strip()
        if not name:
            self._window.say("Give the save a name.")
        elif name != self._taken and self._is_taken(name):
            self._taken = name
            self._window.say(f"There is already a save called {name}. Save again to replace it.")
            self._window.type_in(self._name)
        else:
            self._saver.save(name, self._list)

    def _is_taken(self, name: str) -> bool:
        folder = self._saver.host.status.saving.folder
        return folder is not None and (folder / file_name(name)).exists()

    def _list(self) -> None:
        self._slots, self._taken = self._saver.host.ask(ListSaves()).saves, None

    def _delete(self, path: Path) -> None:
        if self._doomed == path:
            self._saver.host.ask(DeleteSave(path))
            self._list()
        self._doomed = None if self._doomed == path else path
