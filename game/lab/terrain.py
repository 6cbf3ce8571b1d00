"""Editing the ground and the rules: paint, hexes or squares, another ruleset, a changed map."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.board.airflow import lets_smoke_by
from game.board.board import OPEN_DOOR, Board
from game.board.grid import Cell, Grid, GridKind
from game.board.terrain import VOID, Terrain, terrain_kinds
from game.content.armoury import armoury_for, traits_for
from game.content.assembly import ruleset_named
from game.content.condition import has_fallen
from game.content.map_file import MapFile
from game.content.pictures.grid_fit import GridFit
from game.engine import smoke
from game.engine.components import BATTLE, Ground, Position
from game.engine.doors import DOORWAY
from game.engine.house_rules import house_board, house_terrain
from game.engine.setup import Recruit
from game.engine.state import BattleState
from game.errors import Refused, look_up
from game.lab.checkpoint import Bench
from game.lab.figures import made_whole, present, recruits_of, restart, room_near
from game.lab.opening import PATIENCE, lab_options
from game.lab.sandbox import Sandbox
from game.protocol.view import Pose


def paints() -> list[str]:
    return [kind for kind in terrain_kinds() if kind not in (OPEN_DOOR, VOID)]


def kinds_in(sandbox: Sandbox) -> dict[str, Terrain]:
    """The standard kinds, under its house rules."""
    house = sandbox.state.rules.house_rules
    return {kind: house_terrain(each, house) for kind, each in terrain_kinds().items()}


def paint(sandbox: Sandbox, cells: Iterable[Cell], kind: str) -> None:
    """Walls and doors go round any figure in their way. On a picture, the figure steps aside."""
    state, terrain = sandbox.draft(), look_up("terrain", kind, kinds_in(sandbox))
    art = sandbox.bench.art
    yields = terrain.movement in ("blocked", "door") and not (art and art.is_picture)
    taken = set(map(state.cell, present(state))) if yields else ()
    changes = {
        cell: terrain
        for cell in cells
        if cell in state.grid and cell not in taken and state.board.terrain(cell) != terrain
    }
    if changes:
        _lay_board(state, state.setup.board.with_terrain(changes), changes)
        _step_aside(state)
        sandbox.edit(state, replace(sandbox.bench, painted=sandbox.bench.painted | set(changes)))


def set_level(sandbox: Sandbox, cells: Iterable[Cell], level: int) -> None:
    state = sandbox.draft()
    if not state.rules.plays("height"):
        raise Refused("The ground is flat under these rules and options.")
    changes = {cell: level for cell in cells if state.board.level(cell) != level}
    if changes:
        _lay_board(state, state.setup.board.with_levels(changes), ())
        sandbox.edit(state, replace(sandbox.bench, levelled=sandbox.bench.levelled | set(changes)))


def set_grid(sandbox: Sandbox, kind: GridKind) -> None:
    """Every cell keeps its column, row and terrain, and the clock starts afresh."""
    state = sandbox.now.state()
    old = state.setup.board
    if old.grid.kind != kind:
        grid = Grid(kind, old.grid.columns, old.grid.rows, "y" if kind == "hex" else None)
        bare = replace(
            sandbox.bench, art=None, map_file=None, painted=frozenset(), levelled=frozenset()
        )
        _move_to(sandbox, state, replace(old, grid=grid), bare)


def set_rules(sandbox: Sandbox, ruleset_id: str) -> None:
    """Figures keep their names and places, and become that ruleset's standard force."""
    kind, state = ruleset_named(ruleset_id), sandbox.now.state()
    if kind.id == state.rules.id:
        return
    armoury, old = armoury_for(kind), made_whole(state, sandbox.bench)
    forces = [iter(kind(armoury, {}).standard_force(len(old))) for _ in state.setup.sides]
    board = house_board(state.setup.board, {}, state.setup.house_rules)
    restart(
        sandbox,
        state,
        replace(sandbox.bench, fog=kind.manifest.fog),
        ruleset=kind.id,
        board=kind(armoury, lab_options(kind)).board_from(board),
        house_rules={},
        armoury=armoury,
        options=lab_options(kind),
        objectives=(),
        script=(),
        time_limit=kind.time_limit * PATIENCE,
        recruits=tuple(
            replace(each, traits=traits_for(kind, armoury, next(forces[each.side]))) for each in old
        ),
    )


