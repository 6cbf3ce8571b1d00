"""Finds the line on which a value is written, which the parser does not say."""

import re
from collections import Counter
from collections.abc import Iterator

from game.content.places import Place
from game.content.spelling import plain

TOKEN = re.compile(
    r"""
    \#[^\n]*
    | \"\"\"(?:\\.|[^\\])*?\"{3,5} | '''.*?'{3,5}
    | "(?:\\.|[^"\\\n])*+" | '[^'\n]*'
    | [\[\]{}=,.\n]
    | [^\s\[\]{}=,.\#"']+
    """,
    re.VERBOSE | re.DOTALL,
)


def line_of(text: str, place: Place) -> int | None:
    """The line of the value or, if it is not in this valid TOML, of the nearest that holds it."""
    lines = _Reader(text).lines
    wanted = tuple(plain(step) if isinstance(step, str) else step for step in place)
    return next(filter(None, (lines.get(wanted[:n]) for n in range(len(wanted), 0, -1))), None)


class _Reader:
    def __init__(self, text: str) -> None:
        self.lines: dict[Place, int] = {}
        self._lengths: Counter[Place] = Counter()  # Of each list of tables so far.
        self._tokens = _tokens(text)
        self._advance()
        table: Place = ()
        while self._token:
            if self._token == "\n":
                self._advance()
            elif self._token == "[":
                table = self._header()
            else:
                self._pair(table)

    def _advance(self) -> None:
        self._token, self._line = next(self._tokens, ("", 0))

    def _key(self, place: Place) -> Place:
        while self._token not in ("=", "]", ""):
            if self._token != ".":
                if place in self._lengths:
                    place = (*place, self._lengths[place] - 1)
                place = (*place, plain(self._token.strip("\"'")))
                self.lines.setdefault(place, self._line)
            self._advance()
        return place

    def _header(self) -> Place:
        self._advance()
        if listed := self._token == "[":
            self._advance()
        place = self._key(())
        if listed:
            self._lengths[place] += 1
            place = (*place, self._lengths[place] - 1)
            self.lines[place] = self._line
        while self._token == "]":
            self._advance()
        return place

    def _pair(self, table: Place) -> None:
        place = self._key(table)
        self._advance()
        self._value(place)

    def _value(self, place: Place) -> None:
        self.lines.setdefault(place, self._line)
        closer, count = {"[": "]", "{": "}"}.get(self._token), 0
        if closer is None:
            while self._token not in (",", "]", "}", "\n", ""):
                self._advance()
            return
        self._advance()
        while self._token not in (closer, ""):
            if self._token in (",", "\n"):
                self._advance()
            elif closer == "}":
                self._pair(place)
            else:
                self._value((*place, count))
                count += 1
        self._advance()


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for token in TOKEN.findall(text):
        if not token.startswith("#"):
            yield token, line
        line += token.count("\n")
