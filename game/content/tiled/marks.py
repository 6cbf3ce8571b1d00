"""The things in a layer, and how maps made for other games say which of them block the way."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from game.content.tiled.adapter import ParsedMap, SourceLayer, custom, object_class
from game.content.tiled.legend import TileId, tile_keys
from game.content.tiled.meaning import zone_kind

TRUE, _FALSE = ("true", "1", "yes"), ("false", "0", "no")

_MASK = r"colli(sion|der?|dable)(box|mask|map|layer)?(e?s)?|block(ers?|ed)"
_BLOCKING = re.compile(rf"{_MASK}|blocking|obstacles?|impassable|unwalkable|solids?")
_WALLS = re.compile(r"walls?")
_MASK_WORD = re.compile(rf"{_MASK}|mask|meta")
_BLOCKING_PROPERTY = re.compile(
    rf"(ge|is|has|can)?({_BLOCKING.pattern}|wall|blocks?(move|movement|path)?)"
)
_PASSABLE_PROPERTY = re.compile(r"(is|can)?(walk|walkable|passable)")
_DENIALS = {"no", "non", "not", "without"}
_FILLERS = {"layer", "tile", "tiles", "map", "object", "objects"}
# Their game puts these on the map as it runs, so a wall in their place would be an invisible one.
_SPAWNED = re.compile(
    r"(creature|character|npc|player|monster|mob|spawn|spawnpoint|trigger|prop)s?|enem(y|ies)"
)
_MOST_MASK_TILES = 4  # A layer with more kinds of tile is somebody's art.
_MARKERS_TO_ONE = 5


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


def property_mark(properties: dict[str, str], spellings: Mapping[str, str]) -> str | None:
    """The property that says that this blocks, "" if they say that it does not, or else None."""
    found = None
    for name, value in properties.items():
        blocking = _BLOCKING_PROPERTY.fullmatch(name)
        if blocking or _PASSABLE_PROPERTY.fullmatch(name):
            if value.lower() in (TRUE if blocking else _FALSE):
                return f'the property "{spellings.get(name, name)}"'
            if value.lower() in (*TRUE, *_FALSE):
                found = ""
    return found


def own_mark(piece: MapItem, spellings: Mapping[str, str]) -> str | None:
    """As `property_mark`, but a name or a class serves too."""
    labels = piece.name, piece.class_name
    mark = property_mark(piece.properties, spellings)
    if label := _saying(_BLOCKING, labels):
        return f'the name "{label}"' if mark is None else mark
    return "" if not piece.tile and is_spawned(piece) else mark


def is_spawned(piece: MapItem) -> bool:
    return bool(_saying(_SPAWNED, [piece.class_name]))


def layer_mark(layer: SourceLayer, spellings: Mapping[str, str]) -> str | None:
    """As `own_mark`, for all that is in a layer."""
    mark = property_mark(layer.style.properties, spellings)
    label = _saying(_BLOCKING, layer.style.labels)
    return f'the name "{label}"' if label and mark is None else mark


def wall_mark(layer: SourceLayer, piece: MapItem) -> str | None:
    """The weakest sign, for a map that has no other."""
    label = _saying(_WALLS, [piece.class_name, piece.name, *layer.style.labels])
    return f'the name "{label}"' if label else None


def masks_in(layer: SourceLayer, walls: list[MapItem], others: list[MapItem]) -> list[MapItem]:
    """The tiles that are there only to show the map's maker where things are."""
    walls, others = ([each for each in pieces if each.tile] for pieces in (walls, others))
    see_through = layer.style.tint[3] < 255 and bool(layer_mark(layer, {}))
    if see_through or any(map(_names_a_mask, layer.style.labels)):
        masks = walls + others
        return masks if _are_few(masks) else []
    objects = (each for each in walls if each.shape is not None)
    masks = [each for each in objects if any(map(_names_a_mask, (each.name, each.class_name)))]
    if not _are_few(masks):
        return []
    # Among so many markers, the rest are markers too: of doorways, and of where people start.
    return masks + others if len(masks) >= _MARKERS_TO_ONE * len(others) else masks


def _are_few(pieces: list[MapItem]) -> bool:
    return len({piece.tile for piece in pieces}) <= _MOST_MASK_TILES


def _names_a_mask(label: str) -> bool:
    """As "Collision layer" does, but "trees_blocked" is trees."""
    words = set(_words(label)) - _FILLERS
    return bool(words) and all(map(_MASK_WORD.fullmatch, words))


def _saying(pattern: re.Pattern[str], labels: Iterable[str]) -> str | None:
    """The first label that has such a word, and does not deny it."""
    for label in labels:
        words = _words(label)
        if any(map(pattern.fullmatch, words)) and _DENIALS.isdisjoint(words):
            return label
    return None


@lru_cache(maxsize=1024)
def _words(label: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", label))
