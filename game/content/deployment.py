"""Where figures start when a scenario does not say."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, islice, takewhile

from game.board.adjacency import next_to
from game.board.board import Board
from game.board.grid import Cell, dot
from game.errors import BadInput
from game.protocol.relations import MOST_SIDES, Relations

_ALL_ENEMIES = Relations()
_POOR_FOOTING = ("swim", "climb", "door")
_SHORT_WALK = 20  # Cells looked at, for each cell of a zone, to see that it is all one piece.


def walk_from(board: Board, starts: Iterable[Cell]) -> Iterator[tuple[Cell, int]]:
    """Every cell that can be walked to, with its number of steps, the nearest first."""
    queue = deque((start, 0) for start in starts)
    seen = {cell for cell, _ in queue}
    while queue:
        cell, steps = queue.popleft()
        yield cell, steps
        queue.extend((ahead, steps + 1) for ahead in unseen_neighbours(board, cell, seen))


def unseen_neighbours(board: Board, cell: Cell, seen: set[Cell]) -> Iterator[Cell]:
    """The cells one step away that are not in `seen`, to which they are added."""
    for facing in range(board.grid.facings):
        ahead = board.grid.neighbour(cell, facing)
        if ahead not in seen and board.passable(ahead) and next_to(board, cell, ahead):
            seen.add(ahead)
            yield ahead


def home_ground(board: Board, side: int) -> list[Cell]:
    """A side's deployment zone, less its walls and any sealed pockets."""
    return _without_pockets(board, [board.deployment(each) for each in range(MOST_SIDES)])[side]


def starting_cells(
    board: Board,
    wanted: Sequence[int],
    taken: Sequence[Sequence[Cell]],
    distance: int,
    relations: Relations = _ALL_ENEMIES,
) -> list[list[Cell]]:
    """So many free cells for each side: in its zone, by an ally, or else apart from all others."""
    if not any(wanted):
        return [[] for _ in wanted]
    sides = range(len(wanted))
    homes = _without_pockets(board, [board.deployment(side) or taken[side] for side in sides])

    def others(side: int) -> Cell:
        enemies = [c for other in sides if relations.hostile(side, other) for c in homes[other]]
        return middle(board, enemies or [cell for home in homes for cell in home])

    def new_home(side: int) -> list[Cell]:
        if shared := next((homes[ally] for ally in relations.alliance(side) if homes[ally]), None):
            return shared
        if sum(map(bool, homes)) == 1:
            return [_at_distance(board, others(side), distance)]
        return [_apart(board, homes, distance // 2 if side in relations.neutral else distance)]

    in_turn = sorted(sides, key=lambda side: side in relations.neutral)
    if not any(homes):
        centre = middle(board, _largest_region(board))
        homes[in_turn[0]] = [_at_distance(board, centre, distance // 2)]
    for side in in_turn:
        homes[side] = homes[side] or new_home(side)
    used = {cell for cells in taken for cell in cells}
    found = []
    for side, count in enumerate(wanted):
        cells = _gather(board, homes[side], others(side), count, used)
        used.update(cells)
        found.append(cells)
    return found


def middle(board: Board, cells: Sequence[Cell]) -> Cell:
    """The one of these cells that is nearest their centre."""
    points = [board.grid.to_lattice(cell) for cell in cells]
    u, v = (sum(axis) for axis in zip(*points, strict=True))

    def offset(index: int) -> int:
        vector = (points[index][0] * len(points) - u, points[index][1] * len(points) - v)
        return dot(board.grid.kind, vector, vector)

    return cells[min(range(len(cells)), key=offset)]


def good_footing(board: Board, cell: Cell) -> bool:
    return board.terrain(cell).movement not in _POOR_FOOTING


def _regions(board: Board) -> list[int]:
    from game.board.regions import walking_regions  # numpy is slow to import.

    numbers: list[int] = walking_regions(board).tolist()
    return numbers


def _largest_region(board: Board) -> list[Cell]:
    regions = _regions(board)
    sizes = Counter(filter(None, regions))
    if not sizes:
        raise BadInput("There is no ground to stand on. Paint some that is not wall.")
    number = max(sizes, key=sizes.__getitem__)
    largest = list(compress(board.grid.cells(), (each == number for each in regions)))
    return [cell for cell in largest if good_footing(board, cell)] or largest


def _without_pockets(board: Board, homes: Sequence[Sequence[Cell]]) -> list[list[Cell]]:
    """Each side's cells in one region: the largest that all have a part of, if there is one."""
    usable = [list(filter(board.passable, cells)) for cells in homes]
    if all(_is_one_piece(board, cells) for cells in usable):
        return usable
    regions = _regions(board)
    sizes = Counter(regions)
    numbers = [[regions[board.grid.index(cell)] for cell in cells] for cells in usable]
    shared = set.intersection(*map(set, filter(None, numbers)))
    best = [max(own, key=lambda n: (n in shared, sizes[n], -n), default=0) for own in numbers]
    return [
        [cell for cell, number in zip(cells, own, strict=True) if number == chosen]
        for cells, own, chosen in zip(usable, numbers, best, strict=True)
    ]


def _is_one_piece(board: Board, cells: Sequence[Cell]) -> bool:
    """Whether a short walk shows it, which spares a search of the whole board."""
    left = set(cells)
    for cell, _ in islice(walk_from(board, cells[:1]), _SHORT_WALK * len(cells)):
        left.discard(cell)
        if not left:
            break
    return not left


def _at_distance(board: Board, start: Cell, distance: int) -> Cell:
    """A cell about so many steps away: as far in a straight line as may be, and level with it."""
    grid, near = board.grid, []
    for cell, steps in walk_from(board, [start]):
        if steps > distance:
            break
        near.append(cell)
    return max(
        near,
        key=lambda c: (good_footing(board, c), grid.steps(start, c), -abs(c[1] - start[1]), -c[0]),
    )


def _apart(board: Board, homes: Sequence[Sequence[Cell]], distance: int) -> Cell:
    """A cell so many steps from the nearest home, if there is one, and about as far from all."""
    walk = walk_from(board, [cell for home in homes for cell in home])
    near = takewhile(lambda each: each[1] <= distance, walk)
    centres = [middle(board, home) for home in homes if home]

    def merit(each: tuple[Cell, int]) -> tuple[bool, int, int]:
        cell, steps = each
        return good_footing(board, cell), steps, -max(board.grid.steps(cell, c) for c in centres)

    return max(near, key=merit)[0]


def _gather(
    board: Board, home: Sequence[Cell], enemy: Cell, count: int, used: set[Cell]
) -> list[Cell]:
    """A rank across the middle of the home ground, spilling out of it if it must."""
    grid, centre = board.grid, middle(board, home)
    ahead = grid.vector(centre, enemy)
    room: list[tuple[bool, int, float, int, Cell]] = []
    for cell, steps in walk_from(board, home):
        if steps > 2 and sum(not poor for poor, *_ in room) >= count:
            break
        if cell not in used:
            vector = grid.vector(centre, cell)
            depth = abs(dot(grid.kind, vector, ahead)) / max(1, grid.steps(centre, enemy))
            hand = vector[0] * ahead[1] - vector[1] * ahead[0]
            spread = grid.steps(centre, cell) + depth
            room.append((not good_footing(board, cell), steps, spread, hand, cell))
    if len(room) < count:
        raise BadInput(
            f"There is room for only {len(room)} of a side's {count} figures. "
            "Use fewer figures or a larger map."
        )
    return [cell for *_, cell in sorted(room)[:count]]
