"""Which tiles there are, and on which sheet."""

from collections.abc import Callable, Iterable, Iterator, Set
from functools import cache, partial
from itertools import combinations
from typing import NamedTuple

from assets.scripts.tiles import features, ground, heights, props, station, town, walls
from assets.scripts.tiles.canvas import Canvas
from assets.scripts.tiles.shapes import Shape
from game.content.tiled.stock.links import OPENINGS, UPRIGHT_END, telling_links
from game.content.tiled.stock.tilesets import MARKED_LEVELS, Links

_RAILS = ({-1, 1}, {-1}, {1}, set())  # Of a bridge: north, south, both or neither.

# Where a tile differs from its kind of terrain.
_UNBREAKABLE, _TIMBER = {"toughness": 0}, {"toughness": 40, "burntime": 30}
FIGURES = {
    "tent": {"height": 2, "protection": 0, "toughness": 8, "burntime": 12},
    "fire": {"concealment": 0, "protection": 0, "glow": 4},
    "console": {"glow": 1.5},
    "hatch": {"toughness": 60, "burntime": 0},
    "port": {"toughness": 60},
    **dict.fromkeys(("boulder", "roof"), _UNBREAKABLE),
    **dict.fromkeys(("stores", "log", "stall", "crate"), _TIMBER),
    **dict.fromkeys(("cart", "table", "bench", "bed", "chest", "shelves"), _TIMBER),
    "hedge": {"height": 2, "concealment": 0.6},
    "haystack": {"height": 2, "protection": 2},
}

# The wall in which each opening is set.
SET_IN = {"window": "wall", "door": "wall", "port": "bulkhead", "hatch": "bulkhead"}


class Tile(NamedTuple):
    name: str
    terrain: str | None
    links: Links
    draw: Callable[[Canvas], None]
    level: int | None = None


@cache
def sheets(shape: Shape) -> dict[str, list[Tile]]:
    """A tile that is listed more than once is drawn differently each time."""
    facings = range(len(shape.neighbours))
    areas = [links for links in _subsets(facings) if telling_links(shape.kind, links) == links]
    areas += [frozenset(facings)] * 5
    runs = list(_subsets(facings if shape.kind == "hex" else facings[::2]))
    if shape.kind == "hex":
        runs += [frozenset({facing, UPRIGHT_END}) for facing in (1, 2, 4, 5)]

    def lone(draw: Callable[[Canvas], None], terrain: str | None, count: int = 1) -> list[Tile]:
        return [Tile(draw.__name__, terrain, frozenset(), draw)] * count

    def joined(draw: Callable[..., None], terrain: str, choices: Iterable[Set[int]]) -> list[Tile]:
        every = map(frozenset, choices)
        return [Tile(draw.__name__, terrain, each, partial(draw, links=each)) for each in every]

    ways_up = [{facing} for facing in (facings if shape.kind == "hex" else facings[::2])]
    common = {
        "heights": [
            *lone(heights.flat_roof, "flat_roof", 4),
            *lone(heights.duckboards, "open"),
            *joined(heights.stairs, "stairs", ways_up),
            *joined(heights.ladder, "ladder", ways_up),
        ],
        "levels": [
            Tile("level", None, frozenset(), partial(heights.level, number=number), number)
            for number in MARKED_LEVELS
        ],
        "ground": [
            *lone(ground.grass, "open", 12),
            *lone(ground.meadow, "open", 4),
            *lone(ground.grid_line, None),
            *joined(ground.bridge, "road", _RAILS),
            *joined(ground.undergrowth, "woods", areas),
        ],
        "floor": lone(ground.floor, "open"),
        "roads": joined(ground.road, "road", areas),
        "paving": joined(ground.paving, "road", areas),
        "water": joined(ground.shallow_water, "shallow_water", areas)
        + joined(ground.deep_water, "deep_water", areas),
        "walls": [
            *joined(walls.wall, "wall", runs),
            *joined(walls.low_wall, "low_wall", runs),
            *joined(walls.window, "window", OPENINGS[shape.kind]),
            *joined(walls.door, "door", OPENINGS[shape.kind]),
        ],
        "planks": joined(walls.light_wall, "light_wall", runs),
        "features": [
            *lone(features.tree, "woods", 8),
            *lone(features.brush, "brush", 6),
            *lone(features.rubble, "rubble", 5),
            *lone(features.boulder, "wall", 4),
            *lone(features.stores, "low_wall", 3),
            *lone(features.winch, "rubble"),
            *lone(features.log, "low_wall", 3),
            *lone(features.tent, "wall", 3),
            *lone(features.fire, "rubble"),
            *lone(town.column, "wall"),
            *lone(town.stall, "low_wall", 4),
        ],
        "fields": [
            *joined(props.soil, "open", areas),
            *joined(props.hedge, "brush", runs),
            *lone(props.crop, "brush", 4),
            *lone(props.greens, "open", 3),
        ],
        "props": [
            *lone(props.haystack, "light_wall", 2),
            *lone(props.cart, "low_wall", 3),
            *lone(props.well, "low_wall"),
            *lone(props.grave, "rubble", 3),
            *lone(props.altar, "low_wall"),
            *lone(props.table, "low_wall", 3),
            *lone(props.bench, "low_wall"),
            *lone(props.bed, "low_wall", 4),
            *lone(props.chest, "low_wall", 2),
            *lone(props.shelves, "low_wall", 3),
            *lone(props.hearth, "low_wall"),
            *lone(props.chimney, "low_wall"),
        ],
    }
    if shape.kind == "hex":
        return common | {
            "sand": joined(ground.sand, "open", areas),
            "dais": joined(town.dais, "open", areas),
        }
    return common | {
        "town": [
            *lone(town.concrete, "open", 8),
            *lone(town.crate, "low_wall", 4),
            *lone(town.stack, "wall", 3),
            *lone(town.skip, "low_wall", 3),
            *lone(town.device, "open"),
            *joined(town.roof, "wall", areas),
        ],
        "station": [
            *lone(station.deck, "open", 8),
            *lone(station.console, "low_wall", 3),
            *joined(station.bulkhead, "wall", runs),
            *joined(station.port, "window", OPENINGS["square"]),
            *joined(station.hatch, "door", OPENINGS["square"]),
        ],
    }


def _subsets(facings: range) -> Iterator[Links]:
    return (frozenset(c) for size in range(len(facings) + 1) for c in combinations(facings, size))
