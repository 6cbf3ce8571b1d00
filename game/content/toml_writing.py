"""Lays TOML out as a person would: a cell on one line, and a line for each figure."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
import tomli_w

_WIDTH = 100


def as_toml(written: object) -> str:
    return "\n".join(_table(msgspec.to_builtins(written), ())).lstrip() + "\n"


def _table(table: dict[str, Any], path: tuple[str, ...]) -> Iterator[str]:
    below = {key: value for key, value in _given(table) if _has_heading(value, path)}
    for key, value in sorted(_given(table), key=lambda pair: _are_tables(pair[1])):
        if key not in below:
            yield f"{_key(key)} = {_value(value, _WIDTH - len(key) - 3)}"
    for key, value in below.items():
        heading = ".".join(map(_key, (*path, key)))
        for each in [value] if isinstance(value, dict) else value:
            yield f"\n[{heading}]" if each is value else f"\n[[{heading}]]"
            yield from _table(each, (*path, key))


def _given(table: dict[str, Any]) -> list[tuple[str, Any]]:
    """TOML has no null. A key that is left out means the same."""
    return [(key, value) for key, value in table.items() if value is not None]


def _has_heading(value: Any, path: tuple[str, ...]) -> bool:
    if isinstance(value, dict):
        return bool(value) and (not path or len(_inline(value)) > _WIDTH)
    return not path and _are_tables(value)


def _are_tables(value: Any) -> bool:
    return isinstance(value, list | tuple) and {type(each) for each in value} == {dict}


def _value(value: Any, room: int) -> str:
    if _are_tables(value):
        return "[\n" + "".join(f"    {_inline(each)},\n" for each in value) + "]"
    line = _inline(value, multiline=True)
    if len(line) <= room:
        return line
    if isinstance(value, list | tuple):
        rows = _filled(f"{_inline(each)}, " for each in value)
        return "[\n" + "".join(f"    {row.rstrip()}\n" for row in rows) + "]"
    if isinstance(value, str) and "\n" not in value and value == value.lstrip():
        # A backslash joins two lines, and swallows any spaces that begin the second.
        return '"""\n' + "\\\n".join(_filled(re.findall(r"[^ ]+ *", line[1:-1]))) + '"""'
    return line


def _filled(pieces: Iterable[str]) -> list[str]:
    rows = [""]
    for piece in pieces:
        if rows[-1] and len(rows[-1] + piece) > _WIDTH - 4:
            rows.append("")
        rows[-1] += piece
    return rows


def _inline(value: Any, multiline: bool = False) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(each)}" for key, each in _given(value))
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return tomli_w.dumps({"v": value}, multiline_strings=multiline).removeprefix("v = ")[:-1]


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _inline(key)
