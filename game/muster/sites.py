"""A map as a place to fight over: where the sides start, and what there is to take."""

from functools import cache, lru_cache, partial
from pathlib import Path
from xml.etree.ElementTree import iterparse

from msgspec import Struct
from msgspec.structs import replace

from game.board.board import Board, Zone
from game.board.grid import Cell
from game.content.deployment import home_ground, middle, starting_cells, walk_from
from game.content.ground import ground_of
from game.content.map_file import MapFile
from game.content.places import at
from game.content.scenario import FILE_SIDES, Scenario, WrittenZone, written_side
from game.content.tiled import GameMap, MapArt, Reading, art_for
from game.content.toml_file import read_toml
from game.data import MAPS, read_asset

MIDDLE = "middle"
_ZONE_DEPTH = 3


class Site(Struct, frozen=True, eq=False):
    """Each side has a deployment zone on its board, and there is a prize between them."""

    board: Board
    art: MapArt
    added: tuple[WrittenZone, ...]  # The zones that the map itself lacks.
    prizes: tuple[str, ...]  # The zones worth contesting, the fairest first.
    readings: tuple[Reading, ...]


def site(path: Path, distance: int) -> Site:
    """`distance` parts the sides on a map with no zones. A file that has changed is read again."""
    return _site(path, distance, _changed(path))


def _changed(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except (OSError, ValueError):
        return 0  # The reader says what is wrong.


@lru_cache(maxsize=8)
def _read(path: Path, changed: int) -> GameMap:
    if path.suffix.lower() != ".toml":
        return MapFile(path).read()
    source = read_toml(path)  # A scenario with a sketch or a picture.
    ground = ground_of(source.read(Scenario), source)
    return GameMap(path.stem, ground.board, ground.art or art_for(ground.board))


@lru_cache(maxsize=16)
def _site(path: Path, distance: int, changed: int) -> Site:
    game_map = _read(path, changed)
    board = game_map.board
    with at(path):
        added = _missing_homes(board, distance)
    board = replace(board, zones=(*_kept(board, added), *added))
    walks = [dict(walk_from(board, home_ground(board, s))) for s in range(FILE_SIDES)]

    def bias(cells: tuple[Cell, ...]) -> float:
        steps = [min(walk.get(c, len(board.ground)) for c in cells) for walk in walks]
        return max(steps) - min(steps) if min(steps) else float("inf")

    if board.zone(MIDDLE) is None and (ground := _middle_ground(board, walks)):
        added.append(Zone(MIDDLE, "objective", ground))
        board = replace(board, zones=(*board.zones, added[-1]))
    prizes = [z for z in board.zones if z.kind != "deployment" and z.name and z.cells]
    prizes.sort(key=lambda zone: max(2, bias(zone.cells)))
    names = dict.fromkeys(zone.name for zone in prizes)
    return Site(board, game_map.art, tuple(map(_written, added)), tuple(names), game_map.readings)


def _kept(board: Board, added: list[Zone]) -> list[Zone]:
    replaced = {zone.side for zone in added}
    return [z for z in board.zones if z.kind != "deployment" or z.side not in replaced]


def _missing_homes(board: Board, distance: int) -> list[Zone]:
    sides = range(FILE_SIDES)
    lacking = [side for side in sides if not any(map(board.passable, board.deployment(side)))]
    if not lacking:
        return []
    posts = [
        cells[0] for cells in starting_cells(board, [1] * len(sides), [()] * len(sides), distance)
    ]
    zones = []
    for side in lacking:
        own, cells = posts[side], []
        other = min(posts[:side] + posts[side + 1 :], key=partial(board.grid.steps, own))
        for cell, steps in walk_from(board, [own]):
            if steps > _ZONE_DEPTH:
                break
            # No further forward than the post, so that the sides keep their distance.
            behind = board.grid.steps(cell, other) >= board.grid.steps(own, other)
            if behind and board.grid.steps(cell, own) < board.grid.steps(cell, other):
                cells.append(cell)
        zones.append(Zone(f"side {side + 1}", "deployment", tuple(cells), side))
    return zones


def _middle_ground(board: Board, walks: list[dict[Cell, int]]) -> tuple[Cell, ...]:
    """About a cell that all sides reach soonest, and at the same time."""
    shared = (cell for cell in walks[0] if all(cell in walk for walk in walks))
    later = {cell: max(walk[cell] for walk in walks) for cell in shared}
    if not later:
        return ()
    soonest = min(later.values())
    centre = middle(board, [cell for cell, steps in later.items() if steps == soonest])
    return tuple(cell for cell in board.grid.within(centre, 1) if cell in later)


def _written(zone: Zone) -> WrittenZone:
    cells = list(zone.cells)
    if zone.side is None:
        return WrittenZone(name=zone.name, cells=cells)
    return WrittenZone(name=zone.name, kind="deployment", side=written_side(zone.side), cells=cells)


@cache
def about(path: Path) -> str:
    """Such as "A walled yard  ·  Square, 23×13". A player's own file is not opened."""
    if path.parent != MAPS:
        return "Your own"
    with path.open("rb") as file:
        _, root = next(iterparse(file, ["start"]))
    grid = "Hex" if root.get("orientation") == "hexagonal" else "Square"
    setting = read_asset("maps.toml", dict[str, str]).get(path.stem)
    size = f"{grid}, {root.get('width')}×{root.get('height')}"
    return f"{setting}  ·  {size}" if setting else size
