"""A map as the one thing in each cell. The shipped maps and the generated ones both start so."""

from msgspec import Struct
from msgspec.structs import replace

from game.board.board import Board, Zone
from game.board.grid import Cell, Grid, GridKind
from game.board.terrain import Terrain
from game.content.tiled.art import MapArt
from game.content.tiled.stock.mosaic import TileLayers
from game.content.tiled.stock.plain_art import art_of
from game.content.tiled.stock.tilesets import terrain_of

BASE = "base"  # The thing in a cell that has only the tile beneath everything.
ZONE_MARGIN = 0.4  # How far a zone's rectangle reaches past the centres of its cells.


class ZonePlan(Struct, frozen=True, forbid_unknown_fields=True):
    """`area` is left, top, right and bottom in cells. Odd rows of hexes lie half a cell right."""

    area: tuple[float, float, float, float]
    side: int | None = None  # From 1.
    objective: str | None = None

    @property
    def name(self) -> str:
        return self.objective or f"side {self.side}"

    @property
    def kind(self) -> str:
        return "objective" if self.objective else "deployment"

    def covers(self, grid: Grid, cell: Cell) -> bool:
        (column, row), (left, top, right, bottom) = cell, self.area
        across = column + (grid.kind == "hex" and row % 2) / 2
        return (
            left - ZONE_MARGIN <= across <= right + ZONE_MARGIN
            and top - ZONE_MARGIN <= row <= bottom + ZONE_MARGIN
        )


class MapPlan(Struct, frozen=True, eq=False):
    """A thing is the name of a stock tile."""

    grid: Grid
    things: dict[Cell, str]
    levels: dict[Cell, int] = {}
    zones: tuple[ZonePlan, ...] = ()
    base: str = "grass"
    beneath: dict[Cell, str] = {}  # The ground under a thing, where it is not to be guessed.

    @property
    def mosaic(self) -> TileLayers:
        return TileLayers(self.grid, self.things, self.levels, self.base, self.beneath)

    def board(self) -> Board:
        """What reading its Tiled file would give, without writing one."""
        grid, palette = self.grid, dict[Terrain, int]()
        named = [self.things[cell] for cell in grid.cells()]
        places = {}
        for name in dict.fromkeys(named):
            terrain = terrain_of(grid.kind, self.base if name == BASE else name)
            places[name] = palette.setdefault(terrain, len(palette))
        flat = Board(grid, tuple(palette), tuple(map(places.__getitem__, named)))
        return self.zoned(flat.with_levels(self.levels))

    def zoned(self, board: Board) -> Board:
        return replace(board, zones=tuple(_zone(board, each) for each in self.zones))

    def art(self) -> MapArt:
        return art_of(self.grid, self.mosaic)


def stock_grid(kind: GridKind, columns: int, rows: int) -> Grid:
    """The way round for which the tiles are drawn."""
    return Grid(kind, columns, rows, "y" if kind == "hex" else None)


def _zone(board: Board, plan: ZonePlan) -> Zone:
    cells = (cell for cell in board.grid.cells() if plan.covers(board.grid, cell))
    if plan.side is None:
        return Zone(plan.name, plan.kind, tuple(cells))
    return Zone(plan.name, plan.kind, tuple(filter(board.passable, cells)), plan.side - 1)
