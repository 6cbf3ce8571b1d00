"""The one question that a battle is waiting on, and the shape of an answer."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from game.board.grid import Cell

FigureId = int

# What an option is for, so that a screen or a computer player can use it without knowing the rules.
Intent = Literal[
    "move",  # Go to a cell.
    "attack",  # Harm a figure, or the figures about a cell.
    "suppress",  # Fire at a cell to pin down whoever is about it.
    "throw",  # Put an explosive in a cell. `Forecast.blast` says what comes of it.
    "turn",
    "stance",
    "lean",  # Round a corner or back, to `Forecast.pose`.
    "prepare",  # Make an attack possible or better: reload, nock, take aim, brace.
    "equip",  # Change what is held or worn.
    "guard",  # Stay put and attack whoever comes.
    "wait",  # Let time pass, or end the turn.
    "defend",  # Answer an attack.
    "escape",  # Leave the battle.
    "work",  # Advance an objective.
    "secure",  # Free a hostage, take a prisoner or pick up a thing.
    "aid",  # Help a friend.
    "door",  # Open or shut one.
    "break",  # Batter a door, a window or a light wall.
    "look",  # Change how widely the figure sees, to `Forecast.view`.
    "continue",  # Carry on with the order that news interrupted.
    "other",
]


class Choice(Struct, frozen=True):
    id: str
    label: str
    hint: str = ""
    disabled: str | None = None  # Why not.


class FigureInput(Struct, frozen=True, tag="figure"):
    """Fills `Command.figure`. `barred` gives the reason for each figure that cannot be picked."""

    label: str
    choices: tuple[FigureId, ...]
    barred: tuple[tuple[FigureId, str], ...] = ()

    @classmethod
    def of(cls, label: str, why_not: Mapping[FigureId, str | None]) -> "FigureInput":
        """A figure whose reason is None can be picked."""
        choices = tuple(figure for figure, why in why_not.items() if why is None)
        return cls(label, choices, tuple((f, why) for f, why in why_not.items() if why is not None))


class CellInput(Struct, frozen=True, tag="cell"):
    """Fills `Command.cell`. With no `choices`, `Seat.reach` gives the cells that will do."""

    label: str
    choices: tuple[Cell, ...] | None = None
    waypoints: bool = False  # Whether `Command.via` may be given.
    optional: bool = False


class FacingInput(Struct, frozen=True, tag="facing"):
    """Fills `Command.facing`."""

    label: str
    optional: bool = False


class NumberInput(Struct, frozen=True, tag="number"):
    """Fills `Command.values[name]` with a whole number from `low` to `high`."""

    name: str
    label: str
    low: int
    high: int
    default: int
    widens: bool = False  # More of it spreads an attack over more cells.
    fitted: bool = False  # Left out of an attack, it is chosen by forecast: see `Seat.fitted`.
    unit: str = ""  # What it counts, in the singular: "second".


class ArcInput(NumberInput, frozen=True, tag="arc"):
    """A number that is the width of a sector about the target, and is drawn as one."""


class DieInput(NumberInput, frozen=True, tag="die"):
    """The face of a real die. It must be given: the default is never taken."""


class OneOfInput(Struct, frozen=True, tag="one-of"):
    """Fills `Command.values[name]` with the id of a choice."""

    name: str
    label: str
    choices: tuple[Choice, ...]
    default: str
    fitted: bool = False  # It is chosen along with a fitted number, if both are left out.


Input = FigureInput | CellInput | FacingInput | NumberInput | ArcInput | DieInput | OneOfInput


class Option(Struct, frozen=True):
    """Something that can be ordered. It has at most one figure, one cell and one facing input."""

    id: str
    label: str
    intent: Intent
    icon: str  # A Material Design icon's name, such as "sword".
    key: str  # One letter, unique in its decision.
    rule: str
    cost: str = ""
    hint: str = ""
    inputs: tuple[Input, ...] = ()
    disabled: str | None = None  # Why not.
    free: bool = False  # No time passes, and the same figure is asked again.


class Command(Struct, frozen=True, omit_defaults=True):
    """An answer. A number or one-of that is left out takes its default, but a die has none."""

    option: str
    figure: FigureId | None = None
    cell: Cell | None = None
    facing: int | None = None
    via: tuple[Cell, ...] = ()
    values: dict[str, int | str] = {}

    def number(self, name: str) -> int:
        return int(self.values[name])

    def choice(self, name: str) -> str:
        return str(self.values[name])


# The input of a move that lets it end with a drop, and its two choices.
DROPS, GO_ROUND, JUMP = "drops", "round", "jump"

ROLL_FOR_ME = "roll_for_me"  # The option that leaves a typed roll to the battle's own dice.


class Decision(Struct, frozen=True):
    side: int
    actor: FigureId | None
    kind: Literal["order", "reaction", "dice"]
    prompt: str
    options: tuple[Option, ...]
    why: str = ""  # Why the clock stopped.
    about: FigureId | None = None  # Who caused it, such as the attacker.
    default: Command | None = None  # What one key does: resume the order, or the best defence.

    def option(self, option_id: str) -> Option | None:
        return next((option for option in self.options if option.id == option_id), None)

    @property
    def enabled(self) -> tuple[Option, ...]:
        return tuple(option for option in self.options if option.disabled is None)
