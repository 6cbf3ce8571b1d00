"""What the engine asks of a ruleset."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from itertools import cycle, islice
from typing import TYPE_CHECKING, Any, ClassVar, Literal

import msgspec
from msgspec import Struct

from game.board.grid import Cell
from game.board.sight import Posture
from game.board.tariff import Leg, Tariff
from game.data import read_asset
from game.engine.armoury import BaseArmoury
from game.engine.components import Component, Entity, Harm, Stance, Turn
from game.engine.scene import Scene
from game.protocol.calculators import Calculator
from game.protocol.cards import Card
from game.protocol.decision import FigureId, OneOfInput
from game.protocol.forecast import Prospect, Reach
from game.protocol.sheet import Sheet
from game.protocol.terms import Terms
from game.protocol.timeline import Column, Lane, Link
from game.protocol.view import Area, Light, Look, Pose, Result

if TYPE_CHECKING:
    from game.engine.orders import Action
    from game.engine.table import Table


# The furthest that a figure could ever do harm from: nowhere, the next cell, or beyond it.
Threat = Literal["none", "melee", "ranged"]


class Halt(Struct, frozen=True):
    """Why a figure stopped moving for now, and what became of its points."""

    why: Literal["arrived", "spent", "blocked"]
    spent: float
    left: float


class Ruleset(ABC):
    """One instance for each battle. It holds the battle's armoury and options, and no state.

    Its data lives in `assets/rules/<id>/`: `armoury.toml`, `cards.toml` and its own figures.
    """

    id: ClassVar[str]
    name: ClassVar[str]
    blurb: ClassVar[str]
    unit: ClassVar[str]  # What it calls a tick.
    time_limit: ClassVar[int]  # For scenarios that give none.
    fog: ClassVar[bool] = False  # Likewise.
    has_positions: ClassVar[bool] = True  # If not, the board is only a stage and fog is refused.
    defeat: ClassVar[str] = "Put every enemy out of the fight"  # The goal that needs no objective.
    # How far apart to start on a map with no deployment zones, in cells.
    starting_distance: ClassVar[int] = 8
    # The share of a step that is paid before the figure counts as being in the next cell.
    entry_share: ClassVar[float] = 1.0
    # An enemy who comes back into sight within this many ticks stops nobody's order.
    short_absence: ClassVar[int] = 2
    # Whether figures hold the next tick's actions as soon as a tick has ended.
    refills_early: ClassVar[bool] = False
    # Its components that mean nothing once a figure's order has ended.
    order_components: ClassVar[tuple[type[Component], ...]] = ()
    # Its components that record harm, which a game master's healing takes away.
    injury_components: ClassVar[tuple[type[Component], ...]] = ()
    # Its components, besides `Health`, that a position saved as a scenario keeps.
    condition_components: ClassVar[tuple[type[Component], ...]] = ()
    terms: ClassVar[Terms] = Terms()
    # The shapes that players' files are read into.
    armoury_shape: ClassVar[type[BaseArmoury]]
    options_shape: ClassVar[type[Struct]]
    traits_shape: ClassVar[type[Struct]]

    armoury: BaseArmoury
    uses_facing: bool = True
    actions: Sequence["Action"]

    @abstractmethod
    def __init__(self, armoury: Mapping[str, Any], options: Mapping[str, Any]) -> None:
        """Raises `BadInput` if they do not make sense together."""

    @cached_property
    def actions_by_id(self) -> Mapping[str, "Action"]:
        return {action.id: action for action in self.actions}

    # Setting up

    def standard_force(self, size: int) -> list[dict[str, Any]]:
        """Each figure of a quick fight, as a scenario would write it."""
        return [{"type": kind} for kind in islice(cycle(self.armoury.standard_force), size)]

    @abstractmethod
    def enlist(self, traits: Mapping[str, Any]) -> list[Component]:
        """A figure's `Weapon` and the ruleset's own components. Raises `BadInput`."""

    def begin(self, table: "Table") -> None:  # noqa: B027
        """Before the first tick, with everyone on the board."""

    # Initiative

    @abstractmethod
    def turns(self, table: "Table") -> Sequence[Turn]:
        """Called as each tick starts: its turns, in order."""

    @abstractmethod
    def take_turn(self, table: "Table", turn: Turn) -> None:
        """Carry on with an order, or push `AskOrder`. Figures that are not up get no turn."""

    def recovery_rate(self, scene: Scene, figure: FigureId) -> int:
        """How much a new tick takes off the figure's `Recovery`."""
        return 1

    # Movement

    @abstractmethod
    def tariff(self, scene: Scene, figure: FigureId, posture: Posture) -> Tariff: ...

    def stepped(self, table: "Table", figure: FigureId, leg: Leg) -> None:  # noqa: B027
        """After each step or turn. Dropping the figure's `Advance` stops it there."""

    @abstractmethod
    def halted(self, table: "Table", figure: FigureId, halt: Halt) -> None:
        """When an `Advance` is over."""

    # Combat

    @abstractmethod
    def resolve(self, table: "Table", attack: Entity) -> None:
        """Push the steps that take a due attack to `Harm`. Its entity is deleted on return."""

    @abstractmethod
    def harmed(self, table: "Table", entity: Entity, harm: Harm) -> None:
        """What follows from harm that has reached `Health`. Its entity is deleted on return."""

    # Vision and victory

    def field_of_view(self, scene: Scene, figure: FigureId) -> float:
        """Degrees, centred on the facing."""
        return 360

    def posture(self, scene: Scene, figure: FigureId) -> Posture:
        """How tall the figure is for seeing and being seen."""
        return scene.get(figure, Stance).posture

    def seen_part(self, truth: Scene, side: int, component: Component) -> Component:
        """Under fog, what a side sees of a component that belongs to the whole battle."""
        return component

    def sighted(self, table: "Table", figure: FigureId, enemy: FigureId, why: str) -> None:
        """For each figure with an order, when its side catches sight of an enemy."""
        table.alert(figure, why, enemy)

    def threat(self, scene: Scene, figure: FigureId) -> Threat:
        """With all that it carries or could pick up. This is what tells a stalemate."""
        return "ranged"

    def outcome(self, scene: Scene, usual: Result | None) -> Result | None:
        """The last word on whether the battle is over."""
        return usual

    def story(self, table: "Table", result: Result) -> Sequence[str]:
        """Sentences for the result screen."""
        return ()

    def died_later(self, table: "Table", result: Result) -> Sequence[FigureId]:
        """Those who, by its story, did not outlive their wounds."""
        return ()

    # What a seat is shown. The scene is that side's knowledge.

    @abstractmethod
    def clock(self, tick: int) -> str:
        """A heading, such as Sequence 2, moment 4."""

    @abstractmethod
    def when(self, tick: int, now: int) -> str:
        """Such as "moment 4", fit to follow the word in."""

    @abstractmethod
    def health(self, scene: Scene, figure: FigureId) -> float:
        """From 1, unhurt, to 0."""

    @abstractmethod
    def look(self, scene: Scene, figure: FigureId) -> Look: ...

    @abstractmethod
    def sheet(self, scene: Scene, figure: FigureId) -> Sheet: ...

    @abstractmethod
    def columns(self, scene: Scene) -> Sequence[Column]: ...

    @abstractmethod
    def lanes(self, scene: Scene) -> Sequence[Lane]:
        """From now on. The engine adds the past, from the marks left by `Table.spend`."""

    def lead(self, scene: Scene) -> float:
        """How far past the start of this tick the timeline's line stands."""
        return 0.0

    def links(self, scene: Scene) -> Sequence[Link]:
        return ()

    @property
    def light(self) -> Light:
        return "day"

    def areas(self, scene: Scene) -> Sequence[Area]:
        return ()

    @abstractmethod
    def range_of(self, scene: Scene, figure: FigureId, ticks: int | None) -> Mapping[Cell, Reach]:
        """See `Seat.range_of`."""

    @abstractmethod
    def prospect(
        self, scene: Scene, attacker: FigureId, target: FigureId, attacker_at: Pose, target_at: Pose
    ) -> Prospect:
        """See `Seat.prospect`."""

    # A game master's edits in the lab

    def joined(self, table: "Table", figure: FigureId) -> None:  # noqa: B027
        """What `begin` would have done for a figure that has been added since."""

    def wound_locations(self, traits: Mapping[str, Any]) -> Sequence[str]:
        """Every `Harm.location` that such a figure can have. An empty one is no place in it."""
        return ("",)

    def backdated(self, component: Component, ticks: int) -> Component:
        """One of `condition_components`, for a clock that is put back so far."""
        return component

    def check_condition(self, component: Component) -> None:  # noqa: B027
        """One of `condition_components`, as a scenario has written it. Raises `BadInput`."""

    def wounding(self, harm: Harm) -> Sequence[Component]:
        """What goes with a `Harm` that no attack has dealt."""
        return ()

    def poise(self, scene: Scene, figure: FigureId) -> OneOfInput | None:
        """Ways to hold itself beyond its stance, with the present one as the default."""
        return None

    def take_poise(self, table: "Table", figure: FigureId, choice: str) -> None:  # noqa: B027
        """At once, and free of charge."""

    @classmethod
    def calculators(cls) -> Sequence[Calculator]:
        """For the lab."""
        return ()

    @classmethod
    def cards(cls) -> Mapping[str, Card]:
        """The board's cards and the ruleset's own."""
        return _cards("board") | _cards(cls.id)


@cache
def _cards(folder: str) -> dict[str, Card]:
    table = read_asset(f"rules/{folder}/cards.toml", dict[str, dict[str, Any]])
    rows = ({"id": f"{folder}.{name}", **row} for name, row in table.items())
    return {row["id"]: msgspec.convert(row, Card) for row in rows}
