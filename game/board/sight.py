"""Lines of sight between figures of a given stance, over and through the terrain.

`SightLine` is the rule. `sight` applies it to one line, and `field.sight_mask` to all at once.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, Literal

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell, Grid, GridKind, Vector, dot, steps
from game.board.levels import crests
from game.board.rays import is_corner, traces
from game.board.terrain import CREST, ROOF, SMOKE, Terrain
from game.data import read_asset

Posture = Literal["standing", "kneeling", "prone"]
POSTURES: tuple[Posture, ...] = ("standing", "kneeling", "prone")

# Concealments such as 0.1 do not add up exactly in binary.
OPAQUE = 1 - 1e-9

GRAZE = 1e-9  # So that a line which just touches something is judged alike from both ends.

_Trace = dict[int, int]  # One of `traces`, with its cells `_numbered`.


@cache
def height_of(posture: Posture) -> float:
    """Metres. The eye is taken to be at the very top, which is what makes sight mutual."""
    return read_asset("rules/stances.toml", dict[str, float])[posture]


class SightLine(Struct, frozen=True, gc=False):
    """From an eye to the top of a figure, seen from the side. With arrays, it is many lines.

    A line is blocked once what `hides` it adds up to `OPAQUE`. Heights are from level 0.
    """

    eye: float
    top: Any
    length: Any  # As `_along` counts it, like each `along` below.
    steps: Any
    foot: float = 0  # The ground that the figure stands on.

    def height(self, part: Any, whole: Any) -> Any:
        return self.eye + (self.top - self.eye) * part / whole

    def hides(self, height: Any, concealment: Any, along: Any) -> Any:
        """A cell's concealment counts if it reaches the line at its lowest, on the cell's edge."""
        lowest = self.height(along, self.length) - abs(self.eye - self.top) / (2 * self.steps)
        return concealment * (height >= lowest - GRAZE)

    def covers(self, height: float, along: int) -> float:
        """The share of the figure that is behind the far edge of something solid and low."""
        edge: float = along / self.length + 1 / (2 * self.steps)
        share: float = (self.eye + (height - self.eye) / edge - self.foot) / (self.top - self.foot)
        return share


class Obstacle(Struct, frozen=True, gc=False):
    """Whatever stands on a line."""

    cell: Cell
    along: float  # From 0 at the viewer to 1 at the target.
    terrain: Terrain
    pierced: bool  # Whether a missile on its way to the target goes through it.
    level: int = 0  # What it stands on or, for the `CREST`, how high that is.


class Sight(Struct, frozen=True, gc=False):
    """One line of sight. `cells` lie between the two ends, nearest the viewer first."""

    clear: bool
    cells: tuple[Cell, ...] = ()
    blocker: Cell | None = None
    cover: float = 0.0  # The share of the target's height that is behind something solid.
    cover_cell: Cell | None = None
    concealment: float = 0.0  # Leaves and the like, those in the target's own cell included.
    crest: bool = False  # Whether the blocker or the cover is the ground itself.
    smoke: bool = False  # Whether smoke is the blocker or, if there is none, is in the way at all.

    def obstacle_name(self, board: Board) -> str:
        """What blocks the line or, if nothing does, what gives the cover: "wall", "crest"."""
        if self.smoke and not self.clear:
            return SMOKE.name
        if self.cover_cell is None:
            return "edge of the map"
        terrain = board.terrain(self.cover_cell)
        if self.crest:
            return "roof" if terrain.kind == ROOF else CREST.name
        return terrain.name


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
    lines = _numbered_traces(board.grid.kind, board.grid.vector(origin, target), bool(board.levels))
    if len(lines) == 1:
        return _follow(board, origin, target, lines[0], line)
    found = [_follow(board, origin, target, trace, line) for trace in lines]
    return min(found, key=lambda s: (not s.clear, s.blocker is None, s.cover, s.concealment))


def line_between(
    board: Board, origin: Cell, target: Cell, viewer: Posture, seen: Posture
) -> SightLine:
    kind, vector = board.grid.kind, board.grid.vector(origin, target)
    eye, foot = board.level(origin) + height_of(viewer), board.level(target)
    length = _along(kind, vector, vector, bool(board.levels))
    return SightLine(eye, foot + height_of(seen), length, steps(kind, vector), foot)


def obstacles(
    board: Board, origin: Cell, target: Cell, viewer: Posture, seen: Posture
) -> Iterator[Obstacle]:
    """All along the line that `sight` took: past any blocker, and in the target's own cell."""
    grid, found = board.grid, sight(board, origin, target, viewer, seen)
    line = line_between(board, origin, target, viewer, seen)
    whole = grid.vector(origin, target)
    for cell in (*found.cells, target) if origin != target else ():
        terrain, level = board.terrain(cell), board.level(cell)
        blocks = cell == found.blocker and not (found.crest or found.smoke)
        if not (terrain.height or blocks or board.levels or cell in board.smoke):
            continue
        ahead = grid.vector(origin, cell)
        along = _along(grid.kind, ahead, whole, bool(board.levels))
        if board.levels and cell != target:
            buried = not found.clear and bool(line.hides(level, 1, along))
            yield Obstacle(cell, along / line.length, CREST, buried, level)
        if terrain.height or blocks:
            # A missile is judged in the middle of each step, and clears what sight has cleared.
            passed = cell == target or (found.clear and terrain.concealment >= 1)
            reached = level + terrain.height >= line.height(steps(grid.kind, ahead), line.steps)
            pierced = blocks or (reached and not passed)
            yield Obstacle(cell, along / line.length, terrain, pierced, level)
        if cell in board.smoke:
            yield Obstacle(cell, along / line.length, _smoke_in(board, cell), False, level)


