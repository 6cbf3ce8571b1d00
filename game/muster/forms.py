"""The fields of a form, read from a ruleset's msgspec shape, and edits to the values in them."""

import math
from collections.abc import Iterator
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec import inspect as types

from game.engine.armoury import Names
from game.errors import BadInput

Values = dict[str, Any]  # As a file would give them: whatever is left out has its default.

# word: one piece of text, which may have to be a name. words: a list of them.
# scores: a number for each of some names.
Kind = Literal["flag", "number", "choice", "word", "words", "scores", "cells"]


class Span(Struct, frozen=True):
    low: float = -math.inf
    high: float = math.inf
    whole: bool = True

    def stepped(self, value: float, steps: int) -> float:
        return min(self.high, max(self.low, round(value + steps * self.step, 6)))

    @property
    def step(self) -> float:
        return 1 if self.whole else 0.1

    def read(self, text: str) -> float:
        """A typed number. Raises `BadInput`."""
        try:
            number = float(text.replace("−", "-"))
        except ValueError:
            number = math.nan
        fits = math.isfinite(number) and self.low <= number <= self.high
        if not fits or (self.whole and not number.is_integer()):
            raise BadInput(f"Make it {self}.")
        return int(number) if self.whole else number

    def __str__(self) -> str:
        noun = "a whole number" if self.whole else "a number"
        bounded = math.isfinite(self.high - self.low)
        return f"{noun} from {self.low:,} to {self.high:,}" if bounded else noun


class Field(Struct, frozen=True, eq=False):
    path: tuple[str, ...]
    kind: Kind
    help: str
    default: Any
    span: Span = Span()  # Of a number, or of each score.
    choices: tuple[Any, ...] = ()  # Where the shape itself lists them.
    names: Names | None = None  # Where the armoury does.

    @property
    def label(self) -> str:
        name = " ".join(reversed(self.path))
        return name.upper() if name.upper() in self.help or len(name) < 3 else spoken(name)

    @property
    def takes_weapons(self) -> bool:
        """In a list of these, the first is the one in hand."""
        return self.names is not None and self.names.table == "weapons"

    def value(self, values: Values) -> Any:
        for key in self.path[:-1]:
            values = values.get(key, {})
        return values.get(self.path[-1], self.default)

    def changed(self, values: Values, value: Any) -> Values:
        """None puts the field back to its default."""
        return _changed(values, self.path, value)

    def with_name(self, values: Values, name: str) -> Values:
        """With that name chosen or, in a list or a table, added."""
        now = self.value(values)
        if self.kind == "scores":
            usual = round(sum(now.values()) / len(now)) if now else self.span.stepped(0, 1)
            return self.changed(values, {**now, name: now.get(name, usual)})
        return self.changed(values, [*now, name] if self.kind == "words" else name)

    def without_name(self, values: Values, name: str) -> Values:
        now = self.value(values)
        if self.kind == "scores":
            return self.changed(values, {key: now[key] for key in now if key != name})
        return self.changed(values, [each for each in now if each != name])

    def led_by(self, values: Values, name: str) -> Values:
        return self.changed(values, sorted(self.value(values), key=lambda each: each != name))


def spoken(name: object) -> str:
    words = str(name).replace("_", " ")
    return words[:1].upper() + words[1:]


def fields_of(shape: type[Struct]) -> tuple[Field, ...]:
    kind = types.type_info(shape)
    assert isinstance(kind, types.StructType)
    return tuple(_fields(kind, msgspec.to_builtins(shape()), ()))


def _fields(shape: types.StructType, defaults: Values, above: tuple[str, ...]) -> Iterator[Field]:
    for each in shape.fields:
        path, default = (*above, each.encode_name), defaults[each.encode_name]
        kind, about, names = _bare(each.type), "", None
        if isinstance(each.type, types.Metadata):
            about = (each.type.extra_json_schema or {}).get("description", "")
            names = (each.type.extra or {}).get(Names)
        match kind:
            case types.StructType():
                yield from _fields(kind, default, path)
            case types.BoolType():
                yield Field(path, "flag", about, default)
            case types.IntType() | types.FloatType():
                yield Field(path, "number", about, default, _span(kind))
            case types.LiteralType():
                yield Field(path, "choice", about, default, choices=_choices(kind))
            case types.StrType():
                yield Field(path, "word", about, default, names=names)
            case types.DictType():
                span, keys = _span(_bare(kind.value_type)), _choices(kind.key_type)
                yield Field(path, "scores", about, default, span, keys, names)
            case types.CollectionType() if isinstance(_bare(kind.item_type), types.TupleType):
                yield Field(path, "cells", about, default)
            case types.CollectionType():
                choices = _choices(kind.item_type)
                yield Field(path, "words", about, default, choices=choices, names=names)
            case _:
                raise TypeError(f"No form has a field for {'.'.join(path)}, which is {kind}")


def _bare(kind: types.Type) -> types.Type:
    """Without its description, or its leave to be None."""
    if isinstance(kind, types.Metadata):
        return _bare(kind.type)
    if isinstance(kind, types.UnionType):
        return _bare(next(each for each in kind.types if not isinstance(each, types.NoneType)))
    return kind


def _choices(kind: types.Type) -> tuple[Any, ...]:
    kind = _bare(kind)
    return kind.values if isinstance(kind, types.LiteralType) else ()


def _span(kind: types.Type) -> Span:
    assert isinstance(kind, types.IntType | types.FloatType)
    free = Span(whole=isinstance(kind, types.IntType))
    low = free.low if kind.gt is None else free.stepped(kind.gt, 1)
    high = free.high if kind.lt is None else free.stepped(kind.lt, -1)
    return Span(
        low if kind.ge is None else kind.ge, high if kind.le is None else kind.le, free.whole
    )


def _changed(values: Values, path: tuple[str, ...], value: Any) -> Values:
    key, below = path[0], path[1:]
    whole = values | {key: _changed(values.get(key, {}), below, value) if below else value}
    return {name: each for name, each in whole.items() if each is not None}
