"""The shape of an overlay, and of the question that it answers."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec import Struct

from game.board.grid import Cell
from game.board.sight import Posture
from game.lab.probe import Probe
from game.lab.slices import Sliced
from game.protocol.decision import ArcInput, FigureId
from game.protocol.view import FigureView

Pattern = Literal["plain", "dots", "stripes", "cross"]


class Band(Struct, frozen=True):
    """One entry in a legend. Its pattern and its strength tell it apart without colour."""

    label: str
    tone: Literal["light", "harm", "series", "shade"]
    strength: float
    pattern: Pattern = "plain"
    brief: str = ""  # The label, where the legend is short of room.


class Mark(NamedTuple):
    band: int
    text: str = ""
    value: float = 0.0  # What the text rounds.


class Overlay(Struct, frozen=True):
    title: str
    note: str = ""
    rule: str = ""
    bands: tuple[Band, ...] = ()
    marks: dict[Cell, Mark] = {}
    hint: str = ""  # What to do with the mouse, which a handout leaves out.
    sweep: ArcInput | None = None  # If its width can be chosen. The default is what is shown.


class Query(Struct, frozen=True):
    """What an overlay is about, besides its figure."""

    target: FigureId | None = None  # With none, the nearest enemy.
    cell: Cell | None = None  # What is pointed at.
    origin: Cell | None = None  # Where a line of sight starts, if not at the figure.
    stances: tuple[Posture, Posture] = ("standing", "standing")  # At ends with no figure.
    width: int | None = None  # Of a sweep.
    holds_facing: bool = False  # Reach is priced with no turning.


class Kind(Struct, frozen=True):
    id: str
    label: str
    icon: str
    hint: str
    survey: Callable[[Probe, Query], Sliced[Overlay]]

    def overlay(self, probe: Probe, query: Query) -> Sliced[Overlay]:
        if not probe.has_positions:
            return Overlay(self.label, "These rules have no positions.")
        if probe.me.state != "up":
            return Overlay(self.label, f"{probe.me.name} is out of the fight.")
        return (yield from self.survey(probe, query))


def target_of(probe: Probe, query: Query) -> FigureView | None:
    enemies = probe.enemies
    return next((each for each in enemies if each.id == query.target), next(iter(enemies), None))
