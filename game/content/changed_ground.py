"""A scenario's smoke, fires and wreckage, read and written."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec.structs import replace

from game.board.airflow import lets_smoke_by
from game.board.board import Board
from game.board.grid import Cell
from game.board.terrain import Terrain, remains, terrain_kinds
from game.content.ground import check_on_map
from game.content.places import within
from game.content.scenario import WrittenDamage, WrittenFire, WrittenGround, WrittenSmoke
from game.content.spelling import spelt
from game.engine import fire, smoke
from game.engine.components import Flame, Ground, Puff
from game.engine.ground import SMOKE
from game.engine.rules import GroundRules
from game.errors import BadInput

_Key = TypeVar("_Key")


def read_ground(written: WrittenGround, board: Board, rules: GroundRules) -> Ground:
    changes = _changes(written, board)
    board, puffs, flames = board.with_terrain(changes), dict[Cell, Puff](), dict[Cell, Flame]()
    usual = smoke.source_at(rules, 0, (0, 0))
    for number, cloud in enumerate(written.smoke):
        with within("smoke", number):
            clears = cloud.clears or max(usual.clears, cloud.thins or 0)
            thins = cloud.thins or min(usual.thins, clears)
            if thins > clears:
                raise BadInput("It clears before it thins. Make `clears` the later tick.")
            for cell in checked_cells(board, cloud.cells, lets_smoke_by, "can hold no smoke"):
                puffs[cell] = Puff(cell, SMOKE.thick, thins, clears)
    with within("scorched"):
        flames |= {cell: Flame(cell, -1, -1) for cell in checked_cells(board, written.scorched)}
    for number, blaze in enumerate(written.fires):
        with within("fires", number):
            for cell in checked_cells(board, blaze.cells, fire.can_hold_fire, "cannot burn"):
                seconds = board.terrain(cell).fuel or terrain_kinds()["brush"].fuel
                flames[cell] = Flame(cell, 0, blaze.until or fire.burning_ticks(rules, seconds))
    return Ground(
        tuple(sorted(changes.items())),
        tuple(puffs[cell] for cell in sorted(puffs)),
        tuple(flames[cell] for cell in sorted(flames)),
    )


def _changes(written: WrittenGround, board: Board) -> dict[Cell, Terrain]:
    changes = dict[Cell, Terrain]()
    for name, cells in written.remains.items():
        with within("remains", name):
            left = remains()[spelt("kind of remains", name, remains())]
            changes |= dict.fromkeys(checked_cells(board, cells), left)
    board = board.with_terrain(changes)
    for number, damage in enumerate(written.damaged):
        with within("damaged", number):
            for cell in checked_cells(
                board, damage.cells, lambda t: t.strength > 0, "cannot break"
            ):
                changes[cell] = replace(board.terrain(cell), strength=damage.strength, cracked=True)
    return changes


def checked_cells(
    board: Board, cells: list[Cell], fits: Callable[[Terrain], bool] = bool, unfit: str = ""
) -> list[Cell]:
    for cell in cells:
        check_on_map(cell, board.grid)
        if not fits(terrain := board.terrain(cell)):
            raise BadInput(f"The {terrain.name} at {list(cell)} {unfit}. Pick another cell.")
    return cells


def written_ground(ground: Ground) -> WrittenGround | None:
    """Of a ground that is `backdated` to the first tick. None if there is nothing to write."""
    left = _grouped((now.kind, cell) for cell, now in ground.changes if now.kind in remains())
    weak = ((now.strength, cell) for cell, now in ground.changes if now.cracked)
    clouds = _grouped(((puff.thins, puff.clears), puff.cell) for puff in ground.smoke)
    fires = _grouped((flame.last, flame.cell) for flame in ground.fires if flame.last > 0)
    written = WrittenGround(
        left,
        [WrittenDamage(cells, strength) for strength, cells in _grouped(weak).items()],
        [WrittenSmoke(cells, *ticks) for ticks, cells in clouds.items()],
        [WrittenFire(cells, last) for last, cells in fires.items()],
        [flame.cell for flame in ground.fires if flame.last <= 0],
    )
    return None if written == WrittenGround() else written


def _grouped(pairs: Iterable[tuple[_Key, Cell]]) -> dict[_Key, list[Cell]]:
    groups = defaultdict[_Key, list[Cell]](list)
    for key, cell in pairs:
        groups[key].append(cell)
    return dict(groups)
