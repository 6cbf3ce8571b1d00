"""Keeps a command's output off the files that the command reads."""

import os
from contextlib import suppress
from pathlib import Path

from game.content.text_file import inputs, is_file
from game.data import ASSETS
from game.errors import BadInput


def check_output(path: Path) -> None:
    """Call it once the target has been read. A link to a file counts as that file."""
    if not is_file(path):
        return
    shipped = Path(os.path.realpath(path)).is_relative_to(ASSETS)
    if shipped or any(same_file(path, each) for each in inputs()):
        problem = "The output would overwrite this file, which the command reads"
        raise BadInput(f"{path}: {problem}. Give the output another name.")


def same_file(first: Path, second: Path) -> bool:
    """Neither need exist yet."""
    with suppress(OSError):
        return first.samefile(second)
    return os.path.realpath(first) == os.path.realpath(second)
