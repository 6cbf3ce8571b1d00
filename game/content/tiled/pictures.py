"""Loads and checks the images that a map names."""

import base64
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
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


class ImageArea(NamedTuple):
    """Part of an image file."""

    data: bytes
    area: tuple[int, int, int, int]
    clear_colour: Colour | None


class PictureLoader:
    """Loads the images of one map, each once, counting their pixels against the limit."""

    def __init__(self) -> None:
        self._loaded: dict[str, tuple[Element, bytes, tuple[int, int]]] = {}
        self._pixels = 0

    def load(self, image: Element) -> ImageArea:
        source = image.get("source")
        key = source or image.findtext("data", "")
        if key not in self._loaded:
            with _blaming(image):
                data = read_file(Path(source), image) if source else base64.b64decode(key)
                self._loaded[key] = image, data, self._measure(image, data)
        _, data, size = self._loaded[key]
        return ImageArea(data, (0, 0, *size), colour(image, "trans"))

    def refuse_damaged(self) -> None:
        """Loading reads only headers, so this finds which image could not be drawn."""
        for image, data, _ in self._loaded.values():
            with _blaming(image):
                pygame.image.load(io.BytesIO(data))

    def _measure(self, image: Element, data: bytes) -> tuple[int, int]:
        try:
            with warnings.catch_warnings(action="ignore"):  # Pillow warns below our own limit.
                width, height = Image.open(io.BytesIO(data), formats=_FORMATS).size
        except Image.DecompressionBombError:
            width = height = limits.IMAGE_PIXELS
        self._pixels += width * height
        if self._pixels > limits.IMAGE_PIXELS:
            raise fault(image, f"the images hold over {limits.IMAGE_PIXELS:,} pixels. Shrink them.")
        return width, height


@contextmanager
def _blaming(image: Element) -> Iterator[None]:
    try:
        yield
    except (ValueError, OSError, pygame.error):
        problem = "is damaged, or is not a PNG, JPEG, GIF, BMP or WebP image"
        name = image.get("source") or "the embedded image"
        raise fault(image, f"{name} {problem}. Save it again as a PNG.") from None
