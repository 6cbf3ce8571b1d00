"""Reading and writing a player's TOML file, and blaming its faults on their lines."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from game.content.places import at, in_words, placed
from game.content.shapes import shaped, whole_file
from game.content.text_file import decoded, read_bytes
from game.content.toml_lines import line_of
from game.content.toml_syntax import parse
from game.errors import BadInput
from game.storage.files import write_whole

T = TypeVar("T", bound=Struct)

LARGEST_FILE = 4 << 20


class Document(Struct, frozen=True):
    """With no text, it stands for data that was made by a program."""

    path: Path
    data: dict[str, Any] = {}
    text: str = ""

    @contextmanager
    def blame(self, *steps: str | int) -> Iterator[None]:
        """Put the file, the line and the keys before the message of any `BadInput`."""
        try:
            yield
        except BadInput as error:
            fault = placed(error, *steps)
            line = line_of(self.text, fault.place)
            where = (str(self.path), line and f"line {line}", in_words(fault.place))
            raise BadInput(
                f"{', '.join(each for each in where if each)}: {fault.problem}"
            ) from None

    def read(self, shape: type[T]) -> T:
        with self.blame(), whole_file(shape):
            return shaped(self.data, shape)


def read_toml(path: Path) -> Document:
    content = read_bytes(path, LARGEST_FILE)
    with at(path):
        return Document(path, *parse(decoded(content)))


def write_toml(path: Path, written: object) -> None:
    from game.content.toml_writing import as_toml

    write_whole(path, as_toml(written).encode(errors="replace"))
