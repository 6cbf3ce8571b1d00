"""Lines of sight between figures of a given stance, over and through the terrain.

`SightLine` is the rule. `sight` applies it to one line, and `field.sight_mask` to all at once.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, Literal

import numpy as np
from msgspec import Struct

from game.board.board import Board
from game.board.grid import Cell, Grid, GridKind, Vector, dot, steps
from game.board.rays import traces
from game.board.terrain import Terrain
from game.data import read_asset

Posture = Literal["standing", "kneeling", "prone"]
POSTURES: tuple[Posture, ...] = ("standing", "kneeling", "prone")

# Concealments such as 0.1 do not add up exactly in binary.
OPAQUE = 1 - 1e-9

_Trace = dict[int, int]  # One of `traces`, with its cells `_numbered`.


@cache
def height_of(posture: Posture) -> float:
    """Metres. The eye is taken to be at the very top, which is what makes sight mutual."""
    return read_asset("rules/stances.toml", dict[str, float])[posture]


class SightLine(Struct, frozen=True, gc=False):
    """From an eye to the top of a figure, seen from the side. With arrays, it is many lines.

    A line is blocked once what `hides` it adds up to `OPAQUE`.
    """

    eye: float
    top: float
    length: Any  # As `dot` counts it, like each `along` below.
    steps: Any

    def height(self, part: Any, whole: Any) -> Any:
        return self.eye + (self.top - self.eye) * part / whole

    def hides(self, height: Any, concealment: Any, along: Any) -> Any:
        """A cell's concealment counts if it reaches the line at its lowest, on the cell's edge."""
        lowest = self.height(along, self.length) - abs(self.eye - self.top) / (2 * self.steps)
        return concealment * (height >= lowest)

    def covers(self, height: float, along: int) -> float:
        """The share of the figure that is behind the far edge of something solid and low."""
        edge: float = along / self.length + 1 / (2 * self.steps)
        return (self.eye + (height - self.eye) / edge) / self.top

    @property
    def bounds(self) -> tuple[float, float]:
        """However long the line is, nothing under the first reaches it, and the second does."""
        low, high = sorted((self.eye, self.top))
        return low - (high - low) / 2, high


class Obstacle(Struct, frozen=True, gc=False):
    """Whatever stands on a line."""

    cell: Cell
    along: float  # From 0 at the viewer to 1 at the target.
    terrain: Terrain
    pierced: bool  # Whether a missile on its way to the target goes through it.


class Sight(Struct, frozen=True, gc=False):
    """One line of sight. `cells` lie between the two ends, nearest the viewer first."""

    clear: bool
    cells: tuple[Cell, ...] = ()
    blocker: Cell | None = None
    cover: float = 0.0  # The share of the target's height that is behind something solid.
    cover_cell: Cell | None = None
    concealment: float = 0.0  # Leaves and the like, those in the target's own cell included.


@lru_cache(maxsize=1 << 13)
def sight(
    board: Board,
    origin: Cell,
    target: Cell,
    viewer: Posture = "standing",
    seen: Posture = "standing",
) -> Sight:
    """The better of the line's traces."""
    line = line_between(board, origin, target, viewer, seen)
    lines = _numbered_traces(board.grid.kind, board.grid.vector(origin, target))
    if len(lines) == 1:
        return _follow(board, origin, target, lines[0], line)
    found = [_follow(board, origin, target, trace, line) for trace in lines]
    return min(found, key=lambda s: (not s.clear, s.blocker is None, s.cover, s.concealment))


def line_between(
    board: Board, origin: Cell, target: Cell, viewer: Posture, seen: Posture
) -> SightLine:
    kind, vector = board.grid.kind, board.grid.vector(origin, target)
    return SightLine(
        height_of(viewer), height_of(seen), dot(kind, vector, vector), steps(kind, vector)
    )


def obstacles(
    board: Board, origin: Cell, target: Cell, viewer: Posture, seen: Posture
) -> Iterator[Obstacle]:
    """All along the line that `sight` took: past any blocker, and in the target's own cell."""
    grid, found = board.grid, sight(board, origin, target, viewer, seen)
    line = line_between(board, origin, target, viewer, seen)
    whole = grid.vector(origin, target)
    for cell in (*found.cells, target) if origin != target else ():
        terrain = board.terrain(cell)
        if terrain.height or cell == found.blocker:
            ahead = grid.vector(origin, cell)
            # A missile is judged in the middle of each step, and clears what sight has cleared.
            passed = cell == target or (found.clear and terrain.concealment >= 1)
            reached = terrain.height >= line.height(steps(grid.kind, ahead), line.steps)
            pierced = cell == found.blocker or (reached and not passed)
            yield Obstacle(cell, dot(grid.kind, ahead, whole) / line.length, terrain, pierced)


def _numbered(point: Vector) -> int:
    """A lattice point as one number. Adding the numbers adds the vectors."""
    return point[0] + (point[1] << 16)


@lru_cache(maxsize=1 << 12)
def _numbered_traces(kind: GridKind, vector: Vector) -> tuple[_Trace, ...]:
    found = traces(kind, vector)
    return tuple({_numbered((u, v)): along for along, u, v in each} for each in found)


@lru_cache(maxsize=2)
def _by_number(grid: Grid) -> dict[int, Cell]:
    return {_numbered(grid.to_lattice(cell)): cell for cell in grid.cells()}


@lru_cache(maxsize=8)
def _screens(board: Board) -> dict[int, Terrain]:
    """The cells that hide anything, by number."""
    hiding = np.flatnonzero(np.take([each.concealment for each in board.palette], board.ground))
    cells = map(board.grid.cell_at, hiding.tolist())
    return {_numbered(board.grid.to_lattice(cell)): board.terrain(cell) for cell in cells}


def _follow(board: Board, origin: Cell, target: Cell, trace: _Trace, line: SightLine) -> Sight:
    grid = board.grid
    start, chart, screens = _numbered(grid.to_lattice(origin)), _by_number(grid), _screens(board)
    try:
        cells = tuple([chart[start + offset] for offset in trace])
    except KeyError:  # The line leaves the board by a jagged edge.
        return Sight(False)
    hidden, cover, cover_cell = 0.0, 0.0, None
    for offset in [offset for offset in trace if start + offset in screens]:
        cell, terrain, along = chart[start + offset], screens[start + offset], trace[offset]
        if share := line.hides(terrain.height, terrain.concealment, along):
            hidden += share
            if hidden >= OPAQUE:
                return Sight(False, cells, cell, 1.0, cell, 1.0)
        elif terrain.concealment >= OPAQUE or terrain.protection:
            covered = line.covers(terrain.height, along)
            if covered > cover:
                cover, cover_cell = min(1.0, covered), cell
    around = board.terrain(target)
    if around.concealment < OPAQUE and origin != target:
        hidden += around.concealment * min(1.0, around.height / line.top)
    return Sight(True, cells, None, cover, cover_cell, min(1.0, hidden))
