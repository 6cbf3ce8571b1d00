"""Making commands out of a decision's options, with no knowledge of the rules."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.protocol.decision import (
    CellInput,
    Command,
    Decision,
    FacingInput,
    FigureInput,
    NumberInput,
    OneOfInput,
    Option,
)
from game.protocol.seat import Seat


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
    if takes_cell(option):
        cells = sorted(seat.reach(command))
        return replace(command, cell=dice.choice(cells)) if cells else None
    return command


def takes_cell(option: Option) -> bool:
    return any(isinstance(wanted, CellInput) for wanted in option.inputs)


def at_each_figure(option: Option) -> Iterator[Command]:
    """The option with its usual values, once for each figure that it can be aimed at."""
    for wanted in option.inputs:
        if isinstance(wanted, FigureInput):
            yield from (Command(option.id, figure) for figure in wanted.choices)


def is_legal(seat: Seat, command: Command) -> bool:
    return seat.forecast(command).refusal is None
