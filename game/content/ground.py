"""A scenario's ground: its map, or a sketch typed as text, with its own paint and zones over it."""

from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.board.board import OPEN_DOOR, Board, Zone
from game.board.grid import Cell, Grid, GridKind
from game.board.terrain import VOID, Terrain, terrain_kinds
from game.content import library
from game.content.map_file import MapFile, is_picture
from game.content.pictures.grid_fit import PICTURE_SUFFIXES, UVTT_SUFFIXES, GridFit
from game.content.places import Fault, within
from game.content.scenario import Scenario, WrittenZone
from game.content.spelling import plain, shown, spelt
from game.content.tiled import MapArt, Reading, repainted, visible_art
from game.content.tiled.limits import CELLS_ACROSS
from game.content.tiled.meaning import level_from
from game.content.toml_file import Document
from game.errors import BadInput
from game.wording import plural

SIGNS = {
    ".": "open",
    ":": "road",
    ",": "brush",
    "^": "woods",
    "%": "rubble",
    "~": "shallow_water",
    "*": "deep_water",
    "=": "low_wall",
    "#": "wall",
    "&": "light_wall",
    "|": "window",
    "+": "door",
    "-": "flat_roof",
    "/": "stairs",
    "!": "ladder",
    "_": "void",
}
PAINT_SIGNS = {"o" if sign == "." else sign: kind for sign, kind in SIGNS.items()}
_FIT_KEYS = ("cell", "offset", "flat_top")


class LoadedMap(Struct, frozen=True):
    board: Board
    art: MapArt | None = None
    readings: tuple[Reading, ...] = ()
    marks: dict[str, Cell] = {}
    notes: tuple[str, ...] = ()


def ground_of(scenario: Scenario, source: Document, ground: LoadedMap | None = None) -> LoadedMap:
    """`ground` stands in for the scenario's `map`."""
    if ground is None:
        with source.blame():
            _check_keys(scenario)
        ground = _sketched(scenario, source) if scenario.sketch else _mapped(scenario, source)
    board, art = ground.board, ground.art
    if scenario.paint:
        with source.blame("paint"):
            painted = read_paint(board.grid, scenario.paint)
            board = board.with_terrain(painted)
            art = art and visible_art(repainted(art, board, painted))
    if scenario.levels:
        with source.blame("levels"):
            board = board.with_levels(read_levels(board.grid, scenario.levels))
    if scenario.zones:
        with source.blame("zones"):
            board = replace(board, zones=_zones(board, scenario.zones))
    return replace(ground, board=board, art=art)


def check_on_map(cell: Cell, grid: Grid) -> None:
    if cell not in grid:
        last = [grid.columns - 1, grid.rows - 1]
        raise BadInput(f"{list(cell)} is off the map. Cells run from [0, 0] to {last}.")


def _check_keys(scenario: Scenario) -> None:
    if not (scenario.map or scenario.sketch):
        raise Fault("There is nowhere to fight. Add a `map` or a `sketch`.")
    if scenario.map and scenario.sketch:
        raise Fault("There is a `map` as well. Remove one of the two.", ("sketch",))
    if scenario.terrain and scenario.map.lower().endswith((*PICTURE_SUFFIXES, *UVTT_SUFFIXES)):
        raise Fault("A picture has no layers for a legend. Use `paint`.", ("terrain",))
    if not is_picture(Path(scenario.map)):
        if scenario.map and scenario.grid:
            raise Fault("A map has its own grid. Remove this key.", ("grid",))
        if key := next((key for key in _FIT_KEYS if getattr(scenario, key)), None):
            raise Fault("Only a picture as the `map` has this key. Remove it.", (key,))
    elif scenario.flat_top and scenario.grid != "hex":
        raise Fault('Only hexes have it. Add `grid = "hex"`, or remove it.', ("flat_top",))
    elif scenario.cell is None and (scenario.offset or scenario.grid or scenario.paint):
        cure = "Add the width of a cell in pixels, such as `cell = 70`."
        raise Fault(f"The picture's grid has no size. {cure}", ("map",))
    if scenario.sketch and scenario.terrain:
        raise Fault("A legend is for a map, and this is a sketch. Remove it.", ("terrain",))


def _sketched(scenario: Scenario, source: Document) -> LoadedMap:
    with source.blame("sketch"):
        board, marks = read_sketch(scenario.sketch, scenario.grid or "square")
        signs = scenario.sketch.split()
        if repeated := next((mark for mark in marks if signs.count(mark) > 1), None):
            raise BadInput(f"The mark {repeated!r} is on more than one cell. Keep one.")
    return LoadedMap(board, marks=marks)


def map_file_of(scenario: Scenario, folder: Path) -> MapFile:
    path, fit = library.named_file("map", scenario.map, folder, library.maps()), None
    if scenario.cell:
        shape = scenario.grid or "square", scenario.flat_top
        fit = GridFit(scenario.cell, scenario.offset or (0, 0), *shape)
    return MapFile(path, scenario.terrain, fit)


def _mapped(scenario: Scenario, source: Document) -> LoadedMap:
    with source.blame("map"):
        file = map_file_of(scenario, source.path.parent)
    key = "terrain" if file.legend is not None else "map" if file.fit else ""
    with source.blame(key) if key else nullcontext():
        game_map = file.read()
    return LoadedMap(game_map.board, game_map.art, game_map.readings, notes=game_map.notes)


