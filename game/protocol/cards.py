"""Rule cards: what a player reads when they ask why."""

from typing import Literal

from msgspec import Struct

# source: the tabletop text says so. interpreted: our reading of it. house: our own rule.
Label = Literal["source", "interpreted", "house"]


class HouseFigure(Struct, frozen=True):
    """One that the table has changed."""

    name: str
    table: str
    book: str


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    """Every `rule` field in the protocol is the id of a card, or empty."""

    id: str
    title: str
    label: Label
    text: str
    figures: tuple[tuple[str, str], ...] = ()
    house: tuple[HouseFigure, ...] = ()  # The text and `figures` are still the book's.
