"""Where in a player's data a fault lies."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.errors import BadInput

Place = tuple[str | int, ...]  # The keys and list positions that lead to a value.


class Fault(BadInput):
    def __init__(self, problem: str, place: Place = ()) -> None:
        super().__init__(problem, place)
        self.problem, self.place = problem, place

    def __str__(self) -> str:
        return f"{in_words(self.place)}: {self.problem}" if self.place else self.problem


@contextmanager
def within(*steps: str | int) -> Iterator[None]:
    """Any `BadInput` is about what lies at these keys."""
    try:
        yield
    except BadInput as error:
        raise placed(error, *steps) from None


@contextmanager
def at(where: object) -> Iterator[None]:
    """Put a file, or a place that is already in words, before the message of any `BadInput`."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{where}: {error}") from None


def placed(error: BadInput, *steps: str | int) -> Fault:
    if isinstance(error, Fault):
        return Fault(error.problem, (*steps, *error.place))
    return Fault(str(error), steps)


def in_words(place: Place) -> str:
    """Such as "side 2, figure 1, skills.parry". People count from 1."""
    words = ""
    for before, step in zip((0, *place), place, strict=False):
        if isinstance(step, str):
            words += f".{step}" if isinstance(before, str) else f", {step}"
        elif words.endswith("s") and not words.endswith("ss"):
            words = f"{words[:-1]} {step + 1}"
        else:
            words += f", item {step + 1}"
    return words.removeprefix(", ")
