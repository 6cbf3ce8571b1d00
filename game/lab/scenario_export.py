"""A position as a scenario file."""

from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from game.board.board import Board, Zone
from game.board.grid import Cell, Grid
from game.content import library
from game.content.armoury import armoury_for
from game.content.catalogue import stage_scenario
from game.content.changed_ground import written_ground
from game.content.condition import has_fallen
from game.content.map_file import MapFile
from game.content.objectives import written_objective
from game.content.packing import pack_scenario
from game.content.packs import PACK_SUFFIX
from game.content.scenario import (
    Scenario,
    WrittenObjective,
    WrittenZone,
    write_scenario,
    written_side,
)
from game.content.script import written_events
from game.content.sides import with_homes, written_force
from game.content.text_file import is_file
from game.content.tiled import MapArt, art_for, read_map
from game.content.tiled.files import read_document
from game.content.tiled.packed import PACKED_SUFFIX, packed_map
from game.content.written_figure import beyond, placed_figure
from game.content.written_map import map_keys
from game.engine.components import BATTLE, Ground
from game.engine.ground import backdated
from game.engine.house_rules import as_tables
from game.engine.state import BattleState
from game.errors import BadInput, Refused
from game.lab.checkpoint import Bench
from game.lab.figures import open_doors, present, recruits_of
from game.lab.opening import after_the_story
from game.lab.sandbox import Sandbox
from game.protocol.relations import MOST_SIDES
from game.storage.files import write_whole, writing
from game.storage.folders import home, path_of, stem_for