def read_paint(grid: Grid, paint: str | dict[str, list[Cell]]) -> dict[Cell, Terrain]:
    kinds, painted = terrain_kinds(), dict[Cell, Terrain]()
    if isinstance(paint, str):
        for cell, sign in _signs(grid, paint, "sign"):
            if sign not in PAINT_SIGNS:
                cure = f"Use a dot to leave a cell as it is, or: {' '.join(PAINT_SIGNS)}"
                raise BadInput(f"Row {cell[1] + 1} has {shown(sign)}, which is not a sign. {cure}")
            painted[cell] = kinds[PAINT_SIGNS[sign]]
        return painted
    for name, cells in paint.items():
        with within(name):
            terrain = kinds[spelt("terrain", name, kinds.keys() - {OPEN_DOOR, VOID})]
            for cell in cells:
                check_on_map(cell, grid)
                if painted.setdefault(cell, terrain) != terrain:
                    raise BadInput(f"{list(cell)} is {painted[cell].name} as well. Keep one.")
    return painted


def read_levels(grid: Grid, written: str | dict[str, list[Cell]]) -> dict[Cell, int]:
    if isinstance(written, str):
        signs = _signs(grid, written, "level")
        return {at: level_from(sign, f"In row {at[1] + 1}, the level") for at, sign in signs}
    levels: dict[Cell, int] = {}
    for name, cells in written.items():
        with within(name):
            level = level_from(name)
            for cell in cells:
                check_on_map(cell, grid)
                if levels.setdefault(cell, level) != level:
                    raise BadInput(f"{list(cell)} is at level {levels[cell]} as well. Keep one.")
    return levels


def _signs(grid: Grid, text: str, noun: str) -> Iterator[tuple[Cell, str]]:
    """Of rows that are laid out like a sketch. A dot leaves a cell as it is."""
    rows = [line.split() for line in text.splitlines() if line.strip()]
    if len(rows) != grid.rows:
        problem = f"It has {plural(len(rows), 'row')} of {noun}s and {grid.rows} of cells"
        raise BadInput(f"{problem}. Give one for each.")
    for row, signs in enumerate(rows):
        if len(signs) != grid.columns:
            problem = f"Row {row + 1} has {plural(len(signs), noun)} and {grid.columns} cells"
            raise BadInput(f"{problem}. Give one for each, with spaces between.")
        yield from (((column, row), sign) for column, sign in enumerate(signs) if sign != ".")


def _zones(board: Board, regions: list[WrittenZone]) -> tuple[Zone, ...]:
    own: dict[object, Zone] = {}
    for number, region in enumerate(regions):
        with within(number):
            zone = _zone(board, region)
            if own.setdefault(_identity(zone), zone) is not zone:
                raise BadInput(f"The zone {zone.name!r} is given twice. Join their cells.")
    return (*(zone for zone in board.zones if _identity(zone) not in own), *own.values())


def _identity(zone: Zone) -> object:
    return zone.side if zone.kind == "deployment" else plain(zone.name)


def _zone(board: Board, region: WrittenZone) -> Zone:
    with within("cells"):
        for cell in region.cells:
            check_on_map(cell, board.grid)
        if not any(map(board.passable, region.cells)):
            raise BadInput("Nobody can stand on any of these cells. Pick others.")
    cells = tuple(dict.fromkeys(region.cells))
    if region.kind == "deployment":
        if region.side is None:
            raise BadInput("A deployment zone needs a side. Add `side = 1` or `side = 2`.")
        return Zone(region.name or f"side {region.side}", region.kind, cells, region.side - 1)
    if region.side is not None:
        raise BadInput('Only a deployment zone has a side. Add `kind = "deployment"`.')
    if not region.name:
        raise BadInput("An objective zone needs a name. Add one.")
    return Zone(region.name, region.kind, cells)


def read_sketch(text: str, kind: GridKind) -> tuple[Board, dict[str, Cell]]:
    """The board, and the cell of each letter or digit, which stands on open ground.

    On hexes, every second row lies half a cell to the right.
    """
    rows = [line.split() for line in text.splitlines() if line.strip()]
    _check(rows)
    grid = Grid(kind, len(rows[0]), len(rows), "y" if kind == "hex" else None)
    signs = {cell: rows[cell[1]][cell[0]] for cell in grid.cells()}
    marks = {sign: cell for cell, sign in signs.items() if sign.isalnum()}
    kinds = ("open" if sign in marks else SIGNS[sign] for sign in signs.values())
    return Board.of(grid, (terrain_kinds()[each] for each in kinds)), marks


def _check(rows: list[list[str]]) -> None:
    if not rows or max(len(rows), len(rows[0])) > CELLS_ACROSS:
        raise BadInput(f"A sketch has from 1 to {CELLS_ACROSS:,} cells each way. Resize it.")
    for number, row in enumerate(rows, 1):
        for sign in row:
            if sign not in SIGNS and not sign.isalnum():
                cure = f"Put spaces between cells, and use a letter, a digit or: {' '.join(SIGNS)}"
                raise BadInput(f"Row {number} has {shown(sign)}, which is not a sign. {cure}")
        if len(row) != len(rows[0]):
            problem = f"Row {number} has {len(row)} cells and the first has {len(rows[0])}"
            raise BadInput(f"{problem}. Give every row the same number of cells.")
