"""House rules: a table's own figures, in place of those of `rules.toml` and `terrain.toml`."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.board.board import Board
from game.board.terrain import Terrain, terrain_kinds
from game.data import ASSETS, read_data
from game.engine.armoury import Entry
from game.errors import BadInput
from game.protocol.cards import Card, HouseFigure

TERRAIN = "terrain"
IN_FORCE = "House rules are in force."
_MOST_BRIEFED = 6

# The table's figures, by keys such as "costs.first_aid".
HouseRules = Mapping[str, Any]


class Limits(Entry, frozen=True):
    """What a house rule may make of one figure, or of each item if that is a list."""

    range: tuple[float, float] = (0, 0)
    choices: tuple[str, ...] = ()  # In place of a range, for a word.
    length: tuple[int, int] | None = None  # Left out, a list is as long as the book's.
    order: Literal["any", "distinct", "rising", "falling"] = "any"


class RuleFigure(Struct, frozen=True):
    """One that a house rule can change."""

    key: str
    book: Any
    card: str
    limits: Limits

    @property
    def shape(self) -> Any:
        return _shape(self.book, self.limits)

    def checked(self, value: object) -> Any:
        try:
            fitted = msgspec.convert(value, self.shape)
        except msgspec.ValidationError as error:
            raise BadInput(f"{error}.") from None
        order = self.limits.order
        if order != "any" and len(set(fitted)) < len(fitted):
            raise BadInput("It has the same item twice. Make each one different.")
        start = {"rising": "least", "falling": "greatest"}.get(order)
        if start and list(fitted) != sorted(fitted, reverse=order == "falling"):
            raise BadInput(f"It is out of order. List them from the {start}.")
        return fitted


def _shape(book: Any, limits: Limits) -> Any:
    if isinstance(book, tuple) and limits.length:
        item = _shape(book[0] if book else None, replace(limits, length=None))
        return Annotated[tuple.__class_getitem__((item, ...)), _lengths(*limits.length)]
    if isinstance(book, tuple):
        return tuple.__class_getitem__(tuple(_shape(each, limits) for each in book))
    if limits.choices:
        return Literal.__getitem__(limits.choices)
    if isinstance(book, bool):
        return bool
    least, most = (each if each % 1 else int(each) for each in limits.range)
    return Annotated[float if isinstance(book, float) else int, Meta(ge=least, le=most)]


def _lengths(least: int, most: int) -> Meta:
    return Meta(min_length=least, max_length=most)


@cache
def rule_figures(folder: Path, shape: type[Struct] | None) -> dict[str, RuleFigure]:
    """Those of a ruleset's `rules.toml` and of the terrain that `limits.toml` gives limits to."""
    limits = _limits(ASSETS / "rules" / "board") | (_limits(folder) if shape else {})
    numbers = read_data(folder / "rules.toml", shape) if shape else None
    figures = {}
    for key, value in book_values(numbers).items():
        if patterns := [each for each in limits if fnmatchcase(key, each)]:
            closest = key if key in limits else max(patterns, key=len)
            figures[key] = RuleFigure(key, value, *limits[closest])
    return figures


def book_values(numbers: Struct | None) -> dict[str, Any]:
    """All of a `rules.toml` and of the terrain, figures or not."""
    tables = msgspec.to_builtins(numbers or {}) | {TERRAIN: msgspec.to_builtins(terrain_kinds())}
    return dict(leaves(tables))


def _limits(folder: Path) -> dict[str, tuple[str, Limits]]:
    """By pattern, each with its card."""
    table = read_data(folder / "limits.toml", dict[str, dict[str, tuple[float, float] | Limits]])
    return {
        pattern: (
            card if "." in card else f"{folder.name}.{card}",
            limits if isinstance(limits, Limits) else Limits(limits),
        )
        for card, patterns in table.items()
        for pattern, limits in patterns.items()
    }


def leaves(tables: Mapping[str, Any], above: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tables.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{above}{key}.")
        else:
            yield f"{above}{key}", value


def as_tables(figures: HouseRules) -> dict[str, Any]:
    """As a file has them: the reverse of `leaves`."""
    tables: dict[str, Any] = {}
    for key, value in figures.items():
        *above, name = key.split(".")
        table = tables
        for step in above:
            table = table.setdefault(step, {})
        table[name] = value
    return tables


def with_house_note(briefing: str, house: HouseRules) -> str:
    if not house:
        return briefing
    lines = [f"{figure_name(key)}: {figure_text(value)}" for key, value in house.items()]
    if len(lines) > _MOST_BRIEFED:
        lines[_MOST_BRIEFED - 1 :] = [f"{len(lines) - _MOST_BRIEFED + 1} more are on their cards."]
    return "\n".join([briefing, "", IN_FORCE, *lines]).strip()


def figure_name(key: str) -> str:
    return key.replace("_", " ").replace(".", " · ").capitalize()


def figure_text(value: Any) -> str:
    """As a player would type it."""
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(figure_text, value))}]"
    if isinstance(value, float):
        return f"{value:.10g}"
    return "none" if value is None else str(value).lower()


def with_house_figures(
    cards: Mapping[str, Card], figures: Mapping[str, RuleFigure], house: HouseRules
) -> dict[str, Card]:
    marked = dict(cards)
    for key, value in house.items():
        figure = figures[key]
        row = HouseFigure(figure_name(key), figure_text(value), figure_text(figure.book))
        card = marked[figure.card]
        marked[card.id] = replace(card, label="house", house=(*card.house, row))
    return marked


def house_terrain(terrain: Terrain, house: HouseRules, before: HouseRules | None = None) -> Terrain:
    """A figure that a tile has set for itself stays. `before` are the rules that it was under."""
    if not (house or before) or (book := terrain_kinds().get(terrain.kind)) is None:
        return terrain
    changes = {}
    for name in book.__struct_fields__:
        key, usual = f"{TERRAIN}.{terrain.kind}.{name}", getattr(book, name)
        worn = terrain.cracked and name == "strength"
        if getattr(terrain, name) == (before or {}).get(key, usual) and not worn:
            changes[name] = house.get(key, usual)
    return replace(terrain, **changes)


def house_board(board: Board, house: HouseRules, before: HouseRules | None = None) -> Board:
    palette = tuple(house_terrain(each, house, before) for each in board.palette)
    return board if palette == board.palette else replace(board, palette=palette)
