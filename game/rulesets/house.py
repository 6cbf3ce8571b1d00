"""A ruleset under house rules.

A ruleset works its constants, hints and caches out of its figures, in module globals. So each set
of house rules imports its own copy of the ruleset's package, which reads the table's figures from
the start and shares nothing with the book's copy or with any other.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib import import_module
from types import ModuleType
from typing import Any
from weakref import WeakValueDictionary

import msgspec

from game.data import standing_in
from game.engine.house_rules import TERRAIN, HouseRules, as_tables, leaves
from game.engine.ruleset import Ruleset
from game.errors import BadInput, look_up

# Battles under the same rules exchange components, so a copy must last as long as any of them.
_IN_USE: WeakValueDictionary[tuple[type[Ruleset], bytes], type[Ruleset]] = WeakValueDictionary()


def under_house_rules(book: type[Ruleset], house: HouseRules) -> type[Ruleset]:
    """Raises `BadInput` for a figure that is out of its limits, or at odds with another."""
    if not house:
        return book
    key = book, msgspec.json.encode(house)
    return _IN_USE.get(key) or _IN_USE.setdefault(key, _variant(*key))


@lru_cache(maxsize=4)  # A scenario is staged, and then played, with no battle in between.
def _variant(book: type[Ruleset], encoded: bytes) -> type[Ruleset]:
    house = checked(book, msgspec.json.decode(encoded))
    kind, modules = book, {}
    if own := _own(house):
        numbers = standing_in(book.folder / "rules.toml", _numbers(book, own))
        with numbers, _imported_afresh(_package_of(book)) as modules:
            kind = getattr(import_module(book.__module__), book.__name__)
    variant: Any = type(kind.__name__, (kind,), {"house_rules": house, "modules": modules})
    variant.rule_figures = book.rule_figures
    return variant  # type: ignore[no-any-return]


def checked(book: type[Ruleset], house: HouseRules) -> dict[str, Any]:
    figures, fitted = book.rule_figures(), {}
    for key, value in house.items():
        figure = look_up("figure of the rules", key, figures)
        try:
            fitted[key] = figure.checked(value)
        except BadInput as error:
            raise BadInput(f"The house rule {key}: {error}") from None
    if own := _own(fitted):
        try:
            msgspec.convert(_numbers(book, own), type(book.numbers))
        except msgspec.ValidationError as error:
            raise BadInput(str(error).partition(" - at `$")[0]) from None
    return fitted


def _own(house: HouseRules) -> HouseRules:
    return {key: value for key, value in house.items() if not key.startswith(f"{TERRAIN}.")}


def _numbers(book: type[Ruleset], house: HouseRules) -> dict[str, Any]:
    return as_tables({**dict(leaves(msgspec.to_builtins(book.numbers))), **house})


def _package_of(book: type[Ruleset]) -> str:
    """A plug-in's whole package, or one of those in this folder."""
    depth = 3 if book.__module__.startswith(f"{__package__}.") else 1
    return ".".join(book.__module__.split(".")[:depth])


@contextmanager
def _imported_afresh(package: str) -> Iterator[dict[str, ModuleType]]:
    """Imports of the package run again. Afterwards, the new modules are only in what it yields."""

    def take_out() -> dict[str, ModuleType]:
        names = [name for name in sys.modules if f"{name}.".startswith(f"{package}.")]
        return {name: sys.modules.pop(name) for name in names}

    originals, copies = take_out(), dict[str, ModuleType]()
    try:
        yield copies
    finally:
        copies |= take_out()
        sys.modules.update(originals)
        parent, _, name = package.rpartition(".")
        if parent:
            setattr(sys.modules[parent], name, originals[package])
