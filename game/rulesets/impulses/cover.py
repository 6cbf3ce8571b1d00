"""What stands between a shooter and a target, and how much of the target it leaves showing."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.board.adjacency import cells_next_to
from game.board.arcs import degrees_off
from game.board.board import Board
from game.board.field import SIGHT_RANGE, sight_mask
from game.board.grid import Cell, Grid
from game.board.memo import memoised
from game.board.rays import Mask
from game.board.sight import Posture, Sight, height_of, obstacles, sight
from game.protocol.readiness import ends_of_sight, sight_between
from game.protocol.view import Pose
from game.rulesets.impulses.numbers import NUMBERS, VIEW
from game.rulesets.impulses.soldier import Soldier

COVER = NUMBERS.cover


class Passage(Struct, frozen=True, gc=False):
    """A bullet's way to a soldier."""

    hexes: int
    seen: Sight
    protection: float  # The factor of all that it must pass through.
    descent: int = 0  # The levels from the shooter down to the soldier.


def line(board: Board, shooter: Pose, target: Soldier) -> Sight:
    """A shooter whose head is down would raise it to fire."""
    return sight_between(board, shooter, target.pose, target.posture)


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


def passage(board: Board, shooter: Pose, target: Soldier) -> Passage:
    origin, cell = ends_of_sight(board, shooter, target.pose, target.posture)
    way = _passage(board, origin, cell, shooter.stance, target.posture)
    return way if cell == target.pose.cell else replace(way, seen=line(board, shooter, target))


def aim_point(board: Board, shooter: Pose, target: Soldier) -> Cell:
    """The target's cell, or the one that it leans over if no more of it shows."""
    return ends_of_sight(board, shooter, target.pose, target.posture)[1]


@memoised
def _passage(board: Board, origin: Cell, target: Cell, eye: Posture, top: Posture) -> Passage:
    seen = sight(board, origin, target, eye, top)
    on_the_way = obstacles(board, origin, target, eye, top)
    return Passage(
        board.grid.range(origin, target) or 1,
        seen,
        sum((each.terrain.protection for each in on_the_way if each.pierced), 0.0),
        board.level(origin) - board.level(target),
    )


def within_reach(board: Board, shooter: Pose, pen: float) -> Mask:
    """The cells in which a bullet could strike someone standing, seen or not."""
    return sight_mask(_as_met(board, pen), shooter.eye, shooter.stance)


def out_of_reach(board: Board, shooter: Pose, pen: float, cell: Cell) -> str | None:
    """Why one cell is not `within_reach`, to follow the weapon's name."""
    if board.grid.steps(shooter.cell, cell) > SIGHT_RANGE:
        return "cannot be aimed so far"
    line = sight(_as_met(board, pen), shooter.eye, cell, shooter.stance)
    return None if line.clear else f"cannot shoot through the {line.obstacle_name(board)}"


def _as_met(board: Board, pen: float) -> Board:
    """The board with nothing opaque but what would stop the bullet."""
    return _only(board.clear_air, tuple([each.protection >= pen for each in board.palette]))


@lru_cache(maxsize=16)
def _only(board: Board, stops: tuple[bool, ...]) -> Board:
    kinds = zip(board.palette, stops, strict=True)
    palette = tuple(replace(each, concealment=float(opaque)) for each, opaque in kinds)
    return replace(board, palette=palette)


def beside_low_cover(board: Board, cell: Cell) -> bool:
    around = (_solid_height(board, cell, other) for other in cells_next_to(board, cell))
    return any(COVER.lowest <= each < height_of("kneeling") for each in around)


@memoised
def has_rest(board: Board, pose: Pose) -> bool:
    """The ground when prone, or else something solid in one of the three cells ahead."""
    ahead = (board.grid.neighbour(pose.cell, pose.facing + hand) for hand in (-1, 0, 1))
    return pose.stance == "prone" or any(
        cell in board.grid and _solid_height(board, pose.cell, cell) >= COVER.lowest
        for cell in ahead
    )


@memoised
def has_rest_towards(board: Board, pose: Pose, cell: Cell) -> bool:
    """Once the soldier has turned to face it."""
    return has_rest(board, Pose(pose.cell, board.grid.facing_towards(pose.cell, cell), pose.stance))


def _solid_height(board: Board, cell: Cell, other: Cell) -> float:
    """How far the ground of another cell, with any wall on it, rises above that of this one."""
    terrain = board.terrain(other)
    solid = terrain.protection > 0 and terrain.concealment >= 1
    return board.level(other) - board.level(cell) + terrain.height * solid
