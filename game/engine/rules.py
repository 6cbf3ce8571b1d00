"""What the engine asks of a ruleset, job by job. Each job is a table of plain functions.

`S` is the `Scene` that a function reads, and `T` the `BattleState` that it may change. They are
type variables only because those two hold the rules, and so cannot be imported here.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import cycle, islice
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar, Generic, Literal, TypeVar

import msgspec
from msgspec import Struct

from game.board.board import Board
from game.board.grid import Cell
from game.board.sight import Posture
from game.board.tariff import Leg, Tariff
from game.data import ASSETS, read_data, ruleset_folder
from game.engine.armoury import BaseArmoury, Entry
from game.engine.components import Component, Entity, Harm, Stance, Turn, Wound
from game.engine.dice import D100, Die
from game.engine.explosives import TRAIT, BlastRules, ExplosivesArmoury
from game.engine.height_rules import HeightRules
from game.engine.house_rules import (
    HouseRules,
    RuleFigure,
    house_board,
    rule_figures,
    with_house_figures,
)
from game.engine.manifest import Manifest, read_manifest
from game.engine.options import NerveTraits, SharedOptions
from game.engine.wound_words import usual_wound
from game.protocol.calculators import Calculator
from game.protocol.cards import Card
from game.protocol.decision import FigureId, OneOfInput
from game.protocol.forecast import Modifier, Precedence, Prospect, Reach
from game.protocol.sheet import Sheet
from game.protocol.terms import Terms
from game.protocol.timeline import Column, Lane, Link
from game.protocol.view import Area, Light, Look, Pose, Result

S = TypeVar("S")
T = TypeVar("T")
V = TypeVar("V")

# The furthest that a figure could ever do harm from: nowhere, the next cell, or beyond it.
Threat = Literal["none", "melee", "ranged"]


class Halt(Struct, frozen=True):
    """Why a figure stopped moving for now, and what became of its points."""

    why: Literal["arrived", "spent", "blocked"]
    spent: float
    left: float
    # The friend who is in the way. If the move is only "spent", the figure is waiting for him.
    friend: FigureId | None = None


class Attempt(Struct, frozen=True):
    """An attack that is being considered, as its maker's enemies would meet it."""

    actor: FigureId
    pose: Pose  # Where it is made from.
    tick: int
    target: FigureId | None = None
    way: tuple[tuple[Cell, int], ...] = ()  # The cells that are entered first, and when.


class SoonestAttack(Struct, frozen=True):
    """The soonest that one enemy could attack the maker of an `Attempt`."""

    tick: int
    down: float  # The chance that all it can do before the attempt puts its maker down.
    tie: Precedence = "together"  # Which is first, if both fall in one tick.
    how: str = "An attack"
    offset: float = 0.5  # How far through its tick the timeline draws it.


def always(value: V) -> Callable[..., V]:
    return lambda *_: value


def _stance(scene: Any, figure: FigureId) -> Any:
    return scene.get(figure, Stance).posture


def _alert(state: Any, figure: FigureId, enemy: FigureId, why: str) -> None:
    state.alert(figure, why, enemy)


class ClockRules(Struct, Generic[S, T], frozen=True, kw_only=True):
    # A tick as a heading: "Sequence 2, moment 4".
    heading: Callable[[int], str]
    # A tick as seen from the present one, fit to follow the word in: "moment 4".
    when: Callable[[int, int], str]
    # Called as each tick starts: its turns, in order.
    turns: Callable[[T], Iterable[Turn]]
    # Carry on with an order, or push `AskOrder`. Figures that are not up get no turn.
    take_turn: Callable[[T, Turn], None]
    # Before the first tick, with everyone on the board.
    begin: Callable[[T], None] = always(None)
    # How much a new tick takes off a figure's `Recovery`.
    recovery_rate: int = 1
    # Whether figures hold the next tick's actions as soon as a tick has ended.
    refills_early: bool = False
    # Where a turn can run short of points, what the figure will hold as its next one starts.
    # A queued order that only that would pay for is put off until then.
    refilled: Callable[[S, FigureId], Sequence[Component]] = always(())
    # If everyone is asked before anyone acts, the phase of those turns. Until the last is over,
    # a change of orders is still in time for this tick.
    orders_phase: str = ""
    # The components that mean nothing once a figure's order has ended.
    order_components: tuple[type[Component], ...] = ()


