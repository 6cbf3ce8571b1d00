"""Text and icons as cached surfaces. Sizes here are in real pixels."""

import io
import unicodedata
from bisect import bisect
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

import font_source_sans_pro
import pygame
import pygame.freetype
from fonticon_mdi7 import MDI7

from game.content.spelling import legible
from game.ui.kit.silhouettes import SILHOUETTES, silhouette
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import INK, Colour

Family = Literal["latin", "world", "cjk"]
_FALLBACK_ICON = "rhombus_medium"
_CJK_FONTS = (
    *("Noto Sans CJK JP", "Source Han Sans", "WenQuanYi Micro Hei", "Droid Sans Fallback"),  # Linux
    *("Microsoft YaHei", "Yu Gothic", "Meiryo", "Malgun Gothic", "MS Gothic", "SimSun"),  # Windows
    *("PingFang SC", "Hiragino Sans", "Hiragino Sans GB", "Apple SD Gothic Neo"),  # macOS
    "Arial Unicode MS",
)
_CONTROL_CHARACTERS = dict.fromkeys([*range(32), *range(0xD800, 0xE000)], " ")


class WritingSystem(NamedTuple):
    family: Family
    tag: str  # ISO 15924, for the shaper.
    backwards: bool = False


LATIN = WritingSystem("latin", "Latn")  # Its font has Greek and Cyrillic too.
_ARABIC, _HAN = WritingSystem("world", "Arab", backwards=True), WritingSystem("cjk", "Hani")
_RANGES = (
    (0x0590, 0x05FF, WritingSystem("world", "Hebr", backwards=True)),
    (0x0600, 0x077F, _ARABIC),
    (0x0900, 0x097F, WritingSystem("world", "Deva")),
    (0x0E00, 0x0E7F, WritingSystem("world", "Thai")),
    (0x10A0, 0x10FF, WritingSystem("world", "Geor")),
    (0x1100, 0x11FF, _HAN),
    (0x2460, 0xD7FF, _HAN),
    (0xF900, 0xFAFF, _HAN),
    (0xFB50, 0xFDFF, _ARABIC),
    (0xFE70, 0xFEFC, _ARABIC),
    (0xFF00, 0xFFEF, _HAN),
    (0x20000, 0x2FFFF, _HAN),
)


def runs(text: str) -> list[tuple[WritingSystem, str]]:
    """The line reads from the left. Within it, a right-to-left name keeps its words in order."""
    if text.isascii():
        return [(LATIN, text)]
    scripts = [_script_of(letter) for letter in text]
    last = None  # The latest right-to-left letter, with no Latin one since.
    for place, script in enumerate(scripts):
        if script.backwards:
            if last is not None and scripts[last] == script:
                scripts[last:place] = [script] * (place - last)
            last = place
        elif unicodedata.bidirectional(text[place]) in ("L", "EN"):
            last = None
    pairs = groupby(zip(scripts, text, strict=True), lambda pair: pair[0])
    return [(script, "".join(letter for _, letter in group)) for script, group in pairs]


def _script_of(letter: str) -> WritingSystem:
    return next((script for low, high, script in _RANGES if low <= ord(letter) <= high), LATIN)


@cache
def _open(path: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(path, max(1, size))


@cache
def face(weight: str, size: int) -> pygame.font.Font:
    folder = Path(font_source_sans_pro.font_directory)
    return _open(str(folder / f"SourceSansPro-{weight}.ttf"), size)


@cache
def _fallback(script: WritingSystem, heavy: bool, size: int) -> pygame.font.Font:
    """These fonts are large, so each is read only when a name needs it."""
    import pymupdf_fonts

    pygame.font.init()
    data = pymupdf_fonts.myfont("figbo" if heavy else "figo")
    font = pygame.font.Font(io.BytesIO(data), max(1, size))
    font.set_script(script.tag)
    if script.backwards:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=256)
def _system_font(run: str) -> str | None:
    """Of the system's fonts for Chinese, Japanese or Korean, the first that has these letters."""
    pygame.freetype.init()

    def lacking(path: str) -> int:
        return sum(each is None for each in pygame.freetype.Font(path, 12).get_metrics(run))

    return min(filter(None, map(pygame.font.match_font, _CJK_FONTS)), key=lacking, default=None)


