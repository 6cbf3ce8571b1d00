"""A ruleset's arithmetic, for the lab: whole numbers in, rows out."""

from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from game.errors import BadInput, unknown
from game.protocol.decision import NumberInput
from game.protocol.sheet import Row


class Calculator(Struct, frozen=True):
    """`work` takes each input as a keyword, by its name."""

    title: str
    rule: str
    inputs: tuple[NumberInput, ...]
    work: Callable[..., Iterable[Row]]

    def rows(self, values: Mapping[str, int] | None = None) -> tuple[Row, ...]:
        """An input that is left out takes its default. Raises `BadInput`."""
        defaults = {wanted.name: wanted.default for wanted in self.inputs}
        given = defaults | dict(values or {})
        if strange := given.keys() - defaults.keys():
            raise unknown("input", min(strange), defaults)
        for wanted in self.inputs:
            number, low, high = given[wanted.name], wanted.low, wanted.high
            if type(number) is not int or not low <= number <= high:
                raise BadInput(f"{wanted.label} must be a whole number from {low} to {high}.")
        return tuple(self.work(**given))
