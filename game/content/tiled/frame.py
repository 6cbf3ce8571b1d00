"""Works out a map's grid, and how Tiled's coordinates fall on its picture."""

import math
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from msgspec.structs import replace

from game.board.grid import Cell, Grid
from game.content.tiled import limits
from game.content.tiled.elements import RESAVE, choice, fault, switch, whole
from game.content.tiled.layout import Layout, Point
from game.content.tiled.tile_data import Gids, TileBlock

_ORIENTATIONS = ("orthogonal", "hexagonal", "isometric", "staggered", "oblique")
_CHUNK = 16  # Tiled sizes the picture of an infinite map in whole chunks.


class MapBounds(NamedTuple):
    layout: Layout
    first: Cell  # What Tiled calls the board's cell (0, 0). Infinite maps can start anywhere.
    shift: Point  # Where Tiled's own screen origin lies in the picture.
    apex: float | None  # On isometric maps, the screen x from which objects are measured.

    def project(self, point: Point) -> Point:
        """An object's coordinates in the picture."""
        x, y = point
        (width, height), (skew_x, skew_y) = self.layout.tile, self.layout.skew
        if self.apex is None:
            x, y = x + y * skew_x / height, y + x * skew_y / width
        else:
            x, y = self.apex + (x - y) * width / height / 2, (x + y) / 2
        return x + self.shift[0], y + self.shift[1]

    def merge(self, layer: Element, patches: Sequence[TileBlock]) -> Gids:
        """A layer's gids over the whole board."""
        grid = self.layout.grid
        merged = np.zeros((grid.rows, grid.columns), np.uint32)
        for patch in patches:
            rows, columns = np.nonzero(patch.gids)
            down, across = rows + patch.row - self.first[1], columns + patch.column - self.first[0]
            if ((down < 0) | (down >= grid.rows) | (across < 0) | (across >= grid.columns)).any():
                raise fault(layer, f'layer "{layer.get("name")}" has tiles off the map. {RESAVE}')
            merged[down, across] = patch.gids[rows, columns]
        return merged


def measure(root: Element, patches: Sequence[TileBlock], offsets: Sequence[Point]) -> MapBounds:
    """The frame of a map, given all its tiles and the offsets of all its layers."""
    tiled = _stated_layout(root)
    first = pictured_first = (0, 0)
    last = pictured_last = (tiled.grid.columns - 1, tiled.grid.rows - 1)
    if switch(root, "infinite"):
        painted = _painted_cells(root, patches)
        pictured_last = (0, 0)
        if painted:
            first, last = painted
            pictured_first = first[0] // _CHUNK * _CHUNK, first[1] // _CHUNK * _CHUNK
            pictured_last = last[0] | _CHUNK - 1, last[1] | _CHUNK - 1

    (left, top), (right, bottom) = tiled.bounds(pictured_first, pictured_last)
    across, down = zip((0, 0), *offsets, strict=True)
    left, right = left + math.floor(min(across)), right + math.ceil(max(across))
    top, bottom = top + math.floor(min(down)), bottom + math.ceil(max(down))

    grid = replace(tiled.grid, columns=last[0] - first[0] + 1, rows=last[1] - first[1] + 1)
    if grid.stagger_axis and first[grid.stagger_axis == "y"] % 2:
        grid = replace(grid, stagger_index="odd" if grid.stagger_index == "even" else "even")
    layout = replace(tiled, grid=grid, origin=(0, 0), size=(int(right - left), int(bottom - top)))
    (x, y), (stagger_x, stagger_y) = tiled.top_left(first), layout.top_left((0, 0))
    layout = replace(layout, origin=(x - stagger_x - left, y - stagger_y - top))
    isometric = grid.diamonds and grid.stagger_axis is None
    apex = tiled.origin[0] + tiled.tile[0] / 2 if isometric else None
    return MapBounds(layout, first, (-left, -top), apex)


def _stated_layout(root: Element) -> Layout:
    shape = choice(root, "orientation", _ORIENTATIONS)
    staggered = shape in ("hexagonal", "staggered")
    grid = Grid(
        "hex" if shape == "hexagonal" else "square",
        whole(root, "width", None, 1, limits.CELLS_ACROSS),
        whole(root, "height", None, 1, limits.CELLS_ACROSS),
        diamonds=shape in ("isometric", "staggered"),
    )
    if staggered:
        axis = choice(root, "staggeraxis", ("y", "x"))
        index = choice(root, "staggerindex", ("odd", "even"))
        grid = replace(grid, stagger_axis=axis, stagger_index=index)
    width = whole(root, "tilewidth", None, 1 + staggered, limits.PIXELS_ACROSS)
    height = whole(root, "tileheight", None, 1 + staggered, limits.PIXELS_ACROSS)
    longest_side = width if grid.stagger_axis == "x" else height
    side = whole(root, "hexsidelength", 0, 0, longest_side) if grid.kind == "hex" else 0
    left = (grid.rows - 1) * width / 2 if shape == "isometric" else 0
    skew = _skew(root, width * height) if shape == "oblique" else (0, 0)
    return Layout(grid, (width, height), side, (left, 0), skew=skew)


def _skew(root: Element, tile_area: int) -> tuple[int, int]:
    most = limits.PIXELS_ACROSS
    across, down = (whole(root, name, 0, -most, most) for name in ("skewx", "skewy"))
    if across * down >= tile_area:
        raise fault(root, f"a skew of {across} by {down} folds the cells flat. Make it smaller.")
    return across, down


def _painted_cells(root: Element, patches: Sequence[TileBlock]) -> tuple[Cell, Cell] | None:
    """The first and last cells of the rectangle that holds every tile."""
    columns: list[int] = []
    rows: list[int] = []
    for patch in patches:
        down, across = np.nonzero(patch.gids)
        if down.size:
            columns += patch.column + int(across.min()), patch.column + int(across.max())
            rows += patch.row + int(down.min()), patch.row + int(down.max())
    if not rows:
        return None
    if max(max(columns) - min(columns), max(rows) - min(rows)) >= limits.CELLS_ACROSS:
        problem = f"the tiles spread over more than {limits.CELLS_ACROSS:,} cells"
        raise fault(root, f"{problem}. Erase the stray ones.")
    return (min(columns), min(rows)), (max(columns), max(rows))