class MovementRules(Struct, Generic[S, T], frozen=True, kw_only=True):
    tariff: Callable[[S, FigureId, Posture], Tariff]
    # See `Seat.range_of`.
    range_of: Callable[[S, FigureId, int | None], Mapping[Cell, Reach]]
    # When an `Advance` is over.
    halted: Callable[[T, FigureId, Halt], None]
    # After each step or turn. Dropping the figure's `Advance` stops it there.
    stepped: Callable[[T, FigureId, Leg], None] = always(None)
    # The share of a step that is paid before the figure counts as being in the next cell.
    entry_share: float = 1.0
    # Why a figure cannot start in a stance, or be put in it in the lab.
    stance_barred: Callable[[S, FigureId, Posture], str | None] = always(None)


class CombatRules(Struct, Generic[S, T], frozen=True, kw_only=True):
    # Push the steps that take a due `Attack` to `Harm`. Its entity is deleted on return.
    resolve: Callable[[T, Entity], None]
    # What follows from harm that has reached `Health`. Its entity is deleted on return.
    harmed: Callable[[T, Entity, Harm], None]
    # From 1, unhurt, to 0.
    health: Callable[[S, FigureId], float]
    # See `Seat.prospect`.
    prospect: Callable[[S, FigureId, FigureId, Pose, Pose], Prospect]
    # For `Forecast.first_strike`, given an enemy. Left out, `first_strike.when_ready` answers.
    soonest_attack: Callable[[S, FigureId, Attempt], SoonestAttack | None] | None = None
    # With all that the figure carries or could pick up. This is what tells a stalemate.
    threat: Callable[[S, FigureId], Threat] = always("ranged")
    # The last word on whether the battle is over, given the usual verdict.
    outcome: Callable[[S, Result | None], Result | None] = lambda _, usual: usual
    # Sentences for the result screen, and those who by them did not outlive their wounds.
    story: Callable[[T, Result], Iterable[str]] = always(())
    died_later: Callable[[T, Result], Iterable[FigureId]] = always(())


class VisionRules(Struct, Generic[S, T], frozen=True, kw_only=True):
    # Degrees, centred on the facing.
    field_of_view: Callable[[S, FigureId], float] = always(360)
    # How tall the figure is for seeing and being seen.
    posture: Callable[[S, FigureId], Posture] = _stance
    # Under fog, what a side sees of a component that belongs to the whole battle.
    seen_part: Callable[[S, int, Component], Component] = lambda _, __, component: component
    # For each figure with an order, when its side catches sight of an enemy, with the words for it.
    sighted: Callable[[T, FigureId, FigureId, str], None] = _alert
    # An enemy who comes back into sight within this many ticks stops nobody's order.
    short_absence: int = 2


class Amount(Struct, frozen=True):
    """So many dice of so many sides, and more."""

    plus: int = 0
    dice: int = 0
    sides: int = 0

    def __post_init__(self) -> None:
        if self.dice and self.sides < 2:
            raise ValueError("A die has at least 2 sides. Give `sides` along with `dice`.")

    @property
    def mean(self) -> float:
        return self.plus + self.dice * (self.sides + 1) / 2

    def __str__(self) -> str:
        parts = [f"{self.dice}d{self.sides}"] * bool(self.dice) + [str(self.plus)] * bool(self.plus)
        return " + ".join(parts)


class GroundRules(Struct, frozen=True, kw_only=True):
    """Smoke, fire and breakage, in the ruleset's time and damage."""

    seconds: float = 1.0  # The length of a tick.
    fire_pace: float = 1.0  # How many times faster than that a fire spreads and burns down.
    burn: Amount = Amount(1)  # The damage for ending a tick in the flames.
    blow: Amount = Amount(5)  # The force of a figure's one effort to break something.
    tinder: tuple[str, ...] = ()  # The kinds of terrain that catch even with `breakage` off.


class WatchRules(Struct, Generic[S, T], frozen=True, kw_only=True):
    """For the figures to which the ruleset has given an `Overwatch`."""

    # Whether a watcher could shoot that enemy as it stands.
    covers: Callable[[S, FigureId, FigureId], bool] = always(False)
    # Shoot at once, out of turn, at an enemy who has just appeared: in the pinned sector or not.
    fire: Callable[[T, FigureId, FigureId, bool], None] = always(None)


