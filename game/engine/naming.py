"""How a ruleset's shape says which names a field takes, so that a form can list them."""

from typing import Any

from msgspec import Meta, Struct

ZONES = "the map's zones"  # Stands in for a table of the armoury.


class Names(Struct, frozen=True):
    table: str
    where: tuple[str, str] | None = None  # Only the entries that have this key with this value.
    also: tuple[str, ...] = ()  # Names that have no table of their own.


def named(table: str, where: tuple[str, str] | None = None, also: tuple[str, ...] = ()) -> Meta:
    """For text, a list of it or a table keyed by it. The ruleset still checks what it is given."""
    extra: dict[Any, Names] = {Names: Names(table, where, also)}
    return Meta(extra=extra)
