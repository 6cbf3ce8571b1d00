"""Loads and checks the images that a map names."""

import base64
import io
import math
import warnings
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pygame
from PIL import Image

from game.content.tiled import limits
from game.content.tiled.art import Colour
from game.content.tiled.elements import colour, fault
from game.content.tiled.files import read_file

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")


class Picture(NamedTuple):
    """Part of an image file."""

    data: bytes
    area: tuple[int, int, int, int]
    clear_colour: Colour | None


class PictureLoader:
    """Loads the images of one map, each once, counting their pixels against the limit."""

    def __init__(self) -> None:
        self._loaded: dict[str, tuple[bytes, tuple[int, int]]] = {}
        self._pixels = 0.0

    def load(self, image: Element) -> Picture:
        source = image.get("source")
        key = source or image.findtext("data", "")
        if key not in self._loaded:
            try:
                data = read_file(Path(source), image) if source else base64.b64decode(key)
                self._loaded[key] = data, self._measure(image, data)
            except (ValueError, OSError, pygame.error):
                problem = "is damaged, or is not a PNG, JPEG, GIF, BMP or WebP image"
                name = source or "the embedded image"
                raise fault(image, f"{name} {problem}. Save it again as a PNG.") from None
        data, size = self._loaded[key]
        return Picture(data, (0, 0, *size), colour(image, "trans"))

    def _measure(self, image: Element, data: bytes) -> tuple[int, int]:
        self._pixels += _stated_pixels(data)
        if self._pixels > limits.IMAGE_PIXELS:
            raise fault(image, f"the images hold over {limits.IMAGE_PIXELS:,} pixels. Shrink them.")
        # Decoded now, so that damage is reported here and not when the map is first drawn.
        return pygame.image.load(io.BytesIO(data)).get_size()


def _stated_pixels(data: bytes) -> float:
    """From an image's header, which pygame cannot read without decoding it all."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns below our own limit.
            return math.prod(Image.open(io.BytesIO(data), formats=_FORMATS).size)
    except Image.DecompressionBombError:
        return math.inf
