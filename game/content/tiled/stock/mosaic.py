"""Chooses the stock tiles for each cell, given the one thing that it holds."""

from collections.abc import Iterator, Mapping

from game.board.grades import LEDGE
from game.board.grid import Cell, Grid
from game.content.tiled.stock.links import area_links, opening_links, wall_links
from game.content.tiled.stock.tilesets import Links, StockTile, pick

LAYERS = ("Ground", "Roads", "Water", "Deep water", "Floors", "Grid", "Walls", "Features")

_DOORS = ("door", "hatch")
_OPENINGS = (*_DOORS, "window", "port")
_WALLS = ("wall", "light_wall", "bulkhead", *_OPENINGS)
_CROPS = ("crop", "greens")
_FENCES = ("low_wall", "hedge")
_FURNITURE = (
    "rubble", "stores", "winch", "tent", "fire", "column", "stall",
    "crate", "stack", "console", "skip", "device",
    "haystack", "cart", "well", "grave", "altar", "table", "bench", "bed", "chest",
    "shelves", "hearth", "chimney",
)  # fmt: skip
_FEATURES = ("tree", "brush", "boulder", "log", *_CROPS, *_FURNITURE)
_WAYS_UP = ("stairs", "ladder")
_STANDING = (*_WALLS, *_FENCES, "roof", "dais", *_FURNITURE, *_WAYS_UP)
_DECKS = ("flat_roof", "duckboards")
_WAYS = ("road", "paving", "sand")
_WET = ("shallow_water", "deep_water", "bridge")
_ALONE: Links = frozenset()


class TileLayers:
    """`base` is the tile beneath everything. Hexes must have pointy tops."""

    def __init__(
        self,
        grid: Grid,
        things: Mapping[Cell, str],
        levels: Mapping[Cell, int],
        base: str = "grass",
        beneath: Mapping[Cell, str] | None = None,
    ) -> None:
        self._grid, self._things, self._levels, self._base = grid, things, levels, base
        self._surfaces = dict(beneath or {})

    def tiles(self, cell: Cell) -> dict[str, StockTile]:
        """By layer."""
        pieces = (*self._flat(cell), *self._raised(cell))
        return {layer: pick(self._grid.kind, name, links, cell) for layer, name, links in pieces}

    def _flat(self, cell: Cell) -> Iterator[tuple[str, str, Links]]:
        thing, surface = self._thing(cell), self._surface(cell)
        yield "Ground", self._base, _ALONE
        yield "Grid", "grid_line", _ALONE
        if surface in _WAYS:
            kin = ("paving",) if surface == "paving" else ("road", "sand")
            yield "Roads", surface, self._area(cell, (*kin, "bridge", "shallow_water"))
        if thing == "shallow_water" and "paving" in self._around(cell):
            yield "Roads", "paving", self._area(cell, ("paving", thing))
        if surface == "soil":
            yield "Roads", surface, self._area(cell, (surface,))
        if thing == "tree" and surface not in _WAYS:
            yield "Roads", "undergrowth", area_links(self._grid, cell, self._is_tree)
        if surface in _WET:
            yield "Water", "shallow_water", self._area(cell, _WET)
        if self._is_deep(cell):
            yield "Deep water", "deep_water", area_links(self._grid, cell, self._is_deep)
        if surface in ("floor", *_DECKS):
            yield "Floors", surface, _ALONE
        if thing == "bridge":
            yield "Floors", "bridge", self._rails(cell)

    def _raised(self, cell: Cell) -> Iterator[tuple[str, str, Links]]:
        thing = self._thing(cell)
        if thing in ("roof", "dais"):
            links = area_links(self._grid, cell, lambda other: self._thing(other) == thing)
            yield "Walls" if thing == "roof" else "Floors", thing, links
        if thing in (*_WALLS, *_FENCES):
            kin = _WALLS if thing in _WALLS else (thing,)
            run = opening_links if thing in _OPENINGS else wall_links
            yield "Walls", thing, run(self._grid, cell, lambda other: self._thing(other) in kin)
        if thing in _FEATURES:
            yield "Features", thing, _ALONE
        if thing in _WAYS_UP:
            yield "Features", thing, frozenset({self._way_up(cell)})

    def _way_up(self, cell: Cell) -> int:
        """Towards the highest neighbour or, for stairs, along the evenest flight."""
        grid, is_ladder = self._grid, self._thing(cell) == "ladder"

        def rise(facing: int) -> int:
            return self._level(grid.neighbour(cell, facing)) - self._level(cell)

        def rank(facing: int) -> tuple[float, float]:
            ahead, behind = rise(facing), rise(facing + grid.facings // 2)
            if is_ladder:
                return ahead, 0
            return 0 < ahead <= LEDGE, -abs(ahead + behind) - ahead / 2

        return max((f for f in range(grid.facings) if not grid.is_diagonal(f)), key=rank)

    def _level(self, cell: Cell) -> int:
        return self._levels.get(self._on_board(cell), 0)

    def _on_board(self, cell: Cell) -> Cell:
        """Roads and rivers run on past the edge, so a cell off the map is like the nearest."""
        column, row = cell
        return min(max(column, 0), self._grid.columns - 1), min(max(row, 0), self._grid.rows - 1)

    def _thing(self, cell: Cell) -> str:
        return self._things[self._on_board(cell)]

    def _around(self, cell: Cell) -> list[str]:
        return [self._thing(self._grid.neighbour(cell, f)) for f in range(self._grid.facings)]

    def _surface(self, cell: Cell) -> str:
        """What a cell's ground is. Under a wall or a crate, that is taken from round about."""
        if cell not in self._surfaces:
            near = self._on_board(cell)
            self._surfaces[cell] = (
                self._guessed_surface(cell) if near == cell else self._surface(near)
            )
        return self._surfaces[cell]

    def _guessed_surface(self, cell: Cell) -> str:
        thing = self._thing(cell)
        if thing not in _STANDING:
            return "soil" if thing in _CROPS else thing
        level = (c for c in self._grid.neighbours(cell) if self._level(c) == self._level(cell))
        if self._level(cell) and (decks := set(_DECKS).intersection(map(self._thing, level))):
            return max(decks)
        around = [each for each in self._around(cell) if each not in _STANDING]
        if thing in (*_WALLS, "roof"):
            ways = ["paving", "road"] if thing in _DOORS else ["paving"]
            return next((way for way in ways if way in around), self._base)
        ways = ["floor", "paving"] if thing == "low_wall" else ["floor", "shallow_water", *_WAYS]
        usual = max(ways, key=around.count)
        return usual if 3 * around.count(usual) > 2 * len(around) else self._base

    def _is_tree(self, cell: Cell) -> bool:
        return self._thing(cell) == "tree"

    def _is_deep(self, cell: Cell) -> bool:
        thing = self._thing(cell)
        return "deep_water" in (self._around(cell) if thing == "bridge" else [thing])

    def _area(self, cell: Cell, surfaces: tuple[str, ...]) -> Links:
        return area_links(self._grid, cell, lambda other: self._surface(other) in surfaces)

    def _rails(self, cell: Cell) -> Links:
        """North is -1 and south is 1. There is no rail where the deck goes on."""
        beside = self._grid.neighbours(cell)
        decked = {other[1] - cell[1] for other in beside if self._thing(other) == "bridge"}
        return frozenset({-1, 1} - decked)
