"""A grid with its terrain and its named zones."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.board.grid import Cell, Grid
from game.board.terrain import Terrain

OPEN_DOOR = "open_door"
LEVELS = range(-20, 41)


class Zone(Struct, frozen=True):
    """Cells marked by a Tiled object. `kind` is its class: "deployment" or "objective"."""

    name: str
    kind: str
    cells: tuple[Cell, ...]
    side: int | None = None


class Fumes(Struct, frozen=True, cache_hash=True):
    """What smoke and fire have put on a board's terrain."""

    smoke: tuple[tuple[Cell, float], ...] = ()  # With what it hides of a line through the cell.
    burning: frozenset[Cell] = frozenset()
    scorched: frozenset[Cell] = frozenset()


class Board(Struct, frozen=True, eq=False, dict=True):
    """Immutable, and compared by identity so that searches can be cached against it."""

    grid: Grid
    palette: tuple[Terrain, ...]
    ground: tuple[int, ...]  # For each cell, row by row, its place in the palette.
    zones: tuple[Zone, ...] = ()
    levels: tuple[int, ...] = ()  # Each cell's, row by row. A flat board has none.
    fumes: Fumes | None = None

    def __post_init__(self) -> None:
        if self.levels and len(self.levels) != len(self.ground):
            raise ValueError("the board does not have one level for each cell")

    @classmethod
    def of(cls, grid: Grid, terrain: Iterable[Terrain], zones: Iterable[Zone] = ()) -> "Board":
        """A board from each cell's terrain, row by row."""
        palette: dict[Terrain, int] = {}
        ground = tuple(palette.setdefault(each, len(palette)) for each in terrain)
        return cls(grid, tuple(palette), ground, tuple(zones))

    def terrain(self, cell: Cell) -> Terrain:
        return self.palette[self.ground[cell[1] * self.grid.columns + cell[0]]]

    def level(self, cell: Cell) -> int:
        """How high its ground is. A level is a metre."""
        return self.levels[cell[1] * self.grid.columns + cell[0]] if self.levels else 0

    def passable(self, cell: Cell) -> bool:
        return cell in self.grid and self.terrain(cell).movement != "blocked"

    def zone(self, name: str) -> Zone | None:
        return next((zone for zone in self.zones if zone.name == name), None)

    def deployment(self, side: int) -> tuple[Cell, ...]:
        zones = (zone for zone in self.zones if zone.kind == "deployment" and zone.side == side)
        return tuple(dict.fromkeys(cell for zone in zones for cell in zone.cells))

    @cached_property
    def doors(self) -> tuple[Cell, ...]:
        """The doors that are closed on this board."""
        return tuple(cell for cell in self.grid.cells() if self.terrain(cell).movement == "door")

    @cached_property
    def smoke(self) -> Mapping[Cell, float]:
        return dict(self.fumes.smoke if self.fumes else ())

    @property
    def burning(self) -> frozenset[Cell]:
        return self.fumes.burning if self.fumes else frozenset()

    @property
    def clear_air(self) -> "Board":
        """The board beneath the smoke and flames, whose caches outlast their drifting."""
        beneath: Board = vars(self).get("beneath", self)
        return beneath

    def with_terrain(self, changes: Mapping[Cell, Terrain]) -> "Board":
        kinds, ground = [*self.palette, *changes.values()], list(self.ground)
        for number, cell in enumerate(changes, len(self.palette)):
            ground[self.grid.index(cell)] = number
        # Numbers are quicker to look up than terrains, and a big board has a great many cells.
        palette: dict[Terrain, int] = {}
        places = {n: palette.setdefault(kinds[n], len(palette)) for n in dict.fromkeys(ground)}
        return replace(self, palette=tuple(palette), ground=tuple(map(places.__getitem__, ground)))

    def with_levels(self, changes: Mapping[Cell, int]) -> "Board":
        levels = tuple(changes.get(cell, self.level(cell)) for cell in self.grid.cells())
        return replace(self, levels=levels if any(levels) else ())


@lru_cache(maxsize=64)
def with_fumes(board: Board, fumes: Fumes) -> Board:
    """Cached so that smoke which stays as it is gives the same board, and the same sight."""
    smoky = replace(board, fumes=fumes)
    vars(smoky)["beneath"] = board.clear_air
    return smoky
