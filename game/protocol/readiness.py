"""The geometry of pinning and leaning, which the rules, the screen and the computer all need."""

import math
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from game.board.arcs import degrees_between
from game.board.board import Board
from game.board.grid import Cell, Grid
from game.board.sight import Posture, Sight, sight
from game.data import read_asset
from game.protocol.view import Pose


class ReadinessRules(Struct, frozen=True):
    pinned: int
    snap: int
    narrowest: float
    widest: float
    farthest: int
    lean_cover: float
    lean_share: float


READINESS = read_asset("rules/board/readiness.toml", ReadinessRules)


def in_sector(grid: Grid, origin: Cell, pin: Cell, cell: Cell) -> bool:
    """Whether a cell lies in the narrow sector from a watcher through the pin, at any range."""
    off = degrees_between(grid.kind, grid.vector(origin, pin), grid.vector(origin, cell))
    return off <= sector_half_width(grid, origin, pin)


def sector_half_width(grid: Grid, origin: Cell, pin: Cell) -> float:
    """In degrees."""
    one_cell = math.degrees(math.atan2(1, grid.range(origin, pin))) + 1e-6
    return min(READINESS.widest, max(READINESS.narrowest, one_cell))


def ends_of_sight(
    board: Board, at: Pose, there: Pose, seen: Posture | None = None
) -> tuple[Cell, Cell]:
    """The cells between which one figure best sees another: their own, unless either leans."""
    if at.lean is None and there.lean is None:
        return at.cell, there.cell

    def hidden(ends: tuple[Cell, Cell]) -> tuple[bool, bool, float]:
        line = sight(board, *ends, at.stance, seen or there.stance)
        return not line.clear, ends[1] != there.cell, line.cover

    return min(product(at.cells, there.cells), key=hidden)


def sight_between(board: Board, at: Pose, there: Pose, seen: Posture | None = None) -> Sight:
    """`sight`, for figures who may be leaning. One seen only where it leans is mostly covered."""
    origin, target = ends_of_sight(board, at, there, seen)
    line = sight(board, origin, target, at.stance, seen or there.stance)
    if target == there.cell or line.cover >= READINESS.lean_cover:
        return line
    corner = sight(board, origin, there.cell, at.stance, seen or there.stance).blocker
    return replace(line, cover=READINESS.lean_cover, cover_cell=corner)
