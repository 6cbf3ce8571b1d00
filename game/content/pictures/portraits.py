"""A figure's own picture, cut down to what its counter shows."""

import io
from functools import lru_cache
from pathlib import Path

from game.content.places import at
from game.content.text_file import read_bytes
from game.content.tiled import limits

SUFFIX = ".png"
_SIDE = 128
_FACES = 0.5, 0.25  # Of a tall picture, the part that is kept is near the top.


def read_portrait(path: Path) -> bytes:
    """A small square PNG. Reading that again gives the same."""
    content = read_bytes(path, limits.FILE_BYTES)
    with at(path):
        return _cut_down(content)


@lru_cache(maxsize=4)
def _cut_down(content: bytes) -> bytes:
    from PIL import Image, ImageOps

    from game.content.pictures.image_file import upright

    file = io.BytesIO()
    ImageOps.fit(upright(content), (_SIDE, _SIDE), Image.Resampling.LANCZOS, centering=_FACES).save(
        file, "PNG"
    )
    return file.getvalue()
