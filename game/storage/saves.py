"""The format of a save, which needs neither the map nor the armoury that it was made with.

One that stands alone is a JSON file. One in the player's `battles` folder is the same text
compressed, and names its art where the other holds it.
"""

import json
import re
from pathlib import Path
from typing import Any

import msgspec
import zstandard
from msgspec import Struct

from game.content.text_file import decoded, is_file, read_bytes
from game.content.tiled import MapArt
from game.engine.codec import PackedState
from game.engine.history import Record
from game.engine.setup import Setup
from game.errors import BadInput
from game.protocol.relations import HUMAN as HUMAN
from game.storage.files import write_whole
from game.storage.incremental_json import (
    EncodedPart,
    IncrementalEncoder,
    fingerprint,
    fingerprint_of_part,
)
from game.storage.migrations import MIGRATIONS
from game.storage.recording import Frame

FORMAT = "halfsecond-save"
VERSION = 2
LARGEST_SAVE = 256 << 20
PACKED_SUFFIX = ".save"


_SIGNATURE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_ART_NAME = re.compile("[0-9a-f]{64}")
_GLANCE = 1024


class Save(Struct, frozen=True):
    """The history stands apart from the state because it only grows, like the recording."""

    setup: Setup
    state: PackedState
    history: list[Record]
    recording: list[Frame]
    players: tuple[str, ...]
    art: MapArt | None = None
    handed: tuple[int, ...] = ()  # The figures that the computer plays for a person.
    lab: dict[str, Any] | None = None  # If it is the lab's work: see `lab.kept_work`.

    def __post_init__(self) -> None:
        if len(self.players) != len(self.setup.sides):
            raise BadInput("it does not have one player for each side")


class _Header(Struct, frozen=True):
    """All that a newer save is sure to have."""

    format: str
    version: int


class _Envelope(_Header, frozen=True):
    checksum: str
    battle: dict[str, Any]


def write_save(path: Path, save: Save, encoder: IncrementalEncoder) -> None:
    """One that stands alone. With the same encoder, each encodes only what the last did not."""
    write_whole(path, *_text(_encoded(save, encoder)))


def pack_save(save: Save, encoder: IncrementalEncoder) -> tuple[bytes, EncodedPart | None]:
    """Gives the compressed save, and the art that it names by its fingerprint."""
    parts = _encoded(save, encoder)
    art = parts["art"] if save.art else None
    if art:
        parts["art"] = EncodedPart(
            [msgspec.json.encode(art.fingerprint)], fingerprint(art.fingerprint)
        )
    return packed(_text(parts)), art


def packed_alone(save: Save) -> bytes:
    """One that stands alone, compressed."""
    return packed(_text(_encoded(save, IncrementalEncoder())))


def packed(pieces: list[bytes]) -> bytes:
    return zstandard.ZstdCompressor(level=1, write_checksum=True).compress(b"".join(pieces))


def art_path(battle_folder: Path, name: str) -> Path:
    """Beside the battles, so that it goes wherever their folder is copied."""
    return battle_folder.resolve().parent / "art" / name


def read_art(path: Path) -> bytes:
    """Its JSON, or nothing if the file is missing or damaged."""
    try:
        return _unpacked(path, content_of(path))
    except BadInput:
        return b""


def is_save(path: Path) -> bool:
    """A glance at a file's two ends, to tell a save from a map in JSON."""
    if not is_file(path):
        return False
    if path.suffix == PACKED_SUFFIX:
        return True
    try:
        with path.open("rb") as file:
            start = file.read(_GLANCE)
            file.seek(max(0, path.stat().st_size - _GLANCE))
            return _is_signed(start + file.read()) or (path.suffix == ".json" and _is_stub(start))
    except OSError:
        return False


def read_save(path: Path) -> Save:
    return decode_save(path, content_of(path))


def content_of(path: Path) -> bytes:
    return read_bytes(path, LARGEST_SAVE)


def decode_save(path: Path, content: bytes) -> Save:
    """`content` was read from `path`."""
    if content.startswith(zstandard.FRAME_HEADER):
        content = _unpacked(path, content)
    if _is_stub(content):
        raise damaged(path, "it is empty, or very nearly")
    if not _is_signed(content[:_GLANCE] + content[-_GLANCE:]):
        raise BadInput(f"{path}: It is not a Halfsecond save. Check the path.")
    try:
        text = decoded(content)
        header = msgspec.json.decode(text, type=_Header)
        if header.version <= VERSION:
            return _opened(msgspec.json.decode(text, type=_Envelope), path.parent)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, BadInput) as error:
        raise damaged(path, error) from None
    raise BadInput(f"{path}: It was saved by a newer Halfsecond. Upgrade to open it.")


def damaged(path: Path, cause: object) -> BadInput:
    return BadInput(f"{path}: The save is damaged ({cause}). Use an earlier one.")


def _encoded(save: Save, encoder: IncrementalEncoder) -> dict[str, EncodedPart]:
    parts = {
        name: encoder.encode(name, part) for name, part in msgspec.structs.asdict(save).items()
    }
    if sum(sum(map(len, part.pieces)) for part in parts.values()) > LARGEST_SAVE - _GLANCE:
        problem = f"The save would be over the limit of {LARGEST_SAVE >> 20} MB"
        raise BadInput(f"{problem}. Use a map with smaller images.")
    return parts


def _text(parts: dict[str, EncodedPart]) -> list[bytes]:
    checksum = fingerprint({name: part.fingerprint for name, part in parts.items()})
    opening = msgspec.json.encode(_Envelope(FORMAT, VERSION, checksum, {})).removesuffix(b"}}")
    battle = [
        piece
        for name, part in parts.items()
        for piece in (b",", b'"%b":' % name.encode(), *part.pieces)
    ]
    return [opening, *battle[1:], b"}}"]


def _unpacked(path: Path, content: bytes) -> bytes:
    try:
        if zstandard.frame_content_size(content) > LARGEST_SAVE:
            raise damaged(path, f"it unpacks to over the limit of {LARGEST_SAVE >> 20} MB")
        return zstandard.decompress(content)
    except zstandard.ZstdError:
        raise damaged(path, "it cannot be unpacked") from None


def _shared_art(folder: Path, name: str) -> object:
    """A battle is not lost with its art. Without any, its board is drawn in our own tiles."""
    if not _ART_NAME.fullmatch(name):
        raise BadInput("the name of its art is not one of ours")
    return msgspec.json.decode(read_art(art_path(folder, name)) or b"null")


def _is_signed(content: bytes) -> bool:
    return _SIGNATURE.search(content.decode(json.detect_encoding(content), "ignore")) is not None


def _is_stub(content: bytes) -> bool:
    """What a crash can leave of a save: too little to hold its signature, or only zeros."""
    return f'{{"format":"{FORMAT}"'.encode().startswith(content.rstrip(b"\0"))


def _opened(envelope: _Envelope, folder: Path) -> Save:
    battle = envelope.battle
    if envelope.format != FORMAT or envelope.version < 1:
        raise BadInput("its format or version is not one of ours")
    parts = {name: fingerprint_of_part(part) for name, part in battle.items()}
    if envelope.checksum != fingerprint(parts):
        raise BadInput("its contents do not match its checksum")
    if isinstance(art := battle.get("art"), str):
        battle["art"] = _shared_art(folder, art)
    for version in range(envelope.version, VERSION):
        battle = MIGRATIONS[version](battle)
    return msgspec.convert(battle, Save)
