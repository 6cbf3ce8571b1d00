"""Paths from words that were typed or dropped on the window."""

import os
from pathlib import Path


def path_of(text: str) -> Path:
    """An ASCII locale cannot spell an accent, but the names on its disk are still UTF-8."""
    try:
        os.fsencode(text)
    except UnicodeEncodeError:
        text = os.fsdecode(text.encode(errors="surrogateescape"))
    return Path(text)
