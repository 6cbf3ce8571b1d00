"""What a cell is made of."""

from functools import cache
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from game.data import read_asset

Movement = Literal["clear", "road", "rough", "dense", "wade", "swim", "climb", "door", "blocked"]

VOID = "void"  # The kind of a cell that is off the board.
BROKEN_DOOR, BROKEN_WINDOW, BROKEN_WALL, ASH = "broken_door", "broken_window", "broken_wall", "ash"
STAIRS, LADDER, ROOF = "stairs", "ladder", "flat_roof"


class Terrain(Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    movement: Movement
    height: Annotated[float, Meta(ge=0)] = 0.0
    concealment: Annotated[float, Meta(ge=0, le=1)] = 0.0
    protection: Annotated[float, Meta(ge=0)] = 0.0
    strength: Annotated[float, Meta(ge=0)] = 0.0  # The force that breaks it. At 0, none does.
    fuel: Annotated[float, Meta(ge=0)] = 0.0  # The seconds for which it burns.
    cracked: bool = False  # Whether blows have taken some of its strength.
    altered: bool = False  # Whether a script has put it there, so that the art does not show it.

    @property
    def name(self) -> str:
        return "open ground" if self.kind == "open" else self.kind.replace("_", " ")


# The ground itself, where it rises into a line of sight or fire. No bullet goes through it.
CREST = Terrain("crest", "blocked", concealment=1.0, protection=1000.0)
# It lies over a cell's own terrain, and `Board.smoke` says how much it hides.
SMOKE = Terrain("smoke", "clear", 3.0)


@cache
def terrain_kinds() -> dict[str, Terrain]:
    """The standard kinds, by the name that a tile gives in its `terrain` property."""
    return _kinds_in("rules/terrain.toml")


@cache
def remains() -> dict[str, Terrain]:
    """The kinds that only breaking and burning leave."""
    return _kinds_in("rules/remains.toml")


def _kinds_in(asset: str) -> dict[str, Terrain]:
    table = read_asset(asset, dict[str, dict[str, Any]])
    return {kind: msgspec.convert({"kind": kind, **row}, Terrain) for kind, row in table.items()}
