"""From a scenario as it is written to a battle's `Setup`, checking everything on the way."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.board.board import Board
from game.board.grid import Cell, Grid
from game.content.armoury import traits_for
from game.content.deployment import middle, starting_cells
from game.content.scenario import Aim, Placing, Scenario
from game.content.toml_file import at, shaped
from game.data import read_asset
from game.engine.ruleset import Ruleset
from game.engine.setup import SIDES, Objective, Recruit, Setup
from game.errors import BadInput, look_up, unknown
from game.protocol.view import Pose
from game.rulesets import ruleset


def stage(scenario: Scenario, board: Board, armoury: dict[str, Any]) -> Setup:
    kind = ruleset(scenario.ruleset)
    with at("options"):
        shaped(scenario.options, kind.options_shape)
    rules = kind(armoury, scenario.options)
    if scenario.fog and not kind.has_positions:
        raise BadInput(f"The {kind.id} ruleset has no fog. Remove `fog`.")
    _check_forces(scenario)
    fog = kind.fog if scenario.fog is None else scenario.fog
    recruits = _recruits(scenario, board, rules, armoury, fog)
    objectives = []
    for number, aim in enumerate(scenario.objectives, 1):
        with at(f"objective {number}"):
            objectives.append(_objective(aim, board, recruits))
    on_time = scenario.on_time
    return Setup(
        title=scenario.title,
        briefing=scenario.briefing.strip(),
        ruleset=kind.id,
        board=board,
        sides=(scenario.sides[0].name, scenario.sides[1].name),
        recruits=recruits,
        fog=fog,
        time_limit=scenario.time_limit or kind.time_limit,
        on_time=on_time - 1 if isinstance(on_time, int) else on_time,
        objectives=tuple(objectives),
        options=scenario.options,
        armoury=armoury,
    )


def _check_forces(scenario: Scenario) -> None:
    """Only a race against the clock, which needs an objective, can do without an enemy."""
    empty = [force for force in scenario.sides if not force.figures]
    if len(empty) == len(SIDES) or (empty and not scenario.objectives):
        raise BadInput(f"The side {empty[0].name!r} has no figures. Give it at least one.")


def _recruits(
    scenario: Scenario, board: Board, rules: Ruleset, armoury: Mapping[str, Any], fog: bool
) -> tuple[Recruit, ...]:
    placings: list[list[Placing]] = [[], []]
    traits: list[list[dict[str, Any]]] = [[], []]
    holders: dict[Cell, str] = {}
    for side, force in enumerate(scenario.sides):
        for number, written in enumerate(force.figures):
            with at(f"{force.name}, figure {written.get('name') or number + 1}"):
                placing = shaped({"name": _stock_name(side, number), **written}, Placing)
                own = {key: written[key] for key in written if key not in Placing.__struct_fields__}
                traits[side].append(traits_for(type(rules), armoury, own))
                rules.enlist(traits[side][-1])
                _check_placing(placing, board, holders)
                placings[side].append(placing)
    cells = _cells(board, placings, rules.starting_distance)
    recruits = []
    for side in SIDES:
        ahead = _danger(board, side, [] if fog else cells[1 - side])
        for placing, own, cell in zip(placings[side], traits[side], cells[side], strict=True):
            facing = _facing(board.grid, placing.facing)
            if facing is None:
                facing = board.grid.facing_towards(cell, ahead)
            recruits.append(Recruit(placing.name, side, Pose(cell, facing, placing.stance), own))
    return tuple(recruits)


def _danger(board: Board, side: int, known_enemies: Sequence[Cell]) -> Cell:
    """What a side faces at the start. Under fog this must not point at the enemy's figures."""
    cells = known_enemies or board.deployment(1 - side)
    return middle(board, cells) if cells else (board.grid.columns // 2, board.grid.rows // 2)


def _stock_name(side: int, number: int) -> str:
    names = read_asset("names.toml", dict[str, list[list[str]]])["sides"][side]
    lap, index = divmod(number, len(names))
    return f"{names[index]} {lap + 1}" if lap else names[index]


def _check_placing(placing: Placing, board: Board, holders: dict[Cell, str]) -> None:
    _facing(board.grid, placing.facing)
    cell, grid = placing.at, board.grid
    if cell is None:
        return
    if cell not in grid:
        last = [grid.columns - 1, grid.rows - 1]
        raise BadInput(f"{list(cell)} is off the map. Cells run from [0, 0] to {last}.")
    if not board.passable(cell):
        raise BadInput(f"{list(cell)} is inside a {board.terrain(cell).name}. Pick another cell.")
    if cell in holders:
        raise BadInput(f"{holders[cell]} is at {list(cell)} already. Pick another cell.")
    holders[cell] = placing.name


def _cells(board: Board, placings: Sequence[Sequence[Placing]], distance: int) -> list[list[Cell]]:
    given = [[each.at for each in force if each.at is not None] for force in placings]
    wanted = [len(force) - len(cells) for force, cells in zip(placings, given, strict=True)]
    spare = [iter(cells) for cells in starting_cells(board, wanted, given, distance)]
    return [[each.at or next(spare[side]) for each in placings[side]] for side in SIDES]


def _facing(grid: Grid, written: str | int | None) -> int | None:
    if isinstance(written, str):
        points = {grid.compass(facing): facing for facing in range(grid.facings)}
        if written not in points:
            raise BadInput(f"On this map a facing is one of {', '.join(points)}, not {written!r}.")
        return points[written]
    if written is not None and not 0 <= written < grid.facings:
        raise BadInput(f"On this map a facing runs from 0 to {grid.facings - 1}, not {written}.")
    return written


def _objective(aim: Aim, board: Board, recruits: Sequence[Recruit]) -> Objective:
    side = None if aim.side is None else aim.side - 1
    if aim.kind == "leader":
        enemies = {each.name: each for each in recruits if each.side != side}
        side = 1 - look_up("enemy figure", aim.figure, enemies).side
    elif board.zone(aim.zone) is None:
        raise unknown("zone on the map", aim.zone, {zone.name for zone in board.zones} - {""})
    return Objective(aim.kind, side, aim.zone, aim.count, aim.figure, aim.text)
