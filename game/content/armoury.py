"""A battle's armoury: the ruleset's own, with a player's additions laid over it."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.content.places import Fault, placed, within
from game.content.references import accepted
from game.content.shapes import tidied, twice
from game.content.spelling import lookalike, plain, same_as, shown, spelt
from game.engine.ruleset import Ruleset

Armoury = dict[str, Any]

_SLIP = 0.8


def armoury_for(rules: type[Ruleset], *additions: Mapping[str, Any]) -> Armoury:
    armoury = rules.stock_armoury()
    for addition in additions:
        armoury = extended(rules, armoury, addition)
    return armoury


def extended(rules: type[Ruleset], armoury: Armoury, addition: Mapping[str, Any]) -> Armoury:
    """Every figure that the addition touches is checked, whether or not it is fielded."""
    if not addition:
        return armoury
    _check_names(addition)
    try:
        merged = tidied(_with_types(overlaid(armoury, addition)), rules.armoury_shape)
    except Fault as fault:
        raise _if_misspelt(fault, armoury) from None
    merged = accepted(merged, merged, lambda each: rules(each, {}))
    judge, figures = rules(merged, {}), dict(merged["figures"])
    for name, traits in figures.items():
        if traits != armoury["figures"].get(name):
            with within("figures", name):
                figures[name] = accepted(tidied(traits, rules.traits_shape), merged, judge.enlist)
    return merged | {"figures": figures}


def _check_names(table: Mapping[str, Any]) -> None:
    """A blank would leave a gap in every list and sentence that names the thing."""
    for key, value in table.items():
        if not key.strip():
            raise Fault("An entry has nothing for its key. Give it a word, such as war_hammer.")
        with within(key):
            if isinstance(value, dict):
                _check_names(value)
            elif plain(key) == "name" and isinstance(value, str) and not value.strip():
                raise Fault("It is empty. Make it some text in quotes.")


def slips(stock: Armoury, armoury: Armoury) -> Iterator[str]:
    """Warnings of new entries that may have been meant as changes to the ruleset's own."""
    for table, entries in armoury.items():
        for name in entries if isinstance(entries, dict) else ():
            if doubt := _doubt(stock, table, name):
                yield f"{table}.{name}: {doubt}"


def _doubt(stock: Armoury, table: str, name: str) -> str | None:
    """A name that builds on another, such as archer_2, is taken to be new on purpose."""
    known = stock.get(table)
    if not isinstance(known, dict) or name in known:
        return None
    meant = lookalike(name, known, _SLIP)
    if meant is None or (plain(meant) in plain(name) and plain(name) != f"{plain(meant)}s"):
        return None
    return f"{name!r} is a new entry. To change {meant!r}, spell it so."


def _if_misspelt(fault: Fault, stock: Armoury) -> Fault:
    """A misspelt entry is taken for a new one, and so lacks the keys that it meant to keep."""
    match fault.place:
        case (str(table), str(name)) if doubt := _doubt(stock, table, name):
            return Fault(f"{doubt} Otherwise: {fault.problem}", fault.place)
    return fault


def traits_for(
    rules: type[Ruleset], armoury: Mapping[str, Any], written: Mapping[str, Any]
) -> dict[str, Any]:
    """A figure as it was written, laid over the armoury's figure that its `type` names."""
    return tidied(_over_its_type(written, armoury["figures"]), rules.traits_shape)


def _over_its_type(written: Mapping[str, Any], types: Mapping[str, Any]) -> dict[str, Any]:
    own, base = dict(written), {}
    if key := same_as("type", own):
        with within(key):
            kind = own.pop(key)
            name = kind if isinstance(kind, str) else shown(kind)
            base = types[spelt("type of figure", name, types)]
    return overlaid(base, own)


def _with_types(armoury: Armoury) -> Armoury:
    """An armoury's figure may have a `type` too: any figure that comes before it."""
    figures = armoury["figures"]
    if not isinstance(figures, dict) or not all(isinstance(f, dict) for f in figures.values()):
        return armoury  # Its shape will refuse it.
    done: dict[str, Any] = {}
    for name, written in figures.items():
        with within("figures", name):
            done[name] = _over_its_type(written, done)
    return armoury | {"figures": done}


def overlaid(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Tables merge key by key, however a key is spelt. Anything else is replaced."""
    merged, seen = dict(base), set()
    for written, value in changes.items():
        key = same_as(written, base) or written
        if plain(key) in seen:
            raise placed(twice(key), written)
        seen.add(plain(key))
        if isinstance(value, dict):
            beneath = merged.get(key)
            with within(key):
                value = overlaid(beneath if isinstance(beneath, dict) else {}, value)
        merged[key] = value
    return merged
