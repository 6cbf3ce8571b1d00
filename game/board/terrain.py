"""What a cell is made of."""

from functools import cache
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from game.data import read_asset

Movement = Literal["clear", "road", "rough", "dense", "wade", "swim", "climb", "door", "blocked"]

VOID = "void"  # The kind of a cell that is off the board.
STAIRS, LADDER, ROOF = "stairs", "ladder", "flat_roof"


class Terrain(Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    movement: Movement
    height: Annotated[float, Meta(ge=0)] = 0.0
    concealment: Annotated[float, Meta(ge=0, le=1)] = 0.0
    protection: Annotated[float, Meta(ge=0)] = 0.0

    @property
    def name(self) -> str:
        return "open ground" if self.kind == "open" else self.kind.replace("_", " ")


# The ground itself, where it rises into a line of sight or fire. No bullet goes through it.
CREST = Terrain("crest", "blocked", concealment=1.0, protection=1000.0)


@cache
def terrain_kinds() -> dict[str, Terrain]:
    """The standard kinds, by the name that a tile gives in its `terrain` property."""
    table = read_asset("rules/terrain.toml", dict[str, dict[str, Any]])
    return {kind: msgspec.convert({"kind": kind, **row}, Terrain) for kind, row in table.items()}
