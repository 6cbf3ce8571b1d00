"""Making commands out of a decision's options, with no knowledge of the rules."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.memo import memoised
from game.protocol.decision import (
    CellInput,
    Command,
    Decision,
    FacingInput,
    FigureId,
    FigureInput,
    Intent,
    NumberInput,
    OneOfInput,
    Option,
)
from game.protocol.seat import Seat

_NUMBERS_TRIED = 6


def decision_of(seat: Seat) -> Decision:
    if seat.decision is None:
        raise ValueError("This seat has nothing to decide. Use the seat of battle.decision.side.")
    return seat.decision


def dice_for(seat: Seat, seed: int) -> Random:
    """Depends only on what the seat knows, so that a reloaded battle goes the same way."""
    decision = decision_of(seat)
    return Random(f"{seed}:{seat.side}:{len(seat.log)}:{decision.actor}:{decision.prompt}")


def random_command(seat: Seat, option: Option, dice: Random) -> Command | None:
    """Every input filled at random. It may yet be refused."""
    command, values = Command(option.id), dict[str, int | str]()
    for wanted in option.inputs:
        match wanted:
            case FigureInput() if wanted.choices:
                command = replace(command, figure=dice.choice(wanted.choices))
            case FacingInput() if not wanted.optional or dice.random() < 0.5:
                command = replace(command, facing=dice.randrange(seat.view.board.grid.facings))
            case NumberInput():
                values[wanted.name] = dice.randint(wanted.low, wanted.high)
            case OneOfInput() if enabled := [c for c in wanted.choices if not c.disabled]:
                values[wanted.name] = dice.choice(enabled).id
    command = replace(command, values=values)
    if any(isinstance(each, CellInput) and each.optional for each in option.inputs):
        anywhere = dice.choice([*seat.view.board.grid.cells()])
        return replace(command, cell=dice.choice((None, anywhere)))
    if takes(option, CellInput):
        cells = sorted(seat.reach(command))
        return replace(command, cell=dice.choice(cells)) if cells else None
    return command


def takes(option: Option, kind: type) -> bool:
    return any(isinstance(wanted, kind) for wanted in option.inputs)


def as_listed(option: Option, figure: FigureId | None) -> Command:
    """With the listed defaults spelled out where the seat would choose, which takes it a while."""
    settings = (each for each in option.inputs if isinstance(each, NumberInput | OneOfInput))
    return Command(option.id, figure, values={s.name: s.default for s in settings if s.fitted})


def at_each_figure(option: Option) -> Iterator[Command]:
    """The option with its usual values, once for each figure that it can be aimed at."""
    for wanted in option.inputs:
        if isinstance(wanted, FigureInput):
            yield from (as_listed(option, figure) for figure in wanted.choices)


def each_throw(decision: Decision, cell: Cell) -> Iterator[Command]:
    """At a cell, once for each kind of explosive that can be used now."""
    for option in options_for(decision, "throw"):
        what = next(each for each in option.inputs if isinstance(each, OneOfInput))
        usable = (each for each in what.choices if not each.disabled)
        yield from (Command(option.id, cell=cell, values={what.name: c.id}) for c in usable)


def is_legal(seat: Seat, command: Command) -> bool:
    return seat.forecast(command, brief=True).refusal is None


def options_for(decision: Decision, *intents: Intent) -> list[Option]:
    """Those that are enabled, in the order of the intents."""
    wanted = [o for o in decision.options if o.intent in intents and o.disabled is None]
    return [option for intent in intents for option in wanted if option.intent == intent]


def settings(option: Option) -> Iterator[tuple[str, Sequence[int | str]]]:
    """An input's name with a run of values that lead away from its default, for each run."""
    for wanted in option.inputs:
        if isinstance(wanted, NumberInput):
            yield from ((wanted.name, run) for run in _down_and_up(wanted))
        elif isinstance(wanted, OneOfInput):
            others = (c.id for c in wanted.choices if not c.disabled and c.id != wanted.default)
            yield from ((wanted.name, [other]) for other in others)


@memoised
def _down_and_up(wanted: NumberInput) -> tuple[Sequence[int], Sequence[int]]:
    """Closer together at the low end, where one more makes the most difference."""
    span, last = wanted.high - wanted.low, _NUMBERS_TRIED - 1
    steps = (max(n, round(span * (n / last) ** 3)) for n in range(_NUMBERS_TRIED))
    values = [wanted.low + step for step in steps if step <= span]
    lower = [value for value in reversed(values) if value < wanted.default]
    return lower, [value for value in values if value > wanted.default]


def with_value(command: Command, name: str, value: int | str) -> Command:
    return replace(command, values=command.values | {name: value})


def variants(option: Option, command: Command) -> Iterator[Command]:
    """The command, then the same with one input changed at a time."""
    yield command
    for name, values in settings(option):
        yield from (with_value(command, name, value) for value in values)
