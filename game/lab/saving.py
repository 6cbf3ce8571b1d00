"""A position as a scenario file."""

import re
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

from game.board.board import Board
from game.board.grid import Cell
from game.content.armoury import armoury_for
from game.content.catalogue import stage_scenario
from game.content.scenario import Aim, Force, Region, Scenario, Side, write_scenario
from game.content.sketch import SIGNS
from game.engine.setup import SIDES, Objective, Recruit
from game.errors import Refused
from game.lab.figures import open_doors, recruits_of
from game.lab.sandbox import Sandbox
from game.storage.folders import home

_SIGN_OF = {kind: sign for sign, kind in SIGNS.items()}
_LONGEST_NAME = 60


def fresh_path(folder: str, title: str, suffix: str) -> Path:
    """A name in the player's own folder that no file has yet."""
    stem = re.sub(r"\W+", "_", title.lower()).strip("_")[:_LONGEST_NAME] or "lab"
    names = (f"{stem}{f'_{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for name in names if not (path := home() / folder / name).exists())


def save_scenario(sandbox: Sandbox, title: str) -> Path:
    """Only what would load again is written."""
    scenario, path = as_scenario(sandbox, title), fresh_path("scenarios", title, ".toml")
    table = sandbox.table
    fighting = [any(map(table.in_play, table.figures(side))) for side in SIDES]
    racing = scenario.objectives and not all(force.figures for force in scenario.sides)
    if not (any(fighting) if racing else all(fighting)):
        raise Refused("A scenario needs a figure in the fight on each side. Add or heal one.")
    stage_scenario(scenario, path)
    write_scenario(path, scenario)
    return path


def as_scenario(sandbox: Sandbox, title: str) -> Scenario:
    """The ground and the figures as they are. A scenario starts on a fresh clock."""
    table, bench = sandbox.table, sandbox.bench
    setup, board, source = table.setup, table.setup.board, bench.map_file
    recruits = recruits_of(table, bench)
    first, second = (
        Force(name, [_figure(each, board) for each in recruits if each.side == side])
        for side, name in enumerate(setup.sides)
    )
    paint: dict[str, list[Cell]] = {}
    for cell in sorted(bench.painted) if source else ():
        paint.setdefault(board.terrain(cell).kind, []).append(cell)
    names = {"", *(table.name(each) for each in table.figures() if table.in_play(each))}
    on_time = setup.on_time
    return Scenario(
        title=title.strip() or setup.title,
        briefing="A position saved from the lab.",
        ruleset=setup.ruleset,
        map=source.path.resolve().as_posix() if source else "",
        terrain=source.legend if source else None,
        sketch="" if source else _sketch(board),
        grid=None if source else board.grid.kind,
        paint=paint,
        open_doors=list(open_doors(table, board)),
        zones=_zones(board),
        fog=bench.fog,
        time_limit=setup.time_limit,
        on_time=_numbered(on_time) if isinstance(on_time, int) else on_time,
        options=setup.options,
        armoury=_beyond(armoury_for(type(table.rules)), setup.armoury),
        objectives=[_aim(each) for each in setup.objectives if each.figure in names],
        sides=(first, second),
    )


def _figure(recruit: Recruit, board: Board) -> dict[str, Any]:
    pose = recruit.pose
    placing = {"at": pose.cell, "facing": board.grid.compass(pose.facing), "stance": pose.stance}
    condition = {"condition": recruit.condition} if recruit.condition else {}
    return {"name": recruit.name, **placing, **recruit.traits, **condition}


def _sketch(board: Board) -> str:
    grid = board.grid
    if grid.diamonds or (
        grid.kind == "hex" and (grid.stagger_axis, grid.stagger_index) != ("y", "odd")
    ):
        raise Refused("To save a position on this map, open the map's own file in the lab.")
    rows = (
        " " * (grid.kind == "hex" and row % 2)
        + " ".join(_SIGN_OF[board.terrain((column, row)).kind] for column in range(grid.columns))
        for row in range(grid.rows)
    )
    return "\n".join(rows) + "\n"


def _zones(board: Board) -> list[Region]:
    """Every figure has its place already, so only the objectives' zones matter."""
    cells: dict[str, list[Cell]] = {}
    for zone in board.zones:
        if zone.kind == "objective" and zone.name and any(map(board.passable, zone.cells)):
            cells.setdefault(zone.name, list(zone.cells))
    return [Region(name=name, cells=each) for name, each in cells.items()]


def _aim(objective: Objective) -> Aim:
    side = None if objective.side is None else _numbered(objective.side)
    figures = objective.zone, objective.count, objective.figure, objective.text
    return Aim(objective.kind, side, *figures)


def _numbered(side: int) -> Side:
    return 2 if side else 1


def _beyond(stock: Mapping[str, Any], armoury: Mapping[str, Any]) -> dict[str, Any]:
    """What must be laid over the stock armoury to give this one."""
    return {
        key: _beyond(stock[key], value) if isinstance(stock.get(key), dict) else value
        for key, value in armoury.items()
        if stock.get(key) != value
    }