class MapWatch:
    """Notices when the map is saved again in Tiled."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox, self._map = sandbox, sandbox.bench.map_file
        self._stamp = self._read_stamp()

    def changed(self) -> bool:
        """True once for each change, so a map that cannot be read is complained of only once."""
        stamp = self._read_stamp()
        if stamp in (self._stamp, None) or self._sandbox.bench.map_file is None:
            return False
        self._stamp = stamp
        return True

    def _read_stamp(self) -> tuple[int, int] | None:
        """None while an editor has the file moved aside."""
        try:
            status = self._map.path.stat() if self._map else None
        except OSError:
            return None
        return (status.st_mtime_ns, status.st_size) if status else None


def refit(sandbox: Sandbox, fit: GridFit) -> None:
    """Lay another grid on the picture. Whatever is on it keeps its column and row."""
    file = sandbox.bench.map_file
    reload_map(sandbox, file and replace(file, fit=fit))


def reload_map(sandbox: Sandbox, file: MapFile | None = None) -> None:
    """What was painted here stays, and a figure that is now walled in steps aside."""
    state = sandbox.now.state()
    bench = replace(sandbox.bench, map_file=file or sandbox.bench.map_file)
    if bench.map_file is None:
        raise Refused("This position has no map file.")
    new, old = bench.map_file.read(), state.setup.board
    kept = {cell: old.terrain(cell) for cell in bench.painted if cell in new.board.grid}
    named = {(zone.kind, zone.name) for zone in new.board.zones}
    own = (
        zone
        for zone in old.zones
        if (zone.kind, zone.name) not in named and all(c in new.board.grid for c in zone.cells)
    )
    board = replace(new.board.with_terrain(kept), zones=(*new.board.zones, *own))
    levelled = filter(old.level, old.grid.cells()) if new.art.is_picture else bench.levelled
    levels = {cell: old.level(cell) for cell in levelled if cell in new.board.grid}
    board = state.rules.board_from(board.with_levels(levels))
    bench = replace(bench, art=new.art, painted=frozenset(kept), levelled=frozenset(levels))
    if board.grid != old.grid:
        _move_to(sandbox, state, board, bench)
        return
    _lay_board(state, board, [c for c in old.grid.cells() if old.terrain(c) != board.terrain(c)])
    _step_aside(state)
    sandbox.edit(state, bench)


def _step_aside(state: BattleState) -> None:
    """Whoever is now inside a wall moves out of it. A door that is now on someone stands open."""
    for figure in present(state):
        if not state.board.passable((pose := state.pose(figure)).cell):
            state.end_order(figure)
            cell = room_near(state.board, pose.cell, state.occupants())
            state.put(figure, Position(cell, pose.facing))
        if state.board.terrain(state.cell(figure)).movement == "door":
            state.set_terrain(state.cell(figure), DOORWAY)


def _lay_board(state: BattleState, board: Board, changed: Iterable[Cell]) -> None:
    """A door that stood open, or a fire, does not outlast the ground that it was on."""
    gone, ground = set(changed), state.get(BATTLE, Ground)
    state.setup = replace(state.setup, board=board)
    changes = tuple(each for each in ground.changes if each[0] not in gone)
    fires = tuple(each for each in ground.fires if each.cell not in gone)
    state.put(BATTLE, replace(ground, changes=changes, fires=fires))
    smoke.disperse(state, {cell for cell in gone if not lets_smoke_by(board.terrain(cell))})


def _move_to(sandbox: Sandbox, state: BattleState, board: Board, bench: Bench) -> None:
    old, grid = state.grid, board.grid
    moved, taken = list[Recruit](), set[Cell]()
    for recruit in recruits_of(state, sandbox.bench):
        fallen, angle = has_fallen(recruit.condition), old.angle(recruit.pose.facing)
        cell = room_near(board, recruit.pose.cell, () if fallen else taken)
        taken |= set() if fallen else {cell}
        swings = [abs((grid.angle(f) - angle + 180) % 360 - 180) for f in range(grid.facings)]
        pose = Pose(cell, swings.index(min(swings)), recruit.pose.stance)
        moved.append(replace(recruit, pose=pose))
    restart(sandbox, state, bench, board=board, recruits=tuple(moved))
