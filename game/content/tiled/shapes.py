"""Finds the cells that a Tiled object covers."""

import math
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.board.grid import Cell
from game.content.tiled.adapter import Collider, ParsedMap, SourceLayer
from game.content.tiled.art import Sprite
from game.content.tiled.layout import Point
from game.content.tiled.sprites import ArtBuilder, turned

_CURVE_POINTS = 64
_NUDGE = (1.3e-5, 0.7e-5)  # Takes a centre off any outline that runs exactly through it.
_SLIGHT = 0.3  # Of a cell. A tile whose collision shapes span less than this is walked over.


class Coverage:
    def __init__(self, parsed: ParsedMap) -> None:
        self._parsed, self._frame = parsed, parsed.frame
        self._layout = parsed.frame.layout
        self._art = ArtBuilder(parsed)
        every_cell: Any = np.indices((self._layout.grid.rows, self._layout.grid.columns))
        x, y = self._layout.centre((every_cell[1].ravel(), every_cell[0].ravel()))
        self._centres = np.column_stack((x, y))
        self._downwards = np.argsort(y, kind="stable")
        self._heights = np.sort(y)
        grid = self._layout.grid
        beside = [grid.neighbour((0, 0), f) for f in range(grid.facings) if not grid.is_diagonal(f)]
        self._strides = np.array([*map(self._layout.centre, beside)]) - self._layout.centre((0, 0))

    def cells(self, shape: Any, offset: Point, unbroken: bool = False) -> list[Cell]:
        """Those whose centres it holds or, if it is too small for that, the one it lies on.

        If `unbroken`, it also takes a cell wherever it passes between two centres.
        """
        outline = [(x + offset[0], y + offset[1]) for x, y in self._outline(shape)]
        return self._covered(outline, shape.shape, unbroken)

    def under_colliders(self, shape: Any, offset: Point) -> list[Cell]:
        """The cells under the collision shapes of an object that is a tile."""
        sprite, (x, y) = self._art.tile_object(shape)
        return self._under(shape.gid, sprite, (x + offset[0], y + offset[1]))

    def under_tile_colliders(self, gid: int, layer: SourceLayer, indices: list[int]) -> list[int]:
        """The same for a tile at these cells. Only a tile larger than a cell reaches others."""
        grid, where = self._layout.grid, layer.element.attrib["where"]
        corners = [point for each in self._parsed.colliders(gid) for point in _own_outline(each)]
        if not corners or np.ptp(corners, axis=0).max() < _SLIGHT * min(self._layout.tile):
            return []
        size = self._art.cell_sprite(gid, 0, where).size
        if grid.kind == "hex" or grid.diamonds or np.less_equal(size, self._layout.box).all():
            return indices
        assert layer.flags is not None
        found: list[Cell] = []
        for index in indices:
            sprite = self._art.cell_sprite(gid, int(layer.flags.flat[index]), where)
            x, y = np.add(self._layout.anchor(grid.cell_at(index)), layer.style.offset)
            found += self._under(gid, sprite, (x, y))
        return list(map(grid.index, found))

    def _under(self, gid: int, sprite: Sprite, position: Point) -> list[Cell]:
        own_size, centre = np.array(sprite.area[2:]), np.add(position, sprite.centre)
        scale = sprite.size / own_size * np.where((sprite.flip_x, sprite.flip_y), -1, 1)
        found = []
        for collider in self._parsed.colliders(gid):
            if own := _own_outline(collider):
                arms = ((own - own_size / 2) * scale).tolist()
                outline = _turned_about(centre.tolist(), arms, sprite.degrees)
                found += self._covered(outline, collider.shape, unbroken=True)
        return found

    def _covered(self, outline: list[Point], shape: str, unbroken: bool) -> list[Cell]:
        if shape == "polyline":
            return self._along(outline)
        near = self._near(outline)
        taken = _inside(self._centres[near], outline)
        if unbroken:
            taken[~taken] = _beside(self._centres[near[~taken]], self._strides, outline)
        x, y = np.mean(outline, axis=0).tolist()
        return list(map(self._layout.grid.cell_at, near[taken].tolist())) or self._along([(x, y)])

    def _outline(self, shape: Any) -> list[Point]:
        if shape.gid:
            sprite, (x, y) = self._art.tile_object(shape)
            width, height = sprite.size
            corners = [(a - width / 2, b - height / 2) for a, b in _rounded(width, height, 0, 0)]
            centre = x + sprite.centre[0], y + sprite.centre[1]
            return _turned_about(centre, corners, shape.rotation)
        # Tiled turns a shape on screen, after any isometric projection.
        pivot = self._frame.project((shape.x, shape.y))
        arms = [(x - pivot[0], y - pivot[1]) for x, y in map(self._frame.project, _points(shape))]
        return _turned_about(pivot, arms, shape.rotation)

    def _near(self, outline: list[Point]) -> Any:
        """The cells whose centres are within a cell of the box round an outline."""
        box = self._layout.box
        low, high = np.min(outline, axis=0) - box, np.max(outline, axis=0) + box
        start, end = np.searchsorted(self._heights, (low[1], high[1]))
        band = self._downwards[start:end]
        return band[(self._centres[band, 0] >= low[0]) & (self._centres[band, 0] <= high[0])]

    def _along(self, line: list[Point]) -> list[Cell]:
        points = line[:1]
        most = 8 * (self._layout.grid.columns + self._layout.grid.rows)
        for start, end in pairwise(line):
            count = min(most, math.ceil(4 * math.dist(start, end) / self._layout.pitch))
            points += np.linspace(start, end, count + 1).tolist()
        cells = (self._layout.cell_at(x, y) for x, y in points)
        return list(dict.fromkeys(cell for cell in cells if cell is not None))


