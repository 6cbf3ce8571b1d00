"""A battle's armoury: the ruleset's own, with a player's additions laid over it."""

from collections.abc import Mapping
from typing import Any

from game.content.toml_file import shaped
from game.data import read_asset
from game.engine.ruleset import Ruleset
from game.errors import look_up


def armoury_for(rules: type[Ruleset], *additions: Mapping[str, Any]) -> dict[str, Any]:
    armoury = read_asset(f"rules/{rules.id}/armoury.toml", dict[str, Any])
    for addition in additions:
        armoury = overlaid(armoury, addition)
    shaped(armoury, rules.armoury_shape)
    return armoury


def traits_for(
    rules: type[Ruleset], armoury: Mapping[str, Any], written: Mapping[str, Any]
) -> dict[str, Any]:
    """A figure as it was written, laid over the armoury's figure that its `type` names."""
    own = dict(written)
    kind = own.pop("type", None)
    base = {} if kind is None else look_up("type of figure", str(kind), armoury["figures"])
    traits = overlaid(base, own)
    shaped(traits, rules.traits_shape)
    return traits


def overlaid(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Tables merge key by key. Anything else is replaced."""
    merged = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = overlaid(merged[key], value) if both_tables else value
    return merged
