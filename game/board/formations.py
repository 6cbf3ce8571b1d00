"""Where each of several figures goes when they are sent to one cell."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from typing import Literal

from game.board.adjacency import cells_next_to
from game.board.board import OPEN_DOOR, Board
from game.board.grid import DIRECTIONS, Cell, dot

Formation = Literal["file", "line"]


def places(
    board: Board,
    formation: Formation,
    route: Sequence[Cell],
    facing: int,
    starts: Sequence[Cell],
    taken: Collection[Cell],
) -> list[Cell]:
    """A cell for each of `starts`, or for as many as there is room for, the leader's first.

    `route` is the leader's, from where it stands. If that ends in a shut door, they stack on it.
    """
    if is_shut_door(board, route[-1]):
        return _stack(board, route, len(starts), taken)
    if formation == "line":
        return _line(board, route[-1], facing, starts, taken)
    # A file that is sent through a door all goes in, if there is room.
    inside = [*takewhile(lambda cell: not _is_doorway(board, cell), reversed(route))]
    cells = [route[-1]]
    for trail in (inside, reversed(route)):
        cells += (cell for cell in trail if _can_stop(board, cell, taken))
        cells += _near(board, cells[-1], len(starts), taken)
    return [*dict.fromkeys(cells)][: len(starts)]


def is_shut_door(board: Board, cell: Cell) -> bool:
    return board.terrain(cell).movement == "door"


def _stack(board: Board, route: Sequence[Cell], count: int, taken: Collection[Cell]) -> list[Cell]:
    """Along the wall on either hand, and not square in front. The first to come goes furthest."""
    grid, (*_, doorstep, door) = board.grid, route

    def drawback(cell: Cell) -> tuple[bool, bool, int]:
        way = grid.facing_towards(cell, door)
        in_line = grid.kind == "square" and board.passable(grid.neighbour(door, way))
        in_the_open = all(map(board.passable, grid.neighbours(cell)))
        return in_the_open, in_line and not grid.is_diagonal(way), grid.steps(cell, door)

    cells = sorted(_near(board, doorstep, count + 1, taken), key=drawback)[:count]
    approach = route[max(0, len(route) - count - 3)]
    return sorted(cells, key=lambda cell: -grid.range(approach, cell))


def _line(
    board: Board, middle: Cell, facing: int, starts: Sequence[Cell], taken: Collection[Cell]
) -> list[Cell]:
    """Abreast, with each given the place that keeps their ways from crossing."""
    grid, ways = board.grid, DIRECTIONS[board.grid.kind]
    ahead = ways[facing]

    def across(cell: Cell) -> int:
        left, right = (ways[(facing + by) % grid.facings] for by in (-1, 1))
        return dot(grid.kind, grid.vector(middle, cell), (right[0] - left[0], right[1] - left[1]))

    def drawback(cell: Cell) -> tuple[float, float]:
        depth = dot(grid.kind, grid.vector(middle, cell), ahead) / dot(grid.kind, ahead, ahead)
        out_of_line = 0 if grid.kind == "hex" and depth == -0.5 else abs(depth)  # Hexes zigzag.
        return grid.steps(middle, cell) + len(starts) * out_of_line, depth

    cells = sorted(_near(board, middle, len(starts), taken), key=drawback)[: len(starts)]
    given = dict(
        zip(sorted(starts[: len(cells)], key=across), sorted(cells, key=across), strict=True)
    )
    return [given[start] for start in starts[: len(cells)]]


def _near(board: Board, start: Cell, steps: int, taken: Collection[Cell]) -> Iterator[Cell]:
    """Free cells on the same side of every wall and door, the nearest first."""
    seen, edge = {start}, [start]
    for _ in range(steps + 1):
        yield from (cell for cell in edge if _can_stop(board, cell, taken))
        around = (other for cell in edge for other in cells_next_to(board, cell))
        edge = [c for c in dict.fromkeys(around) if c not in seen and _can_stop(board, c, ())]
        seen.update(edge)


def _is_doorway(board: Board, cell: Cell) -> bool:
    return is_shut_door(board, cell) or board.terrain(cell).kind == OPEN_DOOR


def _can_stop(board: Board, cell: Cell, taken: Collection[Cell]) -> bool:
    """Nobody is left in a doorway, or astride a sill or a low wall."""
    awkward = _is_doorway(board, cell) or board.terrain(cell).movement == "climb"
    return board.passable(cell) and not awkward and cell not in taken
