"""A battle's armoury: the ruleset's own, with a player's additions laid over it."""

from collections.abc import Mapping
from typing import Any

from game.content.places import placed, within
from game.content.references import accepted
from game.content.shapes import tidied, twice
from game.content.spelling import plain, same_as, shown, spelt
from game.data import read_asset
from game.engine.ruleset import Ruleset

Armoury = dict[str, Any]

_FORCE_TRIED = 24  # Enough to go once through any standard force.


def armoury_for(rules: type[Ruleset], *additions: Mapping[str, Any]) -> Armoury:
    armoury = read_asset(f"rules/{rules.id}/armoury.toml", Armoury)
    for addition in additions:
        armoury = extended(rules, armoury, addition)
    return armoury


def extended(rules: type[Ruleset], armoury: Armoury, addition: Mapping[str, Any]) -> Armoury:
    """Every figure that the addition touches is checked, whether or not it is fielded."""
    if not addition:
        return armoury
    merged = tidied(overlaid(armoury, addition), rules.armoury_shape)
    merged = accepted(merged, merged, lambda each: _try_out(rules, each))
    judge, figures = rules(merged, {}), dict(merged["figures"])
    for name, traits in figures.items():
        if traits != armoury["figures"].get(name):
            with within("figures", name):
                figures[name] = accepted(tidied(traits, rules.traits_shape), merged, judge.enlist)
    return merged | {"figures": figures}


def _try_out(rules: type[Ruleset], armoury: Armoury) -> None:
    for figure in rules(armoury, {}).standard_force(_FORCE_TRIED):
        if "type" in figure:
            spelt("type of figure", figure["type"], armoury["figures"])


def traits_for(
    rules: type[Ruleset], armoury: Mapping[str, Any], written: Mapping[str, Any]
) -> dict[str, Any]:
    """A figure as it was written, laid over the armoury's figure that its `type` names."""
    own, base = dict(written), {}
    if (kind := own.pop("type", None)) is not None:
        with within("type"):
            name = kind if isinstance(kind, str) else shown(kind)
            base = armoury["figures"][spelt("type of figure", name, armoury["figures"])]
    return tidied(overlaid(base, own), rules.traits_shape)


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
