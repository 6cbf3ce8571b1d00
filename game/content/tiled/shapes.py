"""Finds the cells that a Tiled object covers."""

import math
from itertools import pairwise
from typing import Any

import numpy as np

from game.board.grid import Cell
from game.content.tiled.adapter import ParsedMap
from game.content.tiled.layout import Point
from game.content.tiled.sprites import ArtBuilder, turned

_CURVE_POINTS = 64


class Coverage:
    def __init__(self, parsed: ParsedMap) -> None:
        self._frame = parsed.frame
        self._layout = parsed.frame.layout
        self._art = ArtBuilder(parsed)
        every_cell: Any = np.indices((self._layout.grid.rows, self._layout.grid.columns))
        x, y = self._layout.centre((every_cell[1].ravel(), every_cell[0].ravel()))
        self._centres = np.column_stack((x, y))
        self._downwards = np.argsort(y, kind="stable")
        self._heights = np.sort(y)

    def cells(self, shape: Any, offset: Point) -> list[Cell]:
        """Those whose centres it holds or, if it is too small for that, the one it lies on."""
        outline = [(x + offset[0], y + offset[1]) for x, y in self._outline(shape)]
        if shape.shape == "polyline":
            return self._along(outline)
        x, y = np.mean(outline, axis=0).tolist()
        return self._inside(outline) or self._along([(x, y)])

    def _outline(self, shape: Any) -> list[Point]:
        if shape.gid:
            sprite, (x, y) = self._art.tile_object(shape)
            width, height = sprite.size
            corners = [(a - width / 2, b - height / 2) for a, b in _rounded(width, height, 0, 0)]
            return _turned_about((x + sprite.centre[0], y + sprite.centre[1]), corners, shape)
        if shape.shape in ("polygon", "polyline"):
            points = list(shape.points)
        else:
            radius = min(shape.width, shape.height) / 2 if shape.shape == "capsule" else 0
            radii = (
                (shape.width / 2, shape.height / 2) if shape.shape == "ellipse" else (radius,) * 2
            )
            corners = _rounded(shape.width, shape.height, *radii)
            points = [(shape.x + x, shape.y + y) for x, y in corners]
        # Tiled turns a shape on screen, after any isometric projection.
        pivot = self._frame.project((shape.x, shape.y))
        arms = [(x - pivot[0], y - pivot[1]) for x, y in map(self._frame.project, points)]
        return _turned_about(pivot, arms, shape)

    def _inside(self, outline: list[Point]) -> list[Cell]:
        low, high = np.min(outline, axis=0), np.max(outline, axis=0)
        start, end = np.searchsorted(self._heights, (low[1], high[1] + 1))
        band = self._downwards[start:end]
        near = band[(self._centres[band, 0] >= low[0]) & (self._centres[band, 0] <= high[0])]
        x, y = self._centres[near].T
        inside = np.zeros(near.size, dtype=bool)
        for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]]):
            if y0 != y1:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        return [self._layout.grid.cell_at(index) for index in near[inside].tolist()]

    def _along(self, line: list[Point]) -> list[Cell]:
        points = line[:1]
        most = 8 * (self._layout.grid.columns + self._layout.grid.rows)
        for start, end in pairwise(line):
            count = min(most, math.ceil(4 * math.dist(start, end) / self._layout.pitch))
            points += np.linspace(start, end, count + 1).tolist()
        cells = (self._layout.cell_at(x, y) for x, y in points)
        return list(dict.fromkeys(cell for cell in cells if cell is not None))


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


def _turned_about(pivot: Point, arms: list[Point], shape: Any) -> list[Point]:
    return [(pivot[0] + x, pivot[1] + y) for x, y in (turned(arm, shape.rotation) for arm in arms)]
