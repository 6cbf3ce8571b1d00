"""Which names a field takes. A shape does not say, so the ruleset is asked about each in turn."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec import Struct

from game.errors import BadInput
from game.muster.forms import Field, Values, spoken

_NONSENSE = "qqqq"
_INITIALS = ("dr", "pdc", "pen")


class Name(Struct, frozen=True):
    id: str
    label: str
    about: str = ""  # The armoury's figures for it.
    refusal: str = ""  # It is of the right kind, but will not do with the other values.


def names_for(
    field: Field,
    values: Values,
    check: Callable[[Values], object],
    armoury: Mapping[str, Any],
    others: Iterable[str] = (),
) -> list[Name] | None:
    """None if the field takes any text. `others` are candidates from outside the armoury."""
    if field.choices:
        return [Name(choice, spoken(choice)) for choice in field.choices]
    if field.kind == "words":
        # In a full list every name would be refused alike, and nothing could be told from that.
        roomy = field.changed(values, field.value(values)[:-1])
        base = roomy if _NONSENSE not in _refusal(field, values, _NONSENSE, check) else values
    else:
        base = values
    if not (unknown := _refusal(field, base, _NONSENSE, check)):
        return None
    unheard_of = unknown.partition(repr(_NONSENSE))[0]
    tables = [table for table in armoury.values() if isinstance(table, dict)]
    candidates = [*(key for table in tables for key in table), *_in_use(field, armoury), *others]
    known = [
        name
        for name in dict.fromkeys(candidates)
        if not _refusal(field, base, name, check).startswith(unheard_of + repr(name))
    ]
    source: Mapping[str, Any] = max(tables, key=lambda table: len(table.keys() & set(known)))
    names = [_described(name, source, _refusal(field, values, name, check)) for name in known]
    if field.kind == "word" and not _refusal(field, values, "", check):
        names.insert(0, Name("", "None"))
    return sorted(names, key=lambda name: bool(name.refusal))


def _refusal(field: Field, values: Values, name: str, check: Callable[[Values], object]) -> str:
    try:
        check(field.with_name(values, name))
    except BadInput as error:
        return str(error)
    return ""


def _in_use(field: Field, armoury: Mapping[str, Any]) -> Iterable[str]:
    """Some names, such as a skill that goes with no weapon, have no table of their own."""
    for figure in armoury["figures"].values():
        value = field.value(figure)
        yield from [value] * bool(value) if isinstance(value, str) else value


def _described(name: str, table: Mapping[str, Any], refusal: str) -> Name:
    entry = table.get(name)
    entry = entry if isinstance(entry, dict) else {}
    facts = (
        f"{key.upper() if key in _INITIALS else key.replace('_', ' ')} {value}"
        for key, value in entry.items()
        if isinstance(value, int | float) and not isinstance(value, bool)
    )
    label = entry.get("name") or entry.get("label") or name
    return Name(name, spoken(label), ", ".join(facts), refusal)
