"""What stands between a shooter and a target, and how much of the target it leaves showing."""

from functools import lru_cache

from msgspec.structs import replace

from game.board.arcs import degrees_off
from game.board.board import Board
from game.board.field import by_terrain, cells_of, sight_mask
from game.board.grid import Cell, Grid
from game.board.memo import memoised
from game.board.rays import Mask
from game.board.sight import Posture, Sight, height_of, sight
from game.board.terrain import Terrain
from game.protocol.view import Pose
from game.rulesets.impulses.numbers import NUMBERS, VIEW
from game.rulesets.impulses.soldier import Soldier

COVER = NUMBERS.cover
SMOKE = "smoke"


def smoke_over(ground: Terrain) -> Terrain:
    return Terrain(SMOKE, ground.movement, COVER.smoke_height, COVER.smoke_concealment)


@lru_cache(maxsize=16)
def smoky_cells(board: Board) -> frozenset[Cell]:
    return cells_of(board.grid, by_terrain(board, lambda each: each.kind == SMOKE) > 0)


def line(board: Board, shooter: Pose, target: Soldier) -> Sight:
    """A shooter whose head is down would raise it to fire."""
    return sight(board, shooter.cell, target.pose.cell, shooter.stance, target.posture)


def showing(seen: Sight, target: Soldier) -> str:
    """The target's stance or, behind cover, whether it is "firing" or "looking" over it."""
    if not seen.clear or seen.cover < COVER.upper_body:
        return target.pose.stance
    weapon_up = target.bearing.aiming or target.bearing.fired is not None
    return "looking" if seen.cover >= COVER.head and not weapon_up else "firing"


@memoised
def aspect(grid: Grid, target: Pose, shooter: Cell) -> str:
    off = degrees_off(grid, target.cell, target.facing, shooter)
    if off >= 180 - VIEW.front:
        return "rear"
    slant = min(off, 180 - off)
    return "front" if slant <= VIEW.front else "oblique" if slant < VIEW.oblique else "side"


@lru_cache(maxsize=4096)
def protection(board: Board, origin: Cell, target: Cell, eye: Posture, top: Posture) -> float:
    """The protection factor of all that a bullet must pass through."""
    seen = sight(board, origin, target, eye, top)
    span, start, end = board.grid.steps(origin, target), height_of(eye), height_of(top)
    total = 0.0
    for cell in filter(_protective_cells(board).__contains__, seen.cells):
        terrain = board.terrain(cell)
        # Sight has judged the solid things: a line that is clear has passed over them.
        if not (seen.clear and terrain.concealment >= 1):
            height = start + (end - start) * board.grid.steps(origin, cell) / span
            if terrain.height >= height or cell == seen.blocker:
                total += terrain.protection
    return total


@lru_cache(maxsize=16)
def _protective_cells(board: Board) -> frozenset[Cell]:
    return cells_of(board.grid, by_terrain(board, lambda each: each.protection) > 0)


def within_reach(board: Board, shooter: Pose, pen: float) -> Mask:
    """The cells in which a bullet could strike someone standing, seen or not."""
    stops = frozenset(each for each in board.palette if each.protection >= pen)
    return sight_mask(_only(board, stops), shooter.cell, shooter.stance)


@lru_cache(maxsize=16)
def _only(board: Board, stops: frozenset[Terrain]) -> Board:
    palette = tuple(replace(each, concealment=float(each in stops)) for each in board.palette)
    return Board(board.grid, palette, board.ground)


def beside_low_cover(board: Board, cell: Cell) -> bool:
    around = map(board.terrain, board.grid.neighbours(cell))
    return any(_solid(each) and each.height < height_of("kneeling") for each in around)


@memoised
def has_rest(board: Board, pose: Pose) -> bool:
    """The ground when prone, or else something solid in one of the three cells ahead."""
    ahead = (board.grid.neighbour(pose.cell, pose.facing + hand) for hand in (-1, 0, 1))
    return pose.stance == "prone" or any(
        cell in board.grid and _solid(board.terrain(cell)) for cell in ahead
    )


def _solid(terrain: Terrain) -> bool:
    return terrain.protection > 0 and terrain.concealment >= 1 and terrain.height >= COVER.lowest
