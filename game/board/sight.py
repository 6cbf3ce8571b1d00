"""Lines of sight between figures of a given stance, over and through the terrain."""

from functools import cache, lru_cache
from typing import Any, Literal

import numpy as np
from msgspec import Struct

from game.board.board import Board
from game.board.grid import Cell, Grid, GridKind, Vector, dot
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
    eye, top = height_of(viewer), height_of(seen)
    lines = _numbered_traces(board.grid.kind, board.grid.vector(origin, target))
    if len(lines) == 1:
        return _follow(board, origin, target, lines[0], eye, top)
    found = [_follow(board, origin, target, trace, eye, top) for trace in lines]
    return min(found, key=lambda s: (not s.clear, s.blocker is None, s.cover, s.concealment))


def line_height(eye: float, top: float, along: Any, length: Any, span: Any) -> Any:
    """How low a line is in a cell: on its edge, half a step from the middle. It takes arrays."""
    return eye + (top - eye) * along / length - abs(eye - top) / (2 * span)


def shadow_height(eye: float, height: float, along: int, length: int, span: int) -> float:
    """How high an obstacle's far edge hides the line's end."""
    return eye + (height - eye) / (along / length + 1 / (2 * span))


def _numbered(point: Vector) -> int:
    """A lattice point as one number. Adding the numbers adds the vectors."""
    return point[0] + (point[1] << 16)


@lru_cache(maxsize=1 << 11)
def _numbered_traces(kind: GridKind, vector: Vector) -> tuple[_Trace, ...]:
    return tuple({_numbered(cell): along for cell, along in each} for each in traces(kind, vector))


@lru_cache(maxsize=2)
def _by_number(grid: Grid) -> dict[int, Cell]:
    return {_numbered(grid.to_lattice(cell)): cell for cell in grid.cells()}


@lru_cache(maxsize=8)
def _screens(board: Board) -> dict[int, Terrain]:
    """The cells that hide anything, by number."""
    hiding = np.flatnonzero(np.take([each.concealment for each in board.palette], board.ground))
    cells = map(board.grid.cell_at, hiding.tolist())
    return {_numbered(board.grid.to_lattice(cell)): board.terrain(cell) for cell in cells}


def _follow(
    board: Board, origin: Cell, target: Cell, trace: _Trace, eye: float, top: float
) -> Sight:
    grid = board.grid
    start, chart, screens = _numbered(grid.to_lattice(origin)), _by_number(grid), _screens(board)
    try:
        cells = tuple([chart[start + offset] for offset in trace])
    except KeyError:  # The line leaves the board by a jagged edge.
        return Sight(False)
    hidden, cover, cover_cell, vector = 0.0, 0.0, None, grid.vector(origin, target)
    length, span = dot(grid.kind, vector, vector), grid.steps(origin, target)
    for offset in [offset for offset in trace if start + offset in screens]:
        cell, terrain, along = chart[start + offset], screens[start + offset], trace[offset]
        if terrain.height >= line_height(eye, top, along, length, span):
            hidden += terrain.concealment
            if hidden >= OPAQUE:
                return Sight(False, cells, cell, 1.0, cell, 1.0)
        elif terrain.concealment >= OPAQUE or terrain.protection:
            shadow = shadow_height(eye, terrain.height, along, length, span)
            if shadow / top > cover:
                cover, cover_cell = min(1.0, shadow / top), cell
    around = board.terrain(target)
    if around.concealment < OPAQUE and origin != target:
        hidden += around.concealment * min(1.0, around.height / top)
    return Sight(True, cells, None, cover, cover_cell, min(1.0, hidden))