def fresh_path(folder: str, title: str, suffix: str) -> Path:
    """A name in the player's own folder that no file has yet."""
    stem = stem_for(title, "lab")
    names = (f"{stem}{f'_{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for name in names if not (path := home() / folder / path_of(name)).exists())


def save_scenario(sandbox: Sandbox, title: str, over: Path | None = None) -> Path:
    """Only what would load again is written: to a new file, unless it is to go `over` one."""
    path, state = over or fresh_path("scenarios", title, ".toml"), after_the_story(sandbox.now)
    setup = state.setup
    fighting = {side for side in setup.side_numbers if any(map(state.in_play, state.figures(side)))}
    sides = {state.side_of(each) for each in present(state)}
    if setup.script:  # It starts afresh, and so do those whom it brings, turns or takes off.
        able = (e for e in recruits_of(state, sandbox.bench) if not has_fallen(e.condition))
        fighting = sides = {each.side for each in able} | {
            side for side in setup.side_numbers if any(e.brings(side) for e in setup.script)
        }
    racing = _objectives(state) and not setup.relations.any_hostile(sides)
    if not (fighting if racing else setup.relations.any_hostile(fighting)):
        raise Refused("A scenario needs a figure in the fight on each side. Add or heal one.")
    scenario, _ = as_scenario(sandbox, title)
    stage_scenario(scenario, path)
    write_scenario(path, scenario)
    return path


def scenario_folder() -> Path:
    return home() / "scenarios"


def as_scenario(sandbox: Sandbox, title: str) -> tuple[Scenario, Bench]:
    """For a file in `scenario_folder`, and the bench with the map that it names."""
    state, folder = after_the_story(sandbox.now), scenario_folder()
    with writing(folder):  # A path that climbs out of the folder is found only if it is there.
        folder.mkdir(parents=True, exist_ok=True)
    bench = replace(sandbox.bench, map_file=_map_file(state.setup.board, sandbox.bench, title))
    return _as_scenario(state, bench, title, folder), bench


def pack_saved(scenario: Path) -> Path:
    """Among the player's exports."""
    output = fresh_path("exports", scenario.stem, PACK_SUFFIX)
    pack_scenario(scenario, output)
    return output


def _map_file(board: Board, bench: Bench, title: str) -> MapFile | None:
    """None for a sketch. Ground whose own file is not to hand is packed beside the position."""
    if bench.art is None or (bench.map_file and is_file(bench.map_file.path)):
        return bench.map_file
    if bench.art == art_for(board) and _can_sketch(board.grid):
        return None
    if found := library_map(board, bench.art, bench.painted):
        return MapFile(found)
    path = fresh_path("scenarios", title, PACKED_SUFFIX)
    write_whole(path, packed_map(board, bench.art))
    return MapFile(path)


def _as_scenario(state: BattleState, bench: Bench, title: str, folder: Path) -> Scenario:
    """The ground and the figures as they are. A scenario starts on a fresh clock."""
    setup, board, source = state.setup, state.setup.board, bench.map_file
    recruits = recruits_of(state, bench)
    figure = partial(placed_figure, setup=setup, folder=folder)
    forces = tuple(
        replace(written_force(setup, side), figures=[figure(e) for e in recruits if e.side == side])
        for side in setup.side_numbers
    )
    ground = map_keys(board, source, bench.painted, folder)
    if not state.rules.plays("height"):
        ground["levels"] = ""
    on_time = setup.on_time
    rules = type(state.rules)
    scenario = Scenario(
        title=title.strip() or setup.title,
        briefing=setup.briefing,
        ruleset=setup.ruleset,
        **ground,
        open_doors=list(open_doors(state, board)),
        ground=written_ground(backdated(state.get(BATTLE, Ground), state.tick)),
        fog=None if bench.fog == rules.manifest.fog else bench.fog,
        time_limit=None if setup.time_limit == rules.time_limit else setup.time_limit,
        on_time=written_side(on_time) if isinstance(on_time, int) else on_time,
        options=setup.options,
        rules=as_tables(setup.house_rules),
        armoury=beyond(armoury_for(rules), setup.armoury),
        objectives=_objectives(state),
        sides=forces,
        events=written_events(setup, figure),
    )
    bare = with_homes(replace(board, zones=map_zones(source)), scenario, setup.relations)
    zones = [each for each in written_zones(board) if each not in written_zones(bare)]
    if _homes(board) != _homes(bare):
        zones += (each for each in _homes(board) if (each.side or 0) <= len(forces))
    return replace(scenario, zones=zones)


def _objectives(state: BattleState) -> list[WrittenObjective]:
    names = {"", *(state.name(each) for each in state.figures() if state.in_play(each))}
    names |= {each.name for each in state.setup.reinforcements}
    return [written_objective(each) for each in state.setup.objectives if each.figure in names]


def _can_sketch(grid: Grid) -> bool:
    usual_stagger = (grid.stagger_axis, grid.stagger_index) == ("y", "odd")
    return not grid.diamonds and (grid.kind != "hex" or usual_stagger)


def map_zones(source: MapFile | None) -> tuple[Zone, ...]:
    return source.read().board.zones if source else ()


def written_zones(board: Board) -> list[WrittenZone]:
    """The named ones that anybody could stand in."""
    cells: dict[str, list[Cell]] = {}
    for zone in board.zones:
        if zone.kind == "objective" and zone.name and any(map(board.passable, zone.cells)):
            cells.setdefault(zone.name, list(zone.cells))
    return [WrittenZone(name=name, cells=each) for name, each in cells.items()]


def _homes(board: Board) -> list[WrittenZone]:
    """Every figure has its place already, but under fog these say where to look for the enemy."""
    return [
        WrittenZone(kind="deployment", side=written_side(side), cells=list(cells))
        for side in range(MOST_SIDES)
        if any(map(board.passable, cells := board.deployment(side)))
    ]


def library_map(board: Board, art: MapArt, painted: frozenset[Cell]) -> Path | None:
    """The shipped or player's map that has this art and, but for the paint, this terrain."""
    grid = board.grid
    for path in library.maps().values():
        with suppress(BadInput):
            root = read_document(path, "map")  # Far quicker than reading the map.
            if (root.get("width"), root.get("height")) != (str(grid.columns), str(grid.rows)):
                continue
            found = read_map(path)
            if found.art == art and all(
                found.board.terrain(cell).kind == board.terrain(cell).kind
                for cell in grid.cells()
                if cell not in painted
            ):
                return path
    return None
