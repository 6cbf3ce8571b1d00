"""A save in the player's folder, and the label beside it that lists it without opening it."""

import contextlib
import hashlib
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.content.spelling import legible
from game.content.text_file import is_file, read_bytes
from game.errors import BadInput
from game.protocol.relations import Relations
from game.protocol.view import Result
from game.storage.files import delete, write_whole, writing
from game.storage.saves import PACKED_SUFFIX

AUTO, QUICK = "auto", "quick"  # The stems of the two saves that have no name of the player's.
_USUAL_NAMES = {AUTO: "Autosave", QUICK: "Quick save", "earlier": "Earlier autosave"}
_LARGEST_LABEL = 1 << 20


class Summary(Struct, frozen=True):
    """Only what every side knows."""

    title: str
    ruleset: str
    clock: str
    sides: dict[int, tuple[str, str]]  # Of each that has figures, its name and its player.
    fog: bool = False
    result: Result | None = None
    in_lab: bool = False
    relations: Relations = Relations()
    refereed: bool = False


class SaveLabel(Struct, frozen=True):
    name: str
    picture: bytes = b""
    summary: Summary | None = None
    origin: str = ""  # How its line parted from another: "Taken over at Phase 3".
    size: int = 0  # Of the save that the summary describes.


class Slot(Struct, frozen=True):
    path: Path
    label: SaveLabel
    written: float
    problem: str = ""  # Why it will not open, once that has been tried.

    @property
    def is_finished(self) -> bool:
        return bool(self.label.summary and self.label.summary.result)


def plain_name(name: str) -> str:
    """To begin a file's name. More must follow it, since `con` alone is a device on Windows."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower())[:40].strip("-") or "battle"


def file_name(name: str) -> str:
    """For a named save. Only that name gives it."""
    name = unicodedata.normalize("NFC", name.strip())
    mark = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:8]
    return f"{plain_name(name)}-{mark}{PACKED_SUFFIX}"


def newest_first(folder: Path, pattern: str) -> list[Path]:
    """Hidden files are left out, such as the `._` that macOS puts beside each that it copies."""
    found = []
    with contextlib.suppress(OSError):
        for path in folder.glob(pattern):
            if not path.name.startswith(".") and is_file(path):
                with contextlib.suppress(OSError):
                    found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def slots(paths: Iterable[Path]) -> list[Slot]:
    """Those that are still there. One that has changed since it was labelled has no summary."""
    found = []
    for path in paths:
        with contextlib.suppress(OSError):
            status, label = path.stat(), label_of(path)
            label = label if label.size == status.st_size else replace(label, summary=None)
            found.append(Slot(path, label, status.st_mtime))
    return found


def label_of(path: Path) -> SaveLabel:
    """A save that was copied in, and so has no label, goes by its file's name."""
    try:
        return msgspec.json.decode(read_bytes(_label_path(path), _LARGEST_LABEL), type=SaveLabel)
    except (BadInput, msgspec.DecodeError, UnicodeError, RecursionError):
        return SaveLabel(_USUAL_NAMES.get(path.stem, legible(path.stem)))


def write_slot(path: Path, content: bytes, label: SaveLabel) -> None:
    write_whole(path, content)
    _write_label(path, replace(label, size=len(content)))


def relabel(slot: Slot, summary: Summary) -> Slot:
    with writing(slot.path):
        label = replace(slot.label, summary=summary, size=slot.path.stat().st_size)
    _write_label(slot.path, label)
    return replace(slot, label=label)


def delete_slot(path: Path) -> None:
    delete(path)
    delete(_label_path(path))


def _write_label(path: Path, label: SaveLabel) -> None:
    """The save is what matters, and it is not called lost for want of its label."""
    with contextlib.suppress(BadInput):
        write_whole(_label_path(path), msgspec.json.encode(label), durable=path.stem != AUTO)


def _label_path(path: Path) -> Path:
    return path.with_suffix(".label")
