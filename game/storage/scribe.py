"""Turns a battle into JSON again and again, encoding only what is new each time."""

import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec import Raw


class Part(NamedTuple):
    text: Raw
    fingerprint: str


def fingerprint(data: object) -> str:
    """A hash that ignores the order of keys, and whether a whole number was a float."""
    text = msgspec.json.encode(data, order="deterministic")
    return hashlib.sha256(re.sub(rb"\.0(?<=\d\.0)(?=[,\]}])", b"", text)).hexdigest()


def fingerprint_of_part(data: object) -> str:
    """A list is hashed item by item, so that one which only grows need not be hashed again."""
    return _joined(list(map(fingerprint, data))) if isinstance(data, list) else fingerprint(data)


class Scribe:
    """Everything that it is given is frozen, so the same object always has the same text."""

    def __init__(self) -> None:
        self._values: dict[str, tuple[object, Part]] = {}
        self._lists: dict[str, tuple[list[object], list[Raw], list[str]]] = {}

    def encode(self, name: str, value: object) -> Part:
        if isinstance(value, list | tuple):
            return self._encode_list(name, value)
        if name not in self._values or self._values[name][0] is not value:
            self._values[name] = value, _encoded(value)
        return self._values[name][1]

    def _encode_list(self, name: str, items: Sequence[object]) -> Part:
        known, texts, fingerprints = self._lists.setdefault(name, ([], [], []))
        same = 0
        for old, new in zip(known, items, strict=False):
            if old is not new:
                break
            same += 1
        fresh = list(map(_encoded, items[same:]))
        known[same:] = items[same:]
        texts[same:] = (part.text for part in fresh)
        fingerprints[same:] = (part.fingerprint for part in fresh)
        return Part(Raw(msgspec.json.encode(texts)), _joined(fingerprints))


def _encoded(value: object) -> Part:
    # Keys become text first, so that they sort here as they will when they are read back.
    data = msgspec.to_builtins(value, str_keys=True)
    return Part(Raw(msgspec.json.encode(data)), fingerprint(data))


def _joined(fingerprints: list[str]) -> str:
    return hashlib.sha256("".join(fingerprints).encode()).hexdigest()
