"""The shape of a scenario file."""

from pathlib import Path
from typing import Annotated, Any, Literal, cast

from msgspec import Meta, Struct

from game.board.grid import Cell, GridKind
from game.board.sight import Posture
from game.content.tiled import Legend
from game.content.toml_file import read_toml, write_toml
from game.rulesets import DEFAULT_RULESET

MOST_FIGURES = 200  # On each side.
MOST_OBJECTIVES = 100
MOST_ZONES = 1000
FILE_SIDES = 2  # A battle can have more than a file can yet describe.

Side = Literal[1, 2]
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
    condition: dict[str, dict[str, Any]] = {}


class Force(Written, frozen=True):
    """A side lists its figures or names a roster."""

    name: str = ""
    figures: Figures = []
    roster: str = ""


class WrittenObjective(Written, frozen=True):
    """An `Objective` as it is written, with sides counted from 1."""

    kind: Literal["hold", "exit", "leader", "task"]
    side: Side | None = None
    zone: str = ""
    count: Count = 1
    figure: str = ""
    text: str = ""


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


class Scenario(Written, frozen=True, kw_only=True):
    """It has a `map` or a `sketch`. The files that it names are found from its own folder."""

    title: Annotated[str, Meta(min_length=1)]
    briefing: str = ""
    ruleset: str = DEFAULT_RULESET
    map: str = ""
    terrain: Legend | None = None
    sketch: str = ""
    grid: GridKind | None = None  # The sketch's. It is square unless this says otherwise.
    paint: dict[str, list[Cell]] = {}  # By kind of terrain.
    levels: str | dict[str, list[Cell]] = ""  # Laid out like a sketch, or cells by level.
    open_doors: list[Cell] = []
    ground: WrittenGround | None = None
    zones: Annotated[list[WrittenZone], Meta(max_length=MOST_ZONES)] = []
    fog: bool | None = None
    time_limit: Count | None = None
    on_time: Literal["strength", "draw", 1, 2] = "strength"
    options: dict[str, Any] = {}
    armoury: str | dict[str, Any] = {}
    objectives: Annotated[list[WrittenObjective], Meta(max_length=MOST_OBJECTIVES)] = []
    sides: Annotated[tuple[Force, ...], Meta(min_length=FILE_SIDES, max_length=FILE_SIDES)]


def written_side(side: int) -> Side:
    """Files count from 1."""
    return cast("Side", side + 1)


def read_scenario(path: Path) -> Scenario:
    return read_toml(path).read(Scenario)


def write_scenario(path: Path, scenario: Scenario) -> None:
    write_toml(path, scenario)
