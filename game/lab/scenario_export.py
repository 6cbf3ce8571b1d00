"""A position as a scenario file."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell, Grid
from game.content import library
from game.content.armoury import armoury_for, overlaid
from game.content.catalogue import stage_scenario
from game.content.changed_ground import written_ground
from game.content.condition import has_fallen
from game.content.map_file import MapFile
from game.content.packing import pack_scenario
from game.content.packs import PACK_SUFFIX
from game.content.pictures.portraits import SUFFIX
from game.content.scenario import (
    FILE_SIDES,
    Force,
    Scenario,
    WrittenObjective,
    WrittenZone,
    write_scenario,
    written_side,
)
from game.content.script import written_events
from game.content.text_file import is_file
from game.content.tiled import MapArt, art_for, read_map
from game.content.tiled.files import read_document
from game.content.tiled.packed import PACKED_SUFFIX, packed_map
from game.content.written_map import map_keys
from game.engine.components import BATTLE, Ground
from game.engine.ground import backdated
from game.engine.house_rules import as_tables
from game.engine.setup import Objective, Recruit
from game.engine.state import BattleState
from game.errors import BadInput, Refused
from game.lab.checkpoint import Bench
from game.lab.figures import open_doors, present, recruits_of
from game.lab.opening import after_the_story
from game.lab.sandbox import Sandbox
from game.storage.files import write_whole, writing
from game.storage.folders import home

_LONGEST_NAME = 60


def fresh_path(folder: str, title: str, suffix: str) -> Path:
    """A name in the player's own folder that no file has yet."""
    stem = re.sub(r"\W+", "_", title.lower()).strip("_")[:_LONGEST_NAME] or "lab"
    names = (f"{stem}{f'_{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for name in names if not (path := home() / folder / name).exists())


def save_scenario(sandbox: Sandbox, title: str) -> Path:
    """Only what would load again is written."""
    path, state = fresh_path("scenarios", title, ".toml"), after_the_story(sandbox.now)
    if len(state.setup.sides) > FILE_SIDES:
        raise Refused(f"A scenario file holds {FILE_SIDES} sides. Save this as a battle instead.")
    fighting = [any(map(state.in_play, state.figures(side))) for side in state.setup.side_numbers]
    sides = {state.side_of(each) for each in present(state)}
    if state.setup.script:  # It starts afresh, and so do those whom it brings, turns or takes off.
        able = (e for e in recruits_of(state, sandbox.bench) if not has_fallen(e.condition))
        sides = {each.side for each in (*able, *state.setup.reinforcements)}
        fighting = [side in sides for side in state.setup.side_numbers]
    racing = _objectives(state) and len(sides) < len(fighting)
    if not (any(fighting) if racing else all(fighting)):
        raise Refused("A scenario needs a figure in the fight on each side. Add or heal one.")
    bench = replace(sandbox.bench, map_file=_map_file(state.setup.board, sandbox.bench, title))
    scenario = _as_scenario(state, bench, title, path.parent)
    with writing(path):  # A path that climbs out of the folder is found only if it is there.
        path.parent.mkdir(parents=True, exist_ok=True)
    stage_scenario(scenario, path)
    write_scenario(path, scenario)
    return path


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
    forces = tuple(
        Force(name, [_figure(each, state, folder) for each in recruits if each.side == side])
        for side, name in enumerate(setup.sides)
    )
    mapped = source.read().board if source else None
    on_map = _zones(mapped) if mapped else []
    ground = map_keys(board, source, bench.painted, folder)
    if not state.rules.plays("height"):
        ground["levels"] = ""
    on_time = setup.on_time
    return Scenario(
        title=title.strip() or setup.title,
        briefing=setup.briefing or "A position saved from the lab.",
        ruleset=setup.ruleset,
        **ground,
        open_doors=list(open_doors(state, board)),
        ground=written_ground(backdated(state.get(BATTLE, Ground), state.tick)),
        zones=[each for each in _zones(board) if each not in on_map],
        fog=bench.fog,
        time_limit=setup.time_limit,
        on_time=written_side(on_time) if isinstance(on_time, int) else on_time,
        options=setup.options,
        rules=as_tables(setup.house_rules),
        armoury=_beyond(armoury_for(type(state.rules)), setup.armoury),
        objectives=_objectives(state),
        sides=forces,
        events=written_events(setup, partial(_figure, state=state, folder=folder)),
    )


def _objectives(state: BattleState) -> list[WrittenObjective]:
    names = {"", *(state.name(each) for each in state.figures() if state.in_play(each))}
    names |= {each.name for each in state.setup.reinforcements}
    return [_aim(each) for each in state.setup.objectives if each.figure in names]


def _figure(recruit: Recruit, state: BattleState, folder: Path) -> dict[str, Any]:
    pose = recruit.pose
    placing: dict[str, Any] = {"at": pose.cell, "facing": state.grid.compass(pose.facing)}
    if pose.stance != "standing":
        placing["stance"] = pose.stance
    if recruit.picture:
        placing["picture"] = f"pictures/{sha256(recruit.picture).hexdigest()[:12]}{SUFFIX}"
        write_whole(folder / placing["picture"], recruit.picture)
    condition = {"condition": recruit.condition} if recruit.condition else {}
    return {"name": recruit.name, **_by_type(recruit.traits, state), **placing, **condition}


def _by_type(traits: dict[str, Any], state: BattleState) -> dict[str, Any]:
    """The nearest of the armoury's types and how the figure differs, if that is shorter."""
    types = state.setup.armoury["figures"]
    ways = (
        {"type": name, **changes}
        for name, usual in types.items()
        if overlaid(usual, changes := _beyond(usual, traits)) == traits
    )
    return min((traits, *ways), key=lambda way: len(str(way)))


def _can_sketch(grid: Grid) -> bool:
    usual_stagger = (grid.stagger_axis, grid.stagger_index) == ("y", "odd")
    return not grid.diamonds and (grid.kind != "hex" or usual_stagger)


def _zones(board: Board) -> list[WrittenZone]:
    """Every figure has its place already, so only the objectives' zones matter."""
    cells: dict[str, list[Cell]] = {}
    for zone in board.zones:
        if zone.kind == "objective" and zone.name and any(map(board.passable, zone.cells)):
            cells.setdefault(zone.name, list(zone.cells))
    return [WrittenZone(name=name, cells=each) for name, each in cells.items()]


def _aim(objective: Objective) -> WrittenObjective:
    side = None if objective.side is None else written_side(objective.side)
    figures = objective.zone, objective.count, objective.figure, objective.text
    return WrittenObjective(objective.kind, side, *figures)


def _beyond(stock: Mapping[str, Any], armoury: Mapping[str, Any]) -> dict[str, Any]:
    """What must be laid over the stock armoury to give this one."""
    return {
        key: _beyond(stock[key], value) if isinstance(stock.get(key), dict) else value
        for key, value in armoury.items()
        if stock.get(key) != value
    }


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
