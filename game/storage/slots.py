"""The saves in the player's folder. Beside each lies a label with its name and its picture."""

import contextlib
import hashlib
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec import Struct

from game.content.text_file import read_bytes
from game.errors import BadInput
from game.storage.files import write_whole, writing
from game.storage.folders import autosave_path, quicksave_path, saves_folder
from game.storage.saves import LARGEST_SAVE

_LARGEST_LABEL = 1 << 20


class Label(Struct, frozen=True):
    name: str
    about: str = ""  # "Farmhouse · Phase 3, impulse 1"
    picture: bytes = b""  # A PNG.


@dataclass(frozen=True)
class Slot:
    path: Path
    label: Label
    written: float


def path_for(name: str) -> Path:
    """Any name gives a file name that every system accepts, and only that name gives it."""
    name = unicodedata.normalize("NFC", name.strip())
    plain = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40] or "save"
    mark = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:8]
    return saves_folder() / f"{plain}-{mark}.json"


def write_label(path: Path, label: Label) -> None:
    """The save is what matters. Without room for its label it has none, rather than a stale one."""
    try:
        write_whole(_label_path(path), msgspec.json.encode(label))
    except BadInput:
        with contextlib.suppress(OSError):
            _label_path(path).unlink()


def slots() -> list[Slot]:
    """Newest first. A save that was copied in, and so has no label, goes by its file's name."""
    found = []
    with contextlib.suppress(OSError):
        for path in saves_folder().glob("*.json"):
            with contextlib.suppress(OSError):
                found.append(Slot(path, _label_of(path), path.stat().st_mtime))
    return sorted(found, key=lambda slot: (-slot.written, slot.path))


def move(path: Path, to: Path, name: str) -> None:
    """It needs no free space, and no leave to read the file."""
    with writing(path):
        path.rename(to)
    _relabel(path, to, name)


def copy(path: Path, to: Path, name: str) -> None:
    write_whole(to, read_bytes(path, LARGEST_SAVE))
    _relabel(path, to, name)


def delete(path: Path) -> None:
    with writing(path):
        path.unlink(missing_ok=True)
        _label_path(path).unlink(missing_ok=True)


def _relabel(path: Path, to: Path, name: str) -> None:
    write_label(to, msgspec.structs.replace(_label_of(path), name=name))


def _label_path(path: Path) -> Path:
    return path.with_suffix(".label")


def _label_of(path: Path) -> Label:
    try:
        return msgspec.json.decode(read_bytes(_label_path(path), _LARGEST_LABEL), type=Label)
    except (BadInput, msgspec.DecodeError, UnicodeError, RecursionError):
        usual = {autosave_path(): "Autosave", quicksave_path(): "Quick save"}
        return Label(usual.get(path, path.stem))
