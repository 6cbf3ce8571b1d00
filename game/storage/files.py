"""Writing a file so that a crash leaves either the old one or the new."""

import contextlib
import errno
import os
import secrets
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.errors import BadInput

_CURES: dict[int | None, str] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "Free some space"),
    **dict.fromkeys((errno.EACCES, errno.EROFS), "Choose another place, or make this one writable"),
}


def write_whole(path: Path, *pieces: bytes) -> None:
    with writing(path):
        if path.exists() and not path.is_file():
            path.write_bytes(b"".join(pieces))  # A device or a pipe must not be replaced by a file.
        else:
            _replace(Path(os.path.realpath(path)), pieces)


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal to write this file into a message."""
    try:
        yield
    except OSError as error:
        cure = _CURES.get(error.errno, "Choose another place")
        raise BadInput(f"{path}: It cannot be written: {error.strerror}. {cure}.") from None


def _replace(path: Path, pieces: Iterable[bytes]) -> None:
    draft = path.parent / f".{secrets.token_hex(8)}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
