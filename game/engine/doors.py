"""Doors. Stepping into a shut one opens it; a ruleset also offers to work one from beside it."""

from msgspec.structs import replace

from game.board.board import OPEN_DOOR
from game.board.grid import Cell
from game.board.terrain import BROKEN_DOOR, Terrain
from game.engine.scene import Scene
from game.engine.seeing import ground_seen
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import DoorMoved

DOORWAY = Terrain(OPEN_DOOR, "clear")
RULE = "board.doors"


def is_open(scene: Scene, cell: Cell) -> bool:
    return scene.board.terrain(cell).kind in (OPEN_DOOR, BROKEN_DOOR)


def is_broken(scene: Scene, cell: Cell) -> bool:
    return scene.board.terrain(cell).kind == BROKEN_DOOR


def set_door(state: BattleState, figure: FigureId, cell: Cell, open_: bool) -> None:
    terrain = DOORWAY if open_ else state.setup.board.terrain(cell)
    change_door(state, figure, cell, terrain, f"{'opens' if open_ else 'shuts'} a door", RULE)


def change_door(
    state: BattleState, figure: FigureId, cell: Cell, terrain: Terrain, phrase: str, rule: str
) -> None:
    """A side that sees the door but not the figure sees it move all the same."""
    state.set_terrain(cell, terrain)
    moved, saw_who = DoorMoved(cell, is_open(state, cell), rule=rule), state.witnesses(figure)
    state.tell_sides(replace(moved, text=f"{state.name(figure)} {phrase}."), saw_who)
    others = (
        s for s in state.setup.side_numbers if s not in saw_who and ground_seen(state, s)(cell)
    )
    state.tell_sides(replace(moved, text=f"Someone {phrase}."), others, echo=True)
