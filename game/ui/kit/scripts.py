"""Splits text into runs that one font can draw, in the order in which they are seen."""

import unicodedata
from itertools import groupby
from typing import Literal, NamedTuple

Family = Literal["latin", "world", "cjk"]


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
