"""The shape of a scenario file."""

from pathlib import Path
from typing import Annotated, Any, Literal, cast

from msgspec import Meta, Struct, field

from game.board.grid import Cell, GridKind
from game.board.sight import Posture
from game.content.pictures.grid_fit import LARGEST_CELL, SMALLEST_CELL
from game.content.tiled import Legend
from game.content.toml_file import read_toml, write_toml
from game.engine.setup import Conduct, ObjectiveKind
from game.protocol.relations import MOST_SIDES
from game.rulesets import DEFAULT_RULESET

MOST_FIGURES = 200  # On each side.
MOST_OBJECTIVES = 100
MOST_ZONES = 1000
LONGEST_NAME = 60  # Of a thing, or of a group of objectives.
MOST_EVENTS = 100
MOST_TESTS = 20  # In the condition of one event.
MOST_ALTERNATIVES = 32  # Lists of `any` within `all` multiply them.
DEEPEST_CONDITION = 4
LONGEST_SAYING = 300
FILE_SIDES = 2  # The fewest, and what a quick fight or a custom battle has.

Side = Literal[1, 2, 3, 4, 5, 6, 7, 8]
Pixels = Annotated[float, Meta(ge=-LARGEST_CELL, le=100_000)]
Count = Annotated[int, Meta(ge=1, le=100_000)]
Figures = Annotated[list[dict[str, Any]], Meta(max_length=MOST_FIGURES)]


