"""Whether a command fits the option it names. What the rules then say is the option's affair."""

from msgspec.structs import replace

from game.board.grid import Grid
from game.errors import Refused
from game.protocol.decision import (
    CellInput,
    Command,
    Decision,
    DieInput,
    FacingInput,
    FigureInput,
    NumberInput,
    OneOfInput,
    Option,
)


def complete(decision: Decision, command: Command, grid: Grid) -> Command:
    """The command with its defaults filled in. Raises `Refused` if it does not fit."""
    option = decision.option(command.option)
    if option is None:
        offered = ", ".join(each.id for each in decision.options)
        raise Refused(f"There is no option {command.option!r} now. There are: {offered}.")
    return completed(option, command, grid)


def completed(option: Option, command: Command, grid: Grid) -> Command:
    """The same, given the option that it names."""
    if option.disabled:
        raise Refused(option.disabled)
    _refuse_extras(option, command)
    values: dict[str, int | str] = {}
    for wanted in option.inputs:
        if isinstance(wanted, OneOfInput):
            values[wanted.name] = _choice(wanted, command)
        elif isinstance(wanted, DieInput):
            values[wanted.name] = _face(wanted, command)
        elif isinstance(wanted, NumberInput):
            values[wanted.name] = _number(wanted, command)
        elif isinstance(wanted, FigureInput):
            _check_figure(wanted, command)
        elif isinstance(wanted, CellInput):
            command = _with_cells(wanted, command, grid)
        else:
            _check_facing(wanted, command, grid)
    if unknown := command.values.keys() - values.keys():
        raise Refused(f"{option.label} takes no {min(map(str, unknown))!r}.")
    return replace(command, values=values)


def _refuse_extras(option: Option, command: Command) -> None:
    kinds = set(map(type, option.inputs))
    if command.figure is not None and FigureInput not in kinds:
        extra = "figure"
    elif (command.cell is not None or command.via) and CellInput not in kinds:
        extra = "waypoints" if command.cell is None else "cell"
    elif command.facing is not None and FacingInput not in kinds:
        extra = "facing"
    else:
        return
    raise Refused(f"{option.label} takes no {extra}.")


def _check_figure(wanted: FigureInput, command: Command) -> None:
    if type(command.figure) is not int or command.figure not in wanted.choices:
        reasons = (why for figure, why in wanted.barred if figure == command.figure)
        raise Refused(next(reasons, f"Pick a figure: {wanted.label.lower()}."))


def _with_cells(wanted: CellInput, command: Command, grid: Grid) -> Command:
    """Scripts often give cells as lists, which would not survive being compared or saved."""
    if command.cell is None and wanted.optional and not command.via:
        return command
    if command.cell is None:
        raise Refused(f"Pick a cell: {wanted.label.lower()}.")
    if command.via and not wanted.waypoints:
        raise Refused("This order takes no waypoints.")
    cells = []
    for cell in (*command.via, command.cell):
        if not isinstance(cell, tuple | list) or [type(part) for part in cell] != [int, int]:
            raise Refused(f"A cell is a column and a row, not {cell!r}.")
        if cell not in grid:
            raise Refused("That is off the board.")
        cells.append((cell[0], cell[1]))
    if wanted.choices is not None and cells[-1] not in wanted.choices:
        raise Refused("That is not one of the cells that this order can use.")
    return replace(command, cell=cells[-1], via=tuple(cells[:-1]))


def _check_facing(wanted: FacingInput, command: Command, grid: Grid) -> None:
    if command.facing is None and wanted.optional:
        return
    if type(command.facing) is not int or not 0 <= command.facing < grid.facings:
        raise Refused(f"Pick a facing, from 0 to {grid.facings - 1}.")


def _number(wanted: NumberInput, command: Command) -> int:
    number = command.values.get(wanted.name, wanted.default)
    if type(number) is not int or not wanted.low <= number <= wanted.high:
        raise Refused(f"{wanted.label} must be a whole number from {wanted.low} to {wanted.high}.")
    return number


def _face(wanted: DieInput, command: Command) -> int:
    face, span = command.values.get(wanted.name), f"{wanted.low} to {wanted.high}"
    if face is None:
        raise Refused(f"{wanted.label}: type what the die shows, from {span}.")
    if type(face) is not int or not wanted.low <= face <= wanted.high:
        raise Refused(f"{wanted.label}: this die runs from {span}, so it cannot show {face!r}.")
    return face


def _choice(wanted: OneOfInput, command: Command) -> str:
    picked = command.values.get(wanted.name, wanted.default)
    for choice in wanted.choices:
        if choice.id == picked:
            if choice.disabled:
                raise Refused(choice.disabled)
            return choice.id
    offered = ", ".join(each.id for each in wanted.choices)
    raise Refused(f"{wanted.label} must be one of: {offered}.")
