"""Printing. Players' text is only ever text: neither markup nor a code for the terminal."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec

from game.content.names import CONTROL
from game.content.spelling import legible
from game.protocol.view import Result


def printable(text: str) -> str:
    """One line, whatever it holds."""
    return CONTROL.sub(lambda found: repr(found[0])[1:-1], legible(text))


def say(*lines: str) -> None:
    print(*map(printable, lines), sep="\n", flush=True)


def complain(message: str) -> None:
    print(printable(message), file=sys.stderr)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        complain(f"Warning: {warning}")


def print_json(data: object) -> None:
    """In ASCII, which every locale can carry."""
    print(json.dumps(msgspec.to_builtins(data, enc_hook=_path_as_text)))


def print_result(result: Result | None, as_json: bool) -> None:
    """Nothing, if the battle was left before its end."""
    if result and as_json:
        print_json({"winner": result.winner, "reason": result.reason})
    elif result:
        say(result.reason)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], words: int = 1) -> None:
    """The first so many columns are words, and the rest are figures."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for number, heading in enumerate(headings):
        justify_left = number < words
        title = Text(printable(heading))
        table.add_column(title, justify="left" if justify_left else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    print()
    Console(width=None if sys.stdout.isatty() else 1000).print(table)


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives what to call as each is done. It shows only in a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    console, hidden = Console(stderr=True), not sys.stderr.isatty()
    with Progress(*columns, console=console, transient=True, disable=hidden) as bar:
        task = bar.add_task(label, total=total)
        yield lambda: bar.advance(task)


def _path_as_text(value: object) -> str:
    """The same in every locale, and with nothing lost from a name that is not UTF-8."""
    assert isinstance(value, Path)
    return os.fsencode(value).decode(errors="surrogateescape")
