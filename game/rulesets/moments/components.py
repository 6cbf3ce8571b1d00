"""What this ruleset adds to the world."""

from typing import Literal

from msgspec import Struct

from game.board.grid import Cell
from game.engine.components import Component
from game.protocol.decision import FigureId
from game.rulesets.moments.armoury import Method, Shape, Traits
from game.tactics import inventory

Size = Literal["full", "half"]
Then = Literal["full", "half", "ask", "weave", "blades"]

# The kinds of `Timer`.
WEAPON = "weapon"  # The one in hand. Any other of a style has "weapon:" and its id.
MIND = "mind"
BUSY = "busy"


class Fighter(Component, frozen=True, tag="moments.fighter"):
    shown = "met"
    traits: Traits


class Pack(inventory.Pack, frozen=True, tag="moments.pack"):
    shown = "seen"


class Initiative(Component, frozen=True, tag="moments.initiative"):
    """Figures act in order of `starts`, which is also their first moment."""

    shown = "met"
    starts: int = 1


class Effort(Component, frozen=True, tag="moments.effort"):
    """The share of its move that a figure has used in this moment. At 1 it moves no more."""

    shown = "seen"
    used: float = 0
    moved: bool = False
    resting: bool = True
    spare: bool = False  # Its move is over, but kept enough back for one action.

    def after_action(self) -> "Effort":
        return Effort(1, self.moved, resting=False)


class Tries(Component, frozen=True, tag="moments.tries"):
    """The defences tried in this moment."""

    shown = "seen"
    methods: tuple[Method, ...] = ()


class Wind(Component, frozen=True, tag="moments.wind"):
    """Moments spent running, and the penalty for going beyond the limit."""

    shown = "seen"
    run: int = 0
    fatigue: int = 0


class Headlong(Component, frozen=True, tag="moments.headlong"):
    """The latest moment of an unbroken run, in some moment of which too little was kept back."""

    shown = "seen"
    last: int


class Contacts(Component, frozen=True, tag="moments.contacts"):
    """The enemies known to be at close quarters, so that only a new one is news."""

    enemies: tuple[FigureId, ...] = ()


class Flurry(Component, frozen=True, tag="moments.flurry"):
    """The attacks of one moment, while they last."""

    actions: int
    single: bool = False  # One attempt, whatever the actions.
    then: Then = "ask"
    target: FigureId | None = None
    strokes: tuple[str, ...] = ()  # The weapons still to strike in this go of a style.


class Swing(Component, frozen=True, tag="moments.swing"):
    """Goes with an `Attack`."""

    shown = "seen"
    weapon: str
    size: Size
    paid: bool = False  # Its go of a style has taken the action already.
    pinned: bool | None = None  # For a guard's shot as an enemy appears: whether on the pin.


class Bare(Component, frozen=True, tag="moments.bare"):
    """Goes with a `Harm` that met neither defence nor armour."""


class Harness(Component, frozen=True, tag="moments.harness"):
    """Armour, once it differs from the figure's traits."""

    shown = "seen"
    worn: tuple[str, ...]
    stowed: tuple[str, ...]


class Dressing(Component, frozen=True, tag="moments.dressing"):
    """Armour is going on or coming off, and will be done when moment `until` begins."""

    shown = "seen"
    until: int = 0


class Baggage(Component, frozen=True, tag="moments.baggage"):
    """Baggage, once it differs from the figure's traits."""

    shown = "seen"
    kg: int = 0
    bulky: int = 0


class Dropped(Component, frozen=True, tag="moments.dropped"):
    """The baggage that a figure has put down, and where."""

    piles: tuple[tuple[Cell, Baggage], ...] = ()


class Held(Component, frozen=True, tag="moments.held"):
    shown = "seen"


class Drain(Component, frozen=True, tag="moments.drain"):
    """The Influence that has been spent."""

    shown = "seen"
    spent: int = 0


class Focus(Component, frozen=True, tag="moments.focus"):
    """Concentration, up to the moment in which the last Effect happens, and what has shaken it."""

    shown = "seen"
    began: int
    due: int
    steps: int = 0
    blows: int = 0


class Effect(Component, frozen=True, tag="moments.effect"):
    """Goes with an `Attack`. One that has a target follows it for as long as it is in sight."""

    shown = "seen"
    shape: Shape
    cell: Cell
    cost: int
    concentration: int


class Lingering(Struct, frozen=True):
    """An Effect that is being held, up to the end of moment `last`."""

    caster: FigureId
    effect: Effect
    cells: tuple[Cell, ...]
    began: int
    last: int


class Elements(Component, frozen=True, tag="moments.elements"):
    """The Effects that are being held."""

    shown = "seen"
    held: tuple[Lingering, ...] = ()
