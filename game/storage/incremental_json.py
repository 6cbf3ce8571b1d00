"""Turns a battle into JSON again and again, encoding only what is new each time."""

import hashlib
import re
from collections.abc import Sequence
from itertools import compress, count
from operator import is_not
from typing import NamedTuple

import msgspec


class EncodedPart(NamedTuple):
    """Its text is in pieces, since joining a long battle's would double what it takes up."""

    pieces: list[bytes]
    fingerprint: str


def fingerprint(data: object) -> str:
    """A hash that ignores the order of keys, and whether a whole number was a float."""
    text = msgspec.json.encode(data, order="deterministic")
    return hashlib.sha256(re.sub(rb"\.0(?<=\d\.0)(?=[,\]}])", b"", text)).hexdigest()


def fingerprint_of_part(data: object) -> str:
    """A list is hashed item by item, so that one which only grows need not be hashed again."""
    return _joined(list(map(fingerprint, data))) if isinstance(data, list) else fingerprint(data)


class IncrementalEncoder:
    """Everything that it is given is frozen, so the same object always has the same text."""

    def __init__(self) -> None:
        self._values: dict[str, tuple[object, EncodedPart]] = {}
        self._lists: dict[str, tuple[list[object], list[EncodedPart]]] = {}

    def encode(self, name: str, value: object) -> EncodedPart:
        if isinstance(value, list | tuple):
            return self._encode_list(name, value)
        known, part = self._values.get(name, (None, None))
        if part is None or known is not value:
            part = _encoded(value)
            self._values[name] = value, part
        return part

    def _encode_list(self, name: str, items: Sequence[object]) -> EncodedPart:
        known, parts = self._lists.get(name, ([], []))
        # Not only the end is new: a frame is replaced when it gets a still.
        replaced = compress(count(), map(is_not, known, items))
        parts = parts[: len(items)]
        for place in (*replaced, *range(len(parts), len(items))):
            parts[place : place + 1] = [_encoded(items[place])]
        self._lists[name] = list(items), parts
        pieces = [piece for part in parts for piece in (b",", *part.pieces)]
        return EncodedPart([b"[", *pieces[1:], b"]"], _joined([part.fingerprint for part in parts]))


def _encoded(value: object) -> EncodedPart:
    # Keys become text first, so that they sort here as they will when they are read back.
    data = msgspec.to_builtins(value, str_keys=True)
    return EncodedPart([msgspec.json.encode(data)], fingerprint(data))


def _joined(fingerprints: list[str]) -> str:
    return hashlib.sha256("".join(fingerprints).encode()).hexdigest()
