"""Names as people type them: letter case, spaces and hyphens make no difference."""

import os
import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches

from game.errors import clipped, unknown

_RAW_BYTES = re.compile(r"[\udc80-\udcff]+")
_FILLER = re.compile(r"[\s_\u200b]|(?<!^)[-\u2010-\u2015]")  # A hyphen at the start is a minus.


def legible(name: str) -> str:
    """In an ASCII locale, Python leaves the rest of a file's name as bytes. They are UTF-8."""
    return _RAW_BYTES.sub(lambda raw: os.fsencode(raw[0]).decode(errors="replace"), name)


def plain(name: str) -> str:
    """What the spellings of one name share: " Long-Sword" and "long_sword" are "longsword"."""
    return _FILLER.sub("", unicodedata.normalize("NFKC", legible(name)).casefold().strip())


def same_as(name: str, known: Collection[str]) -> str | None:
    if name in known:
        return name
    wanted = plain(name)
    return next((each for each in known if plain(each) == wanted), None)


def spelt(what: str, name: str, known: Collection[str]) -> str:
    """The known name that this one means. Raises `BadInput` with the nearest if there is none."""
    if (found := same_as(name, known)) is not None:
        return found
    raise unknown(what, name, known, plain)


def lookalike(name: str, known: Collection[str], likeness: float) -> str | None:
    """For a name that is allowed to be new: the known one that it may be a slip for."""
    spellings = {plain(each): each for each in known}
    shuffled = [each for each in spellings if sorted(each) == sorted(plain(name))]
    near = shuffled or get_close_matches(plain(name), spellings, n=1, cutoff=likeness)
    return spellings[near[0]] if near else None


def shown(value: object) -> str:
    """A value as a message quotes it."""
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    if isinstance(value, int) and abs(value) > 10**60:
        return "an enormous number"
    return clipped(repr(value) if isinstance(value, str) else str(value).lower())
