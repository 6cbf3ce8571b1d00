"""Cheapest routes. On a large board only as much is searched as the question needs."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TypeVar
from weakref import WeakValueDictionary

from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell
from game.board.path_tree import VAST, PathTree
from game.board.tariff import Leg, Tariff

End = TypeVar("End", bound=tuple[Cell, int | None])

# In cells about the start. Each doubles the last, and is even so that a stagger keeps its phase.
_FIRST_RADIUS = 12
_SURVEYED_RADIUS = 24  # Where `costs` stops on a vast board. It covers all of any other.
_ROUNDABOUT = 2  # Steps that a short route is allowed beyond the straight line, at the first try.
_POCKET = 60  # Cells.
# The searches of a whole board that are still kept. Any shorter one is cut from them.
_WHOLE_TREES = WeakValueDictionary[Hashable, PathTree]()


class Search:
    """The cheapest way from one start to any cell and facing."""

    def __init__(
        self,
        board: Board,
        tariff: Tariff,
        start: Cell,
        facing: int,
        blocked: frozenset[Cell],
        limit: float,
    ) -> None:
        self._board = board.clear_air
        self._tariff, self._start, self._facing = tariff, start, facing
        self._blocked, self._limit = blocked - {start}, limit
        self._ground = dict(tariff.terrain)
        self._windows: dict[int, _Window] = {}
        self._near: _Window | None = None
        self._stride = min(step.cost for step in tariff.step) + sum(e.cost for e in tariff.extras)
        self._least_step = self._stride + min(self._ground.values(), default=0)

    def cost(self, cell: Cell, facing: int | None = None) -> float:
        """Infinite where there is no way. With no facing, that of the cheapest."""
        if not self._may_reach(cell):
            return math.inf
        return self._window_to([(cell, facing)]).cost(cell, facing)

    def costs(self) -> Mapping[Cell, float]:
        """For every cell that can be reached."""
        return self._widest().costs

    def last_steps(self) -> Mapping[Cell, float]:
        """How much of each of `costs` is the last step."""
        return self._widest().last_steps

    def prepare(self) -> None:
        """Do the first half of `costs`, for this search and for any like it with a far limit."""
        self._widest()

    def _widest(self) -> "_Window":
        vast = len(self._board.ground) > VAST
        radius = _FIRST_RADIUS
        while self._horizon(radius) < self._limit and not (vast and radius >= _SURVEYED_RADIUS):
            radius *= 2
        return self._window(radius)

    def cheapest(self, ends: Iterable[End]) -> End | None:
        """Of several cells with facings, the first of those that cost least."""
        open_ = [end for end in ends if self._may_reach(end[0])]
        if not open_:
            return None
        window = self._window_to(open_)
        best = min(open_, key=lambda end: window.cost(*end))
        return None if math.isinf(window.cost(*best)) else best

    def route(self, cell: Cell, facing: int | None = None) -> tuple[Leg, ...] | None:
        if not self._may_reach(cell):
            return None
        window = self._window_to([(cell, facing)])
        return None if math.isinf(window.cost(cell, facing)) else window.route(cell, facing)

    def _may_reach(self, cell: Cell) -> bool:
        least = self._board.grid.steps(self._start, cell) * self._least_step
        return least <= self._limit and self._enterable(cell)

    def _enterable(self, cell: Cell) -> bool:
        passable = self._board.terrain(cell).movement in self._ground
        return cell == self._start or (passable and cell not in self._blocked)

    def _window_to(self, ends: Sequence[tuple[Cell, int | None]]) -> "_Window":
        """The smallest window in which no way outside could give a cheaper answer."""
        cells, radius = [cell for cell, _ in ends], _FIRST_RADIUS

        def settles(window: _Window) -> bool:
            if window.horizon >= self._limit:
                return True
            cost = min(window.cost(*end) for end in ends)
            if cost <= self._detour(window, cells):
                return True
            return math.isinf(cost) and window is not self._near and self._walled_in([*cells])

        if not self._windows:
            self._near = self._near or self._open_near(cells)
            if self._near and settles(self._near):
                return self._near
        while not settles(window := self._window(radius)):
            radius *= 2
        return window

    def _open_near(self, cells: list[Cell]) -> "_Window | None":
        """Little further than the nearest cell, unless that would be most of the board anyway."""
        grid = self._board.grid
        distance = min(grid.range(self._start, cell) for cell in cells)
        likely = (distance + _ROUNDABOUT) * self._stride + max(self._tariff.turn)
        most = min(self._limit, self._horizon(_FIRST_RADIUS))
        worthwhile = 4 * distance <= grid.columns + grid.rows and likely < most
        return self._open(_FIRST_RADIUS, likely) if worthwhile else None

    def _window(self, radius: int) -> "_Window":
        if radius not in self._windows:
            self._windows[radius] = self._open(radius)
        return self._windows[radius]

    def _walled_in(self, cells: list[Cell]) -> bool:
        """Whether they lie in a small pocket, which would otherwise cost a whole-board search."""
        seen = set(cells)
        for cell in cells:
            if cell == self._start or len(seen) > _POCKET:
                return False
            beside = [c for c in self._board.grid.neighbours(cell) if c not in seen]
            cells += filter(self._enterable, beside)
            seen.update(beside)
        return True

    def _horizon(self, radius: int) -> float:
        """The least that it costs to leave a window. Infinite if that is to be the whole board."""
        if len(self._board.ground) <= 2 * (3 * radius) ** 2:
            return math.inf
        return self._least_for(radius)

    def _detour(self, window: "_Window", cells: list[Cell]) -> float:
        """The least that it costs to reach one of these cells by leaving the window."""
        if not window.exhausted:
            return window.horizon
        ways = (zip(window.margins(self._start), window.margins(c), strict=True) for c in cells)
        around = min(out + max(0, back) for way in ways for out, back in way)
        return max(window.horizon, self._least_for(around))

    def _least_for(self, distance: int) -> float:
        """The least that it costs to cross so many rows or columns."""
        grid = self._board.grid
        steps = distance // 2 if grid.stagger_axis and grid.kind == "square" else distance
        return steps * self._least_step

    def _open(self, radius: int, most: float = math.inf) -> "_Window":
        grid, tariff = self._board.grid, self._tariff
        # Windows lie on a coarse grid, so that figures near each other share one's graph.
        left, top = (max(0, (axis // radius - 1) * radius) for axis in self._start)
        right, bottom = min(grid.columns, left + 3 * radius), min(grid.rows, top + 3 * radius)
        board, horizon = self._board, self._horizon(radius)
        if horizon < math.inf:
            board = _cropped(board, left, top, right, bottom)
        else:
            left = top = 0
        start, *blocked = ((c - left, r - top) for c, r in (self._start, *self._blocked))
        inside = frozenset(cell for cell in blocked if cell in board.grid)
        # A wider window is dear, so it pays to get all that this one can give.
        exhausted = horizon < self._limit and radius >= _SURVEYED_RADIUS
        limit = self._limit if exhausted else min(self._limit, horizon, most)
        asked = board, tariff, start, self._facing, inside
        far = limit >= (grid.columns + grid.rows) * tariff.step[0].cost
        if horizon == math.inf and (far or asked in _WHOLE_TREES):
            tree = _whole_tree(*asked).within(limit)
        else:
            tree = PathTree(*asked, limit)
        return _Window(tree, left, top, min(horizon, most), exhausted)


class _Window:
    """A search of part of the board, which is right for every cost up to `horizon`."""

    def __init__(
        self, tree: PathTree, left: int, top: int, horizon: float, exhausted: bool
    ) -> None:
        """One that is `exhausted` was searched past its horizon, to its edges."""
        self._tree, self._left, self._top, self.horizon = tree, left, top, horizon
        self.exhausted = exhausted

    def margins(self, cell: Cell) -> tuple[int, ...]:
        """How far a cell is from the outermost column or row on each side."""
        (column, row), grid = self._inner(cell), self._tree.board.grid
        return column, row, grid.columns - 1 - column, grid.rows - 1 - row

    def cost(self, cell: Cell, facing: int | None) -> float:
        inner = self._inner(cell)
        return self._tree.cost(inner, facing) if inner in self._tree.board.grid else math.inf

    @cached_property
    def costs(self) -> dict[Cell, float]:
        return self._on_board(self._certain().costs())

    @cached_property
    def last_steps(self) -> dict[Cell, float]:
        return self._on_board(self._certain().last_steps())

    def _certain(self) -> PathTree:
        return self._tree.within(self.horizon) if self.exhausted else self._tree

    def _on_board(self, prices: dict[Cell, float]) -> dict[Cell, float]:
        if self._left or self._top:
            return {self._outer(cell): price for cell, price in prices.items()}
        return prices

    def route(self, cell: Cell, facing: int | None) -> tuple[Leg, ...]:
        legs = self._tree.route(self._inner(cell), facing) or ()
        if not (self._left or self._top):
            return legs
        return tuple(replace(leg, cell=self._outer(leg.cell)) for leg in legs)

    def _inner(self, cell: Cell) -> Cell:
        return cell[0] - self._left, cell[1] - self._top

    def _outer(self, cell: Cell) -> Cell:
        return cell[0] + self._left, cell[1] + self._top


@lru_cache(maxsize=8)
def _whole_tree(
    board: Board, tariff: Tariff, start: Cell, facing: int, blocked: frozenset[Cell]
) -> PathTree:
    asked = board, tariff, start, facing, blocked
    return _WHOLE_TREES.get(asked) or _WHOLE_TREES.setdefault(asked, PathTree(*asked, math.inf))


@lru_cache(maxsize=64)
def _cropped(board: Board, left: int, top: int, right: int, bottom: int) -> Board:
    grid = board.grid
    firsts = [grid.index((left, row)) for row in range(top, bottom)]
    ground, levels = (
        tuple(each for first in firsts for each in whole[first : first + right - left])
        for whole in (board.ground, board.levels)
    )
    part = replace(grid, columns=right - left, rows=bottom - top)
    return Board(part, board.palette, ground, levels=levels)


@lru_cache(maxsize=24)
def search(
    board: Board,
    tariff: Tariff,
    start: Cell,
    facing: int,
    blocked: frozenset[Cell] = frozenset(),
    limit: float = math.inf,
) -> Search:
    """Routes that avoid the blocked cells and cost no more than the limit."""
    return Search(board, tariff, start, facing, blocked, limit)
