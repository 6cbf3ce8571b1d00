"""House rules as a player writes them: tables like those of the ruleset's `rules.toml`."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.content.places import within
from game.content.shapes import shaped, with_keys
from game.content.spelling import shown
from game.engine.house_rules import RuleFigure, as_tables
from game.engine.ruleset import Ruleset
from game.errors import BadInput
from game.rulesets.house import checked


def read_house_rules(book: type[Ruleset], written: Mapping[str, Any]) -> dict[str, Any]:
    """The figures that differ from the book's, in the book's order."""
    if not written:
        return {}
    figures = book.rule_figures()
    given = dict(_figures(written, as_tables(figures)))
    changed = [key for key in figures if key in given and given[key] != figures[key].book]
    return checked(book, {key: given[key] for key in changed})


def _figures(written: object, known: RuleFigure | dict[str, Any]) -> Iterator[tuple[str, Any]]:
    if isinstance(known, RuleFigure):
        yield known.key, known.checked(shaped(written, known.shape))
    elif isinstance(written, dict):
        for key, value in with_keys(written, known).items():
            with within(key):
                yield from _figures(value, known[key])
    else:
        raise BadInput(f"It is {shown(written)}. Make it a table of some of: {', '.join(known)}.")
