"""Names that refer to something else, which only a ruleset can tell from free text."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from game.content.places import Place, placed, within
from game.content.shapes import twice
from game.content.spelling import plain
from game.errors import BadInput

_FREE_TEXT = ("name", "role")


def accepted(
    written: dict[str, Any], armoury: Mapping[str, Any], check: Callable[[dict[str, Any]], object]
) -> dict[str, Any]:
    """The data, once `check` passes it.

    A name that the check quotes in refusing is respelt as the armoury has it, and tried again.
    """
    tried: set[str] = set()
    while True:
        try:
            check(written)
        except BadInput as error:
            message = str(error)
            quoted = [(message.find(repr(word)), word, place) for word, place in _names(written)]
            found = min((q for q in quoted if q[0] >= 0), key=lambda q: q[0], default=None)
            if found is None:
                raise
            _, wrong, place = found
            tried.add(wrong)
            right = _other_spelling(wrong, message, armoury, tried)
            if right is None:
                raise placed(error, *place) from None
            written = _respelt(written, wrong, right)
        else:
            return written


def _other_spelling(
    wrong: str, message: str, armoury: Mapping[str, Any], tried: set[str]
) -> str | None:
    """The one that the message suggests comes first."""
    known = [*message.split("'")[1::2], *(word for word, _ in _names(armoury, skip=()))]
    return next((each for each in known if each not in tried and plain(each) == plain(wrong)), None)


def _names(
    data: object, place: Place = (), skip: tuple[str, ...] = _FREE_TEXT
) -> Iterator[tuple[str, Place]]:
    if isinstance(data, str):
        yield data, place
    elif isinstance(data, list | tuple):
        for number, item in enumerate(data):
            yield from _names(item, (*place, number), skip)
    elif isinstance(data, dict):
        for key, value in data.items():
            if not (key in skip and isinstance(value, str)):
                yield from _names(key, (*place, key), skip)
                yield from _names(value, (*place, key), skip)


def _respelt(data: Any, wrong: str, right: str) -> Any:
    if isinstance(data, list | tuple):
        return type(data)(_respelt(item, wrong, right) for item in data)
    if not isinstance(data, dict):
        return right if data == wrong else data
    table = {}
    for key, value in data.items():
        with within(key):
            if key == wrong and right in data:
                raise twice(right)
            free = key in _FREE_TEXT and isinstance(value, str)
            table[right if key == wrong else key] = value if free else _respelt(value, wrong, right)
    return table
