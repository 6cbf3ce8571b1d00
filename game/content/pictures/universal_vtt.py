"""Universal VTT files: a picture, with the walls and doors that its maker drew."""

import base64
import math
import re
from collections import Counter
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.board.board import Board, Zone
from game.board.grid import Grid
from game.board.regions import walking_regions
from game.board.terrain import VOID, terrain_kinds
from game.content.deployment import starting_cells
from game.content.pictures.grid_fit import GridFit
from game.content.pictures.picture_map import MapPicture
from game.content.pictures.wall_lines import Line, Portal, wall_cells
from game.content.places import at
from game.content.text_file import decoded, read_bytes
from game.content.tiled import GameMap, limits
from game.errors import BadInput
from game.wording import plural

MOST_SQUARES = 256  # Each way.
MOST_LINES, MOST_PORTALS = 50_000, 500
MOST_LENGTH = 200_000  # Of all the lines, in squares.

_EXPORT = "Export it again."
_APART = 16  # Cells between the sides, where the map has to say where they start.

_Coordinate = Annotated[float, Meta(ge=-limits.COORDINATE, le=limits.COORDINATE)]


class _Point(Struct, frozen=True):
    x: _Coordinate
    y: _Coordinate


class _Resolution(Struct, frozen=True):
    map_size: _Point
    map_origin: _Point = _Point(0, 0)


class _Portal(Struct, frozen=True):
    bounds: tuple[_Point, _Point]
    closed: bool = True  # One that lets light through is a window.


class _File(Struct, frozen=True):
    resolution: _Resolution
    image: str
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None


def read_universal_vtt(path: Path) -> GameMap:
    content = read_bytes(path, limits.FILE_BYTES)
    with at(path):
        return replace(_converted(content), name=path.stem)


@lru_cache(maxsize=1)
def _converted(content: bytes) -> GameMap:
    try:
        file = msgspec.json.decode(decoded(content), type=_File)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"This is not a sound Universal VTT file ({error}). {_EXPORT}") from None
    size = file.resolution.map_size.x, file.resolution.map_size.y
    if not 1 <= min(size) <= max(size) <= MOST_SQUARES:
        problem = f"It is {size[0]:g} by {size[1]:g} squares, and can be from 1 to {MOST_SQUARES}"
        raise BadInput(f"{problem} each way. Export a part of it.")
    walls, portals = _lines(file)
    picture = MapPicture(_image(file.image))
    square = picture.size[0] / size[0]  # Not `pixels_per_grid`: the picture may have been shrunk.
    if abs(picture.size[1] / square - size[1]) > 0.25:
        shapes = f"{picture.size[0]} by {picture.size[1]} pixels, for {size[0]:g} by {size[1]:g}"
        raise BadInput(f"Its picture is {shapes} squares. {_EXPORT}")
    cuts, shape, kinds = wall_cells(size, walls, portals)
    margin = square / cuts / 2 * (cuts > 1)
    art = picture.art(GridFit(square / cuts, (margin, margin)))
    grid, terrain = Grid("square", *shape), terrain_kinds()
    art = replace(art, layout=replace(art.layout, grid=grid))  # The picture may run a little over.
    board = Board.of(grid, (terrain[kinds.get(cell, "open")] for cell in grid.cells()))
    doors = sum(each.kind == "door" for each in portals)
    found = (
        plural(len(walls), "line"),
        plural(doors, "door"),
        plural(len(portals) - doors, "window"),
    )
    note = "Universal VTT: {} of wall, {} and {}. ".format(*found)
    note += f"Each of its squares is {plural(cuts, 'cell')} across."
    return GameMap("", replace(board, zones=_homes(board)), art, notes=(note,))


def _image(text: str) -> bytes:
    try:
        return base64.b64decode(re.sub(r"\Adata:[^,]{0,60},", "", text))
    except ValueError:
        raise BadInput(f"Its `image` is not base64. {_EXPORT}") from None


def _lines(file: _File) -> tuple[list[Line], list[Portal]]:
    """A cropped export keeps the lines of the whole map. Those that miss the crop are left out."""
    origin, size = file.resolution.map_origin, file.resolution.map_size

    def clipped(start: _Point, end: _Point) -> Line | None:
        x, y, across, down = (
            start.x - origin.x,
            start.y - origin.y,
            end.x - start.x,
            end.y - start.y,
        )
        first, last = 0.0, 1.0
        for place, step, extent in ((x, across, size.x), (y, down, size.y)):
            if step:
                enters, leaves = sorted((-place / step, (extent - place) / step))
                first, last = max(first, enters), min(last, leaves)
            elif not 0 <= place <= extent:
                return None
        ends = (x + across * first, y + down * first), (x + across * last, y + down * last)
        return ends if first < last and (across or down) else None

    outlines = [*(file.line_of_sight or ()), *(file.objects_line_of_sight or ())]
    _check(sum(map(len, outlines)), MOST_LINES, "points of wall")
    _check(len(file.portals or ()), MOST_PORTALS, "doors and windows")
    walls = [line for each in outlines for ends in pairwise(each) if (line := clipped(*ends))]
    portals = [
        Portal(line, "door" if each.closed else "window")
        for each in file.portals or ()
        if (line := clipped(*each.bounds))
    ]
    lines = (*walls, *(each.line for each in portals))
    _check(sum(math.dist(*each) for each in lines), MOST_LENGTH, "squares of wall")
    return walls, portals


def _check(count: float, most: int, what: str) -> None:
    if count > most:
        raise BadInput(f"It has over {most:,} {what}. Export a part of it.")


def _homes(board: Board) -> tuple[Zone, ...]:
    """Figures start on the widest ground, unless it has no door, like the rock round a dungeon."""
    regions = walking_regions(board).tolist()
    inside = {regions[board.grid.index(cell)] for cell in board.doors}
    if not inside or Counter(filter(None, regions)).most_common(1)[0][0] in inside:
        return ()
    rock = (cell for cell in board.grid.cells() if regions[board.grid.index(cell)] not in inside)
    dungeon = board.with_terrain(dict.fromkeys(rock, terrain_kinds()[VOID]))
    if sum(map(dungeon.passable, board.grid.cells())) < _APART:
        return ()
    posts = starting_cells(dungeon, [1, 1], [(), ()], _APART)
    return tuple(Zone(f"side {n + 1}", "deployment", tuple(c), n) for n, c in enumerate(posts))