def _inside(centres: NDArray[Any], outline: list[Point]) -> NDArray[np.bool_]:
    x, y = centres.T
    inside = np.zeros(len(centres), dtype=bool)
    for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]]):
        if y0 != y1:
            inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return inside


def _beside(centres: NDArray[Any], strides: NDArray[Any], outline: list[Point]) -> Any:
    """For centres outside: whether a step goes right through the outline in its first half."""
    (x, y), (across, down) = (centres + _NUDGE).T[:, :, None], strides.T
    crossings, total = np.zeros((2, len(centres), len(strides)))
    for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]]):
        before, after = across * (y0 - y) - down * (x0 - x), across * (y1 - y) - down * (x1 - x)
        slant = across * (y1 - y0) - down * (x1 - x0)
        share = ((x0 - x) * (y1 - y0) - (y0 - y) * (x1 - x0)) / np.where(slant, slant, np.inf)
        crosses = ((before > 0) != (after > 0)) & (share > 0) & (share < 1)
        crossings += crosses
        total += crosses * share
    # A wall midway between two cells takes the one on the right or below, as a line there does.
    half = 0.5 - 1e-4 * np.sign(np.where(down, down, across))
    return ((crossings % 2 == 0) & (total < half * crossings)).any(axis=1)


def _points(shape: Any) -> list[Point]:
    """A shape's outline before it is turned."""
    if shape.shape in ("polygon", "polyline"):
        return list(shape.points)
    radius = min(shape.width, shape.height) / 2 if shape.shape == "capsule" else 0
    radii = (shape.width / 2, shape.height / 2) if shape.shape == "ellipse" else (radius,) * 2
    return [(shape.x + x, shape.y + y) for x, y in _rounded(shape.width, shape.height, *radii)]


def _own_outline(collider: Collider) -> list[Point]:
    """In the tile's pixels. A point has none: it marks a place, and blocks nothing."""
    if not (collider.points or collider.width or collider.height):
        return []
    arms = [(x - collider.x, y - collider.y) for x, y in _points(collider)]
    return _turned_about((collider.x, collider.y), arms, collider.rotation)


def _rounded(width: float, height: float, radius_x: float, radius_y: float) -> list[Point]:
    """A rectangle with rounded corners, which at the limit is an ellipse."""
    if not radius_x or not radius_y:
        return [(0, 0), (width, 0), (width, height), (0, height)]
    arms = (turned((1, 0), (step + 0.5) * 360 / _CURVE_POINTS) for step in range(_CURVE_POINTS))
    return [
        (
            (width - radius_x if x > 0 else radius_x) + x * radius_x,
            (height - radius_y if y > 0 else radius_y) + y * radius_y,
        )
        for x, y in arms
    ]


def _turned_about(pivot: Point, arms: list[Point], degrees: float) -> list[Point]:
    return [(pivot[0] + x, pivot[1] + y) for x, y in (turned(arm, degrees) for arm in arms)]
