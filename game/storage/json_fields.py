"""A small JSON file that holds the fields of one struct, of which whatever can be read is used."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.content.text_file import decoded, is_file, read_bytes
from game.errors import BadInput
from game.storage.files import set_aside, write_whole

_LARGEST = 1 << 20


def read_fields(path: Path, shape: type[Struct]) -> tuple[dict[str, Any], list[str]] | None:
    """The fields that are usable, and the names of those that are not. None if it is damaged."""
    if (written := _read(path)) is None:
        return None
    usable, bad = {}, []
    for name in shape.__struct_fields__:
        if name in written:
            try:
                usable[name] = getattr(msgspec.convert({name: written[name]}, shape), name)
            except msgspec.ValidationError:
                bad.append(name)
    return usable, bad


def write_fields(path: Path, value: Struct, version: int) -> None:
    """Keys from a newer release are kept, and a damaged file is set aside. Raises `BadInput`."""
    if (written := _read(path)) is None:
        set_aside(path)
    merged = {"version": version} | (written or {}) | msgspec.to_builtins(value)
    write_whole(path, msgspec.json.format(msgspec.json.encode(merged)))


def _read(path: Path) -> dict[str, Any] | None:
    if not is_file(path):
        return {}
    try:
        return msgspec.json.decode(decoded(read_bytes(path, _LARGEST)), type=dict[str, Any])
    except (BadInput, msgspec.DecodeError, UnicodeError, RecursionError):
        return None
