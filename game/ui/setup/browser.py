"""Choosing a file from the disk."""

import os
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.map_file import MAP_SUFFIXES
from game.content.packs import PACK_SUFFIX
from game.content.pictures.grid_fit import PICTURE_SUFFIXES
from game.content.spelling import legible
from game.errors import HalfsecondError
from game.storage.folders import path_of
from game.ui.kit import theme
from game.ui.kit.editing import TypedText
from game.ui.kit.fields import ListItem, scrolling_list, text_field
from game.ui.kit.modal import Modal
from game.ui.kit.page import Page, Scroll
from game.ui.navigation import Navigator

_WIDTH = 640
_LIST_HEIGHT = 400


class Browser:
    """It stays open, saying why, until `take` accepts a file."""

    def __init__(
        self, modal: Modal, title: str, suffixes: Collection[str], take: Callable[[Path], object]
    ) -> None:
        self._modal, self._title, self._suffixes, self._take = modal, title, suffixes, take
        self._entry = TypedText(entered=self._typed, longest=1000)
        self._folder = Path(os.path.expanduser("~")).absolute()  # noqa: PTH111 (it never raises)
        self._rows: list[ListItem] = []
        self._scroll, self._problem = Scroll(), ""
        self._bare = False

    @property
    def is_open(self) -> bool:
        return self._modal.showing == self._write

    def open(self) -> None:
        self.go(self._folder)
        self._modal.open(self._write, _WIDTH)

    def _typed(self, text: str) -> None:
        typed = path_of(text.strip().strip('"'))
        self.go(self._folder / os.path.expanduser(typed))  # noqa: PTH111

    def go(self, path: Path) -> None:
        self._problem = ""
        try:
            if path.is_dir():
                self._list(Path(os.path.normpath(path)))
            else:
                self._take(path)
                self._modal.close()
        except HalfsecondError as error:
            self._problem = str(error)
        except OSError as error:
            self._problem = f"{path}: It cannot be opened: {error.strerror}."

    def _list(self, folder: Path) -> None:
        paths = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
        shown = [path for path in paths if not path.name.startswith(".")]
        folders = dict.fromkeys(filter(os.path.isdir, shown))
        files = [p for p in shown if p not in folders and p.suffix.lower() in self._suffixes]
        up = [("Up a folder", folder.parent, "arrow_up")] if folder.parent != folder else []
        rows = [
            (p.name, p, "folder" if p in folders else "file_outline") for p in (*folders, *files)
        ]
        self._rows = [ListItem(name, partial(self.go, p), icon=icon) for name, p, icon in up + rows]
        self._folder, self._entry.text, self._scroll = folder, legible(str(folder)), Scroll()
        self._bare = not files

    def _write(self, page: Page) -> None:
        canvas = page.canvas

        def field(rect: FRect) -> None:
            canvas.spot(rect, tag="Path")
            text_field(canvas, rect, self._entry)

        page.text(self._title, theme.HEADING, theme.BRIGHT)
        advice = "Pick a file, type its path and press Enter, or drop it on the window."
        page.text(advice, theme.SMALL, theme.MUTED)
        page.gap()
        page.add(34, field)
        page.gap()
        page.text(self._problem, theme.SMALL, theme.HARM_TEXT)
        page.add(_LIST_HEIGHT, lambda rect: scrolling_list(canvas, rect, self._rows, self._scroll))
        kinds = f"{'This folder has no' if self._bare else 'It lists'} files that end in"
        page.text(f"{kinds} {' or '.join(self._suffixes)}.", theme.SMALL, theme.MUTED)


def file_browser(modal: Modal, navigator: Navigator) -> Browser:
    """For all that can be dropped on the window."""
    suffixes = (*PICTURE_SUFFIXES, *MAP_SUFFIXES, PACK_SUFFIX, ".toml")
    return Browser(modal, "Open a picture, a map or a scenario", suffixes, navigator.open_file)
