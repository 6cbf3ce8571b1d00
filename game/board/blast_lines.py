"""Where something thrown can fly, and where a blast reaches. Only what is solid stops either."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.board.adjacency import cells_next_to
from game.board.board import Board
from game.board.grid import Cell
from game.board.rooms import Room, room_of
from game.board.sight import Posture, sight
from game.board.terrain import Terrain
from game.data import read_asset


class RoomNumbers(Struct, frozen=True):
    most: float
    smallest: float
    power: float


class SharedBlastNumbers(Struct, frozen=True):
    largest_room: int
    highest_lob: float
    prone_reach: float
    heard_within: int
    warned_within: int
    warned_from: float
    glass: float
    prone: float
    cover: float
    covered_from: float
    room: RoomNumbers
    rolled_room: float


BLASTS = read_asset("rules/board/blasts.toml", SharedBlastNumbers)


class Trajectory(Struct, frozen=True):
    """How a throw gets there. Round a corner, it starts from the cell beside the thrower."""

    way: Literal["straight", "corner", "lob"]
    start: Cell
    through: Literal["", "window", "door"] = ""
    over: str = "wall"  # What a lob clears.

    @property
    def phrase(self) -> str:
        """To follow "throws a grenade"."""
        if self.through:
            return f" through the {self.through}"
        return {"corner": " round the corner", "lob": f" over the {self.over}"}.get(self.way, "")


def _is_solid(terrain: Terrain) -> bool:
    return terrain.protection > 0 or terrain.movement in ("blocked", "door")


def solid_parts(board: Board) -> Board:
    """The board without its leaves and smoke, which hide but stop nothing."""
    return _solid_parts(board.clear_air)


@lru_cache(maxsize=8)
def _solid_parts(board: Board) -> Board:
    kinds = (replace(each, concealment=float(_is_solid(each))) for each in board.palette)
    return replace(board, palette=tuple(kinds))


@lru_cache(maxsize=1 << 10)
def spread(board: Board, centre: Cell, radius: int) -> tuple[Cell, ...]:
    """The cells within the radius that can be seen from the centre: walls shelter the rest."""
    return tuple(
        cell
        for cell in board.grid.within(centre, radius)
        if board.grid.range(centre, cell) <= radius
        and board.passable(cell)
        and sight(board, centre, cell).clear
    )


@lru_cache(maxsize=1 << 10)
def blast_area(board: Board, centre: Cell, radius: int) -> tuple[Cell, ...]:
    return tuple(c for c in spread(solid_parts(board), centre, radius) if can_lie_in(board, c))


def shelter(board: Board, centre: Cell, cell: Cell, posture: Posture) -> float:
    """The share of a figure that is hidden from something on the ground."""
    line = sight(solid_parts(board), centre, cell, "prone", posture)
    return line.cover if line.clear else 1.0


def room_at(built: Board, cell: Cell) -> Room:
    """`built` is the board as its map has it."""
    return room_of(built, cell, BLASTS.largest_room)


def can_lie_in(board: Board, cell: Cell) -> bool:
    return cell in board.grid and board.terrain(cell).movement not in ("blocked", "door")


def throwing_places(board: Board, origin: Cell) -> list[Cell]:
    return [origin, *(cell for cell in cells_next_to(board, origin) if can_lie_in(board, cell))]


def can_lob(board: Board, built: Board, origin: Cell, target: Cell) -> bool:
    if room_at(built, origin) or room_at(built, target):
        return False
    return all(_is_open_air(board, built, origin, cell) for cell in _line(board, origin, target))


@lru_cache(maxsize=1 << 12)
def trajectory(board: Board, built: Board, origin: Cell, target: Cell) -> Trajectory | None:
    """Straight if it can be, or else round a corner, or else over a wall."""
    starts = throwing_places(board, origin)
    for start in sorted(starts, key=lambda cell: (cell != origin, board.grid.range(cell, target))):
        line = sight(solid_parts(board), start, target)
        if line.clear:
            way: Literal["straight", "corner"] = "straight" if start == origin else "corner"
            return Trajectory(way, start, opening(built, origin, start, line.cells))
    if not can_lob(board, built, origin, target):
        return None
    over = sight(solid_parts(board), origin, target).obstacle_name(board)
    return Trajectory("lob", origin, over=over)


def opening(
    built: Board, origin: Cell, start: Cell, cells: tuple[Cell, ...]
) -> Literal["", "window", "door"]:
    """One at the thrower's elbow is no hindrance, unless he is reaching round into it."""
    ahead = [built.terrain(cell) for cell in cells if built.grid.steps(origin, cell) > 1]
    ahead += [built.terrain(start)] * (start != origin)
    if any(each.kind == "window" for each in ahead):
        return "window"
    return "door" if any(each.movement == "door" for each in ahead) else ""


def _is_open_air(board: Board, built: Board, origin: Cell, cell: Cell) -> bool:
    terrain = board.terrain(cell)
    top = board.level(cell) + terrain.height * _is_solid(terrain)
    return top - board.level(origin) <= BLASTS.highest_lob and not room_at(built, cell)


def _line(board: Board, origin: Cell, target: Cell) -> tuple[Cell, ...]:
    return (*sight(solid_parts(board), origin, target).cells, target)


@lru_cache(maxsize=1 << 12)
def comes_to_rest(board: Board, built: Board, path: Trajectory, towards: Cell) -> Cell:
    """It drops short of whatever it strikes."""
    start, grid = path.start, board.grid
    towards = min(max(towards[0], 0), grid.columns - 1), min(max(towards[1], 0), grid.rows - 1)
    blocker = sight(solid_parts(board), start, towards).blocker
    last = start
    for cell in _line(board, start, towards):
        if not _is_open_air(board, built, start, cell) if path.way == "lob" else cell == blocker:
            break
        if can_lie_in(board, cell):
            last = cell
    return last


def struck_by(board: Board, centre: Cell, radius: int) -> list[Cell]:
    """The doors, windows and walls that face a blast."""
    near = (c for c in board.grid.within(centre, radius) if board.terrain(c).strength)
    return [cell for cell in near if sight(solid_parts(board), centre, cell).clear]


def windows_on(board: Board, path: Trajectory, end: Cell) -> list[Cell]:
    passed = () if path.way == "lob" else (path.start, *_line(board, path.start, end))
    return [cell for cell in dict.fromkeys(passed) if board.terrain(cell).kind == "window"]
