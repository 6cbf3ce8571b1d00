"""From a scenario as it is written to a battle's `Setup`, checking everything on the way."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell, Grid
from game.content.armoury import traits_for
from game.content.changed_ground import read_ground
from game.content.civilians import as_civilian, without_no_weapon
from game.content.condition import has_fallen, read_condition
from game.content.deployment import middle, starting_cells
from game.content.ground import check_on_map, read_paint
from game.content.names import free_name
from game.content.objectives import read_objectives, standing_room
from game.content.pictures.portraits import read_portrait
from game.content.places import Fault, within
from game.content.references import accepted
from game.content.scenario import MOST_FIGURES, Joining, Placing, Scenario, WrittenGround
from game.content.script import with_script
from game.content.shapes import keys_of, shaped, tidied, with_keys
from game.content.sides import no_such_side, read_players, read_relations, winning_side, with_homes
from game.content.spelling import plain, same_as, shown, spelt
from game.engine.explosives import TRAIT, ExplosivesArmoury
from game.engine.ground import changed_board
from game.engine.ruleset import Ruleset
from game.engine.setup import Arrival, Recruit, Setup
from game.errors import BadInput
from game.protocol.relations import Relations
from game.protocol.view import Pose
from game.rulesets import ruleset
from game.rulesets.house import under_house_rules

STOCK_SIDES = ("Blue", "Orange", "Violet", "Aqua", "Pink", "Silver", "Tan", "Indigo")

Figure = tuple[Placing, dict[str, Any]]  # Where it goes, and its traits.


def stage(
    scenario: Scenario,
    board: Board,
    armoury: dict[str, Any],
    marks: Mapping[str, Cell] | None = None,
    house_rules: Mapping[str, Any] | None = None,
) -> Setup:
    """`marks` are the cells that a figure's `at` can name."""
    kind = under_house_rules(ruleset(scenario.ruleset), house_rules or {})
    with within("options"):
        options = tidied(scenario.options, kind.options_shape)
        options = accepted(options, armoury, lambda each: kind(armoury, each))
    rules = kind(armoury, options)
    if scenario.fog and not kind.has_positions:
        raise Fault(f"The {kind.id} ruleset has no fog. Remove `fog`.", ("fog",))
    names = tuple(force.name or STOCK_SIDES[side] for side, force in enumerate(scenario.sides))
    relations = read_relations(scenario.sides, names)
    _check_forces(scenario, names, relations)
    board = with_homes(rules.board_from(board), scenario, relations)
    with within("ground"):
        ground = read_ground(scenario.ground or WrittenGround(), board, rules.ground)
    fog = kind.manifest.fog if scenario.fog is None else scenario.fog
    changed = changed_board(board, ground, 0).clear_air
    recruits = _recruits(scenario, changed, marks or {}, rules, armoury, fog, relations)
    arrivals = _arrivals(scenario, changed, marks or {}, rules, armoury, recruits, relations)
    everyone = *recruits, *(each.recruit for some in arrivals for each in some)
    options = dict.fromkeys(_called_for(rules, everyone), True) | options
    with within("objectives"):
        objectives = read_objectives(
            scenario.objectives, board, everyone, relations, len(names), rules, marks
        )
    with within("on_time"):
        written = scenario.on_time
        on_time = (
            written if isinstance(written, str) else winning_side(written, relations, len(names))
        )
    setup = Setup(
        title=scenario.title,
        briefing=scenario.briefing.strip(),
        ruleset=kind.id,
        board=board,
        sides=names,
        relations=relations,
        named_players=read_players(scenario.sides),
        recruits=recruits,
        open_doors=_open_doors(scenario.open_doors, board),
        ground=ground,
        fog=fog,
        time_limit=scenario.time_limit or kind.time_limit,
        on_time=on_time,
        objectives=objectives,
        options=options,
        armoury=armoury,
        house_rules=dict(kind.house_rules),
    )
    return with_script(setup, scenario, arrivals, rules, marks or {}) if scenario.events else setup


def _called_for(rules: Ruleset, recruits: Sequence[Recruit]) -> Iterator[str]:
    """The options that gear needs. Whoever gives it means it to work, unless the file says not."""
    if isinstance(rules.armoury, ExplosivesArmoury):
        for recruit in recruits:
            counts = recruit.traits.get(TRAIT, {}) | recruit.condition.get("pouch", {}).get(
                "counts", {}
            )
            for kind in (rules.armoury.explosives[name] for name in counts if counts[name]):
                yield "blasts"
                yield from ["breakage"] * (kind.use == "placed")


