"""The errors that a player or a script can cause, each with a message fit to show."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

T = TypeVar("T")


class HalfsecondError(Exception):
    """Something the user can put right."""


class BadInput(HalfsecondError):
    """A file or a name cannot be used. The message gives the file, the place and the cure."""


class Refused(HalfsecondError):
    """A command is against the rules. Nothing has changed."""


def unknown(what: str, name: str, known: Iterable[str]) -> BadInput:
    """The error for a name that is not known, with the nearest that is."""
    names = sorted(known)
    if nearest := get_close_matches(name.lower(), names, n=1):
        return BadInput(f"There is no {what} called {name!r}. Did you mean {nearest[0]!r}?")
    choices = f"Choose from: {', '.join(names)}." if names else "None is defined."
    return BadInput(f"There is no {what} called {name!r}. {choices}")


def look_up(what: str, name: str, table: Mapping[str, T]) -> T:
    if name not in table:
        raise unknown(what, name, table)
    return table[name]
