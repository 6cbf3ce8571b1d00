"""Writes a picture file."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import check_output
from game.errors import BadInput
from game.storage.files import write_whole

if TYPE_CHECKING:
    from pygame import Surface


def check_name(path: Path) -> None:
    if path.suffix.lower() != ".png":
        raise BadInput(f"{path}: Pictures are written as PNG. Give a name that ends in .png.")


def write_png(path: Path, picture: "Surface") -> None:
    import pygame

    check_output(path)
    content = io.BytesIO()
    pygame.image.save(picture, content, "png")
    write_whole(path, content.getvalue())