def read_figure(rules: Ruleset, armoury: Mapping[str, Any], written: Mapping[str, Any]) -> Figure:
    own, unarmed = without_no_weapon(written, armoury)
    own = with_keys(own, (*keys_of(Placing), "type", *keys_of(rules.traits_shape)))
    placing = shaped({key: own.pop(key) for key in keys_of(Placing) if key in own}, Placing)
    if unarmed or placing.held or placing.conduct:
        placing, own = as_civilian(rules, placing, own)
    traits = accepted(traits_for(type(rules), armoury, own), armoury, rules.enlist)
    with within("condition"):
        return replace(placing, condition=read_condition(rules, traits, placing.condition)), traits


def _open_doors(cells: Sequence[Cell], board: Board) -> tuple[Cell, ...]:
    for number, cell in enumerate(cells):
        with within("open_doors", number):
            check_on_map(cell, board.grid)
            if board.terrain(cell).movement != "door":
                raise BadInput(f"There is no door at {list(cell)}. Paint one, or remove this.")
    return tuple(cells)


def _check_forces(scenario: Scenario, names: Sequence[str], relations: Relations) -> None:
    """Only a race against the clock, which needs an objective, can do without an enemy."""
    sides = range(len(names))
    fielded = [side for side in sides if scenario.sides[side].figures]
    fielded += (side for side in sides if fielded and _is_joined(scenario, side))
    racing = scenario.objectives and {*fielded} - {*relations.neutral}
    if not (racing or relations.any_hostile(fielded)):
        empty = next(side for side in sides if side not in (*fielded, *relations.neutral))
        problem = f"The side {names[empty]!r} has no figures. Give it at least one."
        raise Fault(problem, ("sides", empty))


def _is_joined(scenario: Scenario, side: int) -> bool:
    """Whether an event brings it anyone."""
    arriving = []
    for number, event in enumerate(scenario.events):
        for place, written in enumerate(event.arrive):
            with within("events", number, "arrive", place):
                arriving.append(_joining(written)[0].side)
    turning = (each.side for event in scenario.events for each in event.change_side)
    return side + 1 in (*arriving, *turning)


def _recruits(
    scenario: Scenario,
    board: Board,
    marks: Mapping[str, Cell],
    rules: Ruleset,
    armoury: Mapping[str, Any],
    fog: bool,
    relations: Relations,
) -> tuple[Recruit, ...]:
    figures = _figures(scenario, rules, armoury)
    given: list[list[Cell | None]] = [[] for _ in figures]
    holders: dict[Cell, str] = {}
    for side, force in enumerate(figures):
        for number, (placing, _) in enumerate(force):
            with within("sides", side, "figures", number):
                with within("facing"):
                    _facing(board.grid, placing.facing)
                with within("at"):
                    given[side].append(_claim(placing, board, marks, holders))
    cells = _cells(board, given, rules.starting_distance, relations)
    recruits = []
    for side in range(len(figures)):
        enemies = [other for other in range(len(figures)) if relations.hostile(side, other)]
        ahead = _danger(board, enemies, [] if fog else [c for e in enemies for c in cells[e]])
        for (placing, traits), cell in zip(figures[side], cells[side], strict=True):
            facing = _facing(board.grid, placing.facing)
            if facing is None:
                facing = board.grid.facing_towards(cell, ahead)
            pose = Pose(cell, facing, placing.stance)
            recruits.append(_recruit(placing, side, pose, traits))
    return tuple(recruits)


def _recruit(placing: Placing, side: int, pose: Pose, traits: dict[str, Any]) -> Recruit:
    rest = placing.condition, placing.conduct, placing.held
    picture = read_portrait(Path(placing.picture)) if placing.picture else b""
    return Recruit(placing.name, side, pose, traits, *rest, picture=picture)


def _figures(scenario: Scenario, rules: Ruleset, armoury: Mapping[str, Any]) -> list[list[Figure]]:
    """By side. One with no name is given a stock name that nobody else has."""
    figures: list[list[Figure]] = [[] for _ in scenario.sides]
    for side, force in enumerate(scenario.sides):
        for number, written in enumerate(force.figures):
            with within("sides", side, "figures", number):
                figures[side].append(read_figure(rules, armoury, written))
    taken = {placing.name for force in figures for placing, _ in force} | _names_to_come(scenario)
    for side, listed in enumerate(figures):
        for number, (placing, traits) in enumerate(listed):
            if not placing.name:
                name = free_name(side, taken, number)
                figures[side][number] = replace(placing, name=name), traits
                taken.add(name)
    return figures


def _joining(written: Mapping[str, Any]) -> tuple[Joining, dict[str, Any]]:
    """The keys that only an arrival has, and the rest."""
    own = {key: value for key, value in written.items() if same_as(key, keys_of(Joining))}
    return shaped(own, Joining), {key: written[key] for key in written if key not in own}


def _names_to_come(scenario: Scenario) -> set[str]:
    arrivals = (each for event in scenario.events for each in event.arrive)
    return {str(each[key]).strip() for each in arrivals if (key := same_as("name", each))}


