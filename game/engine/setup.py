"""What is fixed before a battle begins."""

from typing import Any, Literal

from msgspec import Struct

from game.board.board import Board
from game.board.grid import Cell
from game.protocol.view import Pose

SIDES = (0, 1)


class Recruit(Struct, frozen=True, omit_defaults=True):
    """A figure to put on the board. `traits` and `condition` are in the ruleset's own terms."""

    name: str
    side: int
    pose: Pose
    traits: dict[str, Any]
    condition: dict[str, dict[str, Any]] = {}


class Objective(Struct, frozen=True):
    """A way to win, besides beating the other side. A `side` of None offers it to both.

    hold    stand in the zone, with no enemy seen there, for `count` ticks in all
    exit    get `count` figures to the zone, where they leave the board
    leader  put the enemy called `figure` out of the fight
    task    do `count` units of work in the zone
    """

    kind: Literal["hold", "exit", "leader", "task"]
    side: int | None = None
    zone: str = ""
    count: int = 1
    figure: str = ""
    text: str = ""

    @property
    def sides(self) -> tuple[int, ...]:
        """Those that can win by it."""
        return SIDES if self.side is None else (self.side,)


class Setup(Struct, frozen=True, kw_only=True):
    title: str
    briefing: str = ""
    ruleset: str
    board: Board
    sides: tuple[str, str] = ("Blue", "Orange")
    recruits: tuple[Recruit, ...]
    open_doors: tuple[Cell, ...] = ()
    fog: bool = False
    time_limit: int
    # Who wins when time runs out: whoever has more of their strength left, nobody, or a side.
    on_time: Literal["strength", "draw"] | int = "strength"
    objectives: tuple[Objective, ...] = ()
    options: dict[str, Any] = {}
    armoury: dict[str, Any] = {}