def _font_for(script: WritingSystem, run: str, weight: str, size: int) -> pygame.font.Font:
    if script.family == "cjk":
        return _open(path, size) if (path := _system_font(run)) else face(weight, size)
    return face(weight, size) if script == LATIN else _fallback(script, weight != "Regular", size)


def _set_in_type(text: str, weight: str, size: int) -> list[tuple[pygame.font.Font, str]]:
    parts = runs(legible(text).translate(_CONTROL_CHARACTERS))
    fonts = ((_font_for(script, run, weight, size), run) for script, run in parts)
    return [(font, run) for font, run in fonts if font.size(run)[0]]  # SDL refuses to draw nothing.


@lru_cache(maxsize=8192)
def width_of(text: str, weight: str, size: int) -> int:
    return sum(font.size(run)[0] for font, run in _set_in_type(text, weight, size))


@SURFACES.keeps
def lettering(text: str, weight: str, size: int, colour: Colour) -> pygame.Surface:
    latin, parts = face(weight, size), _set_in_type(text, weight, size)
    if len(parts) == 1 and parts[0][0] is latin:
        return latin.render(parts[0][1], True, colour)
    # Other scripts stand taller, so there is room above and below, and all share one baseline.
    margin, x = size // 2, 0
    line = pygame.Surface(
        (width_of(text, weight, size), latin.get_height() + 2 * margin), pygame.SRCALPHA
    )
    for font, run in parts:
        top = margin + latin.get_ascent() - font.get_ascent()
        line.blit(font.render(run, True, colour), (x, top))
        x += font.size(run)[0]
    return line


@SURFACES.keeps
def edged(text: str, weight: str, size: int, colour: Colour, edge: int) -> pygame.Surface:
    """Lettering with an edge of ink, a little heavier below."""
    ink = lettering(text, weight, size, INK)
    picture = pygame.Surface((ink.width + 4 * edge, ink.height + 4 * edge), pygame.SRCALPHA)
    around = ((1, 1), (2, 1), (3, 1), (1, 2), (3, 2), (1, 3), (3, 3), (2, 4))
    picture.fblits([(ink, (x * edge, y * edge)) for x, y in around])
    picture.blit(lettering(text, weight, size, colour), (2 * edge, 2 * edge))
    return picture


@lru_cache(maxsize=2048)
def shortened(text: str, weight: str, size: int, width: int) -> str:
    if width_of(text, weight, size) <= width:
        return text
    text = legible(text)[: max(0, width)]  # No letter is narrower than a pixel.
    while text and width_of(text + "…", weight, size) > width:
        text = text[:-1].rstrip()
    return text and text + "…"


@lru_cache(maxsize=4096)
def wrapped(text: str, weight: str, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in legible(text).strip().split("\n"):
        line = ""
        for word in _words(paragraph, weight, size, width):
            longer = f"{line} {word}".lstrip()
            if line and width_of(longer, weight, size) > width:
                lines.append(line)
                longer = word
            line = longer
        lines.append(line)
    return tuple(lines)


def _words(paragraph: str, weight: str, size: int, width: int) -> Iterator[str]:
    """A word too long for a line, such as a path or a sentence in Chinese, is broken."""
    for word in paragraph.split():
        while width > 4 * size and width_of(word, weight, size) > width:
            fits = bisect(range(len(word)), width, key=lambda n: width_of(word[:n], weight, size))
            yield word[: max(1, fits - 1)]
            word = word[max(1, fits - 1) :]
        yield word


def has_icon(name: str) -> bool:
    return name in SILHOUETTES or isinstance(getattr(MDI7, name, None), str)


@SURFACES.keeps
def glyph(name: str, size: int, colour: Colour) -> pygame.Surface:
    """One of our icons or Material Design's, cropped to its ink so that it centres truly."""
    name = name.replace("-", "_")
    if name in SILHOUETTES:
        image = silhouette(name, size, colour)
    else:
        character = getattr(MDI7, name if has_icon(name) else _FALLBACK_ICON)[-1]
        image = _open(MDI7.__font_file__, size).render(character, True, colour)
    return image.subsurface(image.get_bounding_rect()).copy()
