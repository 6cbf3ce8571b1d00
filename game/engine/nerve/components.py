"""What nerve adds to a figure and to a side."""

from typing import Annotated

from msgspec import Meta

from game.board.grid import Cell
from game.engine.components import Component
from game.engine.nerve.numbers import FULL
from game.protocol.view import NerveState


class Nerve(Component, frozen=True, tag="nerve"):
    level: Annotated[int, Meta(ge=0, le=FULL)] = FULL


class Strain(Component, frozen=True, tag="nerve.strain"):
    """What has been wearing a figure down since it was last left in peace."""

    tick: int = -1000  # Of the latest.
    causes: tuple[str, ...] = ()
    threat: Cell | None = None  # Where the last attacker that it saw was.
    tested: int = -1000


class OwesTest(Component, frozen=True, tag="nerve.owes_test"):
    suppressed: bool = False


class Composure(Component, frozen=True, tag="nerve.composure"):
    """What anybody can see of a figure's nerve. Under fog `level` is only what its state tells."""

    shown = "seen"
    state: NerveState = "steady"
    until: int = 0  # The tick in which a pinned figure is free, or a running one is away.
    level: int = FULL


class Mourned(Component, frozen=True, tag="nerve.mourned"):
    """Its friends have paid for its loss."""


class Wavering(Component, frozen=True, tag="nerve.wavering"):
    """A side's, kept on its first figure so that only the side and its allies know of it."""

    test_at: int


class Withdrawn(Component, frozen=True, tag="nerve.withdrawn"):
    """Kept likewise, for the result."""

    text: str


COMPONENTS = Nerve, Strain, OwesTest, Composure, Mourned, Wavering, Withdrawn
