"""How the computer deploys: fighters to the front, shooters in cover, the leader at the back."""

import random

from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell
from game.content.deployment import home_ground, middle, walk_from
from game.muster.deployment import Deployment, can_place
from game.protocol.seat import Seat
from game.protocol.view import FigureView, Pose

# What a cell is worth, in steps nearer the enemy.
_COVER = 6.0  # For a cell that hides a figure wholly.
_PARAPET = 0.5  # How much of it a low wall hides.
_POOR_FOOTING = -6.0
_CROWDING = -0.7  # For each friend in the next cell.
_WHIM = 1.5  # So that a player who knows the map does not know the deployment.
_SHOOTERS_HASTE = 0.3
_SHOT = 4  # Cells.


def post(deployment: Deployment, seed: int) -> None:
    """Figures that the scenario has put outside the zone stay at their posts.

    One that starts out of the enemy's fire is moved only to where it still is.
    """
    from game.content.shelters import shelter_of  # numpy is slow to import.

    seat, chance = deployment.seat(), random.Random(seed * 2 + deployment.side)
    view, board = seat.view, seat.view.board
    zone = [cell for cell in board.deployment(view.side) if cell in deployment.cells]
    enemies = (side for side in range(len(view.sides)) if view.hostile(side, view.side))
    front = [cell for side in enemies for cell in home_ground(board, side)] or zone
    if not zone:
        return
    danger, steps = middle(board, front), dict(walk_from(board, front))
    leaders = {goal.figure for goal in view.goals}
    own = list(enumerate(view.figures[: len(deployment.poses)]))
    taken = {figure.pose.cell for _, figure in own if figure.pose.cell not in zone}
    shelter = set(shelter_of(board, view.side))
    covered = {figure.id for _, figure in own if figure.pose.cell in shelter}
    for number, figure in sorted(own, key=lambda each: each[1].id not in covered):
        if figure.pose.cell not in zone or not can_place(deployment.recruits[number]):
            continue
        shoots = _shoots(seat, figure, danger)
        haste = -1 if figure.id in leaders else _SHOOTERS_HASTE if shoots else 1
        worth = {
            cell: _COVER * (1 if shoots else 0.25) * _cover(board, cell, danger)
            + _POOR_FOOTING * (board.terrain(cell).movement in ("wade", "swim", "climb", "door"))
            + _CROWDING * len(taken.intersection(board.grid.neighbours(cell)))
            - haste * steps.get(cell, 0)
            + chance.uniform(0, _WHIM)
            for cell in zone
            if cell not in taken and not deployment.why_not(cell)
            if cell in shelter or figure.id not in covered
        }
        cell = max(worth, key=worth.__getitem__, default=figure.pose.cell)
        taken.add(cell)
        facing = board.grid.facing_towards(cell, danger)
        deployment.set_pose(number, replace(figure.pose, cell=cell, facing=facing))


def _cover(board: Board, cell: Cell, danger: Cell) -> float:
    """From 0 to 1: what the cell hides, or a low wall just in front of it."""
    ahead = board.grid.neighbour(cell, board.grid.facing_towards(cell, danger))
    parapet = board.passable(ahead) and board.terrain(ahead).movement == "climb"
    return max(board.terrain(cell).concealment, _PARAPET * parapet)


def _shoots(seat: Seat, figure: FigureView, danger: Cell) -> bool:
    """Whether it could hit its own double from some way off."""
    grid, here = seat.view.board.grid, figure.pose.cell
    marks = [cell for cell in grid.within(here, _SHOT) if grid.steps(here, cell) == _SHOT]
    for mark in sorted(
        filter(seat.view.board.passable, marks), key=lambda c: grid.steps(c, danger)
    ):
        poses = (Pose(a, grid.facing_towards(a, b)) for a, b in ((here, mark), (mark, here)))
        if seat.prospect(figure.id, figure.id, *poses).chance:
            return True
    return False
