"""The shape of a scenario file."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game.board.grid import Cell
from game.board.sight import Posture
from game.rulesets import DEFAULT_RULESET

MOST_FIGURES = 200  # On each side.

Side = Literal[1, 2]
Count = Annotated[int, Meta(ge=1, le=100_000)]


class Placing(Struct, frozen=True):
    """The keys of a figure that are not its traits. `facing` is a compass point or a number."""

    name: str = ""
    at: Cell | None = None
    facing: str | int | None = None
    stance: Posture = "standing"


class Force(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    figures: Annotated[list[dict[str, Any]], Meta(max_length=MOST_FIGURES)] = []


class Aim(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An `Objective` as it is written, with sides counted from 1."""

    kind: Literal["hold", "exit", "leader", "task"]
    side: Side | None = None
    zone: str = ""
    count: Count = 1
    figure: str = ""
    text: str = ""


class Scenario(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """`map`, and `armoury` if it is a file, are found from the scenario's own folder."""

    title: str
    briefing: str = ""
    ruleset: str = DEFAULT_RULESET
    map: str
    fog: bool | None = None
    time_limit: Count | None = None
    on_time: Literal["strength", "draw", 1, 2] = "strength"
    options: dict[str, Any] = {}
    armoury: str | dict[str, Any] = {}
    objectives: list[Aim] = []
    sides: tuple[Force, Force]