class DisplayRules(Struct, Generic[S], frozen=True, kw_only=True):
    """What a seat is shown. The scene is that side's knowledge."""

    look: Callable[[S, FigureId], Look]
    sheet: Callable[[S, FigureId], Sheet]
    columns: Callable[[S], Iterable[Column]]
    # From now on. The engine adds the past, from the marks left by `BattleState.spend`.
    lanes: Callable[[S], Iterable[Lane]]
    # How far past the start of this tick the timeline's line stands.
    lead: Callable[[S], float] = always(0.0)
    links: Callable[[S], Iterable[Link]] = always(())
    areas: Callable[[S], Iterable[Area]] = always(())
    light: Callable[[S], Light] = always("day")
    # For `Harmed.wound`, given the share of the figure's health that the harm has taken.
    wound: Callable[[S, Harm, float], str] = usual_wound


class EditingRules(Struct, Generic[S, T], frozen=True, kw_only=True):
    """A game master's edits in the lab, and a scenario's starting conditions."""

    terms: Terms = Terms()
    # The components, besides `Health`, that a position saved as a scenario keeps.
    condition_components: tuple[type[Component], ...] = ()
    # One of those, for a clock that is put back so far.
    backdated: Callable[[Component, int], Component] = lambda component, _: component
    # One of those as a scenario has written it, against the armoury. Raises `BadInput`.
    check_condition: Callable[[Any, Component], None] = always(None)
    # The components that record harm, which healing takes away.
    injury_components: tuple[type[Component], ...] = ()
    # Given the armoury and a figure's traits, each `Harm.location`. An empty one is no one place.
    wound_locations: Callable[[Any, Mapping[str, Any]], Sequence[str]] = always(("",))
    # What goes with a `Harm` that no attack has dealt.
    wounding: Callable[[Harm], Sequence[Component]] = always(())
    # Ends what a wound brought about, once a game master has taken it out of `Health`.
    wound_removed: Callable[[T, FigureId, Wound], None] = always(None)
    # What `ClockRules.begin` would have done for a figure that has been added since.
    joined: Callable[[T, FigureId], None] = always(None)
    # Ways to hold itself beyond its stance, the present one as default, and taking one for free.
    poise: Callable[[S, FigureId], OneOfInput | None] = always(None)
    take_poise: Callable[[T, FigureId, str], None] = always(None)
    calculators: Sequence[Calculator] = ()


class NerveRules(Struct, Generic[S, T], frozen=True, kw_only=True):
    """The ruleset's part in the house rule of nerve."""

    traits: Callable[[S, FigureId], NerveTraits]
    spell: int  # The ticks between a figure's tests, and between its steps of recovery.
    warning: int  # The ticks from a side's wavering to its test.
    shaken: int  # Added to a shaken figure's attacks, in the ruleset's own units.
    # The tick in which a figure that is pinned down now is free again.
    pinned_until: Callable[[S, FigureId], int]
    die: Die = D100
    # What the ruleset's own attributes add to a test, in 100.
    grit: Callable[[S, FigureId], Modifier] = always(Modifier("", 0))
    is_beast: Callable[[S, FigureId], bool] = always(False)  # If so, it is usually fearless.
    # Once it is pinned down, running or gone: it lets go of whatever it had ready.
    cowed: Callable[[T, FigureId], None] = always(None)


