"""What happened, for the log, the animation and the replay.

An event with `text` is a line of the log. The rolls and draws before it are its dice.
"""

from typing import Literal, get_args

from msgspec import Struct

from game.board.grid import Cell
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.protocol.timeline import Bar
from game.protocol.view import FigureState, NerveState, Pose, Result

# What a spell is made of, which decides only how it looks and sounds.
Element = Literal["fire", "ice", "water", "earth", "air", "lightning", "force", "magic"]


def element_named(name: str) -> Element:
    """Plain magic, unless it is the name of another."""
    elements: tuple[Element, ...] = get_args(Element)
    return next((each for each in elements if each == name), "magic")


class Event(Struct, frozen=True, kw_only=True, tag_field="event"):
    tick: int = 0  # Stamped when it is told.
    text: str = ""
    rule: str = ""


class Note(Event, frozen=True, tag="note"):
    figure: FigureId | None = None


class Roll(Event, frozen=True, tag="roll"):
    """A pass-or-fail roll. `chance` was known before the dice fell."""

    title: str
    modifiers: tuple[Modifier, ...]
    needs: str
    chance: float
    dice: tuple[int, ...]
    success: bool
    figure: FigureId | None = None
    entered: bool = False  # Typed in from real dice.


class Draw(Event, frozen=True, tag="draw"):
    """A roll on a table, such as a hit location."""

    title: str
    dice: tuple[int, ...]
    outcome: str
    figure: FigureId | None = None
    entered: bool = False


class Ticked(Event, frozen=True, tag="tick"):
    clock: str


class Moved(Event, frozen=True, tag="moved"):
    """A step, a turn or a change of stance."""

    figure: FigureId
    pose: Pose
    before: Pose | None = None


class Attacked(Event, frozen=True, tag="attacked"):
    """Whoever and wherever the listener cannot see is None."""

    style: Literal["swing", "throw", "arrow", "shot", "burst", "blast", "word"]
    attacker: FigureId | None
    origin: Cell | None
    target: FigureId | None
    cell: Cell | None
    hit: bool
    weapon: str = ""
    area: tuple[Cell, ...] = ()
    bearing: float | None = None  # From `cell` to an unseen attacker, as `Grid.angle` counts.
    suppression: int = 0  # The nerve that it takes, if it is suppressive fire.
    element: Element | None = None


class Thrown(Event, frozen=True, tag="thrown"):
    """An explosive leaves a hand or a barrel. What the listener cannot see is None."""

    thrower: FigureId | None
    origin: Cell | None
    cell: Cell
    icon: str
    launched: bool = False
    taken: Cell | None = None  # Where it lay, if it is thrown back.
    element: Element | None = None


class Blasted(Event, frozen=True, tag="blasted"):
    """Something goes off. A listener is told only of the figures that it sees.

    A "spell" has been shown already, as an attack. Smoke catches nobody.
    """

    style: Literal["blast", "flash", "fire", "smoke", "spell"]
    cell: Cell
    radius: int
    caught: tuple[FigureId, ...] = ()
    area: tuple[Cell, ...] = ()
    source: FigureId | None = None
    weapon: str = ""
    element: Element | None = None


class Defended(Event, frozen=True, tag="defended"):
    figure: FigureId
    method: str
    success: bool


class Harmed(Event, frozen=True, tag="harmed"):
    figure: FigureId
    amount: int
    health: float  # `Look.health` afterwards.
    location: str = ""
    source: FigureId | None = None
    weapon: str = ""
    wound: str = ""  # In plain words, which `text` has in the book's: "a grave wound to the thigh".


class Changed(Event, frozen=True, tag="changed"):
    """A figure falls, dies, leaves or gets up."""

    figure: FigureId
    state: FigureState
    word: str = ""  # What to call it, where the state's name would mislead: "Beaten".


class NerveChanged(Event, frozen=True, tag="nerve"):
    """A figure is shaken, is pinned down, breaks or recovers."""

    figure: FigureId
    state: NerveState
    recovers: bool = False


class Wavered(Event, frozen=True, tag="wavered"):
    """A side is warned of the test that may make it withdraw."""

    side: int


class Spent(Event, frozen=True, tag="spent"):
    """Time spent, which the timeline shows once it is past."""

    bar: Bar


class Sighted(Event, frozen=True, tag="sighted"):
    figure: FigureId
    pose: Pose


class Lost(Event, frozen=True, tag="lost"):
    figure: FigureId


class DoorMoved(Event, frozen=True, tag="door"):
    cell: Cell
    open: bool


class GroundChanged(Event, frozen=True, tag="ground"):
    """It holds only the cells that the listener sees."""

    change: Literal["smoke", "fire", "doused", "burnt", "cracked", "broken", "altered"]
    cells: tuple[Cell, ...]


class Said(Event, frozen=True, tag="said"):
    """The words of a scenario's script, for a banner."""


class Arrived(Event, frozen=True, tag="arrived"):
    """A figure joins the battle. Under fog, only its friends are told."""

    figure: FigureId
    side: int
    pose: Pose


class Defected(Event, frozen=True, tag="defected"):
    figure: FigureId
    side: int  # Its new one.


class Ended(Event, frozen=True, tag="ended"):
    result: Result


AnyEvent = (
    Note | Roll | Draw | Ticked | Moved | Attacked | Defended | Harmed | Changed | Spent
    | Sighted | Lost | DoorMoved | GroundChanged | Thrown | Blasted | Ended
    | NerveChanged | Wavered | Said | Arrived | Defected
)  # fmt: skip
