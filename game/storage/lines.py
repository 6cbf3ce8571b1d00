"""A line of play: one battle's own folder, with its autosave, quick save and named saves.

An autosave is only ever replaced by the window that went on from it. Whoever goes on from anywhere
else starts another line of the same battle: `crossroads-3f9a1c2e`, then `crossroads-3f9a1c2e.2`.
"""

import contextlib
import glob
import secrets
import time
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from game.errors import BadInput
from game.storage.files import write_whole, writing
from game.storage.folders import battles_folder, saves_folder
from game.storage.incremental_json import EncodedPart, IncrementalEncoder
from game.storage.saves import (
    PACKED_SUFFIX,
    Save,
    art_path,
    content_of,
    decode_save,
    pack_save,
    packed,
    read_art,
)
from game.storage.slots import (
    AUTO,
    QUICK,
    SaveLabel,
    Slot,
    Summary,
    delete_slot,
    file_name,
    label_of,
    newest_first,
    plain_name,
    slots,
    write_slot,
)

AUTOSAVE, QUICK_SAVE = AUTO + PACKED_SUFFIX, QUICK + PACKED_SUFFIX
USES = ".uses"  # After the name of some art, an empty file that keeps it from being deleted.


class QuickSave(NamedTuple):
    """It is held whole, since another window on the same line may write over the file."""

    path: Path
    content: bytes
    label: SaveLabel


class SaveLine(Struct, eq=False, dict=True):
    """It has no folder until it is first saved. Whatever writes raises `BadInput`."""

    _family: str = ""
    _origin: str = ""
    folder: Path | None = None
    quick: QuickSave | None = None
    picture: bytes = b""  # For the labels from now on.
    # What it last knew each file to hold.
    _autosaved: bytes = b""
    _quick_saved: bytes = b""
    _art_checked: bool = False

    @cached_property
    def _encoder(self) -> IncrementalEncoder:
        return IncrementalEncoder()

    @classmethod
    def of_save(cls, path: Path, content: bytes) -> "SaveLine":
        """For going on from this save, which was read from `path`."""
        path = path.resolve()
        folder = path.parent
        is_kept = folder.parent == battles_folder().resolve()
        if not (is_kept or folder == saves_folder().resolve()):
            return cls()
        label = label_of(path)
        line = cls(family_of(folder) if is_kept else "", f"From “{label.name}”")
        if is_kept and _content(folder / AUTOSAVE) == content:
            line.folder, line._autosaved = folder, content
            line._origin = label_of(folder / AUTOSAVE).origin
        if path.stem == QUICK:
            line.quick = QuickSave(path, content, label)
        elif is_kept and (quick := _content(folder / QUICK_SAVE)):
            line.quick = QuickSave(folder / QUICK_SAVE, quick, label_of(folder / QUICK_SAVE))
        return line

    def branch(self, origin: str) -> "SaveLine":
        """Another line of the same battle. `origin` says where they part."""
        return SaveLine(self._family, origin)

    def autosave(self, save: Save, summary: Summary) -> Path:
        """Gives the folder that it went into."""
        content, art = pack_save(save, self._encoder)
        folder = self._own_folder(summary.title)
        if art:
            self._share(folder, art)
        write_slot(folder / AUTOSAVE, content, self._label("Autosave", summary))
        self._autosaved = content
        if self.quick and self.quick.path.parent != folder:
            self._write_quick(folder, self.quick.content, self.quick.label)
        return folder

    def save_as(self, name: str, save: Save, summary: Summary) -> None:
        folder = self.autosave(save, summary)
        write_slot(folder / file_name(name), self._autosaved, self._label(name, summary))

    def quick_save(self, save: Save, summary: Summary) -> str:
        """Gives the name under which the last one is kept, if that would not open."""
        folder = self.autosave(save, summary)
        spared = self._spare_unopened(folder)
        self._write_quick(folder, self._autosaved, self._label("Quick save", summary))
        self._quick_saved = self._autosaved
        return spared

    def has_save(self, name: str) -> bool:
        return self.folder is not None and (self.folder / file_name(name)).exists()

    def saves(self) -> list[Slot]:
        """Its quick save, and the named saves of every line of its battle. Newest first."""
        if not self._family:
            return []
        pattern = f"{glob.escape(self._family)}*/*{PACKED_SUFFIX}"
        paths = newest_first(battles_folder().resolve(), pattern)
        paths = [path for path in paths if family_of(path.parent) == self._family]
        quick = self.quick.path if self.quick else None
        return slots(path for path in paths if path == quick or path.stem not in (AUTO, QUICK))

    def delete_save(self, path: Path) -> None:
        delete_slot(path)
        if self.quick and self.quick.path == path:
            self.quick = None

    def _label(self, name: str, summary: Summary) -> SaveLabel:
        return SaveLabel(name, self.picture, summary, self._origin)

    def _own_folder(self, title: str) -> Path:
        if self.folder and _content(self.folder / AUTOSAVE) == self._autosaved:
            return self.folder
        if self.folder and self.folder.exists():
            self._origin = "Went on in a second window"
        family = self._family = self._family or f"{plain_name(title)}-{secrets.token_hex(4)}"
        self.folder, self._autosaved = _new_folder(family), b""
        return self.folder

    def _share(self, folder: Path, art: EncodedPart) -> None:
        """The claim comes first, or another window could delete the art as unused."""
        path = art_path(folder, art.fingerprint)
        with writing(folder):
            (folder / (art.fingerprint + USES)).touch()
        if not (path.exists() if self._art_checked else read_art(path)):
            write_whole(path, packed(art.pieces))
        self._art_checked = True

    def _write_quick(self, folder: Path, content: bytes, label: SaveLabel) -> None:
        write_slot(folder / QUICK_SAVE, content, label)
        self.quick = QuickSave(folder / QUICK_SAVE, content, label)

    def _spare_unopened(self, folder: Path) -> str:
        """A later release, or a repair, may open it."""
        path = folder / QUICK_SAVE
        content = _content(path)
        try:
            if content and content != self._quick_saved:
                decode_save(path, content)
        except BadInput:
            name = f"Unopened quick save of {time.strftime('%Y-%m-%d')}"
            names = (name if number == 1 else f"{name} ({number})" for number in count(1))
            name = next(each for each in names if not self.has_save(each))
            write_slot(folder / file_name(name), content, SaveLabel(name))
            return name
        return ""


def family_of(folder: Path) -> str:
    """What the folders of one battle's lines have in common."""
    return folder.name.partition(".")[0]


def _new_folder(family: str) -> Path:
    """Making a folder fails if it is there, so two windows never get the same one."""
    battles = battles_folder().resolve()
    with writing(battles):
        battles.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            folder = battles / (family if number == 1 else f"{family}.{number}")
            with contextlib.suppress(FileExistsError):
                folder.mkdir()
                break
    return folder


def _content(path: Path) -> bytes:
    """Empty if it cannot be read."""
    try:
        return content_of(path)
    except BadInput:
        return b""
