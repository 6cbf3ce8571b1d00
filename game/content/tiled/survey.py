"""Works out each cell's terrain, and keeps an account of what was taken as what."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import compress
from operator import not_
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.board.regions import region_numbers
from game.board.terrain import VOID, Terrain, terrain_kinds
from game.content.tiled import marks
from game.content.tiled.adapter import ParsedMap, SourceLayer, custom
from game.content.tiled.art import Reading
from game.content.tiled.legend import CheckedLegend, Contents, Legend
from game.content.tiled.levels import MARKER, level_of
from game.content.tiled.marks import MapItem, described, pieces_of
from game.content.tiled.meaning import (
    is_our_terrain,
    refuse_misspelt_terrain,
    speaks_of_terrain,
    terrain_named,
    terrain_over,
)
from game.content.tiled.shapes import Coverage

_SHAPES_MARK = "collision shapes"
_LEAST_FLOOR = 8  # Cells in one piece.


class Ruling(NamedTuple):
    """What a legend, or another game's mark, makes of a piece."""

    kind: str
    cells: list[int]
    mark: str = ""


Rulings = list[list[Ruling | None]]  # By layer and piece.


class Survey:
    """Hidden layers count too: that is how terrain is marked over someone else's art."""

    def __init__(
        self, parsed: ParsedMap, coverage: Coverage, legend: Legend | None, file: str
    ) -> None:
        self._parsed, self._coverage = parsed, coverage
        self._grid = grid = parsed.frame.layout.grid
        self._layers = [(layer, [*pieces_of(parsed, layer)]) for layer in parsed.layers]
        self._legend = CheckedLegend(legend or Legend(), self._contents(), file)
        self.terrain: list[Terrain] = [terrain_kinds()["open"]] * (grid.columns * grid.rows)
        self._named = np.zeros(len(self.terrain), bool)
        foreign = not any(
            is_our_terrain(said)
            for said in {
                properties.get("terrain", "")
                for layer, pieces in self._layers
                for properties in (layer.style.properties, *(each.properties for each in pieces))
            }
        )
        rulings = self._by_marks() if foreign and legend is None else self._by_legend()
        self._by_marks_alone = legend is None and any(map(any, rulings))
        self.masks = self._masks(rulings)  # The elements of tile layers, and objects.
        self.masks |= {
            layer.element
            for layer, pieces in self._layers
            if {piece.class_name for piece in pieces if piece.uses} == {MARKER}
        }
        self.levels = self._levels(foreign)
        self.readings = tuple(
            reading
            for (layer, pieces), ruled in zip(self._layers, rulings, strict=True)
            for reading in self._lay(layer, pieces, ruled)
        )

    def mark_empty(self, drawn: NDArray[np.bool_]) -> None:
        """Cells with no art and no terrain are off the board, unless they are the only floor."""
        empty = ~drawn & ~self._named
        if not empty.any():
            return
        kind = self._legend.empty or (VOID if self._has_floor(drawn, int(empty.sum())) else "open")
        for index in np.flatnonzero(empty).tolist():
            self.terrain[index] = terrain_kinds()[kind]
        source, count = "Cells with nothing drawn on them", int(empty.sum())
        self.readings += (Reading(None, source, kind, count, bool(self._legend.empty)),)

    def _levels(self, foreign: bool) -> tuple[int, ...]:
        """In each cell the topmost wins. None at all on a flat map."""
        levels = np.zeros(len(self.terrain), int)
        for layer, pieces in self._layers:
            for piece in pieces:
                if (level := level_of(layer, piece, foreign)) is not None:
                    levels[self._cells(layer, piece)] = level
        return tuple(levels.tolist()) if levels.any() else ()

    def _has_floor(self, drawn: NDArray[np.bool_], empty: int) -> bool:
        """Some maps are only walls and a few things, over a colour that their game supplies."""
        floor = drawn & [each.movement in ("clear", "road") for each in self.terrain]
        shown = [(layer, pieces) for layer, pieces in self._layers if layer.style.visible]
        tiles = [index for _, pieces in shown for piece in pieces for index in piece.uses]
        if tiles and not floor[tiles].any() and not any(layer.picture for layer, _ in shown):
            return False  # What looks like floor is the overhang of large wall tiles.
        largest = np.bincount(region_numbers(self._grid, floor))[1:].max(initial=0)
        return bool(largest >= _LEAST_FLOOR or largest * _LEAST_FLOOR >= empty)

    def _contents(self) -> Contents:
        parsed, names = self._parsed, set[str]()
        for tile in parsed.tmx.tile_properties.values():
            names |= {tile.get("type") or "", *_property_names(custom(tile), false_too=True)}
        for layer, pieces in self._layers:
            names.update(_property_names(layer.style.properties, false_too=True))
            for piece in pieces:
                names |= {piece.class_name, piece.name, *_property_names(piece.properties, True)}
        layers = {label for layer in parsed.layers for label in layer.style.labels}
        return Contents(parsed.tile_counts, names, layers, parsed.has_colliders)

    def _by_legend(self) -> Rulings:
        legend = self._legend

        def ruling(layer: SourceLayer, piece: MapItem) -> Ruling | None:
            said = _property_names(layer.style.properties | piece.properties)
            kind = legend.kind(piece.tile, [piece.class_name, *said, piece.name])
            if not kind and legend.shapes and (cells := self._under_colliders(layer, piece)):
                return Ruling(legend.shapes, cells)
            kind = kind or legend.layer_kind(layer.style.labels)
            return Ruling(kind, self._cells(layer, piece)) if kind else None

        return self._rule(ruling)

    def _by_marks(self) -> Rulings:
        spellings = self._parsed.project.spellings

        def wall(layer: SourceLayer, piece: MapItem, mark: str | None) -> Ruling | None:
            return Ruling("wall", self._cells(layer, piece), mark) if mark else None

        # A layer that fills the map holds the floor too, so only its tiles can tell them apart.
        shared = {
            layer.element: marks.layer_mark(layer, spellings)
            for layer, pieces in self._layers
            if sum(len(piece.uses) for piece in pieces) < len(self.terrain)
        }

        def ruling(layer: SourceLayer, piece: MapItem) -> Ruling | None:
            mark = marks.own_mark(piece, spellings)
            if mark is None and (cells := self._under_colliders(layer, piece)):
                return Ruling("wall", cells, _SHAPES_MARK)
            return wall(layer, piece, shared.get(layer.element) if mark is None else mark)

        def by_name(layer: SourceLayer, piece: MapItem) -> Ruling | None:
            if shared.get(layer.element, "") is None and marks.own_mark(piece, spellings) is None:
                return wall(layer, piece, marks.wall_mark(layer, piece))
            return None

        rulings = self._rule(ruling)
        return rulings if any(map(any, rulings)) else self._rule(by_name)

    def _rule(self, ruling: Callable[[SourceLayer, MapItem], Ruling | None]) -> Rulings:
        return [
            [None if piece.is_zone else ruling(layer, piece) for piece in pieces]
            for layer, pieces in self._layers
        ]

    def _masks(self, rulings: Rulings) -> set[object]:
        """None if they are all the art that there is."""
        masks, art = set[object](), False
        for (layer, pieces), ruled in zip(self._layers, rulings, strict=True):
            walls, others = compress(pieces, ruled), compress(pieces, map(not_, ruled))
            found = []
            if any(ruled) and layer.style.visible:
                found = marks.masks_in(layer, [*walls], [*others])
            masks |= {_owner(layer, piece) for piece in found}
            drawn = sum(bool(piece.tile) for piece in pieces) > len(found) or bool(layer.picture)
            art |= drawn and layer.style.visible
        return masks if art else set()

    def _lay(
        self, layer: SourceLayer, pieces: list[MapItem], rulings: list[Ruling | None]
    ) -> Iterator[Reading]:
        # A layer's properties serve for whatever in it has no terrain of its own.
        shared, where = layer.style.properties, layer.element.attrib["where"]
        if not self._by_marks_alone:
            refuse_misspelt_terrain(shared, where)
        shared = shared if "terrain" in shared else {}
        taken: dict[Reading, list[tuple[MapItem, list[int]]]] = defaultdict(list)
        for piece, ruled in zip(pieces, rulings, strict=True):
            said = piece.properties if "terrain" in piece.properties else shared | piece.properties
            if ruled or self._by_marks_alone:  # Then its properties are another game's.
                said = {"terrain": ruled.kind} if ruled else {}
            place = where if "terrain" in shared and not piece.properties else piece.where
            refuse_misspelt_terrain(said, place)
            kind = terrain_named(said["terrain"], place).kind if "terrain" in said else None
            cells = ruled.cells if ruled else self._cells(layer, piece, unbroken=bool(kind))
            # Objects are put to many uses, so one with only a height says nothing.
            if kind or (layer.flags is not None and speaks_of_terrain(said)):
                self._cover(cells, said, place)
            if kind or not (piece.is_zone or piece.class_name == MARKER):
                mark, is_mask = ruled.mark if ruled else "", _owner(layer, piece) in self.masks
                by_legend = bool(ruled) and not mark
                reading = Reading(layer.style.names[0], "", kind, 0, by_legend, mark, is_mask)
                taken[reading].append((piece, cells))
        for reading, alike in taken.items():
            count = len({index for _, cells in alike for index in cells})
            yield replace(reading, source=described([piece for piece, _ in alike]), cells=count)

    def _cover(self, cells: list[int], properties: dict[str, str], where: str) -> None:
        over = cache(partial(terrain_over, properties=properties, where=where))
        for index in cells:
            self.terrain[index] = over(self.terrain[index])
        self._named[cells] = True

    def _cells(self, layer: SourceLayer, piece: MapItem, unbroken: bool = True) -> list[int]:
        if piece.shape is None:
            return piece.uses
        cells = self._coverage.cells(piece.shape, layer.style.offset, unbroken)
        return list(map(self._grid.index, cells))

    def _under_colliders(self, layer: SourceLayer, piece: MapItem) -> list[int]:
        if not piece.gid:
            return []
        if piece.shape is None:
            return self._coverage.under_tile_colliders(piece.gid, layer, piece.uses)
        cells = self._coverage.under_colliders(piece.shape, layer.style.offset)
        return list(map(self._grid.index, cells))


def _owner(layer: SourceLayer, piece: MapItem) -> object:
    """What is left undrawn to hide a piece."""
    return layer.element if piece.shape is None else piece.shape


def _property_names(properties: dict[str, str], false_too: bool = False) -> Iterator[str]:
    """What a legend may call a thing that has these properties."""
    yield properties.get("terrain", "")
    for name, value in properties.items():
        yield f"{name}={value}"
        if value.lower() in marks.TRUE or (false_too and value.lower() == "false"):
            yield name
