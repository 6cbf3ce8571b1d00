"""Spells each table one way, or TOML would take [[Sides]] and [[sides]] for two lists."""

import re
from collections.abc import Iterator

from game.content.spelling import plain
from game.content.toml_lines import TOKEN

Span = tuple[int, int]


def spelt_one_way(text: str) -> str:
    """Each table's name as it was first typed, with every line where it was."""
    first: dict[tuple[str, ...], str] = {}
    table: tuple[str, ...] = ()
    pieces: list[str] = []
    copied = 0
    for is_header, steps in _keys(text):
        place = () if is_header else table
        for start, end in steps if is_header else steps[:-1]:
            place += (plain(text[start:end].strip("\"'")),)
            pieces += text[copied:start], first.setdefault(place, text[start:end])
            copied = end
        table = place if is_header else table
    return "".join(pieces) + text[copied:]


def _keys(text: str) -> Iterator[tuple[bool, list[Span]]]:
    """The key that starts each statement: whether it is a [header], and where its steps lie."""
    tokens = TOKEN.finditer(text)
    for token in tokens:
        is_header, before = token[0] == "[", "."
        steps: list[Span] = []
        while token[0] not in ("=", "]", "\n"):
            if token[0] not in ("[", "."):
                # A name with spaces and no quotes is several tokens.
                start = token.start() if before in ("[", ".") else steps.pop()[0]
                steps.append((start, token.end()))
            before = token[0]
            if not (following := next(tokens, None)):
                return
            token = following
        if token[0] != "\n":
            yield is_header, steps
            _pass_statement(tokens)


def _pass_statement(tokens: Iterator[re.Match[str]]) -> None:
    depth = 0
    for token in tokens:
        depth += (token[0] in "[{") - (token[0] in "]}")
        if token[0] == "\n" and depth <= 0:
            return
