"""The player's settings: a small JSON file, of which whatever can be read is used."""

import contextlib
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from game.content.text_file import decoded, is_file, read_bytes
from game.errors import BadInput
from game.storage.files import write_whole
from game.storage.folders import settings_path

VERSION = 1
_LARGEST = 1 << 20

Speed = Literal["slow", "normal", "fast", "instant"]


class Settings(Struct, frozen=True):
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    full_screen: bool = False
    scale: Annotated[int, Meta(ge=50, le=200)] = 100  # Per cent of what suits the window.
    speed: Speed = "normal"
    shake: bool = True
    minimap: bool = True
    show_walls: bool = False
    warn_of_back: bool = True
    opponent: str = "veteran"
    keys: dict[str, str] = {}  # A key's name by its shortcut, where it differs from the usual.


def read_settings() -> tuple[Settings, str]:
    """The settings, and what was wrong with the file, if anything."""
    written, problems = _read(), []
    if written is None:
        return Settings(), f"{settings_path()}: It is damaged, so the usual settings are in use."
    usable = {}
    for name in Settings.__struct_fields__:
        if name in written:
            try:
                usable[name] = getattr(msgspec.convert({name: written[name]}, Settings), name)
            except msgspec.ValidationError:
                problems.append(name)
    complaint = f"{settings_path()}: The usual value stands in for a bad {', '.join(problems)}."
    return Settings(**usable), complaint if problems else ""


def write_settings(settings: Settings) -> None:
    """Keys from a newer release are kept, and a damaged file is set aside. Raises `BadInput`."""
    path, written = settings_path(), _read()
    if written is None:
        with contextlib.suppress(OSError):
            path.replace(path.with_suffix(".damaged"))
    merged = {"version": VERSION} | (written or {}) | msgspec.to_builtins(settings)
    write_whole(path, msgspec.json.format(msgspec.json.encode(merged)))


def _read() -> dict[str, Any] | None:
    if not is_file(settings_path()):
        return {}
    try:
        text = decoded(read_bytes(settings_path(), _LARGEST))
        return msgspec.json.decode(text, type=dict[str, Any])
    except (BadInput, msgspec.DecodeError, UnicodeError, RecursionError):
        return None
