"""A save: one JSON file that needs neither the map nor the armoury that it was made with."""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.content.tiled import MapArt
from game.engine.codec import State
from game.engine.setup import Setup
from game.errors import BadInput
from game.storage.files import write_whole

FORMAT = "halfsecond-save"
VERSION = 1
LARGEST_SAVE = 256 << 20

# For each earlier version, what turns its battle into that of the next.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}


class Save(Struct, frozen=True):
    setup: Setup
    state: State
    players: tuple[str, str]
    art: MapArt | None = None


class _Envelope(Struct, frozen=True):
    format: str
    version: int
    checksum: str
    battle: dict[str, Any]


def fingerprint(data: object) -> str:
    """A hash that ignores the order of keys, and whether a whole number was a float."""
    text = msgspec.json.encode(data, order="deterministic")
    return hashlib.sha256(re.sub(rb"(?<=\d)\.0(?=[,\]}])", b"", text)).hexdigest()


def write_save(path: Path, save: Save) -> None:
    battle = msgspec.to_builtins(save)
    write_whole(path, msgspec.json.encode(_Envelope(FORMAT, VERSION, fingerprint(battle), battle)))


def is_save(path: Path) -> bool:
    """A glance at how the file begins, to tell a save from a map in JSON."""
    try:
        with path.open("rb") as file:
            return FORMAT.encode() in file.read(256)
    except (OSError, ValueError):
        return False


def read_save(path: Path) -> Save:
    try:
        if path.stat().st_size > LARGEST_SAVE:
            raise BadInput(f"{path}: It is too large to be a save: over {LARGEST_SAVE >> 20} MB.")
        content = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    except OSError as error:
        raise BadInput(f"{path}: It cannot be read: {error.strerror}. Check the path.") from None
    try:
        return _opened(path, content)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        if FORMAT.encode() not in content:
            raise BadInput(f"{path}: It is not a Halfsecond save. Check the path.") from None
        raise damaged(path, error) from None


def damaged(path: Path, cause: object) -> BadInput:
    return BadInput(f"{path}: The save is damaged ({cause}). Use an earlier one.")


def _opened(path: Path, content: bytes) -> Save:
    envelope = msgspec.json.decode(content, type=_Envelope)
    if envelope.version > VERSION:
        raise BadInput(f"{path}: It was saved by a newer Halfsecond. Upgrade to open it.")
    if envelope.format != FORMAT or envelope.version < 1:
        raise damaged(path, "its format or version is not one of ours")
    if envelope.checksum != fingerprint(envelope.battle):
        raise damaged(path, "its contents do not match its checksum")
    battle = envelope.battle
    for version in range(envelope.version, VERSION):
        battle = MIGRATIONS[version](battle)
    return msgspec.convert(battle, Save)
