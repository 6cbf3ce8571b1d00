"""Says what the terrain is on a map that was not made for this game."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from game.content.places import at
from game.content.spelling import plain, spelt
from game.content.tiled.meaning import terrain_named
from game.errors import BadInput


class Legend(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Each table's values are kinds of terrain. Any entry overrules the map's own properties.

    `tiles` is keyed by ids as Tiled shows them: "desert:3,8-10", or "3" if there is one tileset.
    `names` is keyed by a class, an object's name, a `terrain` value that is not one of ours, a
    property that is true, or "property=value".
    `shapes` is the terrain under tiles' collision shapes.
    `layers` is keyed by the name or class of a layer or group. They count in that order.
    `empty` is the terrain of cells with nothing drawn on them.
    """

    tiles: dict[str, str] = {}
    names: dict[str, str] = {}
    layers: dict[str, str] = {}
    shapes: str = ""
    empty: str = ""


class TileId(NamedTuple):
    tileset: str
    number: int


class Contents(NamedTuple):
    """What a map has for a legend to refer to."""

    tile_counts: Mapping[str, int]  # By tileset.
    names: Collection[str]
    layers: Collection[str]
    has_shapes: bool


class CheckedLegend:
    """A legend whose every entry is known to name something in the map."""

    def __init__(self, legend: Legend, contents: Contents, file: str) -> None:
        self._where = f"{file}, in the legend given for it"
        self._names = self._table(legend.names, contents.names, "class, name or property")
        self._layers = self._table(legend.layers, contents.layers, "layer")
        self._tiles = [
            (tileset, span, self._kind(key, kind))
            for key, kind in legend.tiles.items()
            for tileset, span in self._spans(key, contents.tile_counts)
        ]
        self.shapes = legend.shapes and self._kind("shapes", legend.shapes)
        self.empty = legend.empty and self._kind("empty", legend.empty)
        if self.shapes and not contents.has_shapes:
            raise BadInput(f"{self._where}: no tile has collision shapes. Remove `shapes`.")

    def kind(self, tile: TileId | None, names: Iterable[str]) -> str | None:
        """The terrain of a tile or object, if the legend has one."""
        found: list[str | None] = [
            kind
            for tileset, span, kind in reversed(self._tiles)
            if tile and tile.tileset == tileset and tile.number in span
        ]
        found += [self._names.get(plain(name)) for name in names]
        return next(filter(None, found), None)

    def layer_kind(self, layers: Iterable[str]) -> str | None:
        """That of the first of these that the legend names."""
        return next(filter(None, (self._layers.get(plain(name)) for name in layers)), None)

    def _table(self, table: dict[str, str], known: Collection[str], noun: str) -> dict[str, str]:
        return {
            plain(self._known(key, known, noun)): self._kind(key, kind)
            for key, kind in table.items()
        }

    def _kind(self, key: str, kind: str) -> str:
        return terrain_named(kind, f'{self._where}, at "{key}"').kind

    def _known(self, name: str, known: Collection[str], noun: str) -> str:
        with at(self._where):
            return spelt(f"{noun} in the map", name, set(known) - {""})

    def _spans(self, key: str, tile_counts: Mapping[str, int]) -> list[tuple[str, range]]:
        name, _, ids = key.rpartition(":")
        if not name and len(tile_counts) != 1:
            cure = f"Put one of these and a colon before it: {', '.join(tile_counts)}."
            raise BadInput(f'{self._where}: "{key}" does not say which tileset. {cure}')
        tileset = self._known(name, tile_counts, "tileset") if name else next(iter(tile_counts))
        spans = []
        for part in ids.split(","):
            ends = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", part)
            span = range(int(ends[1]), int(ends[2] or ends[1]) + 1) if ends else range(0)
            if not span or span[-1] >= tile_counts[tileset]:
                cure = f"Give ids from 0 to {tile_counts[tileset] - 1}, as in 3,8-10."
                raise BadInput(f'{self._where}: "{key}" is not tiles of "{tileset}". {cure}')
            spans.append((tileset, span))
        return spans


def tile_keys(tiles: Iterable[TileId]) -> Iterator[str]:
    """The keys by which a legend would name these tiles, one for each tileset."""
    for tileset, members in groupby(sorted(set(tiles)), key=lambda tile: tile.tileset):
        yield f"{tileset}:{_runs([tile.number for tile in members])}"


def _runs(numbers: list[int]) -> str:
    """1, 2, 3 and 7 are "1-3,7"."""
    grouped = groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])
    runs = ([number for _, number in run] for _, run in grouped)
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
