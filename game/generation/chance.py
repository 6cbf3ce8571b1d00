"""Random choices that come out the same on any platform.

Python promises only that `random()` keeps its sequence, so everything is made from that. For the
same reason, the generator uses no trigonometry, sums no floats and never loops over a set.
"""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from game.board.grid import Cell, Grid

T = TypeVar("T")

Between = tuple[int, int]  # Both ends included.

_HEX_ROW = 0.866


class Chance:
    def __init__(self, *seed: object) -> None:
        self.fraction = random.Random(" ".join(map(str, seed))).random

    def happens(self, odds: float) -> bool:
        return self.fraction() < odds

    def between(self, least: int, most: int) -> int:
        return least + int(self.fraction() * (max(least, most) - least + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())

    def rounded(self, number: float) -> int:
        """Up or down, so that it is right on average."""
        return int(number + self.fraction())

    def noise(self, grid: Grid, scale: float) -> Callable[[Cell], float]:
        """From 0 to 1, with rises and dips about `scale` cells across."""
        across, down = (range(int(side / scale) + 3) for side in (grid.columns, grid.rows))
        knots = [[self.fraction() for _ in across] for _ in down]

        def at(cell: Cell) -> float:
            x, y = position(grid, cell)
            (column, right), (row, lower) = divmod(x / scale, 1), divmod(y / scale, 1)
            above, below = (knots[int(row) + n][int(column) : int(column) + 2] for n in (0, 1))
            return _eased(
                _eased(above[0], above[1], right), _eased(below[0], below[1], right), lower
            )

        return at


def position(grid: Grid, cell: Cell) -> tuple[float, float]:
    """Of its centre, in cell widths."""
    column, row = cell
    return (column + row % 2 / 2, row * _HEX_ROW) if grid.kind == "hex" else cell


def nearest_cell(grid: Grid, point: tuple[float, float]) -> Cell:
    row = round(point[1] / (_HEX_ROW if grid.kind == "hex" else 1))
    return round(point[0] - position(grid, (0, row))[0]), row


def _eased(start: float, end: float, part: float) -> float:
    return start + (end - start) * part * part * (3 - 2 * part)
