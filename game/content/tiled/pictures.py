"""Loads and checks the images that a map names."""

import base64
import io
import re
import struct
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pygame

from game.content.tiled import limits
from game.content.tiled.art import Colour
from game.content.tiled.elements import colour, fault
from game.content.tiled.files import read_bytes


class Picture(NamedTuple):
    """Part of an image file."""

    data: bytes
    area: tuple[int, int, int, int]
    clear_colour: Colour | None


class PictureLoader:
    """Loads the images of one map, each once, counting their pixels against the limit."""

    def __init__(self) -> None:
        self._loaded: dict[str, tuple[bytes, tuple[int, int]]] = {}
        self._pixels = 0

    def load(self, image: Element) -> Picture:
        source = image.get("source")
        key = source or image.findtext("data", "")
        if key not in self._loaded:
            try:
                data = read_bytes(Path(source), image) if source else base64.b64decode(key)
                self._loaded[key] = data, self._measure(image, data)
            except (ValueError, pygame.error, struct.error):
                problem = "is damaged, or is not a PNG, JPEG, GIF or BMP image"
                name = source or "the embedded image"
                raise fault(image, f"{name} {problem}. Save it again as a PNG.") from None
        data, size = self._loaded[key]
        return Picture(data, (0, 0, *size), colour(image, "trans"))

    def _measure(self, image: Element, data: bytes) -> tuple[int, int]:
        width, height = _stated_size(data)
        self._pixels += abs(width * height)
        if self._pixels > limits.IMAGE_PIXELS:
            raise fault(image, f"the images hold over {limits.IMAGE_PIXELS:,} pixels. Shrink them.")
        # Decoded now, so that damage is reported here and not when the map is first drawn.
        return pygame.image.load(io.BytesIO(data)).get_size()


def _stated_size(data: bytes) -> tuple[int, ...]:
    """The size in an image's header, which pygame cannot give without decoding it all."""
    if data.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", data, 16)
    if data.startswith(b"GIF8"):
        return struct.unpack_from("<HH", data, 6)
    if data.startswith(b"BM"):
        return struct.unpack_from("<HH" if data[14:15] == b"\x0c" else "<ii", data, 18)
    if data.startswith(b"\xff\xd8"):
        position = 2
        while not re.match(rb"\xff[\xc0-\xc2]", data[position : position + 2]):
            position += 2 + struct.unpack_from(">H", data, position + 2)[0]
        return struct.unpack_from(">HH", data, position + 5)[::-1]
    raise ValueError("unknown image format")
