"""Which part of a map is on show, and how large."""

from collections.abc import Iterable
from functools import lru_cache

from pygame import FRect

from game.board.grid import Cell
from game.content.tiled import Layout
from game.protocol.view import Pose
from game.ui.board.seating import Ring
from game.ui.kit import shapes
from game.ui.kit.theme import Point

# The width of a cell on screen, in layout units.
_LARGEST_CELL = 150
_COMFORTABLE_CELL = (44, 84)
_OPENING_CELL = 62  # Where everybody fits. It is large enough to tell one weapon from another.
_SMALLEST_FITTED_CELL = 22
_MARGIN = 124  # A figure and the odds under it are clear of the banner and the pickers.
_SLACK = 168  # The tallest thing that floats over the board is a reaction panel.
_GLIDE_RATE = 9.0


class Camera:
    """With a `seating` there is no map: a cell only names the figure in it, and nothing pans."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.port = FRect(0, 0, 1, 1)
        self.focus: Point = layout.size[0] / 2, layout.size[1] / 2
        self.zoom = 1.0
        self.seating: Ring | None = None
        self._pitch = layout.pitch
        self._centre = lru_cache(maxsize=4096)(layout.centre)
        self._goal: Point | None = None
        self._goal_zoom: float | None = None
        self._own_zoom: float | None = None  # The player's, while the camera has drawn back.

    @property
    def cell_width(self) -> float:
        return self.seating.pitch if self.seating else self._pitch * self.zoom

    @property
    def token_radius(self) -> float:
        return self.cell_width * (0.33 if self.layout.grid.diamonds and not self.seating else 0.39)

    @property
    def whole_map_zoom(self) -> float:
        return min(self.port.w / self.layout.size[0], self.port.h / self.layout.size[1])

    @property
    def filling_zoom(self) -> float:
        """Just enough to hide the map's edge, which on hexes is ragged."""
        across, down = (max(side - self._pitch, side / 2) for side in self.layout.size)
        return max(self.port.w / across, self.port.h / down)

    def to_screen(self, point: Point) -> Point:
        return (
            self.port.centerx + (point[0] - self.focus[0]) * self.zoom,
            self.port.centery + (point[1] - self.focus[1]) * self.zoom,
        )

    def to_map(self, point: Point) -> Point:
        return (
            self.focus[0] + (point[0] - self.port.centerx) / self.zoom,
            self.focus[1] + (point[1] - self.port.centery) / self.zoom,
        )

    def centre(self, cell: Cell) -> Point:
        return self.seating.centre(cell) if self.seating else self.to_screen(self._centre(cell))

    def corners(self, cell: Cell) -> list[Point]:
        if self.seating:
            return shapes.arc(self.centre(cell), self.cell_width * 0.56, 0, 345, 23)
        return [self.to_screen(corner) for corner in self.layout.corners(cell)]

    def cell_at(self, point: Point) -> Cell | None:
        if self.seating:
            return self.seating.cell_at(point)
        return self.layout.cell_at(*self.to_map(point))

    def angle(self, pose: Pose) -> float:
        """A facing as it looks on this map, whose cells may be squashed."""
        if self.seating:
            return self.seating.angle(pose.cell)
        ahead = self.layout.grid.neighbour(pose.cell, pose.facing)
        return shapes.heading(self._centre(pose.cell), self._centre(ahead))

    def facing_towards(self, cell: Cell, point: Point) -> int:
        wanted = shapes.heading(self.centre(cell), point)
        return min(
            range(self.layout.grid.facings),
            key=lambda facing: abs(shapes.swing(self.angle(Pose(cell, facing)), wanted)),
        )

    def place(self, focus: Point, zoom: float) -> None:
        self.focus, self.zoom, self._goal = focus, zoom, None

    def pan(self, by: Point) -> None:
        self._goal = self._goal_zoom = None
        self._move((self.focus[0] - by[0] / self.zoom, self.focus[1] - by[1] / self.zoom))

    def zoom_by(self, factor: float, about: Point) -> None:
        anchor, self._own_zoom = self.to_map(about), None
        largest = _LARGEST_CELL / self._pitch
        self.zoom = min(largest, max(min(self.whole_map_zoom, self.zoom), self.zoom * factor))
        drifted = self.to_screen(anchor)
        self.pan((about[0] - drifted[0], about[1] - drifted[1]))

    def frame(self, cells: Iterable[Cell]) -> None:
        """Show these cells with some ground about them, but never so small as to be unreadable."""
        middle, fitting = self._fit(cells)
        least, most = (size / self._pitch for size in _COMFORTABLE_CELL)
        wanted = min(fitting, max(self.filling_zoom, _OPENING_CELL / self._pitch))
        self.zoom, self._goal = min(most, max(least, wanted)), None
        self._goal_zoom = self._own_zoom = None
        self._move(middle, slack=-self.cell_width / 2)

    def can_frame(self, cells: Iterable[Cell]) -> bool:
        return self._fit(cells)[1] * self._pitch >= _COMFORTABLE_CELL[0]

    def _fit(self, cells: Iterable[Cell]) -> tuple[Point, float]:
        """Their middle, and the zoom at which they and a margin fill the view."""
        points = [self.layout.centre(cell) for cell in cells] or [self.focus]
        xs, ys = [x for x, _ in points], [y for _, y in points]
        margin = 4 * self._pitch
        width, height = max(xs) - min(xs) + margin, max(ys) - min(ys) + margin
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        return middle, min(self.port.w / width, self.port.h / height)

    def reveal(self, cells: Iterable[Cell], fit: bool = False) -> None:
        """Glide as little as will bring these cells into view. The last one matters most.

        To `fit` them, it draws back for a long shot, and returns to the player's zoom after.
        """
        points = [self.layout.centre(cell) for cell in cells]
        margin = max(_MARGIN, 1.6 * self._pitch * (self._own_zoom or self.zoom))
        room = [max(1.0, side / 2 - margin) for side in self.port.size]
        if fit and points:
            self._own_zoom = self._own_zoom or self.zoom
            spans = (max(axis) - min(axis) + 1 for axis in zip(*points, strict=True))
            fitting = min(2 * half / span for half, span in zip(room, spans, strict=True))
            floor = max(self.whole_map_zoom, _SMALLEST_FITTED_CELL / self._pitch)
            self._goal_zoom = min(self._own_zoom, max(floor, fitting))
        goal, zoom = self._goal or self.focus, self._goal_zoom or self.zoom
        for x, y in points:
            goal = _clamp(goal[0], x, room[0] / zoom), _clamp(goal[1], y, room[1] / zoom)
        self._goal = None if (goal, zoom) == (self.focus, self.zoom) else goal

    def glide(self, seconds: float) -> bool:
        if self._goal is None or self.seating:
            return False
        before, share = self.focus, min(1.0, _GLIDE_RATE * seconds)
        zoom = self._goal_zoom or self.zoom
        near = abs(zoom / self.zoom - 1) < 0.01
        self.zoom = zoom if near else self.zoom + (zoom - self.zoom) * share
        self._move(shapes.between(before, self._goal, share))
        moved = abs(self.focus[0] - before[0]) + abs(self.focus[1] - before[1])
        if seconds and near and moved * self.zoom < 0.2:
            self._goal = self._goal_zoom = None
        return True

    def _move(self, focus: Point, slack: float = _SLACK) -> None:
        """The slack lets the map's edge come out from under whatever floats over the board."""
        x, y = (
            _clamp(at, size / 2, max(0.0, size / 2 - (side / 2 - slack) / self.zoom))
            for at, size, side in zip(focus, self.layout.size, self.port.size, strict=True)
        )
        self.focus = x, y


def _clamp(value: float, middle: float, reach: float) -> float:
    return min(middle + reach, max(middle - reach, value))
