"""A command with what it is thought to be worth."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.protocol.decision import Command, NumberInput, OneOfInput, Option

_NUMBERS_TRIED = 6


class Plan(Struct, frozen=True):
    command: Command
    worth: float
    reason: str
    on_the_spot: bool = False


def settings(option: Option) -> Iterator[tuple[str, list[int | str]]]:
    """Each number and one-of input, with the values worth trying besides its default."""
    for wanted in option.inputs:
        values: list[int | str]
        if isinstance(wanted, NumberInput):
            # Closer together at the low end, where one more makes the most difference.
            span, last = wanted.high - wanted.low, _NUMBERS_TRIED - 1
            steps = (max(n, round(span * (n / last) ** 2)) for n in range(_NUMBERS_TRIED))
            values = [wanted.low + step for step in steps if step <= span]
        elif isinstance(wanted, OneOfInput):
            values = [choice.id for choice in wanted.choices if not choice.disabled]
        else:
            continue
        yield wanted.name, [value for value in values if value != wanted.default]


def with_value(command: Command, name: str, value: int | str) -> Command:
    return replace(command, values=command.values | {name: value})


def variants(option: Option, command: Command) -> Iterator[Command]:
    """The command, then the same with one input changed at a time."""
    yield command
    for name, values in settings(option):
        yield from (with_value(command, name, value) for value in values)


def takes(option: Option, kind: type) -> bool:
    return any(isinstance(wanted, kind) for wanted in option.inputs)
