"""What the shapes of every ruleset's armoury have in common."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from game.errors import look_up


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """A table that a player may write."""


class BaseArmoury(Entry, frozen=True):
    standard_force: Annotated[tuple[str, ...], Meta(min_length=1)]  # Keys of `figures`.
    figures: dict[str, Any]

    def check(self) -> None:
        """Raises `BadInput` for whatever a shape alone cannot catch."""
        for kind in self.standard_force:
            look_up("type of figure", kind, self.figures)
