"""House rules as a player writes them: tables like those of the ruleset's `rules.toml`."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from game.content.places import within
from game.content.shapes import shaped, with_keys
from game.content.spelling import plain, same_as, shown
from game.data import read_data
from game.engine.house_rules import TERRAIN, RuleFigure, as_tables, book_values
from game.engine.ruleset import Ruleset
from game.errors import BadInput
from game.rulesets import INSTALLED
from game.rulesets.house import checked


def read_house_rules(book: type[Ruleset], written: Mapping[str, Any]) -> dict[str, Any]:
    """The figures that differ from the book's, in the book's order."""
    if not written:
        return {}
    figures = book.rule_figures()
    given = dict(_figures(written, as_tables({**book_values(book.numbers), **figures})))
    changed = [key for key in figures if key in given and given[key] != figures[key].book]
    return checked(book, {key: given[key] for key in changed})


def _figures(written: object, known: object) -> Iterator[tuple[str, Any]]:
    if isinstance(known, RuleFigure):
        yield known.key, known.checked(shaped(written, known.shape))
    elif not isinstance(known, dict):
        if written != known:  # A copy of the whole of `rules.toml` is welcome.
            raise BadInput("House rules cannot change this. Remove it.")
    elif isinstance(written, dict):
        for key, value in with_keys(written, known).items():
            with within(key):
                yield from _figures(value, known[key])
    else:
        raise BadInput(f"It is {shown(written)}. Make it a table of some of: {', '.join(known)}.")


def rulesets_with(written: Mapping[str, Any]) -> list[str]:
    """The ids of those whose rules have these tables more than their armouries do, likeliest first.

    It reads their files, and imports none.
    """
    tables = _table_names(written.get(same_as("rules", written) or "", written))
    fits = {each: _fit(tables, INSTALLED[each].folder) for each in INSTALLED}
    best = max(armoury for _, armoury in fits.values())
    return sorted((each for each in fits if fits[each][0] > best), key=lambda e: -fits[e][0])


def _fit(tables: set[str], folder: Path) -> tuple[int, int]:
    rules, armoury = (_names_in(folder / name) for name in ("rules.toml", "armoury.toml"))
    return len(tables & (rules | {TERRAIN})), len(tables & armoury)


@cache
def _names_in(path: Path) -> set[str]:
    try:
        return _table_names(read_data(path, dict[str, Any]))
    except BadInput:  # A plug-in need have no rules.toml, and a broken one is reported elsewhere.
        return set()


def _table_names(data: object, above: str = "") -> set[str]:
    """Its keys and theirs, such as "costs" and "costs.firstaid"."""
    if not isinstance(data, dict):
        return set()
    below = () if above else (_table_names(data[key], f"{plain(key)}.") for key in data)
    return {above + plain(key) for key in data}.union(*below)
