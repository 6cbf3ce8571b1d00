"""The brushes that lay smoke and fire, break things, and take it all away again."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from msgspec.structs import replace

from game.board.airflow import lets_smoke_by
from game.board.grid import Cell
from game.board.terrain import terrain_kinds
from game.engine import breakage, fire, smoke
from game.engine.components import BATTLE, Ground, Puff
from game.engine.ground import SMOKE
from game.engine.state import BattleState
from game.errors import Refused
from game.lab.figures import present
from game.lab.sandbox import Sandbox


class HazardBrush(NamedTuple):
    label: str
    icon: str
    hint: str
    nothing: str  # Why a stroke changed nothing.
    apply: Callable[[BattleState, Collection[Cell]], None]


def _smoke(state: BattleState, cells: Collection[Cell]) -> None:
    life = smoke.source_at(state.rules.ground, state.tick, (0, 0))
    airy = (cell for cell in cells if lets_smoke_by(state.board.terrain(cell)))
    smoke.lay(state, [Puff(cell, SMOKE.thick, life.thins, life.clears) for cell in airy])


def _fire(state: BattleState, cells: Collection[Cell]) -> None:
    fire.ignite(state, cells, terrain_kinds()["brush"].fuel)


def _break(state: BattleState, cells: Collection[Cell]) -> None:
    for cell in cells:
        if (terrain := state.board.terrain(cell)).strength:
            breakage.wreck(state, cell, breakage.remains_of(terrain), "")


def _restore(state: BattleState, cells: Collection[Cell]) -> None:
    """A wall does not come back where somebody stands."""
    smoke.disperse(state, cells)
    ground, free = state.get(BATTLE, Ground), set(cells) - set(map(state.cell, present(state)))
    changes = tuple(each for each in ground.changes if each[0] not in free)
    fires = tuple(each for each in ground.fires if each.cell not in cells)
    state.put(BATTLE, replace(ground, changes=changes, fires=fires))


BRUSHES = {
    "smoke": HazardBrush(
        "Smoke",
        "weather_fog",
        "Thick smoke, which thins and clears as the clock runs.",
        "There is no room for more smoke there.",
        _smoke,
    ),
    "fire": HazardBrush(
        "Fire",
        "fire",
        "It spreads through brush, woods, doors and light walls as the clock runs.",
        "Nothing more can burn there.",
        _fire,
    ),
    "break": HazardBrush(
        "Break",
        "hammer",
        "Breaks a door, a window or a wall.",
        "There is nothing there that can break.",
        _break,
    ),
    "restore": HazardBrush(
        "Restore",
        "restore",
        "Takes away smoke and fire, and mends what is broken or burnt.",
        "There is nothing to restore there.",
        _restore,
    ),
}


def brush(sandbox: Sandbox, cells: Collection[Cell], name: str) -> None:
    state = sandbox.draft()
    before = state.get(BATTLE, Ground)
    BRUSHES[name].apply(state, [cell for cell in cells if cell in state.grid])
    if state.get(BATTLE, Ground) == before:
        raise Refused(BRUSHES[name].nothing)
    sandbox.edit(state)
