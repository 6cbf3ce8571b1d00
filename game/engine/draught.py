"""Air that rushes out of a breach: it drags figures, bursts doors and takes the smoke with it."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from game.board import airflow
from game.board.board import Board
from game.board.grades import is_sheer
from game.board.grid import Cell
from game.board.terrain import BROKEN_WINDOW, Terrain
from game.engine import breakage, smoke
from game.engine.doors import DOORWAY
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import DoorMoved

Breach = tuple[Cell, ...]


def distances(scene: Scene, breach: Breach) -> Mapping[Cell, float]:
    """The steps to the breach, from each cell that feels its pull."""
    return _distances(_channels(scene), breach)


def path(scene: Scene, figure: FigureId, breach: Breach, pull: int) -> list[Cell]:
    """The cells that a pull of so many takes a figure through. A figure or a cliff stops it."""
    away, taken, cells = distances(scene, breach), scene.occupants(), [scene.cell(figure)]
    for _ in range(pull):
        here, ways = away.get(cells[-1], 0), airflow.ways_on(_channels(scene), cells[-1], _draws)
        nearer = (cell for cell in ways if away.get(cell, here) < here and cell not in taken)
        level = (cell for cell in nearer if not is_sheer(scene.board, cells[-1], cell))
        if (ahead := next(level, None)) is None:
            break
        cells.append(ahead)
    return cells[1:]


def drag(state: BattleState, figure: FigureId, cells: list[Cell], rule: str) -> None:
    for cell in cells:
        state.end_order(figure)
        terrain = state.board.terrain(cell)
        if terrain.movement == "door" and state.rules.plays("breakage"):
            text = "The air tears a door from its frame."
            breakage.wreck(state, cell, breakage.remains_of(terrain), text, rule)
        elif terrain.movement == "door":
            state.set_terrain(cell, DOORWAY)
            state.tell(DoorMoved(cell, True, text="The air bursts a door open.", rule=rule), figure)
        state.place(figure, replace(state.pose(figure), cell=cell))


def vent(state: BattleState, breach: Breach) -> None:
    """The smoke goes from wherever it has an open way to the breach."""
    if state.board.smoke:
        smoke.disperse(state, airflow.distances(state.board, breach, airflow.lets_smoke_by))


def _channels(scene: Scene) -> Board:
    """Doors are nothing to it, so only breakage can change its way."""
    return scene.board.clear_air if scene.rules.plays("breakage") else scene.setup.board


def _draws(terrain: Terrain) -> bool:
    return terrain.movement not in ("blocked", "climb") or terrain.kind == BROKEN_WINDOW


@lru_cache(maxsize=8)
def _distances(board: Board, breach: Breach) -> dict[Cell, float]:
    return airflow.distances(board, breach, _draws, diagonal=1)
