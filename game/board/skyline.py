"""Which lines from a viewer meet a wall, found without pairing lines with walls.

Each line is two rays, a hair to either side, and a wall's shadow is a run of rays in order of
angle. Any run is the union of two blocks whose size is a power of two, so a wall marks just two
entries in a table of blocks. Halving every block, level by level, leaves each ray's nearest wall.
"""

import numpy as np

from game.board.rays import Floats, Ints, Mask

_OPEN = np.iinfo(np.uint16).max  # Above any length within sight.


class Skyline:
    def __init__(self, laps: Floats, first: Floats, last: Floats, length: Ints) -> None:
        """For each cell: its angle on two laps, those of its outermost corners, and its length."""
        corners = np.unique([first, last])
        gaps = np.array([corners.searchsorted(laps, "right"), corners.searchsorted(laps, "left")])
        # Rays that no corner comes between are always shadowed alike, so they count as one.
        used = np.unique(gaps)
        rays = used.searchsorted(gaps)
        begin, end = (used.searchsorted(corners.searchsorted(at, "right")) for at in (first, last))
        level = np.frexp(end - begin)[1].astype(np.int64) - 1
        self._shape = int(level.max()) + 1, len(used)
        self._blocks = level * len(used) + np.array([begin, end - (1 << level)])
        self._rays = rays[:, 0].copy()
        self._second_lap = rays[:, 1, : laps[1].searchsorted(corners[-1], "right")].copy()
        self._length = length.astype(np.uint16)

    def open_traces(self, walls: Ints) -> Mask:
        """For each of the two traces, whether the line to each cell misses all of these cells."""
        table = np.full(self._shape, _OPEN, np.uint16)
        cells, lengths = table.ravel(), self._length[walls]
        for blocks in self._blocks:
            np.minimum.at(cells, blocks[walls], lengths)
        nearest, *levels = table[::-1]
        half = 1 << len(levels)
        for halves in levels:
            half >>= 1
            later = halves[half:]
            np.minimum(halves, nearest, out=halves)
            np.minimum(later, nearest[:-half], out=later)
            nearest = halves
        reach = nearest.take(self._rays)
        seam = reach[:, : self._second_lap.shape[1]]
        np.minimum(seam, nearest.take(self._second_lap), out=seam)
        clear: Mask = reach >= self._length
        return clear
