"""What is fixed before a battle begins."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.board.board import Board, Zone
from game.board.grid import Cell
from game.engine.components import BATTLE, Component, Ground
from game.engine.house_rules import with_house_note
from game.errors import BadInput
from game.protocol.decision import FigureId
from game.protocol.relations import MOST_SIDES, Relations
from game.protocol.view import ObjectiveKind as ObjectiveKind
from game.protocol.view import Pose

NUMBERS_A_SIDE = 1000

# What a civilian does: take orders, keep its head down, run from a fight, or go with its rescuer.
Conduct = Literal["orders", "cower", "flee", "follow"]


class Recruit(Struct, frozen=True, omit_defaults=True):
    """A figure to put on the board. `traits` and `condition` are in the ruleset's own terms."""

    name: str
    side: int
    pose: Pose
    traits: dict[str, Any]
    condition: dict[str, dict[str, Any]] = {}
    conduct: Conduct | None = None  # Only a civilian has one.
    held: bool = False
    picture: bytes = b""  # A small PNG, for its counter.


class Objective(Struct, frozen=True):
    """A way to win, besides beating the enemy. A `side` of None offers it to all but neutrals.

    hold     stand in the zone, with no enemy seen there, for `count` ticks in all
    exit     get `count` figures, or the one called `figure`, to the zone, and so off the board
    leader   put the enemy called `figure` out of the fight
    task     do `count` units of work in the zone
    capture  take the one called `figure` prisoner
    free     free the hostage called `figure`
    carry    take `thing` to the zone. It starts `at` a cell, or with `figure`
    protect  not a way to win: the side loses if `figure` is killed or taken prisoner

    Those of one `group` win only together. With `lose`, it is the side's enemies who are offered
    it, and the side loses if they gain it.
    """

    kind: ObjectiveKind
    side: int | None = None
    zone: str = ""
    count: int = 1
    figure: str = ""
    text: str = ""
    thing: str = ""
    at: Cell | None = None
    group: str = ""
    lose: bool = False


class Objectives(Component, frozen=True, tag="objectives"):
    """Those in force, once they differ from the setup's. `Progress` has a row for each."""

    live: tuple[Objective, ...]
    hidden_from: tuple[tuple[int, ...], ...]  # For each, the sides that have not been told of it.
    zones: tuple[
        Zone, ...
    ] = ()  # Theirs, since a seat's board has none that only the script names.


class ScriptTest(Struct, frozen=True, omit_defaults=True):
    """One thing that an event can wait for. No `side` or `figure` means any.

    tick      the tick `count` has begun
    enters    the figure, or one of the side, is on its feet in `zone`
    seen      the same is seen by the side `by`, or else by an enemy
    falls     the figure is down, dead or a prisoner
    losses    `count` of the side are out of the fight
    progress  the side has got as far as `count` with one of the `objectives`
    after     `count` ticks have begun since the event numbered `event` fired
    """

    kind: Literal["tick", "enters", "seen", "falls", "losses", "progress", "after"]
    count: int = 0
    side: int | None = None
    figure: str = ""
    zone: str = ""
    by: int | None = None
    objectives: tuple[Objective, ...] = ()
    event: int = 0


class ScriptTrigger(Struct, frozen=True, omit_defaults=True):
    """It holds if its `tests` and `all` do, one of `any` does, and `unless` does not."""

    tests: tuple[ScriptTest, ...] = ()
    all: tuple["ScriptTrigger", ...] = ()
    any: tuple["ScriptTrigger", ...] = ()
    unless: "ScriptTrigger | None" = None

    def every_test(self) -> Iterator[ScriptTest]:
        yield from self.tests
        for part in filter(None, (*self.all, *self.any, self.unless)):
            yield from part.every_test()


class Arrival(Struct, frozen=True, omit_defaults=True):
    """If its cell is taken, it comes to a free one of its `zone`, or else to the nearest."""

    recruit: Recruit
    zone: str = ""


class ScriptEvent(Struct, frozen=True, omit_defaults=True):
    """It fires once, and its effects happen in the order of these fields."""

    when: ScriptTrigger
    name: str = ""
    say: str = ""
    tell: tuple[int, ...] | None = None  # None is every side.
    foretell: str = ""
    paint: tuple[tuple[Cell, str], ...] = ()  # With the kind of terrain.
    open_doors: tuple[Cell, ...] = ()
    shut_doors: tuple[Cell, ...] = ()
    smoke: tuple[Cell, ...] = ()
    fire: tuple[Cell, ...] = ()
    leave: tuple[str, ...] = ()
    arrive: tuple[Arrival, ...] = ()
    change_side: tuple[tuple[str, int], ...] = ()
    drop_objectives: tuple[Objective, ...] = ()
    add_objectives: tuple[Objective, ...] = ()
    win: Literal["draw"] | int | None = None

    @property
    def can_break_stalemate(self) -> bool:
        changes = self.paint, self.fire, self.leave, self.arrive, self.change_side
        return any(changes) or bool(self.add_objectives) or self.win is not None

    def brings(self, side: int) -> int:
        """How many figures it adds to the side."""
        sides = *(each.recruit.side for each in self.arrive), *(to for _, to in self.change_side)
        return sides.count(side)


class Foretold(Component, frozen=True, tag="foretold"):
    """Only ever in a side's knowledge: the tick and the label of each event that it expects."""

    marks: tuple[tuple[int, str], ...] = ()


