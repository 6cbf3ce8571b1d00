"""A map drawn in text, and the tiles that each of its cells needs."""

import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from assets.scripts.tiles.canvas import HEX, SQUARE, Links
from assets.scripts.tiles.catalogue import area_links
from assets.scripts.tiles.walls import UPRIGHT_END, runs_upright
from game.board.grid import Cell

LAYERS = ("Ground", "Roads", "Water", "Deep water", "Floors", "Grid", "Walls", "Features")

LEGEND = {
    ".": "grass", ":": "road", ";": "paving", "_": "floor", "H": "bridge",
    "~": "shallow_water", "W": "deep_water",
    "#": "wall", "=": "low_wall", "o": "window", "+": "door",
    "T": "tree", '"': "brush", "%": "rubble", "O": "boulder", "x": "stores", "*": "winch",
}  # fmt: skip
_WALLS = ("wall", "window", "door")
_FEATURES = ("tree", "brush", "rubble", "boulder", "stores", "winch")
_STANDING = (*_WALLS, "low_wall", "rubble", "stores", "winch")
_WET = ("shallow_water", "deep_water", "bridge")
_ALONE: Links = frozenset()


class ZonePlan(Struct, forbid_unknown_fields=True):
    """`area` is left, top, right and bottom in cells. Odd rows of hexes lie half a cell right."""

    area: tuple[float, float, float, float]
    side: int | None = None
    objective: str | None = None


class PlanFile(Struct, forbid_unknown_fields=True):
    grid: Literal["hex", "square"]
    cells: str
    zones: list[ZonePlan]


class Plan:
    def __init__(self, path: Path) -> None:
        file = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), PlanFile)
        rows = [line.split() for line in file.cells.strip("\n").splitlines()]
        if uneven := [number for number, row in enumerate(rows) if len(row) != len(rows[0])]:
            raise SystemExit(f"{path}: rows {uneven} are not as long as row 0.")
        self.zones = file.zones
        self.shape = HEX if file.grid == "hex" else SQUARE
        self.layout = self.shape.layout(len(rows[0]), len(rows))
        self.grid = self.layout.grid
        self._things = {(c, r): LEGEND[rows[r][c]] for c, r in self.grid.cells()}

    def tiles(self, cell: Cell) -> Iterator[tuple[str, str, Links]]:
        """The layer, name and links of each tile in a cell."""
        thing, surface = self._thing(cell), self._surface(cell)
        yield "Ground", "grass", _ALONE
        yield "Grid", "grid_line", _ALONE
        if surface in ("road", "paving"):
            yield "Roads", surface, self._area(cell, (surface, "bridge", "shallow_water"))
        if thing == "shallow_water" and "paving" in self._around(cell):
            yield "Roads", "paving", self._area(cell, ("paving", thing))
        if surface in _WET:
            yield "Water", "shallow_water", self._area(cell, _WET)
        if self._is_deep(cell):
            yield "Deep water", "deep_water", self._links(cell, self._is_deep)
        if surface == "floor":
            yield "Floors", "floor", _ALONE
        if thing == "bridge":
            yield "Floors", "bridge", self._rails(cell)
        if thing == "tree":
            yield "Roads", "undergrowth", self._area(cell, ("tree",))
        if thing in (*_WALLS, "low_wall"):
            yield "Walls", thing, self._wall_links(cell)
        if thing in _FEATURES:
            yield "Features", thing, _ALONE

    def _on_board(self, cell: Cell) -> Cell:
        """Roads and rivers run on past the edge, so a cell off the map is like the nearest."""
        return min(max(cell[0], 0), self.grid.columns - 1), min(max(cell[1], 0), self.grid.rows - 1)

    def _thing(self, cell: Cell) -> str:
        return self._things[self._on_board(cell)]

    def _around(self, cell: Cell) -> list[str]:
        return [self._thing(self.grid.neighbour(cell, f)) for f in range(self.grid.facings)]

    def _surface(self, cell: Cell) -> str:
        """What a cell's ground is. Under a wall or a crate, that is taken from round about."""
        cell = self._on_board(cell)
        thing = self._thing(cell)
        if thing not in _STANDING:
            return thing
        around = [each for each in self._around(cell) if each not in _STANDING]
        if thing in _WALLS:
            ways = ("paving", "road") if thing == "door" else ("paving",)
            return next((way for way in ways if way in around), "grass")
        ways = ("floor", "paving") if thing == "low_wall" else ("floor", "paving", "road")
        usual = max(ways, key=around.count)
        return usual if 3 * around.count(usual) > 2 * len(around) else "grass"

    def _is_deep(self, cell: Cell) -> bool:
        thing = self._thing(cell)
        return "deep_water" in (self._around(cell) if thing == "bridge" else [thing])

    def _area(self, cell: Cell, surfaces: tuple[str, ...]) -> Links:
        return self._links(cell, lambda other: self._surface(other) in surfaces)

    def _links(self, cell: Cell, joins: Callable[[Cell], bool]) -> Links:
        links = (f for f in range(self.grid.facings) if joins(self.grid.neighbour(cell, f)))
        return area_links(self.shape, frozenset(links))

    def _rails(self, cell: Cell) -> Links:
        beside = zip(self.shape.neighbours, self._around(cell), strict=True)
        decked = {y / abs(y) for (_, y), thing in beside if y and thing == "bridge"}
        return frozenset({-1, 1} - decked)

    def _wall_links(self, cell: Cell) -> Links:
        links = self._agreed_links(cell)
        if self.grid.kind == "hex" and len(links) == 1:
            (facing,) = links
            other = self.grid.neighbour(cell, facing)
            if other in self.grid and runs_upright(self._agreed_links(other), (facing + 3) % 6):
                return links | {UPRIGHT_END}
        return links

    def _agreed_links(self, cell: Cell) -> Links:
        """The links that both ends agree on."""
        half_turn = self.grid.facings // 2
        return frozenset(
            facing
            for facing in self._offered_links(cell)
            if (other := self.grid.neighbour(cell, facing)) not in self.grid
            or (facing + half_turn) % self.grid.facings in self._offered_links(other)
        )

    def _offered_links(self, cell: Cell) -> set[int]:
        kin = ("low_wall",) if self._thing(cell) == "low_wall" else _WALLS
        around = {f: self.grid.neighbour(cell, f) for f in range(self.grid.facings)}
        links = {f for f, other in around.items() if self._things.get(other) in kin}
        if self.grid.kind == "square":
            links = {facing for facing in links if facing % 2 == 0}
        else:
            # An upright wall touches two hexes of a level one. Join only the one in line with it.
            for west, east in ((4, 5), (2, 1)):
                if {west, east} <= links:
                    links.remove(west if -east % 6 in links else east)
        if len(links) == 1:
            (only,) = links
            upright = self.grid.kind == "hex" and only % 3
            onward = -only % 6 if upright else (only + self.grid.facings // 2) % self.grid.facings
            if around[onward] not in self.grid:
                links.add(onward)
        return links
