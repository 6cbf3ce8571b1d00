"""Hex and square grids.

Cells are (column, row) as Tiled shows them. Geometry is done on a lattice (axial coordinates
for hexes), where a step in a given direction is the same vector everywhere.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from game.board.memo import memoised

Cell = tuple[int, int]
Vector = tuple[int, int]
GridKind = Literal["hex", "square"]

# Facings count clockwise as seen on screen.
DIRECTIONS: dict[GridKind, tuple[Vector, ...]] = {
    "hex": ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)),
    "square": ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)),
}
_COMPASS = (
    "east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east",
)  # fmt: skip


def dot(kind: GridKind, a: Vector, b: Vector) -> int:
    """Twice the dot product of two lattice vectors, which keeps it whole on hexes."""
    straight = 2 * (a[0] * b[0] + a[1] * b[1])
    return straight + a[0] * b[1] + a[1] * b[0] if kind == "hex" else straight


def steps(kind: GridKind, vector: Vector) -> int:
    """How many cells long a lattice vector is, counting a diagonal as one."""
    u, v = vector
    return max(abs(u), abs(v), abs(u + v) if kind == "hex" else 0)


def compass_point(degrees: float) -> str:
    """The nearest, to an angle as `Grid.angle` counts it."""
    return _COMPASS[round(degrees / 45) % 8]


@memoised
def _facing_along(kind: GridKind, vector: Vector) -> int:
    aligned = [dot(kind, vector, way) / math.sqrt(dot(kind, way, way)) for way in DIRECTIONS[kind]]
    return aligned.index(max(aligned))


@lru_cache(maxsize=16)
def _disc(kind: GridKind, radius: int) -> tuple[Vector, ...]:
    span = range(-radius, radius + 1)
    return tuple((u, v) for v in span for u in span if steps(kind, (u, v)) <= radius)


class Grid(Struct, frozen=True, cache_hash=True, gc=False):
    """The shape of a board.

    Hex grids are staggered: axis "y" has pointy tops and axis "x" flat ones. Square cells drawn
    as diamonds are Tiled's isometric maps or, with a stagger axis, its staggered ones.
    """

    kind: GridKind
    columns: int
    rows: int
    stagger_axis: Literal["x", "y"] | None = None
    stagger_index: Literal["odd", "even"] = "odd"
    diamonds: bool = False

    @property
    def facings(self) -> int:
        return len(DIRECTIONS[self.kind])

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def cells(self) -> Iterator[Cell]:
        """Every cell, in the order of `index`."""
        return ((column, row) for row in range(self.rows) for column in range(self.columns))

    def index(self, cell: Cell) -> int:
        return cell[1] * self.columns + cell[0]

    def cell_at(self, index: int) -> Cell:
        row, column = divmod(int(index), self.columns)
        return column, row

    def to_lattice(self, cell: Cell) -> Vector:
        """Plain arithmetic, like its inverse, so that both also take numpy arrays."""
        column, row = cell
        if self.stagger_axis is None:
            return cell
        even = self.stagger_index == "even"
        if self.stagger_axis == "y":
            q = column - (row + even) // 2
            return (q, row) if self.kind == "hex" else (q + row, -q)
        r = row - (column + even) // 2
        return (column, r) if self.kind == "hex" else (r + column, r)

    def from_lattice(self, point: Vector) -> Cell:
        u, v = point
        if self.stagger_axis is None:
            return point
        even = self.stagger_index == "even"
        if self.stagger_axis == "y":
            q, row = point if self.kind == "hex" else (-v, u + v)
            return q + (row + even) // 2, row
        column, r = point if self.kind == "hex" else (u - v, v)
        return column, r + (column + even) // 2

    @memoised
    def vector(self, origin: Cell, target: Cell) -> Vector:
        (u0, v0), (u1, v1) = self.to_lattice(origin), self.to_lattice(target)
        return u1 - u0, v1 - v0

    def shifted(self, cell: Cell, vector: Vector) -> Cell:
        """The cell a lattice vector away, which may be off the board."""
        u, v = self.to_lattice(cell)
        return self.from_lattice((u + vector[0], v + vector[1]))

    @memoised
    def neighbour(self, cell: Cell, facing: int) -> Cell:
        return self.shifted(cell, DIRECTIONS[self.kind][facing % self.facings])

    def neighbours(self, cell: Cell) -> list[Cell]:
        return list(self._beside(cell))

    def within(self, cell: Cell, radius: int) -> list[Cell]:
        """The cells at most `radius` steps away, the middle one included."""
        u, v = self.to_lattice(cell)
        around = (self.from_lattice((u + du, v + dv)) for du, dv in _disc(self.kind, radius))
        return [other for other in around if other in self]

    @memoised
    def _beside(self, cell: Cell) -> tuple[Cell, ...]:
        around = (self.shifted(cell, way) for way in DIRECTIONS[self.kind])
        return tuple(other for other in around if other in self)

    def is_diagonal(self, facing: int) -> bool:
        return self.kind == "square" and facing % 2 == 1

    @memoised
    def steps(self, origin: Cell, target: Cell) -> int:
        """Distance in cells, counting a diagonal as one."""
        return steps(self.kind, self.vector(origin, target))

    @memoised
    def range(self, origin: Cell, target: Cell) -> int:
        """Distance for missiles: steps on hexes, the rounded straight line on squares."""
        vector = self.vector(origin, target)
        return steps("hex", vector) if self.kind == "hex" else round(math.hypot(*vector))

    @memoised
    def turn(self, facing: int, other: int) -> int:
        """The steps of facing between two facings, the short way round."""
        difference = (other - facing) % self.facings
        return min(difference, self.facings - difference)

    @memoised
    def facing_towards(self, origin: Cell, target: Cell) -> int:
        """The facing that points most nearly at the target."""
        return _facing_along(self.kind, self.vector(origin, target))

    def angle(self, facing: int) -> float:
        """Degrees clockwise from east."""
        flat_hexes = self.kind == "hex" and self.stagger_axis == "x"
        start = 30 if flat_hexes else 45 if self.diamonds else 0
        return (start + facing * 360 / self.facings) % 360

    def compass(self, facing: int) -> str:
        return compass_point(self.angle(facing))
