"""What the shapes of every ruleset's armoury share, and how a field says which names it takes."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from game.errors import look_up

ZONES = "the map's zones"  # Stands in for a table of the armoury.


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """A table that a player may write."""


class BaseArmoury(Entry, frozen=True):
    standard_force: Annotated[tuple[str, ...], Meta(min_length=1)]  # Keys of `figures`.
    figures: dict[str, Any]

    def check(self) -> None:
        """Raises `BadInput` for whatever a shape alone cannot catch."""
        for kind in self.standard_force:
            look_up("type of figure", kind, self.figures)


class Names(Struct, frozen=True):
    table: str
    where: tuple[str, str] | None = None  # Only the entries that have this key with this value.
    also: tuple[str, ...] = ()  # Names that have no table of their own.


def named(table: str, where: tuple[str, str] | None = None, also: tuple[str, ...] = ()) -> Meta:
    """For text, a list of it or a table keyed by it. The ruleset still checks what it is given."""
    extra: dict[Any, Names] = {Names: Names(table, where, also)}
    return Meta(extra=extra)
