"""Writing a file so that a crash leaves either the old one or the new."""

import contextlib
import errno
import os
import secrets
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.errors import BadInput

T = TypeVar("T")

_LOCKS_OPEN_FILES = sys.platform == "win32"
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)  # Seconds, before each new try.
_CURES: dict[int | None, str] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "Free some space"),
    **dict.fromkeys((errno.EACCES, errno.EROFS), "Choose another place, or make this one writable"),
}

_DRAFTS = ".????????????????.part"
_ABANDONED = 60  # Seconds. A draft that is being written is touched far more often.


def write_whole(path: Path, *pieces: bytes, durable: bool = True, private: bool = False) -> None:
    """Unless it must be `durable` through a power cut, there is no wait for the disk.

    The machine's other users cannot read a `private` one.
    """
    with writing(path):
        if path.exists() and not path.is_file():
            path.write_bytes(b"".join(pieces))  # A device or a pipe must not be replaced by a file.
        else:
            _replace(Path(os.path.realpath(path)), pieces, durable, 0o600 if private else 0o666)


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal to write this file into a message."""
    try:
        yield
    except OSError as error:
        cure = _CURES.get(error.errno, "Choose another place")
        if _may_be_held(error):
            cure = "Close any program that has it open, or make it writable"
        raise BadInput(f"{path}: It cannot be written: {error.strerror}. {cure}.") from None


def patiently(use_a_file: Callable[[], T]) -> T:
    """On Windows, a file cannot be replaced or deleted while another program has it open.

    A virus scanner opens every new one, and another window may be listing the saves.
    """
    for wait in _WAITS:
        try:
            return use_a_file()
        except OSError as error:
            if not _may_be_held(error):
                raise
        time.sleep(wait)
    return use_a_file()


def delete(path: Path) -> None:
    """A file, or a folder with all that is in it. It need not be there. Raises `BadInput`."""
    with writing(path), contextlib.suppress(FileNotFoundError):
        patiently(partial(shutil.rmtree, path) if path.is_dir() else path.unlink)


def set_aside(path: Path) -> Path:
    """Keep a damaged file under the name that this gives, if it can be moved."""
    aside = path.with_suffix(".damaged")
    with contextlib.suppress(OSError):
        patiently(lambda: path.replace(aside))
    return aside


def clear_drafts(folder: Path) -> None:
    """Delete what crashes have left of unfinished writing, here and two folders down."""
    for depth in range(3):
        with contextlib.suppress(OSError):
            for draft in folder.glob("*/" * depth + _DRAFTS):
                with contextlib.suppress(OSError):
                    if time.time() - draft.stat().st_mtime > _ABANDONED:
                        draft.unlink()


def _may_be_held(error: OSError) -> bool:
    """A folder is not empty until whoever has one of its deleted files open lets go."""
    return _LOCKS_OPEN_FILES and error.errno in (errno.EACCES, errno.ENOTEMPTY)


def _replace(path: Path, pieces: Iterable[bytes], durable: bool, mode: int) -> None:
    draft = path.parent / f".{secrets.token_hex(8)}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(mode, exist_ok=False)
        with draft.open("wb") as file:
            file.writelines(pieces)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
