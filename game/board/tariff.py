"""What one step costs. Searches, previews and the movement system all charge from here."""

from msgspec import Struct

from game.board.adjacency import cuts_corner, direction_of
from game.board.board import Board
from game.board.grades import Grade, grade, is_sheer
from game.board.grid import Cell
from game.board.memo import memoised
from game.board.terrain import Movement


class CostItem(Struct, frozen=True, gc=False):
    reason: str
    cost: float


class Climbing(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """What each grade adds to a step. Stairs and ladders are paid for by the level."""

    uphill: float = 0
    downhill: float = 0
    stairs: float = 0
    ladder: float = 0
    climb: float = 0
    jump: float = 0  # For a drop too.

    def rate(self, grade: Grade) -> float:
        return float(getattr(self, "jump" if grade == "drop" else grade, 0))


BY_THE_LEVEL: tuple[Grade, ...] = ("stairs", "ladder")


class Tariff(Struct, frozen=True, cache_hash=True):
    """A ruleset's prices for one figure in one stance. Every price is a multiple of a quarter.

    `step` and `turn` go by steps of facing, from none to a half-turn. `turn` never falls, and no
    turn is cheaper made in two parts. Ground that `terrain` leaves out cannot be entered.
    """

    step: tuple[CostItem, ...]
    turn: tuple[float, ...]
    terrain: tuple[tuple[Movement, float], ...]
    extras: tuple[CostItem, ...] = ()  # Paid for every cell: crawling, a wounded leg.
    diagonal: float = 1.5
    free_turn: int = 1  # Steps of facing that come with each cell, taken before entering it.
    climbing: Climbing = Climbing()


class Leg(Struct, frozen=True, gc=False):
    """One step of a route, or a turn on the spot, and where it leaves the figure."""

    cell: Cell
    facing: int
    turning: float
    charges: tuple[CostItem, ...]  # The turning is among them.

    @property
    def cost(self) -> float:
        return sum([charge.cost for charge in self.charges])


def can_step(board: Board, tariff: Tariff, cell: Cell, direction: int, drops: bool = False) -> bool:
    grid = board.grid
    ahead = grid.neighbour(cell, direction)
    if ahead not in grid or board.terrain(ahead).movement not in dict(tariff.terrain):
        return False
    if is_sheer(board, cell, ahead) and not (drops and grade(board, cell, ahead) == "drop"):
        return False
    return not cuts_corner(board, cell, direction)


@memoised
def price(board: Board, tariff: Tariff, cell: Cell, facing: int, to: Cell, to_facing: int) -> Leg:
    """A step to a neighbouring cell, or a turn if the cell is the same."""
    grid = board.grid
    turned = grid.turn(facing, to_facing)
    free = min(turned, tariff.free_turn) if to != cell else 0
    turning = tariff.turn[turned - free]
    charges = [CostItem("free turn", 0)] if free and tariff.turn[free] else []
    if turning:
        charges.append(CostItem("further turn" if free else "turn", turning))
    if to != cell:
        direction = direction_of(board, cell, to)
        step = tariff.step[grid.turn(to_facing, direction)]
        charges += [step, *tariff.extras]
        if grid.is_diagonal(direction) and tariff.diagonal != 1:
            straight = step.cost + sum(extra.cost for extra in tariff.extras)
            charges.append(CostItem("diagonal", straight * (tariff.diagonal - 1)))
        terrain = board.terrain(to)
        if ground := dict(tariff.terrain)[terrain.movement]:
            charges.append(CostItem(terrain.name, ground))
        if rise := abs(board.level(to) - board.level(cell)):
            way = grade(board, cell, to)
            cost = tariff.climbing.rate(way) * (rise if way in BY_THE_LEVEL else 1)
            charges += [CostItem(way, cost)] if cost else []
    return Leg(to, to_facing, turning, tuple(charges))
