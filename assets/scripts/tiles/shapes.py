"""The two kinds of cell, and the size of their tiles."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.board.grid import Grid, GridKind
from game.content.tiled import Layout
from game.content.tiled.layout import Point
from game.content.tiled.stock.tilesets import CELL_SIZES, HEX_SIDE

OVERSAMPLE = 3


@dataclass(frozen=True)
class Shape:
    """A kind of cell. Its tiles are bigger than it is, to leave room for banks and shadows."""

    kind: GridKind
    cell: tuple[int, int]
    side: int
    tile: tuple[int, int]

    def layout(self, columns: int = 1, rows: int = 1) -> Layout:
        grid = Grid(self.kind, columns, rows, "y" if self.kind == "hex" else None)
        return Layout(grid, self.cell, self.side)

    @cached_property
    def neighbours(self) -> list[Point]:
        """Their centres, by facing."""
        layout = self.layout()
        around = (layout.grid.neighbour((0, 0), f) for f in range(layout.grid.facings))
        return [layout.top_left(cell) for cell in around]

    @cached_property
    def corners(self) -> list[Point]:
        width, height = self.cell
        return [(x - width / 2, y - height / 2) for x, y in self.layout().corners((0, 0))]

    @property
    def row_height(self) -> float:
        return self.neighbours[1][1]

    def coordinates(self, scale: int = OVERSAMPLE) -> tuple[np.ndarray, np.ndarray]:
        """The x and y of every pixel, indexed as pygame's surface arrays are."""
        axes = [(np.arange(n * scale, dtype=np.float32) + 0.5) / scale - n / 2 for n in self.tile]
        x, y = np.meshgrid(*axes, indexing="ij")
        return x, y


HEX = Shape("hex", CELL_SIZES["hex"], HEX_SIDE, (144, 168))
SQUARE = Shape("square", CELL_SIZES["square"], 0, (144, 144))