class Written(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A table in a player's file."""


class Placing(Written, frozen=True):
    """The keys of a figure that are not its traits.

    `at` is a cell or a mark on the sketch, and `facing` a compass point or a number.
    """

    name: str = ""
    at: Cell | str | None = None
    facing: str | int | None = None
    stance: Posture = "standing"
    picture: str = ""  # A file, for its counter.
    condition: dict[str, dict[str, Any]] = {}
    conduct: Annotated[
        Conduct | None, Meta(description="What it does, as an unarmed civilian.")
    ] = None
    held: Annotated[bool, Meta(description="A hostage does nothing until it is freed.")] = False


class Force(Written, frozen=True):
    """A side lists its figures or names a roster."""

    name: str = ""
    figures: Figures = []
    roster: str = ""
    allies: Annotated[list[str | int], Meta(max_length=MOST_SIDES)] = []  # Names, or numbers.
    neutral: Annotated[bool, Meta(description="It is nobody's enemy, and cannot win.")] = False
    player: Annotated[str, Meta(description="Who always plays this side.")] = ""


class WrittenObjective(Written, frozen=True):
    """An `Objective` as it is written, with sides counted from 1."""

    kind: ObjectiveKind
    side: Side | None = None
    zone: str = ""
    count: Annotated[Count, Meta(description="Ticks held, figures away or work done.")] = 1
    figure: str = ""
    text: Annotated[str, Meta(description="How the players are told of it.")] = ""
    thing: Annotated[str, Meta(max_length=LONGEST_NAME, description="What is carried.")] = ""
    at: Annotated[Cell | str | None, Meta(description="Where the thing starts.")] = None
    group: Annotated[
        str, Meta(max_length=LONGEST_NAME, description="Those of one group win only together.")
    ] = ""
    lose: Annotated[bool, Meta(description="The side loses if its enemies do this.")] = False


class WrittenZone(Written, frozen=True, kw_only=True):
    """A `Zone` as it is written. It replaces the map's zone of that name or side."""

    name: str = ""
    kind: Literal["objective", "deployment"] = "objective"
    side: Side | None = None
    cells: Annotated[list[Cell], Meta(min_length=1)]


Cells = Annotated[list[Cell], Meta(min_length=1)]


class WrittenSmoke(Written, frozen=True):
    """It is thin from the tick `thins` and gone from `clears`. Left out, they are the usual."""

    cells: Cells
    thins: Count | None = None
    clears: Count | None = None


class WrittenFire(Written, frozen=True):
    cells: Cells
    until: Count | None = None  # Its last tick. Left out, it burns as long as what is there.


class WrittenDamage(Written, frozen=True):
    cells: Cells
    strength: Annotated[float, Meta(gt=0, le=100_000)]  # What is left.


class WrittenGround(Written, frozen=True):
    """What has already become of the map."""

    remains: dict[str, list[Cell]] = {}  # By kind, such as "broken_wall".
    damaged: list[WrittenDamage] = []
    smoke: list[WrittenSmoke] = []
    fires: list[WrittenFire] = []
    scorched: list[Cell] = []


class WrittenCondition(Written, frozen=True, kw_only=True):
    """When an event fires. Every test that it names must hold at once."""

    tick: Annotated[Count | None, Meta(description="This tick has begun.")] = None
    enters: Annotated[str, Meta(description="Someone stands in this zone.")] = ""
    seen: Annotated[
        Side | str | None, Meta(description="An enemy sees this figure, or anyone of this side.")
    ] = None
    falls: Annotated[str, Meta(description="This figure is down, dead or a prisoner.")] = ""
    losses: Annotated[Count | None, Meta(description="So many are out of the fight.")] = None
    objective: Annotated[
        Count | None, Meta(description="The objective of this number has made progress.")
    ] = None
    after: Annotated[str, Meta(description="The event of this name has fired.")] = ""
    side: Annotated[
        Side | None, Meta(description="Whose figure enters, or whose losses or progress count.")
    ] = None
    figure: Annotated[str, Meta(description="Who must enter the zone.")] = ""
    by: Annotated[Side | None, Meta(description="Which side must do the seeing.")] = None
    progress: Annotated[Count | None, Meta(description="How much progress, if not 1.")] = None
    delay: Annotated[Count | None, Meta(description="How many ticks after that event.")] = None
    all: Annotated[list["WrittenCondition"], Meta(description="Each of these holds.")] = []
    any: Annotated[list["WrittenCondition"], Meta(description="One of these holds.")] = []
    not_: Annotated["WrittenCondition | None", Meta(description="This does not hold.")] = field(
        default=None, name="not"
    )


class Joining(Written, frozen=True):
    """The keys that a figure has only if it arrives."""

    side: Side
    zone: str = ""  # Where it appears, if it has no `at`. With neither, its side's deployment zone.


class WrittenDefection(Written, frozen=True):
    figure: Annotated[str, Meta(min_length=1, description="Who changes side.")]
    side: Annotated[Side, Meta(description="The side that it joins.")]


class WrittenEvent(Written, frozen=True, kw_only=True):
    """It fires once. Its effects happen in the order of these keys."""

    name: Annotated[str, Meta(description="What a later event calls it.")] = ""
    when: Annotated[WrittenCondition, Meta(description="It fires as soon as this holds.")]
    say: Annotated[
        str, Meta(max_length=LONGEST_SAYING, description="A line of the log, and a banner.")
    ] = ""
    tell: Annotated[
        list[Side] | None,
        Meta(description="The sides that hear it and learn of new objectives, if not all."),
    ] = None
    foretell: Annotated[
        str, Meta(max_length=30, description="Its label on the timeline, if it has only a tick.")
    ] = ""
    paint: Annotated[dict[str, list[Cell]], Meta(description="Cells by their new terrain.")] = {}
    open_doors: Annotated[list[Cell], Meta(description="Doors that open.")] = []
    shut_doors: Annotated[list[Cell], Meta(description="Doors that shut.")] = []
    smoke: Annotated[list[Cell], Meta(description="Cells that fill with smoke.")] = []
    fire: Annotated[list[Cell], Meta(description="Cells that catch fire.")] = []
    leave: Annotated[list[str], Meta(description="Figures that leave the board.")] = []
    arrive: Annotated[Figures, Meta(description="Figures that join, at a cell or in a zone.")] = []
    change_side: Annotated[list[WrittenDefection], Meta(description="Figures that go over.")] = []
    drop_objectives: Annotated[
        list[Count], Meta(description="The numbers of objectives that no longer count.")
    ] = []
    add_objectives: Annotated[
        list[WrittenObjective], Meta(max_length=MOST_OBJECTIVES, description="New ways to win.")
    ] = []
    win: Annotated[
        Side | Literal["draw"] | None, Meta(description="The battle ends, won by this side.")
    ] = None


class Scenario(Written, frozen=True, kw_only=True):
    """It has a `map` or a `sketch`. The files that it names are found from its own folder."""

    title: Annotated[str, Meta(min_length=1)]
    briefing: str = ""
    minutes: Annotated[int, Meta(ge=1, le=999)] | None = None  # These two are for the list.
    difficulty: Literal["easy", "fair", "hard"] | None = None
    ruleset: str = DEFAULT_RULESET
    map: str = ""
    terrain: Legend | None = None
    sketch: str = ""
    grid: GridKind | None = None  # A sketch's or a picture's. Left out, it is square.
    flat_top: bool = False  # These three lay the grid on a picture: see `GridFit`.
    cell: Annotated[float, Meta(ge=SMALLEST_CELL, le=LARGEST_CELL)] | None = None
    offset: tuple[Pixels, Pixels] | None = None
    paint: str | dict[str, list[Cell]] = {}  # Laid out like a sketch, or cells by terrain.
    levels: str | dict[str, list[Cell]] = ""  # Laid out like a sketch, or cells by level.
    open_doors: list[Cell] = []
    ground: WrittenGround | None = None
    zones: Annotated[list[WrittenZone], Meta(max_length=MOST_ZONES)] = []
    fog: bool | None = None
    time_limit: Count | None = None
    on_time: Literal["strength", "draw", 1, 2, 3, 4, 5, 6, 7, 8] = "strength"
    options: dict[str, Any] = {}
    armoury: str | dict[str, Any] = {}
    rules: str | dict[str, Any] = {}  # House rules: tables like those of `rules.toml`, or a file.
    objectives: Annotated[list[WrittenObjective], Meta(max_length=MOST_OBJECTIVES)] = []
    sides: Annotated[tuple[Force, ...], Meta(min_length=FILE_SIDES, max_length=MOST_SIDES)]
    events: Annotated[list[WrittenEvent], Meta(max_length=MOST_EVENTS)] = []


def written_side(side: int) -> Side:
    """Files count from 1."""
    return cast("Side", side + 1)


def read_scenario(path: Path) -> Scenario:
    return read_toml(path).read(Scenario)


def write_scenario(path: Path, scenario: Scenario) -> None:
    write_toml(path, scenario)
