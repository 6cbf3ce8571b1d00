"""The names that a field can be given, each with its figures and any reason against it."""

from collections.abc import Callable, Mapping
from itertools import starmap
from typing import Any

from msgspec import Struct

from game.errors import BadInput
from game.muster.forms import Field, Values, spoken

_INITIALS = ("dr", "pdc", "pen", "pf")
_WORDED = {
    "kg": "{} kg",
    "lb": "{} lb",
    "pounds": "{} lb",
    "weight": "{} lb",
    "hands": "{} hands",
    "rounds": "{} rounds",
    "holds": "{} rounds",
    "pellets": "{} pellets",
    "short": "short range {}",
    "multiplier": "damage ×{}",
    "to_hit": "{:+} to hit",
    "price": "{} points",
}
_KINDS = ("damage_type", "fire", "harm")
_CURVES = ("arc", "drop", "halving", "pattern")  # They mean nothing without their formulas.


class Name(Struct, frozen=True):
    id: str
    label: str
    about: str = ""  # The armoury's figures for it.
    refusal: str = ""  # It is of the right kind, but will not do with the other values.


def names_for(
    field: Field, values: Values, check: Callable[[Values], object], tables: Mapping[str, Any]
) -> list[Name] | None:
    """None if the field takes any text."""
    if field.choices:
        return [Name(choice, spoken(choice)) for choice in field.choices]
    if field.names is None:
        return None
    entries: dict[str, Values] = tables[field.names.table]
    if field.names.where:
        key, value = field.names.where
        entries = {name: entry for name, entry in entries.items() if entry.get(key) == value}
    names = [Name("", "None")] if field.default == "" else []
    for name in dict.fromkeys((*entries, *field.names.also)):
        refusal = _refusal(field.with_name(values, name), check)
        names.append(described(name, entries.get(name, {}), refusal))
    return sorted(names, key=lambda name: bool(name.refusal))


def _refusal(values: Values, check: Callable[[Values], object]) -> str:
    try:
        check(values)
    except BadInput as error:
        return str(error)
    return ""


def described(name: str, entry: Values, refusal: str) -> Name:
    numbers = {
        key: value
        for key, value in entry.items()
        if isinstance(value, int | float) and not isinstance(value, bool) and key not in _CURVES
    }
    facts = []
    if sides := numbers.pop("sides", None):
        dice, more = numbers.pop("dice", 1), numbers.pop("damage", 0)
        facts.append(f"{dice}d{sides}" + f"{more:+}" * bool(more))
    facts += starmap(_fact, numbers.items())
    facts += (entry[key] for key in _KINDS if isinstance(entry.get(key), str))
    label = entry.get("name") or entry.get("label") or name
    return Name(name, spoken(label), ", ".join(facts), refusal)


def _fact(key: str, value: float) -> str:
    if key in _WORDED:
        return _WORDED[key].format(value)
    return f"{key.upper() if key in _INITIALS else key.replace('_', ' ')} {value}"
