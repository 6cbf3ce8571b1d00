"""What civilians, prisoners and things add to a battle."""

from msgspec import Struct

from game.board.grid import Cell
from game.engine.components import Component
from game.engine.setup import Conduct
from game.protocol.decision import FigureId


class Civilian(Component, frozen=True, tag="cast.civilian"):
    conduct: Conduct = "orders"


class Hostage(Component, frozen=True, tag="cast.held"):
    """A hostage does nothing, and tells its side nothing of what it sees."""

    shown = "seen"
    watched = True


class Freed(Component, frozen=True, tag="cast.freed"):
    by: int  # A side.


class Leading(Component, frozen=True, tag="cast.leading"):
    followers: tuple[FigureId, ...] = ()


class Following(Component, frozen=True, tag="cast.following"):
    """The side that a civilian goes with, and where it is being called to, if anywhere."""

    side: int
    cell: Cell | None = None


class Captured(Component, frozen=True, tag="cast.captured"):
    by: int  # A side.


class Thing(Struct, frozen=True):
    """With neither a cell nor a carrier, it is off the board or nobody knows where."""

    name: str
    cell: Cell | None = None
    carrier: FigureId | None = None
    delivered: bool = False


class Things(Component, frozen=True, tag="cast.things"):
    """Under fog, a side knows only its own part of `believed`."""

    things: tuple[Thing, ...] = ()
    believed: tuple[tuple[Thing, ...], ...] = ()


class Defeated(Component, frozen=True, tag="cast.defeated"):
    """The sides that have lost by an objective, in a battle that goes on without them."""

    shown = "seen"
    sides: tuple[int, ...] = ()
