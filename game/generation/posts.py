"""Where a garrison stands when a fight begins."""

from collections.abc import Collection, Sequence

from game.board.board import Board
from game.board.grid import Cell
from game.generation.chance import Chance
from game.generation.checks import standing_room

# What a cell is worth, in steps from the nearest friend.
_SPREAD = 3
_PARAPET = 2.0  # For a window or a low wall towards the enemy.
_WHIM = 1.5


def posts(
    board: Board,
    zone: Sequence[Cell],
    danger: Cell,
    count: int,
    taken: Collection[Cell],
    chance: Chance,
) -> list[Cell]:
    """Apart from each other, and behind cover. There are fewer if the zone is full."""
    grid, chosen = board.grid, list[Cell]()

    def shelter(cell: Cell) -> float:
        ahead = grid.neighbour(cell, grid.facing_towards(cell, danger))
        return _PARAPET * (ahead in grid and board.terrain(ahead).movement == "climb")

    room = (cell for cell in standing_room(board, zone) if cell not in taken)
    worth = {cell: shelter(cell) + _WHIM * chance.fraction() for cell in room}
    while worth and len(chosen) < count:
        best = max(
            worth, key=lambda c: worth[c] + min([_SPREAD, *(grid.steps(c, at) for at in chosen)])
        )
        chosen.append(best)
        del worth[best]
    return chosen
