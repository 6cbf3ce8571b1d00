"""The things in a layer that can be given a terrain."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.content.tiled.adapter import ParsedMap, SourceLayer, custom, object_class
from game.content.tiled.legend import TileId, tile_keys
from game.content.tiled.meaning import zone_kind


class MapItem(NamedTuple):
    """One object, or all the uses of one tile in a layer."""

    properties: dict[str, str]
    class_name: str
    where: str
    gid: int
    tile: TileId | None
    uses: list[int]  # For a tile, the indices of its cells.
    shape: Any = None  # For an object, what pytmx made of it.

    @property
    def name(self) -> str:
        return "" if self.shape is None else str(self.shape.name or "")

    @property
    def is_zone(self) -> bool:
        return self.shape is not None and zone_kind(self.class_name, self.where) is not None


def pieces_of(parsed: ParsedMap, layer: SourceLayer) -> Iterator[MapItem]:
    for gid, cells in layer.used_tiles().items():
        tile, name = parsed.tmx.tile_properties.get(gid, {}), parsed.tile_id(gid)
        where = f"{tile.get('where') or layer.element.get('where')}, tile {name.number}"
        yield MapItem(custom(tile), tile.get("type") or "", where, gid, name, cells)
    for shape in layer.objects:
        tile_id = parsed.tile_id(shape.gid) if shape.gid else None
        properties = custom(shape.properties)
        yield MapItem(properties, object_class(shape), shape.where, shape.gid, tile_id, [], shape)


def described(pieces: list[MapItem]) -> str:
    parts = [f"tiles {key}" for key in tile_keys(piece.tile for piece in pieces if piece.tile)]
    classes = sorted({piece.class_name for piece in pieces if not piece.tile})
    parts += [f'"{name}" objects' if name else "objects with no class" for name in classes]
    return " and ".join(parts)
