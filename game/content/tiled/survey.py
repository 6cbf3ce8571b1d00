"""Works out each cell's terrain, and keeps an account of what was taken as what."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from game.board.terrain import Terrain, terrain_kinds
from game.content.tiled.adapter import ParsedMap, SourceLayer, custom, object_class
from game.content.tiled.art import Reading
from game.content.tiled.legend import CheckedLegend, Contents, Legend, TileId, tile_keys
from game.content.tiled.meaning import (
    refuse_misspelt_terrain,
    speaks_of_terrain,
    terrain_named,
    terrain_over,
    zone_kind,
)
from game.content.tiled.shapes import Coverage


class Piece(NamedTuple):
    """One object, or all the uses of one tile in a layer."""

    cells: list[int]
    properties: dict[str, str]
    class_name: str
    tile: TileId | None
    where: str
    is_zone: bool = False


class Survey:
    """Hidden layers count too: that is how terrain is marked over someone else's art."""

    def __init__(self, parsed: ParsedMap, coverage: Coverage, legend: Legend, file: str) -> None:
        self._parsed, self._coverage = parsed, coverage
        self._grid = grid = parsed.frame.layout.grid
        self._legend = CheckedLegend(legend, self._contents(), file)
        self.terrain: list[Terrain] = [terrain_kinds()["open"]] * (grid.columns * grid.rows)
        self.readings = tuple(each for layer in parsed.layers for each in self._lay(layer))

    def _contents(self) -> Contents:
        parsed = self._parsed
        labelled = [*parsed.tmx.tile_properties.values()]
        names = {tile.get("type") for tile in labelled}
        for layer in parsed.layers:
            names |= {layer.style.properties.get("terrain"), *map(object_class, layer.objects)}
            labelled += [shape.properties for shape in layer.objects]
        names |= {custom(each).get("terrain") for each in labelled}
        layers = {name for layer in parsed.layers for name in layer.style.names}
        return Contents(parsed.tile_counts, {name for name in names if name}, layers)

    def _lay(self, layer: SourceLayer) -> Iterator[Reading]:
        # A layer's properties serve for whatever in it has no terrain of its own.
        shared, where = layer.style.properties, layer.element.attrib["where"]
        refuse_misspelt_terrain(shared, where)
        shared = shared if "terrain" in shared else {}
        taken: dict[tuple[str | None, bool], list[Piece]] = defaultdict(list)
        for piece in (*self._tiles(layer), *self._objects(layer)):
            said = piece.properties if "terrain" in piece.properties else shared | piece.properties
            names = [piece.class_name, said.get("terrain", "")]
            ruled = self._legend.kind(piece.tile, names, layer.style.names)
            if ruled and not piece.is_zone:
                said = {"terrain": ruled}
            place = where if "terrain" in shared and not piece.properties else piece.where
            refuse_misspelt_terrain(said, place)
            # Objects are put to many uses, so one with only a height says nothing.
            if "terrain" in said or (layer.flags is not None and speaks_of_terrain(said)):
                self._cover(piece.cells, said, place)
            if "terrain" in said:
                taken[terrain_named(said["terrain"], place).kind, bool(ruled)].append(piece)
            elif not piece.is_zone:
                taken[None, False].append(piece)
        for (kind, by_legend), pieces in taken.items():
            cells = len({index for piece in pieces for index in piece.cells})
            yield Reading(layer.style.names[0], _described(pieces), kind, cells, by_legend)

    def _cover(self, cells: list[int], properties: dict[str, str], where: str) -> None:
        over = cache(partial(terrain_over, properties=properties, where=where))
        for index in cells:
            self.terrain[index] = over(self.terrain[index])

    def _tiles(self, layer: SourceLayer) -> Iterator[Piece]:
        for gid, cells in layer.used_tiles().items():
            tile, name = self._parsed.tmx.tile_properties.get(gid, {}), self._parsed.tile_id(gid)
            where = f"{tile.get('where') or layer.element.get('where')}, tile {name.number}"
            yield Piece(cells, custom(tile), tile.get("type") or "", name, where)

    def _objects(self, layer: SourceLayer) -> Iterator[Piece]:
        for shape in layer.objects:
            cells = list(map(self._grid.index, self._coverage.cells(shape, layer.style.offset)))
            tile = self._parsed.tile_id(shape.gid) if shape.gid else None
            is_zone = zone_kind(object_class(shape), shape.where) is not None
            properties = custom(shape.properties)
            yield Piece(cells, properties, object_class(shape), tile, shape.where, is_zone)


def _described(pieces: list[Piece]) -> str:
    parts = [f"tiles {key}" for key in tile_keys(piece.tile for piece in pieces if piece.tile)]
    classes = sorted({piece.class_name for piece in pieces if not piece.tile})
    parts += [f'"{name}" objects' if name else "objects with no class" for name in classes]
    return " and ".join(parts)
