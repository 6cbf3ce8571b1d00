"""Which tiles there are, and on which sheet."""

from collections.abc import Callable, Iterable, Iterator, Set
from functools import cache, partial
from itertools import combinations
from typing import NamedTuple

from assets.scripts.tiles import features, ground, walls
from assets.scripts.tiles.canvas import Canvas, Links, Shape

_OPENINGS = {"hex": ({0, 3}, {1, 4}, {2, 5}, {1, 5}, {2, 4}), "square": ({0, 4}, {2, 6})}
_RAILS = ({-1, 1}, {-1}, {1}, set())


class Tile(NamedTuple):
    name: str
    terrain: str | None
    links: Links
    draw: Callable[[Canvas], None]


def area_links(shape: Shape, links: Links) -> Links:
    """On squares a corner matters only when both the sides next to it are joined."""
    if shape.kind == "hex":
        return links
    return frozenset(f for f in links if f % 2 == 0 or {f - 1, (f + 1) % 8} <= links)


@cache
def sheets(shape: Shape) -> dict[str, list[Tile]]:
    """A tile that is listed more than once is drawn differently each time."""
    facings = range(len(shape.neighbours))
    areas = [links for links in _subsets(facings) if area_links(shape, links) == links]
    areas += [frozenset(facings)] * 5
    runs = list(_subsets(facings if shape.kind == "hex" else facings[::2]))
    if shape.kind == "hex":
        runs += [frozenset({facing, walls.UPRIGHT_END}) for facing in (1, 2, 4, 5)]

    def lone(draw: Callable[[Canvas], None], terrain: str | None, count: int = 1) -> list[Tile]:
        return [Tile(draw.__name__, terrain, frozenset(), draw)] * count

    def joined(draw: Callable[..., None], terrain: str, choices: Iterable[Set[int]]) -> list[Tile]:
        every = map(frozenset, choices)
        return [Tile(draw.__name__, terrain, each, partial(draw, links=each)) for each in every]

    return {
        "ground": [
            *lone(ground.grass, "open", 12),
            *lone(ground.meadow, "open", 4),
            *lone(ground.grid_line, None),
            *joined(ground.bridge, "road", _RAILS),
            *joined(ground.undergrowth, "woods", areas),
        ],
        "floor": lone(ground.floor, "open"),
        "roads": joined(ground.road, "road", areas)
        + (joined(ground.paving, "road", areas) if shape.kind == "square" else []),
        "water": joined(ground.shallow_water, "shallow_water", areas)
        + joined(ground.deep_water, "deep_water", areas),
        "walls": [
            *joined(walls.wall, "wall", runs),
            *joined(walls.low_wall, "low_wall", runs),
            *joined(walls.window, "window", _OPENINGS[shape.kind]),
            *joined(walls.door, "door", _OPENINGS[shape.kind]),
        ],
        "features": [
            *lone(features.tree, "woods", 8),
            *lone(features.brush, "brush", 6),
            *lone(features.rubble, "rubble", 5),
            *lone(features.boulder, "wall", 4),
            *lone(features.stores, "low_wall", 3),
            *lone(features.winch, "rubble"),
        ],
    }


def _subsets(facings: range) -> Iterator[Links]:
    return (frozenset(c) for size in range(len(facings) + 1) for c in combinations(facings, size))
