"""Checked access to the XML of a Tiled file.

Every element carries a `where` attribute, its file and line, so that any fault can be placed.
"""

import math
import re
from collections.abc import Sequence
from typing import TypeVar
from xml.etree.ElementTree import Element

from game.content.tiled import limits
from game.content.tiled.art import Colour
from game.errors import BadInput

Word = TypeVar("Word", bound=str)

RESAVE = "Correct it, or save the file again from Tiled."


def fault(element: Element, problem: str) -> BadInput:
    return BadInput(f"{element.get('where')}: {problem}")


def number(
    element: Element,
    name: str,
    default: float | None = None,
    low: float = -limits.COORDINATE,
    high: float = limits.COORDINATE,
) -> float:
    """A numeric attribute, which is required unless it has a default."""
    text = element.get(name)
    if text is None:
        if default is None:
            raise fault(element, f"<{element.tag}> has no {name}. {RESAVE}")
        return default
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not low <= value <= high:
        problem = f'the {name} of <{element.tag}> is "{text}"'
        raise fault(element, f"{problem}. Make it a number from {low:,} to {high:,}.")
    return value


def whole(
    element: Element,
    name: str,
    default: int | None = None,
    low: int = -limits.COORDINATE,
    high: int = limits.COORDINATE,
) -> int:
    value = number(element, name, default, low, high)
    if value != int(value):
        raise fault(element, f"the {name} of <{element.tag}> is {value}. Make it a whole number.")
    return int(value)


def choice(element: Element, name: str, allowed: Sequence[Word]) -> Word:
    """An attribute from a closed set, whose first member is the default."""
    text = element.get(name) or allowed[0]
    for word in allowed:
        if word == text:
            return word
    listed = ", ".join(filter(None, allowed))
    raise fault(element, f'the {name} "{text}" cannot be read. Use one of: {listed}.')


def switch(element: Element, name: str, default: bool = False) -> bool:
    return bool(whole(element, name, int(default), 0, 1))


def colour(element: Element, name: str) -> Colour | None:
    text = element.get(name, "").removeprefix("#")
    if not text:
        return None
    if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", text):
        raise fault(element, f'the {name} "{text}" is not a colour. Write it as #RRGGBB.')
    alpha, red, green, blue = bytes.fromhex(text.rjust(8, "f"))
    return red, green, blue, alpha


def class_name(element: Element) -> str:
    """Tiled 1.9 writes `class` where the versions before and after it write `type`."""
    return element.get("type") or element.get("class") or ""
