"""Names for figures that have been given none, and what no name may do to a terminal."""

import re
from collections.abc import Container
from functools import cache
from itertools import count

from game.data import read_asset

# Codes that a terminal obeys, line breaks, and marks that reverse the rest of a line.
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def stock_name(side: int, number: int) -> str:
    """Counting from 0. Once a side's names run out, they come round again with a numeral."""
    names = _stock()[side % len(_stock())]
    lap, index = divmod(number, len(names))
    return f"{names[index]} {lap + 1}" if lap else names[index]


def free_name(side: int, taken: Container[str], first: int = 0) -> str:
    return next(name for number in count(first) if (name := stock_name(side, number)) not in taken)


@cache
def _stock() -> list[list[str]]:
    return read_asset("names.toml", dict[str, list[list[str]]])["sides"]
