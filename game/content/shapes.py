"""Fits hand-typed data to a msgspec shape, forgiving what is plain and explaining the rest."""

import math
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from game.content.places import Fault, placed, within
from game.content.spelling import plain, same_as, shown, spelt
from game.errors import BadInput

T = TypeVar("T")

LARGEST_NUMBER = 10**9  # Where a shape sets no bound of its own.

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[+-]?(\d{1,30}(\.\d{0,30})?|\.\d{1,30})")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.000")  # One in some countries, 1000 in others.


def shaped(data: object, shape: type[T]) -> T:
    return _converted(_fit(data, _type_of(shape)), shape)


def tidied(data: Mapping[str, Any], shape: type) -> dict[str, Any]:
    """The same data as a clean file would give it. Raises `Fault`."""
    clean: dict[str, Any] = _fit(dict(data), _type_of(shape))
    _converted(clean, shape)
    return clean


def keys_of(shape: type[msgspec.Struct]) -> tuple[str, ...]:
    return shape.__struct_encode_fields__


def with_keys(table: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
    """The table with each key spelt as one of the known."""
    respelt: dict[str, Any] = {}
    for key, value in table.items():
        if key in known and key not in respelt:
            respelt[key] = value
            continue
        with within(key):
            right = spelt("key", key, known)
            if right in respelt:
                raise twice(right)
        respelt[right] = value
    return respelt


@contextmanager
def whole_file(shape: type[msgspec.Struct]) -> Iterator[None]:
    """A key typed at the foot of a file belongs to its last table, which surprises people."""
    try:
        yield
    except Fault as fault:
        key = str(fault.place[-1]) if len(fault.place) > 1 else ""
        if fault.problem.startswith("There is no key") and same_as(key, keys_of(shape)):
            cure = "If it is for the whole file, move it above the first [table]."
            raise Fault(f"{fault.problem} {cure}", fault.place) from None
        raise


def twice(key: str) -> BadInput:
    return BadInput(f"{shown(key)} is given twice, spelt two ways. Remove one.")


_type_of: Callable[[type], types.Type] = cache(types.type_info)


def _converted(data: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise Fault(f"{str(error).replace('`$.', '`').rstrip('.')}.") from None


def _fit(value: Any, kind: types.Type) -> Any:
    match kind:
        case types.Metadata():
            return _fit(value, kind.type)
        case types.UnionType():
            return _fit_union(value, kind)
        case types.StructType(array_like=False) if isinstance(value, dict):
            return _fit_struct(value, kind)
        case types.DictType() if isinstance(value, dict):
            return _fit_table(value, kind)
        case types.TupleType() if _is_list(value) and len(value) == len(kind.item_types):
            return _fit_items(value, kind.item_types)
        case types.CollectionType() if _is_list(value):
            if (kind.min_length or 0) <= len(value) <= (kind.max_length or math.inf):
                return _fit_items(value, [kind.item_type] * len(value))
        case types.CollectionType() if _stands_for_list(value, kind):
            return [_fit(value, kind.item_type)]
        case types.IntType() | types.FloatType():
            if (number := _number(value, kind)) is not None:
                return number
        case types.BoolType():
            if (truth := _TRUTHS.get(plain(shown(value).strip("'")))) is not None:
                return truth
        case types.StrType() if type(value) in (str, int):
            text = value.strip() if isinstance(value, str) else shown(value)
            if kind.max_length and len(text) > kind.max_length:
                raise Fault(f"It has {len(text):,} characters. Shorten it to {kind.max_length}.")
            if text or not kind.min_length:
                return text
        case types.LiteralType() | types.EnumType():
            choices = _choices(kind)
            if isinstance(value, str):
                return choices[spelt("choice", value, choices)]
            if shown(value).removesuffix(".0") in choices:
                return choices[shown(value).removesuffix(".0")]
        case _ if _wanted(kind) is None:
            return value
    raise _misfit(value, kind)


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def _stands_for_list(value: object, kind: types.CollectionType) -> bool:
    """One name, one side, or one [table] where [[table]] was meant."""
    if type(value) is int and isinstance(kind.item_type, types.LiteralType | types.UnionType):
        return True
    return isinstance(value, str) or (isinstance(value, dict) and dict in _native(kind.item_type))


def _fit_part(step: str | int, value: Any, kind: types.Type) -> Any:
    try:
        return _fit(value, kind)
    except BadInput as error:
        raise placed(error, step) from None


def _fit_items(items: Sequence[Any], kinds: Sequence[types.Type]) -> Sequence[Any]:
    fitted = [_fit_part(n, *pair) for n, pair in enumerate(zip(items, kinds, strict=True))]
    return tuple(fitted) if isinstance(items, tuple) else fitted


def _fit_struct(table: dict[str, Any], kind: types.StructType) -> dict[str, Any]:
    kinds = {field.encode_name: field.type for field in kind.fields}
    if kind.tag_field and kind.tag is not None:
        tags: Any = (kind.tag,)
        kinds[kind.tag_field] = types.LiteralType(tags)
    table = with_keys(table, kinds)
    for field in kind.fields:
        if field.required and field.encode_name not in table:
            wanted = _wanted(field.type) or "a value"
            raise Fault(f"The key {field.encode_name!r} is missing. Add it, with {wanted}.")
    return {key: _fit_part(key, value, kinds[key]) for key, value in table.items()}


def _fit_table(table: dict[Any, Any], kind: types.DictType) -> dict[Any, Any]:
    fitted: dict[Any, Any] = {}
    for key, value in table.items():
        right = _fit_part(key, key, kind.key_type)
        if right in fitted:
            raise placed(twice(right), key)
        fitted[right] = _fit_part(key, value, kind.value_type)
    return fitted


def _fit_union(value: Any, union: types.UnionType) -> Any:
    if value is None and union.includes_none:
        return None
    members = [each for each in union.types if not isinstance(each, types.NoneType)]
    tagged = {str(m.tag): m for m in members if isinstance(m, types.StructType) and m.tag_field}
    if len(tagged) > 1 and isinstance(value, dict):
        field = str(next(iter(tagged.values())).tag_field)
        with within(field):
            tag = spelt("choice", str(value.get(same_as(field, value) or field, "")), tagged)
        return _fit(value, tagged[tag])
    # A value is taken for what it is before it is taken for what it might mean.
    natural = [each for each in members if isinstance(value, _native(each))]
    faults = []
    for member in natural + [each for each in members if each not in natural]:
        try:
            return _fit(value, member)
        except BadInput as error:
            faults.append(error)
    raise faults[0] if len(natural) == 1 or len(members) == 1 else _misfit(value, union)


def _native(kind: types.Type) -> tuple[type, ...]:
    match kind:
        case types.Metadata():
            return _native(kind.type)
        case types.StructType(array_like=False) | types.DictType():
            return (dict,)
        case types.StructType() | types.TupleType() | types.CollectionType():
            return list, tuple
        case types.IntType() | types.FloatType():
            return int, float
        case types.BoolType():
            return (bool,)
        case types.LiteralType() | types.EnumType():
            return tuple(map(type, _choices(kind).values()))
    return (str,)


def _choices(kind: types.LiteralType | types.EnumType) -> dict[str, Any]:
    values = kind.values if isinstance(kind, types.LiteralType) else [e.value for e in kind.cls]
    return {each if isinstance(each, str) else shown(each): each for each in values}


def _number(value: Any, kind: types.IntType | types.FloatType) -> float | None:
    if isinstance(value, str):
        text = value.strip().replace("−", "-").replace("–", "-")
        if not _NUMBER.fullmatch(text) or _THOUSANDS.fullmatch(text):
            return None
        value = (float if "." in text else int)(text)
    if type(value) not in (int, float):
        return None
    low, high = _bounds(kind)
    if not low <= value <= high or value in (kind.gt, kind.lt):
        return None
    if isinstance(kind, types.IntType):
        return int(value) if value == int(value) else None
    number: float = value
    return number


def _bounds(kind: types.IntType | types.FloatType) -> tuple[float, float]:
    low = next(each for each in (kind.ge, kind.gt, -LARGEST_NUMBER) if each is not None)
    return low, next(each for each in (kind.le, kind.lt, LARGEST_NUMBER) if each is not None)


def _misfit(value: object, kind: types.Type) -> Fault:
    return Fault(f"It is {shown(value)}. Make it {_wanted(kind)}.")


def _wanted(kind: types.Type) -> str | None:
    """What a value must be, in words. None for the types that are left to msgspec."""
    match kind:
        case types.Metadata():
            return _wanted(kind.type)
        case types.UnionType():
            return " or ".join(dict.fromkeys(filter(None, map(_wanted, kind.types))))
        case types.StructType(array_like=False) | types.DictType():
            return "a table of keys and values"
        case types.TupleType():
            return f"a list of {len(kind.item_types)}"
        case types.CollectionType() if kind.min_length and kind.min_length == kind.max_length:
            return f"a list of {kind.min_length}"
        case types.CollectionType():
            least = f" of at least {kind.min_length}" if kind.min_length else ""
            return f"a list{least}" + (f" of at most {kind.max_length}" if kind.max_length else "")
        case types.IntType() | types.FloatType():
            low, high = _bounds(kind)
            noun = "a whole number" if isinstance(kind, types.IntType) else "a number"
            start = "from" if kind.gt is None else "above"
            return f"{noun} {start} {low:,} {'to' if kind.lt is None else 'and below'} {high:,}"
        case types.BoolType():
            return "true or false"
        case types.StrType():
            return "some text in quotes" if kind.min_length else "text in quotes"
        case types.LiteralType() | types.EnumType():
            return f"one of {', '.join(_choices(kind))}"
    return None
