"""How a grid lies on a picture."""

import math

from msgspec import Struct

from game.board.grid import Grid, GridKind
from game.content.tiled.layout import Layout, Point
from game.content.tiled.limits import CELLS_ACROSS
from game.errors import BadInput

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
UVTT_SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt")
SMALLEST_CELL, LARGEST_CELL = 4, 4096
ROW_PITCH = math.sqrt(3) / 2  # Between rows of hexes, in cells.
KEPT_PIXELS = 11_000_000  # A larger picture is scaled down to this.

_SMOOTH_CELL = 64  # A cell that is no whole number of pixels is enlarged to this at least.


class GridFit(Struct, frozen=True):
    """In the picture's own pixels. `cell` is from one cell's centre to the next."""

    cell: float
    offset: Point = (0, 0)  # The top left of the box round cell [0, 0].
    kind: GridKind = "square"
    flat_top: bool = False

    def __str__(self) -> str:
        shape = "flat-topped hex" if self.flat_top else self.kind
        return (
            f"{shape} cells of {self.cell:g} pixels from [{self.offset[0]:g}, {self.offset[1]:g}]"
        )

    def layout(self, size: tuple[int, int]) -> Layout:
        """Its cells are whole pixels, so its size is what the picture must be stretched to.

        The board has every cell whose centre is on the picture.
        """
        hexes, step = self.kind == "hex", -1 if self.flat_top else 1
        wanted = max(self.cell, _SMOOTH_CELL) if hexes or self.cell % 1 else self.cell
        width = min(round(wanted), int(self.cell * math.sqrt(KEPT_PIXELS / math.prod(size))))
        width = max(2, width - width % 2 * hexes)
        pitch = round(width * ROW_PITCH) if hexes else width
        slope = round(pitch / 3) * hexes
        scale = (width / self.cell, pitch / (self.cell * (ROW_PITCH if hexes else 1)))[::step]
        origin = self.offset[0] * scale[0], self.offset[1] * scale[1]
        whole = max(1, round(size[0] * scale[0])), max(1, round(size[1] * scale[1]))
        along, down = (whole[0] - origin[0], whole[1] - origin[1])[::step]
        counts = along / width - 0.5 * hexes - 0.5, (down - (pitch + slope) / 2) / pitch
        columns, rows = (math.ceil(each - 1e-6) for each in counts[::step])
        if not (1 <= min(columns, rows) <= max(columns, rows) <= CELLS_ACROSS):
            cells = f"{max(0, columns):,} by {max(0, rows):,} cells"
            raise BadInput(
                f"A picture of {size[0]:,} by {size[1]:,} pixels would have {cells}, and a map has "
                f"from 1 to {CELLS_ACROSS:,} each way. Change the cell's width or the offset."
            )
        grid = Grid(self.kind, columns, rows, ("x" if self.flat_top else "y") if hexes else None)
        across, high = (width, pitch + slope)[::step]
        return Layout(grid, (across, high), (pitch - slope) * hexes, origin, whole)