def _smoke_in(board: Board, cell: Cell) -> Terrain:
    return replace(SMOKE, concealment=board.smoke[cell])


def _numbered(point: Vector) -> int:
    """A lattice point as one number. Adding the numbers adds the vectors."""
    return point[0] + (point[1] << 16)


def _along(kind: GridKind, ahead: Vector, whole: Vector, has_levels: bool) -> int:
    """How far along a line a cell is. Over levels it is in half steps, which `Horizon` needs."""
    if has_levels:
        return 2 * steps(kind, ahead) - bool(is_corner(kind, ahead, whole))
    return dot(kind, ahead, whole)


@lru_cache(maxsize=1 << 12)
def _numbered_traces(kind: GridKind, vector: Vector, has_levels: bool) -> tuple[_Trace, ...]:
    return tuple(
        {
            _numbered((u, v)): _along(kind, (u, v), vector, True) if has_levels else dotted
            for dotted, u, v in each
        }
        for each in traces(kind, vector)
    )


@lru_cache(maxsize=2)
def _by_number(grid: Grid) -> dict[int, Cell]:
    return {_numbered(grid.to_lattice(cell)): cell for cell in grid.cells()}


@lru_cache(maxsize=8)
def _screens(board: Board) -> dict[int, list[tuple[Terrain, float]]]:
    """What hides anything in each cell, by number: the crest first, and each with its top."""
    grid, found = board.grid, defaultdict(list)
    if board.fumes:
        clear, smoky = _screens(board.clear_air), {}
        for cell in board.smoke:
            number, top = _numbered(grid.to_lattice(cell)), board.level(cell) + SMOKE.height
            smoky[number] = [*clear.get(number, ()), (_smoke_in(board, cell), top)]
        return clear | smoky
    hiding = np.flatnonzero(np.take([each.concealment for each in board.palette], board.ground))
    for indices, crest in ((np.flatnonzero(crests(board)), True), (hiding, False)):
        for cell in map(grid.cell_at, indices.tolist()):
            terrain = CREST if crest else board.terrain(cell)
            top = board.level(cell) + terrain.height
            found[_numbered(grid.to_lattice(cell))].append((terrain, top))
    return dict(found)


def _follow(board: Board, origin: Cell, target: Cell, trace: _Trace, line: SightLine) -> Sight:
    grid = board.grid
    start, chart, screens = _numbered(grid.to_lattice(origin)), _by_number(grid), _screens(board)
    try:
        cells = tuple([chart[start + offset] for offset in trace])
    except KeyError:  # The line leaves the board by a jagged edge.
        return Sight(False)
    hidden, cover, cover_cell, crest, smoke = 0.0, 0.0, None, False, False
    for offset in [offset for offset in trace if start + offset in screens]:
        cell, along = chart[start + offset], trace[offset]
        for terrain, top in screens[start + offset]:
            if share := line.hides(top, terrain.concealment, along):
                hidden += share
                is_smoke = terrain.kind == SMOKE.kind
                if hidden >= OPAQUE:
                    return Sight(False, cells, cell, 1.0, cell, 1.0, terrain is CREST, is_smoke)
                smoke |= is_smoke
            elif terrain.concealment >= OPAQUE or terrain.protection:
                covered = line.covers(top, along)
                if covered > cover + GRAZE:
                    cover, cover_cell, crest = min(1.0, covered), cell, terrain is CREST
    around = board.terrain(target)
    if around.concealment < OPAQUE and origin != target:
        hidden += around.concealment * min(1.0, around.height / (line.top - line.foot))
    if target in board.smoke:
        hidden, smoke = hidden + board.smoke[target] * (origin != target), True
    return Sight(True, cells, None, cover, cover_cell, min(1.0, hidden), crest, smoke)
