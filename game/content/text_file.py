"""Finds and reads a player's file, whichever system or editor it came from."""

import codecs
from pathlib import Path

from game.content.spelling import same_as
from game.errors import BadInput

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def is_file(path: Path) -> bool:
    """False too for a name that the system will not even look for."""
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def beside(folder: Path, written: str) -> Path | None:
    """The file at a path typed on any system, where letter case may not have mattered."""
    typed = Path(written.replace("\\", "/"))
    if is_file(folder / typed):
        return folder / typed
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
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise BadInput(f"{path}: It is not a file. Check the path.")
        if size > most:
            raise BadInput(f"{path}: It is over the limit of {most >> 20} MB. Use a smaller file.")
        return path.read_bytes()
    except FileNotFoundError:
        raise BadInput(f"{path}: There is no such file. Check the path.") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise BadInput(f"{path}: It cannot be read: {reason}. Check the path.") from None


def encoding_of(start: bytes) -> str:
    """Judged from a file's first bytes."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    return {0: "utf-16-be", 1: "utf-16-le"}.get(start[:2].find(0), "utf-8")


def decoded(content: bytes) -> str:
    for encoding in (encoding_of(content), "cp1252"):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise BadInput("It is not text. Check the path, or save it as UTF-8.")
