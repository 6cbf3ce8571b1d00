"""Parses TOML, mending the slips of typing that can mean only one thing."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

import tomli  # Unlike tomllib, it reads TOML 1.1: an inline table may run over several lines.

from game.content.spelling import plain
from game.content.toml_lines import TOKEN
from game.errors import BadInput

DEEPEST = 32
_MENDING_BUDGET = 4 << 20  # Each mend parses the text again. This many characters in all.

# In quotes, "maps\new.tmx" would hold a line break, and "maps\cave.tmx" would be refused.
_PATH = re.compile(r'(?i)\b(map|armoury|roster)["\' \t]*=[ \t]*["“”„][^"“”\n]*["“”]')
_SEPARATOR = re.compile(r"\\\\|\\(?!u[0-9a-fA-F]{4})")
_SLIPS = (
    (re.compile(r"[^\S\n \t]|[\u200b\ufeff\x1a]"), lambda _: " "),
    (re.compile(r"(?i:true|false)\b"), lambda found: found[0].lower()),
    (re.compile(r'[“”„]([^“”"\n]*)[“”"]'), lambda found: f'"{found[1]}"'),
    (re.compile(r"[‘’]([^‘’'\n]*)[‘’']"), lambda found: f"'{found[1]}'"),  # noqa: RUF001
    (re.compile(r"[−–](?=\d)"), lambda _: "-"),
)
_LOOSE_KEY = re.compile(r"(?:^|(?<=[\[{,.]))[ \t]*+(\w[\w -]*+)(?=\t*[=.\]])")
_CURES = {
    "Invalid value": "Put text in quotes, and write others as 12, 0.5, true or [3, 5].",
    "Invalid statement": "Start the line with a key, a [table] or a # for a comment.",
    "Cannot overwrite": "The key is given twice. Remove one.",
    "Cannot declare": "Join the two or, for several of a kind, use double brackets: [[sides]].",
    "Expected '='": "Write it as key = value.",
    "Expected newline": 'Give one value, such as 6, 9.7, "text" or [3, 5]. Start a comment with #.',
    "Unclosed": "Look for a missing comma or bracket.",
    "Illegal character": "Look for a missing quotation mark.",
    "Unterminated": "Look for a missing quotation mark.",
    "Unescaped": "Write a backslash twice.",
}
Span = tuple[int, int]


def parse(text: str) -> tuple[dict[str, Any], str]:
    """The data, and the text as mended, with every line where it was."""
    text = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))
    text = _PATH.sub(lambda found: _SEPARATOR.sub("/", found[0]), text)
    _check_nesting(text)
    text = spelt_one_way(text)
    mends_left = _MENDING_BUDGET // (len(text) + 1000)
    while True:
        try:
            return tomli.loads(text), text
        except tomli.TOMLDecodeError as error:
            lines, row, column = text.split("\n"), error.lineno, error.colno
            mended = _mended(lines[row - 1], column - 1)
            if mended == lines[row - 1] or not mends_left:
                raise _refusal(error.msg, row, column) from None
            lines[row - 1] = mended
            text, mends_left = "\n".join(lines), mends_left - 1
        except (ValueError, RecursionError):
            raise BadInput("It has a value too long or too deep to read. Shorten it.") from None


def _mended(line: str, column: int) -> str:
    for pattern, mend in _SLIPS:
        if found := pattern.match(line, column):
            return line[:column] + mend(found) + line[found.end() :]
    for found in _LOOSE_KEY.finditer(line):
        before = line[: found.start()].strip()
        # After `=`, only an inline table has keys. Elsewhere it is a value that lacks its quotes.
        is_key = "=" not in before or ("{" in before and line[found.end() :].lstrip()[0] == "=")
        if is_key and found.start(1) <= column < found.end(1):
            return f'{line[: found.start(1)]}"{found[1].strip()}"{line[found.end(1) :]}'
    return line


def _refusal(problem: str, row: int, column: int) -> BadInput:
    cure = next((_CURES[each] for each in _CURES if problem.startswith(each)), "Correct that line.")
    return BadInput(f"line {row}, column {column}: It is not valid TOML ({problem}). {cure}")


def _check_nesting(text: str) -> None:
    """Before parsing, whose time grows with the square of a dotted key's length."""
    brackets = dots = 0
    for token in TOKEN.finditer(text):
        sign = token[0]
        brackets += (sign in "[{") - (sign in "]}")
        dots = 0 if sign in "=,\n" else dots + (sign == ".")
        if brackets + dots > DEEPEST:
            row = text.count("\n", 0, token.start()) + 1
            problem = f"It is nested more than {DEEPEST} deep"
            raise BadInput(f"line {row}: {problem}. Look for a missing bracket or quotation mark.")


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
