"""The keys of a scenario as the fields of a form, read from the shapes of its file."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from msgspec import NODEFAULT, Struct
from msgspec import inspect as types

from game.content.objectives import KEYS
from game.content.scenario import (
    Force,
    Joining,
    Placing,
    Scenario,
    WrittenCondition,
    WrittenDefection,
    WrittenEvent,
    WrittenObjective,
    WrittenZone,
)
from game.content.triggers import NARROWING

Values = dict[str, Any]  # A table as a file would give it.
KeyPath = tuple[str | int, ...]

# pick, picks: one or several of some choices. paint: cells by terrain.
FieldKind = Literal[
    "flag", "number", "text", "pick", "picks", "cell", "cells", "paint", "table", "tables"
]
Referent = Literal[
    "side", "figure", "zone", "event", "objective", "seen", "player", "type", "facing"
]


class Starter(Placing, frozen=True):
    """A figure's keys, but for its traits."""

    type: str = ""


class Latecomer(Joining, frozen=True):
    """With a `Starter`'s keys, those of a figure that an event brings."""


# What the keys that name something else in the scenario can name.
_REFERENTS: dict[str, Referent] = {
    **dict.fromkeys(("side", "by", "tell", "win", "on_time", "allies"), "side"),
    **dict.fromkeys(("figure", "falls", "leave"), "figure"),
    **dict.fromkeys(("zone", "enters"), "zone"),
    **dict.fromkeys(("objective", "drop_objectives"), "objective"),
    "after": "event",
    "seen": "seen",
    "player": "player",
    "type": "type",
    "facing": "facing",
}
_FIGURES: dict[str, type[Struct]] = {"figures": Starter, "arrive": Latecomer}
_FIGURE_KEYS = ("name", "type", "conduct", "held", "at", "facing", "stance")
_ARRIVAL_KEYS = ("name", "side", "type", "conduct", "held", "at", "zone", "facing", "stance")
# For the shapes of which a form shows only some keys, or shows them in another order.
_SHOWN: dict[type[Struct], tuple[str, ...]] = {
    Scenario: (
        *("title", "briefing", "time_limit", "on_time", "fog"),
        *("sides", "zones", "objectives", "events"),
    ),
    Force: ("name", "player", "neutral", "allies", "figures"),
    Starter: _FIGURE_KEYS,
}
_ALWAYS = {WrittenEvent: ("name", "when"), WrittenCondition: ()}  # The rest are added as wanted.
NOUNS: dict[type[Struct], str] = {
    Force: "side",
    Starter: "figure",
    Latecomer: "arrival",
    WrittenZone: "zone",
    WrittenObjective: "objective",
    WrittenEvent: "event",
    WrittenCondition: "condition",
    WrittenDefection: "turncoat",
}


class ScenarioField(Struct, frozen=True, kw_only=True):
    key: str
    kind: FieldKind
    help: str = ""
    required: bool = False
    default: Any = None
    refers: Referent | None = None
    choices: tuple[str, ...] = ()  # The words that it takes, beside whatever it `refers` to.
    shape: type[Struct] = Struct  # Of a table, or of each of several.
    low: int = 1
    most: int | None = None  # Of a number, of letters or of tables.


@cache
def scenario_fields(shape: type[Struct]) -> dict[str, ScenarioField]:
    info = types.type_info(shape)
    assert isinstance(info, types.StructType)
    known = {each.encode_name: each for each in info.fields}
    found = {key: _field(known[key]) for key in _SHOWN.get(shape, known)}
    if shape is Latecomer:
        found |= scenario_fields(Starter)
        return {key: found[key] for key in _ARRIVAL_KEYS}
    return found


def shown_fields(shape: type[Struct], values: Values) -> list[ScenarioField]:
    """Those that bear on a table as it now is."""
    fields = scenario_fields(shape)
    if shape is WrittenObjective:
        needed, allowed = KEYS[values["kind"]]
        return [fields[key] for key in ("kind", "side", *needed, *allowed, "group", "text")]
    if shape is WrittenZone:
        homely = values.get("kind") == "deployment"
        return [fields[key] for key in ("side" if homely else "name", "kind", "cells")]
    if shape in _ALWAYS:
        narrowing = (key for key, owners in NARROWING.items() if values.keys() & owners)
        wanted = {*_ALWAYS[shape], *narrowing, *(values.keys() - NARROWING.keys())}
        return [each for each in fields.values() if each.key in wanted]
    return list(fields.values())


def is_optional(shape: type[Struct], key: str) -> bool:
    """Whether it is on the form only once it has been asked for."""
    return shape in _ALWAYS and key not in (*_ALWAYS[shape], *NARROWING)


def every_table(
    values: Values, shape: type[Struct] = Scenario, path: KeyPath = ()
) -> Iterator[tuple[KeyPath, type[Struct], Values]]:
    """That one, and all those in it."""
    yield path, shape, values
    for key, field in scenario_fields(shape).items():
        if field.kind == "table" and key in values:
            yield from every_table(values[key], field.shape, (*path, key))
        elif field.kind == "tables":
            for number, each in enumerate(values.get(key, ())):
                yield from every_table(each, field.shape, (*path, key, number))


def field_at(path: KeyPath) -> ScenarioField:
    """The last field on the way there."""
    field = ScenarioField(key="", kind="table", shape=Scenario)
    for step in path:
        if isinstance(step, str) and field.kind != "paint":
            field = scenario_fields(field.shape)[step]
    return field


def _field(field: types.Field) -> ScenarioField:
    key, members, kind = field.encode_name, _members(field.type), field.type
    about = (kind.extra_json_schema or {}) if isinstance(kind, types.Metadata) else {}
    words = (v for each in members if isinstance(each, types.LiteralType) for v in each.values)
    return ScenarioField(
        key=key,
        help=about.get("description", ""),
        required=field.required,
        default=None if field.default is NODEFAULT else field.default,
        refers=_REFERENTS.get(key),
        choices=tuple(each for each in words if isinstance(each, str)),
        **_kind(key, members[0]),
    )


def _kind(key: str, kind: types.Type) -> dict[str, Any]:
    several = isinstance(kind, types.CollectionType)
    if key in _REFERENTS or isinstance(kind, types.LiteralType):
        return {"kind": "picks" if several else "pick"}
    match kind:
        case types.BoolType():
            return {"kind": "flag"}
        case types.IntType():
            return {"kind": "number", "low": kind.ge, "most": kind.le}
        case types.StrType():
            return {"kind": "text", "most": kind.max_length}
        case types.TupleType():
            return {"kind": "cell"}
        case types.DictType():
            return {"kind": "paint"}
        case types.StructType():
            return {"kind": "table", "shape": kind.cls}
        case types.CollectionType(item_type=types.TupleType()):
            return {"kind": "cells"}
        case types.CollectionType(item_type=item):
            shape = item.cls if isinstance(item, types.StructType) else _FIGURES[key]
            return {"kind": "tables", "shape": shape, "most": kind.max_length}
    raise TypeError(f"No form has a field for {key}, which is {kind}")


def _members(kind: types.Type) -> list[types.Type]:
    """What it may be, but for None."""
    if isinstance(kind, types.Metadata):
        return _members(kind.type)
    if isinstance(kind, types.UnionType):
        return [member for each in kind.types for member in _members(each)]
    return [] if isinstance(kind, types.NoneType) else [kind]
