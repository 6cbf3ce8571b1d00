"""A save: one JSON file that needs neither the map nor the armoury that it was made with."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.content.text_file import decoded, is_file, read_bytes
from game.content.tiled import MapArt
from game.engine.codec import State
from game.engine.history import Record
from game.engine.setup import Setup
from game.errors import BadInput
from game.storage.files import write_whole
from game.storage.recording import Frame
from game.storage.scribe import Scribe, fingerprint, fingerprint_of_part
from game.work import Steps

FORMAT = "halfsecond-save"
VERSION = 1
HUMAN = "human"  # Among the players, whose other names are the computer's.
LARGEST_SAVE = 256 << 20

# For each earlier version, what turns its battle into that of the next.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}

_SIGNATURE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_GLANCE = 1024


class Save(Struct, frozen=True):
    """The history stands apart from the state because it only grows, like the recording."""

    setup: Setup
    state: State
    history: list[Record]
    recording: list[Frame]
    players: tuple[str, str]
    art: MapArt | None = None
    handed: tuple[int, ...] = ()  # The figures that the computer plays for a person.


class _Header(Struct, frozen=True):
    """All that a newer save is sure to have."""

    format: str
    version: int


class _Envelope(_Header, frozen=True):
    checksum: str
    battle: dict[str, Any]


def writing_save(path: Path, save: Save, scribe: Scribe) -> Steps:
    """A battle keeps one scribe, so that each save encodes only what the last did not."""
    parts = {}
    for name, value in msgspec.structs.asdict(save).items():
        parts[name] = yield from scribe.encoding(name, value)
    yield
    checksum = fingerprint({name: part.fingerprint for name, part in parts.items()})
    opening = msgspec.json.encode(_Envelope(FORMAT, VERSION, checksum, {})).removesuffix(b"}}")
    battle = [
        piece
        for name, part in parts.items()
        for piece in (b",", b'"%b":' % name.encode(), *part.pieces)
    ]
    content = [opening, *battle[1:], b"}}"]
    if sum(map(len, content)) > LARGEST_SAVE:
        problem = f"The save would be over the limit of {LARGEST_SAVE >> 20} MB"
        raise BadInput(f"{path}: {problem}. Use a map with smaller images.")
    write_whole(path, *content)


def is_save(path: Path) -> bool:
    """A glance at a file's two ends, to tell a save from a map in JSON."""
    if not is_file(path):
        return False
    try:
        with path.open("rb") as file:
            start = file.read(_GLANCE)
            file.seek(max(0, path.stat().st_size - _GLANCE))
            return _is_signed(start + file.read()) or (path.suffix == ".json" and _is_stub(start))
    except OSError:
        return False


def read_save(path: Path) -> Save:
    content = read_bytes(path, LARGEST_SAVE)
    if _is_stub(content):
        raise damaged(path, "it is empty, or very nearly")
    if not _is_signed(content[:_GLANCE] + content[-_GLANCE:]):
        raise BadInput(f"{path}: It is not a Halfsecond save. Check the path.")
    try:
        text = decoded(content)
        header = msgspec.json.decode(text, type=_Header)
        if header.version <= VERSION:
            return _opened(msgspec.json.decode(text, type=_Envelope))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, BadInput) as error:
        raise damaged(path, error) from None
    raise BadInput(f"{path}: It was saved by a newer Halfsecond. Upgrade to open it.")


def damaged(path: Path, cause: object) -> BadInput:
    return BadInput(f"{path}: The save is damaged ({cause}). Use an earlier one.")


def _is_signed(content: bytes) -> bool:
    return _SIGNATURE.search(content.decode(json.detect_encoding(content), "ignore")) is not None


def _is_stub(content: bytes) -> bool:
    """What a crash can leave of a save: too little to hold its signature, or only zeros."""
    return f'{{"format":"{FORMAT}"'.encode().startswith(content.rstrip(b"\0"))


def _opened(envelope: _Envelope) -> Save:
    battle = envelope.battle
    if envelope.format != FORMAT or envelope.version < 1:
        raise BadInput("its format or version is not one of ours")
    parts = {name: fingerprint_of_part(part) for name, part in battle.items()}
    if envelope.checksum != fingerprint(parts):
        raise BadInput("its contents do not match its checksum")
    for version in range(envelope.version, VERSION):
        battle = MIGRATIONS[version](battle)
    return msgspec.convert(battle, Save)
