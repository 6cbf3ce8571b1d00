"""An order in a few words, for a queue or a replay."""

from collections.abc import Iterator, Mapping

from game.protocol.decision import Command, FigureId, NumberInput, OneOfInput, Option
from game.wording import plural


def command_in_words(option: Option, command: Command, names: Mapping[FigureId, str]) -> str:
    """Such as "Fire: Cruz, aim 4 actions". The command may yet be refused."""
    details = [name for figure, name in names.items() if figure == command.figure]
    details += _settings(option, command)
    return ": ".join(filter(None, (option.label, ", ".join(details))))


def _settings(option: Option, command: Command) -> Iterator[str]:
    """Those left as usual go unsaid, unless there is nothing else to say."""
    alone = len(option.inputs) == 1
    for wanted in option.inputs:
        if isinstance(wanted, NumberInput):
            value = command.values.get(wanted.name, wanted.default)
            if isinstance(value, int) and (value or alone or wanted.default):
                yield _number_in_words(wanted, value)
        elif isinstance(wanted, OneOfInput):
            value = command.values.get(wanted.name, wanted.default)
            for label in (choice.label for choice in wanted.choices if choice.id == value):
                if option.intent == "throw":  # What is thrown, without how many are left.
                    yield label.partition(" ×")[0].lower()
                elif alone or value != wanted.default:
                    yield label if alone else f"{wanted.label.lower()} “{label}”"


def _number_in_words(wanted: NumberInput, value: int) -> str:
    """Such as "10 seconds", "aim 4 actions" or "damage 12"."""
    label, amount = wanted.label.lower(), plural(value, wanted.unit) if wanted.unit else str(value)
    return amount if label == f"{wanted.unit}s" else f"{label} {amount}"
