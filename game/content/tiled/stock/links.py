"""Which of its neighbours a stock tile joins. Hexes here have pointy tops."""

from collections.abc import Callable, Set

from game.board.grid import Cell, Grid, GridKind
from game.content.tiled.stock.tilesets import Links

# Among the links of a hex wall with one slanting arm, this says that it ends an upright run.
UPRIGHT_END = -1

# Doors and windows are drawn only in straight walls.
OPENINGS: dict[GridKind, tuple[Links, ...]] = {
    "hex": tuple(map(frozenset, ({0, 3}, {1, 4}, {2, 5}, {1, 5}, {2, 4}))),
    "square": tuple(map(frozenset, ({0, 4}, {2, 6}))),
}

Joins = Callable[[Cell], bool]


def telling_links(kind: GridKind, links: Links) -> Links:
    """On squares a corner matters only when both the sides next to it are joined."""
    if kind == "hex":
        return links
    return frozenset(f for f in links if f % 2 == 0 or {f - 1, (f + 1) % 8} <= links)


def runs_upright(links: Set[int], facing: int) -> bool:
    """Whether a hex wall leaves by this slanting edge straight up or down the screen.

    A column of hexes zigzags, but the midpoints of the edges between them are in line.
    """
    return facing % 3 != 0 and bool(links & {0, 3, -facing % 6, UPRIGHT_END})


def area_links(grid: Grid, cell: Cell, joins: Joins) -> Links:
    links = (facing for facing in range(grid.facings) if joins(grid.neighbour(cell, facing)))
    return telling_links(grid.kind, frozenset(links))


def wall_links(grid: Grid, cell: Cell, joins: Joins) -> Links:
    links = _agreed_links(grid, cell, joins)
    if grid.kind == "hex" and len(links) == 1:
        (facing,) = links
        other = grid.neighbour(cell, facing)
        if other in grid and runs_upright(_agreed_links(grid, other, joins), (facing + 3) % 6):
            return links | {UPRIGHT_END}
    return links


def opening_links(grid: Grid, cell: Cell, joins: Joins) -> Links:
    """The straight run that best fits the walls beside a door or a window."""
    links = _agreed_links(grid, cell, joins)
    return max(OPENINGS[grid.kind], key=lambda run: len(run & links))


def _agreed_links(grid: Grid, cell: Cell, joins: Joins) -> Links:
    """The links that both ends offer."""
    return frozenset(
        facing
        for facing in _offered_links(grid, cell, joins)
        if (other := grid.neighbour(cell, facing)) not in grid
        or (facing + grid.facings // 2) % grid.facings in _offered_links(grid, other, joins)
    )


def _offered_links(grid: Grid, cell: Cell, joins: Joins) -> set[int]:
    around = {facing: grid.neighbour(cell, facing) for facing in range(grid.facings)}
    links = {facing for facing, other in around.items() if other in grid and joins(other)}
    if grid.kind == "square":
        links = {facing for facing in links if facing % 2 == 0}
    else:
        # An upright wall touches two hexes of a level one. Join only the one in line with it.
        for west, east in ((4, 5), (2, 1)):
            if {west, east} <= links:
                links.remove(west if -east % 6 in links else east)
    if len(links) == 1:
        # A wall that reaches the edge of the map runs on past it.
        (only,) = links
        upright = grid.kind == "hex" and only % 3
        onward = -only % 6 if upright else (only + grid.facings // 2) % grid.facings
        if around[onward] not in grid:
            links.add(onward)
    return links
