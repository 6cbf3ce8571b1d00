"""The errors that a player or a script can cause, each with a message fit to show."""

from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

T = TypeVar("T")

_MOST_LISTED = 40
_MOST_QUOTED = 80


class HalfsecondError(Exception):
    """Something the user can put right."""


class BadInput(HalfsecondError):
    """A file or a name cannot be used. The message gives the file, the place and the cure."""


class Refused(HalfsecondError):
    """A command is against the rules. Nothing has changed."""


def unknown(
    what: str, name: str, known: Iterable[str], fold: Callable[[str], str] = str.lower
) -> BadInput:
    """The error for a name that is not known, with the nearest that is once both are folded."""
    spellings = {fold(each): each for each in sorted(known)}
    if nearest := get_close_matches(fold(name), spellings, n=1):
        cure = f"Did you mean {spellings[nearest[0]]!r}?"
    elif spellings:
        more = " and others" * (len(spellings) > _MOST_LISTED)
        cure = f"Choose from: {', '.join([*spellings.values()][:_MOST_LISTED])}{more}."
    else:
        cure = "None is defined."
    return BadInput(f"There is no {what} called {clipped(repr(name))}. {cure}")


def clipped(text: str) -> str:
    return text if len(text) <= _MOST_QUOTED else f"{text[: _MOST_QUOTED - 3]}..."


def look_up(what: str, name: str, table: Mapping[str, T]) -> T:
    if name not in table:
        raise unknown(what, name, table)
    return table[name]
