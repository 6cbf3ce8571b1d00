"""Rectangles of cells. On hexes their upright sides zigzag, but a wall along one is straight."""

from msgspec import Struct

from game.board.grid import Cell, Vector
from game.generation.chance import Chance

NORTH, EAST, SOUTH, WEST = WAYS = (0, -1), (1, 0), (0, 1), (-1, 0)  # Neighbours on either grid.


class Plot(Struct, frozen=True):
    """It includes all four of its bounds."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def about(cls, centre: Cell, width: int, height: int) -> "Plot":
        left, top = centre[0] - width // 2, centre[1] - height // 2
        return cls(left, top, left + width - 1, top + height - 1)

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    @property
    def centre(self) -> Cell:
        return self.left + self.width // 2, self.top + self.height // 2

    @property
    def inner(self) -> "Plot":
        return self.grown(-1)

    def __contains__(self, cell: Cell) -> bool:
        return self.left <= cell[0] <= self.right and self.top <= cell[1] <= self.bottom

    def cells(self) -> list[Cell]:
        columns, rows = range(self.left, self.right + 1), range(self.top, self.bottom + 1)
        return [(column, row) for row in rows for column in columns]

    def rim(self) -> list[Cell]:
        inner = self.inner
        return [cell for cell in self.cells() if cell not in inner]

    def corners(self) -> list[Cell]:
        return [(x, y) for y in (self.top, self.bottom) for x in (self.left, self.right)]

    def grown(self, by: int) -> "Plot":
        return Plot(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def pushed(self, way: Vector, by: int) -> "Plot":
        """With one side moved outwards."""
        west, north, east, south = (by * (way == each) for each in (WEST, NORTH, EAST, SOUTH))
        return Plot(self.left - west, self.top - north, self.right + east, self.bottom + south)

    def side(self, way: Vector, depth: int = 1) -> "Plot":
        """The strip along the inside of one side."""
        return self.pushed(opposite(way), depth - (self.width if way[0] else self.height))

    def beyond(self, way: Vector, depth: int = 1) -> "Plot":
        """The strip along the outside of one side."""
        return self.pushed(way, depth).side(way, depth)

    def within(self, other: "Plot") -> "Plot":
        return Plot(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )


def opposite(way: Vector) -> Vector:
    return -way[0], -way[1]


def step(cell: Cell, way: Vector, times: int = 1) -> Cell:
    return cell[0] + way[0] * times, cell[1] + way[1] * times


def divided(
    plot: Plot, chance: Chance, least: int, most: int, gaps: tuple[int, ...] = (-1,)
) -> list[Plot]:
    """Cut until no side is over `most`. With a gap of -1, neighbours share a line of cells."""
    gap, length = chance.pick(gaps), max(plot.width, plot.height)
    if length <= most or length < 2 * least + gap:
        return [plot] if min(plot.width, plot.height) > 0 else []
    way = WEST if plot.width == length else NORTH
    first = chance.between(least, length - gap - least)
    parts = plot.side(way, first), plot.side(opposite(way), length - gap - first)
    return [each for part in parts for each in divided(part, chance, least, most, gaps)]


def pinwheel(whole: Plot, hub: Plot, clockwise: bool) -> dict[Vector, Plot]:
    """Four plots round the hub, by the way they lie from it. Each shares a side with it."""
    found = {}
    for number, way in enumerate(WAYS):
        arm, onward = hub.side(way), WAYS[(number + (1 if clockwise else 3)) % 4]
        reach = whole.width + whole.height
        found[way] = arm.pushed(way, reach).pushed(onward, reach).within(whole)
    return found
