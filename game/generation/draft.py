"""A map while it is being drawn."""

import math
from collections.abc import Iterable
from heapq import heappop, heappush

from msgspec import Struct

from game.board.grid import Cell, Grid, Vector
from game.content.tiled.stock.map_plan import BASE, MapPlan, ZonePlan
from game.generation.chance import Chance, position
from game.generation.plots import SOUTH, WAYS, Plot, step

FLANK = 5  # The columns at each end that are left for deployment.

_WALKED = (BASE, "road", "paving")
_BEND = 3  # What a turn adds to a path, in steps.


class Unsound(Exception):
    """The draft has failed, and another must be drawn. It says why."""


class Landmark(Struct, frozen=True):
    """What a map is fought over."""

    title: str  # With a place for a name: "{} Farm".
    noun: str  # "farmhouse"
    heart: str  # "kitchen"
    goal: Plot  # Where its heart is.
    post: Plot  # Where its defenders may stand.
    grounds: Plot  # What a road must go round.
    front: Vector = SOUTH


class MapDraft:
    def __init__(self, grid: Grid, chance: Chance) -> None:
        self.grid, self.chance = grid, chance
        self.whole = Plot(0, 0, grid.columns - 1, grid.rows - 1)
        self.things = dict.fromkeys(grid.cells(), BASE)
        self.beneath: dict[Cell, str] = {}  # The ground under what stands on it.
        self.levels: dict[Cell, int] = {}
        self.taken: set[Cell] = set()  # Later steps go round these.
        self.kept_clear: set[Cell] = set()  # Nothing is stood on these.
        self.roads: list[Cell] = []
        self.footings: list[Plot] = []  # Each must be level.
        self.starts: list[Plot] = []  # Where the sides are meant to deploy.
        self.landmark: Landmark | None = None

    @property
    def scale(self) -> float:
        """Its area, in maps of 1,000 cells. The counts in a setting are for one of those."""
        return self.grid.columns * self.grid.rows / 1000

    def lay(self, cells: Iterable[Cell], ground: str) -> None:
        for cell in self.on_map(cells):
            self.things[cell] = ground
            self.beneath.pop(cell, None)
            self.taken.add(cell)

    def stand(self, cell: Cell, thing: str) -> None:
        if cell in self.things and cell not in self.kept_clear:
            self.beneath.setdefault(cell, self.things[cell])
            self.things[cell] = thing
            self.taken.add(cell)

    def keep_clear(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            self.kept_clear.add(cell)
            self.taken.add(cell)

    def on_map(self, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in cells if cell in self.things]

    def free(self, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in cells if cell in self.things and cell not in self.taken]

    def is_free(self, plot: Plot) -> bool:
        return self.taken.isdisjoint(plot.cells())

    def distance(self, cell: Cell, other: Cell, stretch: float = 1) -> float:
        """In cell widths. `stretch` makes a circle so many times as wide as it is high."""
        (x, y), (to_x, to_y) = position(self.grid, cell), position(self.grid, other)
        across, down = (x - to_x) / stretch, y - to_y
        return math.sqrt(across * across + down * down)

    def blob(self, centre: Cell, radius: float, stretch: float = 1) -> list[Cell]:
        """A rough disc."""
        rough, span = self.chance.noise(self.grid, 3), int(3 * radius * max(1, stretch)) + 3
        near = self.on_map(Plot.about(centre, span, span).cells())
        return [
            c for c in near if self.distance(c, centre, stretch) <= radius * (0.7 + 0.6 * rough(c))
        ]

    def path_to_road(self, start: Cell, ground: str = "road") -> None:
        """The shortest with the fewest bends, over bare ground, if there is one."""
        roads, seen = set(self.roads), set()
        ahead: list[tuple[int, Cell, Vector, tuple[Cell, ...]]] = [(0, start, (0, 0), ())]
        while ahead and roads:
            cost, cell, came, path = heappop(ahead)
            if cell in roads:
                self.lay((each for each in path if self.things[each] == BASE), ground)
                self.keep_clear(path)
                return
            if (cell, came) not in seen and self.things.get(cell) in _WALKED:
                seen.add((cell, came))
                for way in WAYS:
                    more = 1 + _BEND * (way != came)
                    heappush(ahead, (cost + more, step(cell, way), way, (*path, cell)))

    def plan(self, zones: Iterable[ZonePlan] = ()) -> MapPlan:
        levels = {cell: level for cell, level in self.levels.items() if level}
        return MapPlan(self.grid, self.things, levels, tuple(zones), beneath=self.beneath)
