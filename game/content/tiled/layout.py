"""Where each cell lies in a map's picture."""

import math
from itertools import product

from msgspec import Struct

from game.board.grid import Cell, Grid

Point = tuple[float, float]


class Layout(Struct, frozen=True):
    """A grid's geometry in the map's own pixels, as Tiled lays it out."""

    grid: Grid
    tile: tuple[int, int]
    side: int = 0  # The length of the two hex sides that lie along the stagger axis.
    origin: Point = (0, 0)
    size: tuple[int, int] = (0, 0)
    skew: tuple[int, int] = (0, 0)  # On oblique maps: how far each row slides, and each column.

    @property
    def pitch(self) -> float:
        """The distance between neighbouring centres; the least, if the cells are squashed."""
        around = (self.grid.neighbour((0, 0), facing) for facing in range(self.grid.facings))
        return min(math.dist(self.centre((0, 0)), self.centre(other)) for other in around)

    @property
    def box(self) -> tuple[int, int]:
        """The width and height of one cell. Staggering rounds them so that cells meet."""
        (slope_x, side_x), (slope_y, side_y) = self._spans
        if self.grid.stagger_axis is None:
            return self.tile[0] + abs(self.skew[0]), self.tile[1] + abs(self.skew[1])
        return 2 * slope_x + side_x, 2 * slope_y + side_y

    @property
    def _spans(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """Along each axis, how much of a cell one slope takes, and how much its level side."""
        side_x = self.side if self.grid.stagger_axis == "x" else 0
        side_y = self.side if self.grid.stagger_axis == "y" else 0
        return ((self.tile[0] - side_x) // 2, side_x), ((self.tile[1] - side_y) // 2, side_y)

    def top_left(self, cell: Cell) -> Point:
        """The corner of the box round a cell. Plain arithmetic, so it also takes numpy arrays."""
        column, row = cell
        width, height = self.box
        even = self.grid.stagger_index == "even"
        x: float
        y: float
        if self.grid.stagger_axis == "x":
            x, y = column * sum(self._spans[0]), (row + (column + even) % 2 / 2) * height
        elif self.grid.stagger_axis == "y":
            x, y = (column + (row + even) % 2 / 2) * width, row * sum(self._spans[1])
        elif self.grid.diamonds:
            x, y = (column - row) * width / 2, (column + row) * height / 2
        else:
            x = column * self.tile[0] + row * self.skew[0] + min(self.skew[0], 0)
            y = row * self.tile[1] + column * self.skew[1] + min(self.skew[1], 0)
        return self.origin[0] + x, self.origin[1] + y

    def anchor(self, cell: Cell) -> Point:
        """Where the bottom left corner of a cell's tile goes."""
        left, top = self.top_left(cell)
        return left + max(self.skew[0], 0), top + self.box[1] - max(self.skew[1], 0)

    def bounds(self, first: Cell, last: Cell) -> tuple[Point, Point]:
        """The box round a rectangle of cells. With a stagger, its second line may stick out."""
        columns = first[0], min(first[0] + 1, last[0]), last[0]
        rows = first[1], min(first[1] + 1, last[1]), last[1]
        xs, ys = zip(*map(self.top_left, product(columns, rows)), strict=True)
        return (min(xs), min(ys)), (max(xs) + self.box[0], max(ys) + self.box[1])

    def centre(self, cell: Cell) -> Point:
        (left, top), (width, height) = self.top_left(cell), self.box
        return left + width / 2, top + height / 2

    def corners(self, cell: Cell) -> tuple[Point, ...]:
        """Clockwise, starting with the edge that facing 0 looks through."""
        w, h = self.box
        (slope_x, _), (slope_y, _) = self._spans
        outline: list[Point]
        if self.grid.diamonds:
            outline = [(w, h / 2), (w / 2, h), (0, h / 2), (w / 2, 0)]
        elif self.grid.kind == "square":
            east, south = (max(each, 0) for each in self.skew)
            west, north = (max(-each, 0) for each in self.skew)
            outline = [(w - east, south), (w - west, h - north), (east, h - south), (west, north)]
        elif self.grid.stagger_axis == "y":
            upper, lower = slope_y, h - slope_y
            outline = [(w, upper), (w, lower), (w / 2, h), (0, lower), (0, upper), (w / 2, 0)]
        else:
            west, east = slope_x, w - slope_x
            outline = [(w, h / 2), (east, h), (west, h), (0, h / 2), (west, 0), (east, 0)]
        left, top = self.top_left(cell)
        return tuple((left + x, top + y) for x, y in outline)

    def edge(self, cell: Cell, facing: int) -> tuple[Point, Point]:
        """The ends of the edge that a facing looks through; for a diagonal, the corner twice."""
        corners = self.corners(cell)
        if self.grid.kind == "hex":
            return corners[facing % 6], corners[(facing + 1) % 6]
        return corners[(facing + 1) // 2 % 4], corners[(facing // 2 + 1) % 4]

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell under a pixel, or None off the board."""
        column, row = self._cell_near(x - self.origin[0], y - self.origin[1])
        for across, down in product((0, -1, 1), repeat=2):
            cell = column + across, row + down
            if self._holds(cell, x, y):
                return cell if cell in self.grid else None
        return None

    def _cell_near(self, x: float, y: float) -> Cell:
        width, height = self.box
        if self.grid.stagger_axis == "x":
            width = sum(self._spans[0])
        elif self.grid.stagger_axis == "y":
            height = sum(self._spans[1])
        elif self.grid.diamonds:
            across, down = x / width - 0.5, y / height
            return math.floor(down + across), math.floor(down - across)
        else:
            (width, height), (skew_x, skew_y) = self.tile, self.skew
            area = width * height - skew_x * skew_y
            across, down = x * height - y * skew_x, y * width - x * skew_y
            return math.floor(across / area), math.floor(down / area)
        return math.floor(x / width), math.floor(y / height)

    def _holds(self, cell: Cell, x: float, y: float) -> bool:
        corners = self.corners(cell)
        edges = zip(corners, (*corners[1:], corners[0]), strict=True)
        return all((x1 - x0) * (y - y0) >= (y1 - y0) * (x - x0) for (x0, y0), (x1, y1) in edges)
