"""Text and icons as cached surfaces. Sizes here are in real pixels."""

from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
import pygame
from fonticon_mdi7 import MDI7

from game.ui.kit.theme import Colour

_FALLBACK_ICON = "rhombus_medium"
_CONTROL_CHARACTERS = dict.fromkeys([*range(32), *range(0xD800, 0xE000)], " ")


@cache
def _open(path: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(path, max(1, size))


@cache
def face(weight: str, size: int) -> pygame.font.Font:
    folder = Path(font_source_sans_pro.font_directory)
    return _open(str(folder / f"SourceSansPro-{weight}.ttf"), size)


@lru_cache(maxsize=8192)
def width_of(text: str, weight: str, size: int) -> int:
    return face(weight, size).size(text.translate(_CONTROL_CHARACTERS))[0]


@lru_cache(maxsize=2048)
def lettering(text: str, weight: str, size: int, colour: Colour) -> pygame.Surface:
    return face(weight, size).render(text.translate(_CONTROL_CHARACTERS), True, colour)


@lru_cache(maxsize=2048)
def shortened(text: str, weight: str, size: int, width: int) -> str:
    if width_of(text, weight, size) <= width:
        return text
    text = text[: max(0, width)]  # No letter is narrower than a pixel.
    while text and width_of(text + "…", weight, size) > width:
        text = text[:-1].rstrip()
    return text and text + "…"


@lru_cache(maxsize=4096)
def wrapped(text: str, weight: str, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.strip().split("\n"):
        line = ""
        for word in paragraph.split():
            longer = f"{line} {word}".lstrip()
            if line and width_of(longer, weight, size) > width:
                lines.append(line)
                longer = word
            line = longer
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=1024)
def glyph(name: str, size: int, colour: Colour) -> pygame.Surface:
    """A Material Design icon, cropped to its ink so that it centres truly."""
    key = getattr(MDI7, name.replace("-", "_"), None)
    character = (key if isinstance(key, str) else getattr(MDI7, _FALLBACK_ICON))[-1]
    image = _open(MDI7.__font_file__, size).render(character, True, colour)
    return image.subsurface(image.get_bounding_rect()).copy()
