"""Writing a file so that a crash leaves either the old one or the new."""

import contextlib
import os
from pathlib import Path

from game.errors import BadInput


def write_whole(path: Path, content: bytes) -> None:
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        reason = f"It cannot be written: {error.strerror}. Choose another place."
        raise BadInput(f"{path}: {reason}") from None
