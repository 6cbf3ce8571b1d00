"""Writing a file so that a crash leaves either the old one or the new."""

import contextlib
import errno
import os
import secrets
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.errors import BadInput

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
        raise BadInput(f"{path}: It cannot be written: {error.strerror}. {cure}.") from None


def clear_drafts(folder: Path) -> None:
    """Delete what crashes have left of unfinished writing, here and two folders down."""
    for depth in range(3):
        with contextlib.suppress(OSError):
            for draft in folder.glob("*/" * depth + _DRAFTS):
                with contextlib.suppress(OSError):
                    if time.time() - draft.stat().st_mtime > _ABANDONED:
                        draft.unlink()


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
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
