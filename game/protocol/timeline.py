"""Who does what when, on the ruleset's own clock. Tick t runs from t to t + 1."""

from typing import Literal

from msgspec import Struct

from game.protocol.decision import FigureId

BarKind = Literal[
    "move",
    "attack",  # The instant of a blow or a shot.
    "recovery",  # A weapon coming back to the ready, a bolt being worked.
    "prepare",  # Aiming, concentrating.
    "busy",  # Changing weapon or stance, working.
    "guard",
    "wait",
    "down",
    "cowed",  # Pinned down or running, for want of nerve.
    "closed",  # A tick in which the figure may not act.
]


class Bar(Struct, frozen=True):
    figure: FigureId
    kind: BarKind
    start: float
    end: float
    label: str = ""
    rule: str = ""
    track: int = 0  # A second track runs under the first, for things that overlap.


class Link(Struct, frozen=True):
    """Something in flight, from where it began to where it lands."""

    source: FigureId
    start: float
    target: FigureId
    end: float
    label: str = ""


class Column(Struct, frozen=True):
    tick: int
    label: str  # "4"
    group: str  # "Sequence 2": neighbouring columns of one group share a heading.
    note: str = ""  # "react"


class Lane(Struct, frozen=True):
    figure: FigureId
    bars: tuple[Bar, ...]
    # (tick, how many actions or points it has then). They are drawn half a tick further on.
    pips: tuple[tuple[float, int], ...] = ()
    hollow: bool = False  # The pips are held in reserve.


class Milestone(Struct, frozen=True):
    """Something that is due as a tick starts, and belongs to no figure's lane."""

    tick: int
    label: str  # "Smoke thins"
    icon: str
    when: str  # "round 4", for one that lies beyond the columns.
    rule: str = ""


class Timeline(Struct, frozen=True):
    """Lanes come in acting order. Bars may begin before the columns or run on after them."""

    now: int
    unit: str  # "moment"
    columns: tuple[Column, ...]
    lanes: tuple[Lane, ...]
    links: tuple[Link, ...] = ()
    lead: float = 0.0  # How far past the start of `now` the clock stands, in ticks.
    milestones: tuple[Milestone, ...] = ()
