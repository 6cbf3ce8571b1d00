"""Lines of sight between figures of a given stance, over and through the terrain."""

from functools import cache, lru_cache
from itertools import compress
from typing import Any, Literal

import numpy as np
from msgspec import Struct

from game.board.board import Board
from game.board.grid import Cell, Grid, Vector, dot
from game.board.rays import Trace, traces
from game.board.terrain import Terrain
from game.data import read_asset

Posture = Literal["standing", "kneeling", "prone"]
POSTURES: tuple[Posture, ...] = ("standing", "kneeling", "prone")

# Concealments such as 0.1 do not add up exactly in binary.
OPAQUE = 1 - 1e-9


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
    lines = traces(board.grid.kind, board.grid.vector(origin, target))
    if len(lines) == 1:
        return _follow(board, origin, target, lines[0], eye, top)
    found = [_follow(board, origin, target, trace, eye, top) for trace in lines]
    return min(found, key=lambda s: (not s.clear, s.blocker is None, s.cover, s.concealment))


def line_height(eye: float, top: float, along: Any, length: Any, span: Any) -> Any:
    """How low a line is in a cell: on its edge, half a step from the middle. It takes arrays."""
    return eye + (top - eye) * along / length - abs(eye - top) / (2 * span)


def shadow_height(eye: float, height: Any, along: Any, length: Any, span: Any) -> Any:
    """How high an obstacle's far edge hides the line's end. It takes arrays."""
    return eye + (height - eye) / (along / length + 1 / (2 * span))


@lru_cache(maxsize=2)
def _by_lattice(grid: Grid) -> dict[Vector, Cell]:
    return {grid.to_lattice(cell): cell for cell in grid.cells()}


@lru_cache(maxsize=8)
def _screens(board: Board) -> dict[Cell, Terrain]:
    """The cells that hide anything."""
    hiding = np.flatnonzero(np.take([each.concealment for each in board.palette], board.ground))
    return {cell: board.terrain(cell) for cell in map(board.grid.cell_at, hiding.tolist())}


def _follow(
    board: Board, origin: Cell, target: Cell, trace: Trace, eye: float, top: float
) -> Sight:
    grid = board.grid
    (u, v), chart = grid.to_lattice(origin), _by_lattice(grid)
    try:
        cells = tuple([chart[u + du, v + dv] for (du, dv), _ in trace])
    except KeyError:  # The line leaves the board by a jagged edge.
        return Sight(False)
    hidden, cover, cover_cell = 0.0, 0.0, None
    screens, vector = _screens(board), grid.vector(origin, target)
    length, span = dot(grid.kind, vector, vector), grid.steps(origin, target)
    for cell, (_, along) in compress(zip(cells, trace, strict=True), map(screens.get, cells)):
        terrain = screens[cell]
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