class Rules(ABC, Generic[S, T]):
    """One instance for each battle. It holds the battle's armoury and options, and no state.

    Its `folder` has `manifest.toml`, `armoury.toml`, `cards.toml` and its own figures.
    """

    id: ClassVar[str]  # The name of its entry point.
    # These follow from the id.
    folder: ClassVar[Path]
    manifest: ClassVar[Manifest]
    name: ClassVar[str]
    has_positions: ClassVar[bool]

    unit: ClassVar[str]  # What it calls a tick.
    time_limit: ClassVar[int]  # For scenarios that give none.
    defeat: ClassVar[str] = "Put every enemy out of the fight"  # The goal that needs no objective.
    # How far apart to start on a map with no deployment zones, in cells.
    starting_distance: ClassVar[int] = 8
    # The options that no side is told. What a seat shows must not depend on them.
    secret_options: ClassVar[tuple[str, ...]] = ()
    # The shapes that players' files are read into.
    armoury_shape: ClassVar[type[BaseArmoury]]
    options_shape: ClassVar[type[Struct]] = Entry
    traits_shape: ClassVar[type[Struct]]
    # Its `rules.toml`, as read. House rules can change whatever of it `limits.toml` names.
    numbers: ClassVar[Struct | None] = None
    # Only on what `under_house_rules` returns: the table's figures, and the package's copy.
    house_rules: ClassVar[HouseRules] = {}
    modules: ClassVar[Mapping[str, ModuleType]] = {}
    unarmed: ClassVar[Mapping[str, Any]] = {}  # The traits that leave a civilian's hands empty.

    clock: ClockRules[S, T]
    movement: MovementRules[S, T]
    combat: CombatRules[S, T]
    display: DisplayRules[S]
    vision: VisionRules[S, T] = VisionRules()
    watch: WatchRules[S, T] = WatchRules()
    editing: EditingRules[S, T] = EditingRules()
    ground: GroundRules = GroundRules()
    nerve: NerveRules[S, T] | None = None
    blasts: BlastRules[S, T] | None = None  # With it, the armoury is an `ExplosivesArmoury`.
    height: ClassVar[HeightRules] = HeightRules()  # From its `height.toml`, if it has one.

    armoury: BaseArmoury
    options: Struct
    uses_facing: bool = True
    actions: Sequence[Any]  # Each an `Action`.

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "id" in vars(cls):
            cls.folder = ruleset_folder(cls.__module__, cls.id)
            cls.manifest = read_manifest(cls.folder)
            cls.name, cls.has_positions = cls.manifest.name, cls.manifest.traits.positions
            if (heights := cls.folder / "height.toml").exists():
                cls.height = read_data(heights, HeightRules)

    def __init__(self, armoury: Mapping[str, Any], options: Mapping[str, Any]) -> None:
        """Raises `BadInput` if they do not make sense together."""
        self.armoury = msgspec.convert(armoury, self.armoury_shape)
        self.options = msgspec.convert(options, self.options_shape)
        self.armoury.check()

    def plays(self, rule: str) -> bool:
        """Whether the rule that this option switches is in play. None is, without the options."""
        options = self.options
        shared = isinstance(options, SharedOptions) and not options.by_the_book
        return shared and getattr(options, rule)

    def can_secure(self) -> bool:
        """Whether it has the order that frees hostages, takes prisoners and picks things up."""
        return "secure" in self.actions_by_id

    def board_from(self, board: Board) -> Board:
        """The board as these rules play it: flat without `height`, and with the house's terrain."""
        board = house_board(board, self.house_rules)
        flattened = board.levels and not self.plays("height")
        return msgspec.structs.replace(board, levels=()) if flattened else board

    @classmethod
    def new_options(cls) -> dict[str, Any]:
        """Those of a battle that no file describes: a quick fight, or a new custom battle."""
        shape = cls.options_shape
        return dict.fromkeys(shape.added, True) if issubclass(shape, SharedOptions) else {}

    @abstractmethod
    def enlist(self, traits: Mapping[str, Any]) -> list[Component]:
        """A figure's `Weapon` and the ruleset's own components. Raises `BadInput`."""

    def standard_force(self, size: int) -> list[dict[str, Any]]:
        """Each figure of a quick fight, as a scenario would write it."""
        kinds = islice(cycle(self.armoury.standard_force), size)
        force: list[dict[str, Any]] = [{"type": kind} for kind in kinds]
        if isinstance(self.armoury, ExplosivesArmoury) and self.plays("blasts"):
            for figure, issue in zip(force, cycle(self.armoury.standard_explosives), strict=False):
                figure |= {TRAIT: dict(issue)} if issue else {}
        return force

    @classmethod
    def stock_armoury(cls) -> dict[str, Any]:
        return read_data(cls.folder / "armoury.toml", dict[str, Any])

    @classmethod
    def cards(cls) -> Mapping[str, Card]:
        """The board's cards and the ruleset's own."""
        cards = _cards(ASSETS / "rules" / "board") | _cards(cls.folder)
        house = cls.house_rules
        return with_house_figures(cards, cls.rule_figures(), house) if house else cards

    @classmethod
    def rule_figures(cls) -> Mapping[str, RuleFigure]:
        """The book's figures that house rules can change, by key."""
        return rule_figures(cls.folder, type(cls.numbers) if cls.numbers else None)

    @cached_property
    def actions_by_id(self) -> Mapping[str, Any]:
        return {action.id: action for action in self.actions}


@cache
def _cards(folder: Path) -> dict[str, Card]:
    table = read_data(folder / "cards.toml", dict[str, dict[str, Any]])
    rows = ({"id": f"{folder.name}.{name}", **row} for name, row in table.items())
    return {row["id"]: msgspec.convert(row, Card) for row in rows}