def _arrivals(
    scenario: Scenario,
    board: Board,
    marks: Mapping[str, Cell],
    rules: Ruleset,
    armoury: Mapping[str, Any],
    starters: Sequence[Recruit],
    relations: Relations,
) -> list[tuple[Arrival, ...]]:
    """By event. One faces where its enemies deploy, as it knows no better."""
    taken, sides = {each.name for each in starters} | _names_to_come(scenario), len(scenario.sides)
    starts = [[each.pose.cell for each in starters if each.side == side] for side in range(sides)]

    @cache
    def home(side: int) -> Cell:
        wanted = [int(each == side) for each in range(sides)]
        return starting_cells(board, wanted, starts, rules.starting_distance, relations)[side][0]

    def read(written: Mapping[str, Any], ground: Board) -> Arrival:
        joining, rest = _joining(written)
        if joining.side > sides:
            raise Fault(no_such_side(joining.side, sides), ("side",))
        (placing, traits), side = read_figure(rules, armoury, rest), joining.side - 1
        zone, cell = _entrance(joining.zone, placing.at, ground, marks)
        cell = cell or home(side)
        with within("facing"):
            facing = _facing(board.grid, placing.facing)
        if facing is None:
            enemies = [other for other in range(sides) if relations.hostile(side, other)]
            facing = board.grid.facing_towards(cell, _danger(board, enemies, []))
        taken.add(name := placing.name or free_name(side, taken))
        pose = Pose(cell, facing, placing.stance)
        return Arrival(_recruit(replace(placing, name=name), side, pose, traits), zone)

    found = list[tuple[Arrival, ...]]()
    for number, event in enumerate(scenario.events):
        with within("events", number, "paint"):
            paint = read_paint(board.grid, event.paint) if event.arrive else {}
        ground = board.with_terrain(paint) if paint else board
        found.append(())
        for place, written in enumerate(event.arrive):
            with within("events", number, "arrive", place):
                if sum(map(len, found)) >= MOST_FIGURES:
                    raise BadInput(f"Events bring more than {MOST_FIGURES} figures. Bring fewer.")
                found[-1] += (read(written, ground),)
    return found


def _entrance(
    zone: str, at: Cell | str | None, board: Board, marks: Mapping[str, Cell]
) -> tuple[str, Cell | None]:
    """The zone as the map spells it, and the first cell to try."""
    if zone and at is not None:
        raise Fault("It arrives `at` a cell or in a `zone`. Remove one of them.", ("zone",))
    if at is not None:
        with within("at"):
            return "", standing_room(at, board, marks)
    if not zone:
        return "", None
    with within("zone"):
        zone = spelt("zone on the map", zone, {each.name for each in board.zones} - {""})
        cells = [c for each in board.zones if each.name == zone for c in each.cells]
        if not (room := list(filter(board.passable, cells))):
            raise BadInput("Nobody could stand in that zone. Name another.")
    return zone, middle(board, room)


def _danger(board: Board, enemies: Sequence[int], known_enemies: Sequence[Cell]) -> Cell:
    """What a side faces at the start. Under fog this must not point at the enemy's figures."""
    cells = known_enemies or [cell for side in enemies for cell in board.deployment(side)]
    return middle(board, cells) if cells else (board.grid.columns // 2, board.grid.rows // 2)


def _claim(
    placing: Placing, board: Board, marks: Mapping[str, Cell], holders: dict[Cell, str]
) -> Cell | None:
    if placing.at is None:
        return None
    cell = standing_room(placing.at, board, marks)
    if has_fallen(placing.condition):
        return cell
    if cell in holders:
        raise BadInput(f"{holders[cell]} is at {list(cell)} already. Pick another cell.")
    holders[cell] = placing.name
    return cell


def _cells(
    board: Board, given: Sequence[Sequence[Cell | None]], distance: int, relations: Relations
) -> list[list[Cell]]:
    taken = [[cell for cell in force if cell] for force in given]
    wanted = [force.count(None) for force in given]
    spare = [iter(cells) for cells in starting_cells(board, wanted, taken, distance, relations)]
    return [[cell or next(spare[side]) for cell in force] for side, force in enumerate(given)]


def _facing(grid: Grid, written: str | int | None) -> int | None:
    if written is None:
        return None
    points = {grid.compass(facing): facing for facing in range(grid.facings)}
    spellings = {plain(point): facing for point, facing in points.items()}
    spellings |= {"".join(word[0] for word in p.split("-")): f for p, f in points.items()}
    numbers = {str(facing): facing for facing in points.values()}
    found = numbers.get(str(written), spellings.get(plain(str(written))))
    if found is None:
        choices = f"one of {', '.join(points)}, or a number from 0 to {grid.facings - 1}"
        raise BadInput(f"On this map a facing is {choices}, not {shown(written)}.")
    return found