class Setup(Struct, frozen=True, kw_only=True, dict=True):
    title: str
    briefing: str = ""
    ruleset: str
    board: Board
    sides: tuple[str, ...] = ("Blue", "Orange")  # Their names. Elsewhere a side is its number.
    relations: Relations = Relations()
    named_players: tuple[str, ...] = ()  # By side, if the scenario names any. Others are empty.
    recruits: tuple[Recruit, ...]
    open_doors: tuple[Cell, ...] = ()
    ground: Ground = Ground()  # The smoke, fires and wreckage that it begins with.
    fog: bool = False
    time_limit: int
    # Who wins when time runs out: whoever has more of their strength left, nobody, or a side.
    on_time: Literal["strength", "draw"] | int = "strength"
    objectives: tuple[Objective, ...] = ()  # At the start. `Scene.objectives` are those in force.
    script: tuple[ScriptEvent, ...] = ()
    options: dict[str, Any] = {}
    armoury: dict[str, Any] = {}
    house_rules: dict[str, Any] = {}  # By keys such as "costs.first_aid".
    # Each side's figures are numbered apart, so that a guest cannot count the enemy from its own.
    numbered_apart: bool = False

    def __post_init__(self) -> None:
        relations, numbers = self.relations, set(self.side_numbers)
        related = [*relations.neutral, *(side for each in relations.alliances for side in each)]
        winners = {self.on_time, *(each.side for each in self.objectives)}
        if len(numbers) > MOST_SIDES:
            raise BadInput(f"A battle has at most {MOST_SIDES} sides, not {len(numbers)}.")
        if unknown := {*related, *(each.side for each in self.recruits)} - numbers:
            raise BadInput(f"There is no side {min(unknown)} in this battle.")
        if len(related) != len(set(related)):
            raise BadInput("A side can be neutral or in one alliance, and no more than that.")
        if not relations.any_hostile(numbers):
            raise BadInput("A battle needs two sides that are enemies.")
        if not winners.isdisjoint(relations.neutral):
            raise BadInput("A neutral side cannot win, by an objective or on time.")

    @property
    def full_briefing(self) -> str:
        return with_house_note(self.briefing, self.house_rules)

    @property
    def numbered_recruits(self) -> dict[FigureId, Recruit]:
        if not self.numbered_apart:
            return dict(enumerate(self.recruits, BATTLE + 1))
        numbers = [count(BATTLE + 1 + side * NUMBERS_A_SIDE) for side in self.side_numbers]
        return {next(numbers[recruit.side]): recruit for recruit in self.recruits}

    @property
    def side_numbers(self) -> range:
        return range(len(self.sides))

    @property
    def belligerents(self) -> list[int]:
        """The sides that are not neutral."""
        return [side for side in self.side_numbers if side not in self.relations.neutral]

    @property
    def fielded(self) -> frozenset[int]:
        """The sides that start with any figures, or to which the script may bring some."""
        brought = (s for s in self.side_numbers if any(each.brings(s) for each in self.script))
        return frozenset((*(recruit.side for recruit in self.recruits), *brought))

    @property
    def reinforcements(self) -> list[Recruit]:
        return [arrival.recruit for event in self.script for arrival in event.arrive]

    @property
    def secret_zones(self) -> set[str]:
        """The names of those that only the script uses."""
        tests = (test for event in self.script for test in event.when.every_test())
        named = {test.zone for test in tests}
        named |= {each.zone for event in self.script for each in event.arrive}
        named |= {each.zone for event in self.script for each in event.add_objectives}
        return named - {"", *(each.zone for each in self.objectives)}

    @cached_property
    def public(self) -> "PublicSetup":
        told = asdict(
            replace(self, recruits=(), open_doors=(), ground=Ground(), options={}, armoury={})
        )
        told["script"] = ()
        told["starters"] = tuple(sorted(self.fielded))
        return PublicSetup(**told)

    @cached_property
    def contested(self) -> bool:
        """Whether enemies take the field. If not, it is a race against the clock."""
        return self.relations.any_hostile(self.fielded)

    @property
    def own_players(self) -> dict[int, str]:
        """For the sides to which the scenario gives a player."""
        return {side: name for side, name in enumerate(self.named_players) if name}

    @property
    def open_sides(self) -> list[int]:
        """Those that name no player of their own."""
        return [side for side in self.side_numbers if side not in self.own_players]

    def seating(self, players: Sequence[str]) -> tuple[str, ...]:
        """A player for every side, given one for each open side."""
        seated = dict(zip(self.open_sides, players, strict=True)) | self.own_players
        return tuple(seated[side] for side in self.side_numbers)

    def hostile_to(self, side: int) -> list[int]:
        return [other for other in self.side_numbers if self.relations.hostile(side, other)]

    def offered_to(self, objective: Objective) -> list[int]:
        """The sides that can win by it."""
        if objective.side is None:
            return self.belligerents
        return self.hostile_to(objective.side) if objective.lose else [objective.side]

    def in_rotation(self, turn: int) -> list[int]:
        """Every side, starting one further on with each turn."""
        return [(turn + side) % len(self.sides) for side in self.side_numbers]

    def alliance_name(self, side: int) -> str:
        return self.relations.alliance_name(side, self.sides)


class PublicSetup(Setup, frozen=True, kw_only=True):
    """What every side is told. It learns of figures and of changed ground only by seeing them."""

    starters: tuple[int, ...]

    @property
    def fielded(self) -> frozenset[int]:
        return frozenset(self.starters)
