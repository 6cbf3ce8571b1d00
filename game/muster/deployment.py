"""One side placing its figures before the battle."""

from collections.abc import Sequence
from functools import cached_property
from itertools import filterfalse

from msgspec.structs import replace

from game import api
from game.board.grid import Cell
from game.content.deployment import home_ground, walk_from
from game.engine.setup import Recruit, Setup
from game.errors import Refused
from game.muster.ruleset_info import seat_before_battle
from game.protocol.seat import Seat
from game.protocol.view import Pose


def can_deploy(setup: Setup, side: int) -> bool:
    has_figures = any(recruit.side == side and can_place(recruit) for recruit in setup.recruits)
    zone = any(map(setup.board.passable, setup.board.deployment(side)))
    return api.rules_of(setup).has_positions and has_figures and zone


def can_place(recruit: Recruit) -> bool:
    """A hostage stays where the scenario has it, and so does any civilian who takes no orders."""
    return not recruit.held and recruit.conduct in (None, "orders")


class Deployment:
    """Under fog it is never told of the enemy's figures, so nothing it does can depend on them."""

    def __init__(self, setup: Setup, side: int) -> None:
        self.side = side
        self.recruits = tuple(each for each in setup.recruits if each.side == side)
        self._others = tuple(
            each
            for each in setup.recruits
            if each.side != side and (not setup.fog or setup.relations.allied(each.side, side))
        )
        self._setup = replace(setup, recruits=())
        self.poses = tuple(recruit.pose for recruit in self.recruits)

    @cached_property
    def cells(self) -> frozenset[Cell]:
        """Its zone and wherever the scenario has put its figures, but not its way out."""
        board, ours = self._setup.board, (None, self.side)
        exits = (o.zone for o in self._setup.objectives if o.kind == "exit" and o.side in ours)
        barred = {cell for zone in map(board.zone, exits) if zone for cell in zone.cells}
        zone = set(home_ground(board, self.side)) - barred
        return frozenset(zone | {each.pose.cell for each in self.recruits if can_place(each)})

    def seat(self) -> Seat:
        """The side's own figures come first in its view, in the order of `poses`."""
        recruits = (*_posed(self.recruits, self.poses), *self._others)
        return seat_before_battle(replace(self._setup, recruits=recruits), self.side)

    def why_not(self, cell: Cell) -> str:
        board = self._setup.board
        if cell in board.grid and not board.passable(cell):
            return f"Nobody can stand in the {board.terrain(cell).name}."
        if cell not in self.cells:
            in_zone = cell in board.deployment(self.side)
            if in_zone and cell not in home_ground(board, self.side):
                return "That is walled off from the battle."
            return "That is outside your zone."
        fixed = (*self._others, *filterfalse(can_place, self.recruits))
        other = next((each for each in fixed if each.pose.cell == cell), None)
        return f"{other.name} is there already." if other else ""

    def set_pose(self, number: int, pose: Pose) -> None:
        """A friend who is in the way changes places with the figure. Raises `Refused`."""
        if not can_place(self.recruits[number]):
            raise Refused(f"{self.recruits[number].name} starts where the scenario says.")
        if why := self.why_not(pose.cell):
            raise Refused(why)
        left = self.poses[number].cell
        poses = [
            replace(each, cell=left) if each.cell == pose.cell else each for each in self.poses
        ]
        poses[number] = replace(pose, facing=pose.facing % self._setup.board.grid.facings)
        self.poses = tuple(poses)


def deployed(setup: Setup, side: int, poses: Sequence[Pose]) -> Setup:
    own = iter(_posed([each for each in setup.recruits if each.side == side], poses))
    return replace(
        setup, recruits=tuple(next(own) if e.side == side else e for e in setup.recruits)
    )


def untangled(setup: Setup) -> Setup:
    """Where zones overlap, two who deployed in secret may have chosen one cell. One steps aside."""
    taken, holders, recruits = {each.pose.cell for each in setup.recruits}, dict[Cell, int](), []
    for recruit in setup.recruits:
        if holders.setdefault(recruit.pose.cell, recruit.side) != recruit.side:
            near = (cell for cell, _ in walk_from(setup.board, [recruit.pose.cell]))
            anywhere = filter(setup.board.passable, setup.board.grid.cells())
            free = (cell for cells in (near, anywhere) for cell in cells if cell not in taken)
            recruit = replace(recruit, pose=replace(recruit.pose, cell=next(free)))
            taken.add(recruit.pose.cell)
        recruits.append(recruit)
    return replace(setup, recruits=tuple(recruits))


def _posed(recruits: Sequence[Recruit], poses: Sequence[Pose]) -> list[Recruit]:
    return [replace(each, pose=pose) for each, pose in zip(recruits, poses, strict=True)]
