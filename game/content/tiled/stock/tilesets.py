"""An index of the shipped tilesets. A tile's class is its name."""

import random
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.board.grid import Cell, GridKind
from game.board.terrain import Terrain, terrain_kinds
from game.content.tiled.elements import class_name, whole
from game.content.tiled.files import TILESETS, read_document
from game.content.tiled.meaning import terrain_over
from game.content.tiled.project import Project

Links = frozenset[int]  # The facings in which a tile joins its neighbours.

PITCH = 96
CELL_SIZES: dict[GridKind, tuple[int, int]] = {"hex": (PITCH, 110), "square": (PITCH, PITCH)}
HEX_SIDE = 56
MARKED_LEVELS = range(-3, 7)  # Those that have a tile, in the order of their sheet.

_MEADOW_SHARE = 0.07


class StockTileset(NamedTuple):
    path: Path
    tile: tuple[int, int]
    columns: int
    tile_count: int


class StockTile(NamedTuple):
    sheet: StockTileset
    number: int

    @property
    def area(self) -> tuple[int, int, int, int]:
        (width, height), (row, column) = self.sheet.tile, divmod(self.number, self.sheet.columns)
        return column * width, row * height, width, height


@cache
def variants(kind: GridKind) -> dict[tuple[str, Links], list[StockTile]]:
    """The drawings of each tile, by its name and links."""
    found = defaultdict(list)
    for tile, name, properties in _listed(kind):
        found[name, frozenset(map(int, properties.get("links", "").split()))].append(tile)
    return dict(found)


@cache
def terrain_of(kind: GridKind, name: str) -> Terrain:
    """That of the tiles of this name, as a map's reader would find it."""
    properties = next(properties for _, each, properties in _listed(kind) if each == name)
    return terrain_over(terrain_kinds()["open"], properties, name)


@cache
def _listed(kind: GridKind) -> list[tuple[StockTile, str, dict[str, str]]]:
    """Every tile, with its name and its properties."""
    found = []
    for path in sorted(TILESETS.glob(f"{kind}_*.tsx")):
        tileset = read_document(path, "tileset")
        size = whole(tileset, "tilewidth"), whole(tileset, "tileheight")
        sheet = StockTileset(path, size, whole(tileset, "columns"), whole(tileset, "tilecount"))
        for tile in tileset.iterfind("tile"):
            properties = Project([]).properties(tile)
            found.append((StockTile(sheet, whole(tile, "id")), class_name(tile), properties))
    return found


def pick(kind: GridKind, name: str, links: Links, cell: Cell) -> StockTile:
    """Seeded by cell, so that a change in one place leaves the rest of a map as it was."""
    chance = random.Random(f"{name} {cell}")
    flowers = name == "grass" and chance.random() < _MEADOW_SHARE
    return chance.choice(variants(kind)["meadow" if flowers else name, links])
