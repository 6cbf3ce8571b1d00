"""Explosives as a seat is shown them."""

from msgspec import Struct

from game.board.grid import Cell
from game.protocol.decision import FigureId


class Peril(Struct, frozen=True, gc=False):
    """What a blast is likely to do to one figure that stays as it is."""

    hurt: float = 0.0  # The chance of any harm.
    harm: float = 0.0  # The expected loss of `Look.health`.
    down: float = 0.0
    dazzled: float = 0.0  # The expected ticks in which it can do nothing.


class BlastForecast(Struct, frozen=True):
    """Each figure's peril is taken over all the places where the explosive may land."""

    name: str
    goes_off: int  # At the end of this tick.
    when: str  # The same, in the ruleset's words.
    landings: tuple[tuple[Cell, float], ...]
    perils: tuple[tuple[FigureId, Peril], ...]
    start: Cell  # Where its flight starts, which is beside the thrower if it goes round a corner.
    lobbed: bool = False
    smoke: bool = False
    returned: bool = False  # It was live already.
    breaches: bool = False  # It is set against the wall or door in the command's cell.
    at_once: bool = False  # It goes off as it is thrown, and not at the end of the tick.


class ExplosiveView(Struct, frozen=True):
    """One that is armed or live, where the side last saw it. In the air, `cell` is its fall."""

    name: str
    icon: str
    cell: Cell
    goes_off: int | None  # None until its fuse is lit.
    area: tuple[Cell, ...]
    harmful: bool
    holder: FigureId | None = None
    flying: bool = False
    origin: Cell | None = None
    against: Cell | None = None  # What a charge is set to break.
