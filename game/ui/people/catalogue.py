"""Finds the piece of art that suits a name, so that anybody's armoury has some."""

import re
from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct


class Artwork(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    words: str = ""  # Those that call for it, parted by commas.
    above: str = ""
    front: str = ""


A = TypeVar("A", bound=Artwork)


def suited(name: str, pieces: Mapping[str, A]) -> str:
    """The key of the first piece that has a word of the name, or else nothing.

    A word of five letters or more may also end a longer one, as in "broadsword".
    """
    spaced = " " + " ".join(re.findall(r"[^\W_]+", name.casefold())) + " "
    for key, piece in pieces.items():
        for word in filter(None, piece.words.split(", ")):
            start = "" if len(word) >= 5 else " "
            if f"{start}{word} " in spaced or f"{start}{word}s " in spaced:
                return key
    return ""
