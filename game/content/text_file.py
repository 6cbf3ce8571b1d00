"""Finds and reads a player's file, whichever system or editor it came from."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from game.content.spelling import same_as
from game.errors import BadInput
from game.storage.files import patiently

_NOT_TEXT = "It is not text. Check the path, or save it as UTF-8."
_INPUTS = ContextVar[set[Path]]("inputs")
_ALLOWED = ContextVar[tuple[Path, ...]]("allowed", default=())


@contextmanager
def noting_inputs() -> Iterator[None]:
    """Within this, `inputs` gives every file that has been read, or named by one that was."""
    token = _INPUTS.set(set())
    try:
        yield
    finally:
        _INPUTS.reset(token)


@contextmanager
def reading_only(*folders: Path) -> Iterator[None]:
    """Within this, a file that is in none of these folders is refused unread."""
    token = _ALLOWED.set(tuple(Path(os.path.realpath(each)) for each in folders))
    try:
        yield
    finally:
        _ALLOWED.reset(token)


def inputs() -> set[Path]:
    return _INPUTS.get(set())


def is_file(path: Path) -> bool:
    """False too for a name that the system will not even look for."""
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def beside(folder: Path, written: str) -> Path | None:
    """The file at a path typed on any system, where letter case may not have mattered."""
    typed = Path(written.replace("\\", "/"))
    path = folder / typed if is_file(folder / typed) else _in_any_case(folder, typed)
    if path:
        inputs().add(path)
    return path


def _in_any_case(folder: Path, typed: Path) -> Path | None:
    path = folder
    try:
        for part in typed.parts:
            exists = (path / part).exists()
            path /= (
                part if exists else same_as(part, sorted(p.name for p in path.iterdir())) or part
            )
    except (OSError, ValueError):
        return None
    return path if is_file(path) else None


def read_bytes(path: Path, most: int) -> bytes:
    inputs().add(path)
    allowed = _ALLOWED.get()
    if allowed and not any(map(Path(os.path.realpath(path)).is_relative_to, allowed)):
        raise BadInput(f"It names {path.name}, which is outside it. Ask for it to be packed again.")
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise BadInput(f"{path}: It is not a file. Check the path.")
        if size > most:
            raise BadInput(f"{path}: It is over the limit of {most >> 20} MB. Use a smaller file.")
        return patiently(path.read_bytes)
    except FileNotFoundError:
        raise BadInput(f"{path}: There is no such file. Check the path.") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise BadInput(f"{path}: It cannot be read: {reason}. Check the path.") from None


def decoded(content: bytes) -> str:
    """UTF-8, -16 or -32. Any other code page could be one of many, so it is not guessed at."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        if b"\0" in content:
            raise BadInput(_NOT_TEXT) from None
        line = len(error.object[: error.end].splitlines())
        raise BadInput(f"line {line}: It is not Unicode. Open it, and save it as UTF-8.") from None
    if "\0" in text:
        raise BadInput(_NOT_TEXT)
    return text
