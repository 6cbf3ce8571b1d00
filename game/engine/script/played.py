"""How far a script has got."""

from msgspec import Struct

from game.engine.components import BATTLE, Component
from game.engine.scene import Scene
from game.engine.setup import Foretold, Recruit
from game.protocol.decision import FigureId
from game.protocol.timeline import Milestone

SCRIPT = "board.script"


class Entrant(Struct, frozen=True, array_like=True):
    """A figure that has arrived, with its event's number and its place among that one's."""

    figure: FigureId
    event: int
    place: int


class Played(Component, frozen=True, tag="script"):
    ticks: tuple[tuple[int, int], ...] = ()  # Each event that has fired, and when.
    entrants: tuple[Entrant, ...] = ()
    left: tuple[FigureId, ...] = ()
    turncoats: tuple[tuple[FigureId, int], ...] = ()  # Each with the side that it left.
    won_by: int | None = None  # The first event to have ended the battle.
    # Numbers kept for arrivals. Later ones would tell how many attacks have been made unseen.
    spare: tuple[FigureId, ...] = ()

    @property
    def fired(self) -> dict[int, int]:
        return dict(self.ticks)

    @property
    def first_sides(self) -> dict[FigureId, int]:
        return dict(reversed(self.turncoats))


def played(scene: Scene) -> Played:
    return scene.get(BATTLE, Played)


def arrived(scene: Scene) -> dict[FigureId, Recruit]:
    """Whom the script has brought, as it describes them."""
    script = scene.setup.script
    return {e.figure: script[e.event].arrive[e.place].recruit for e in played(scene).entrants}


def foretold(known: Scene) -> list[Milestone]:
    marks = sorted(known.get(BATTLE, Foretold).marks)
    coming = ((tick, label) for tick, label in marks if tick > known.tick)
    return [Milestone(tick, label, "bullhorn", known.when(tick), SCRIPT) for tick, label in coming]
