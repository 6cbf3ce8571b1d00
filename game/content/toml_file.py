"""Reading a TOML file that a player has written."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.errors import BadInput

T = TypeVar("T")


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise BadInput(f"{path}: It cannot be read: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError:
        raise BadInput(f"{path}: It is not text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{path}: It is not valid TOML: {error}. Correct that line.") from None


def shaped(data: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise BadInput(f"{str(error).replace('`$.', '`')}.") from None


@contextmanager
def at(place: object) -> Iterator[None]:
    """Put a file or a place within it before the message of any `BadInput`."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None
