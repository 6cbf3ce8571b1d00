"""Doors, windows and walls give way to force, and leave their remains."""

from functools import lru_cache

from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell
from game.board.sight import sight
from game.board.terrain import (
    BROKEN_DOOR,
    BROKEN_WALL,
    BROKEN_WINDOW,
    Terrain,
    remains,
    terrain_kinds,
)
from game.engine import ground_news
from game.engine.components import BATTLE, Ground
from game.engine.ground import BREAKAGE
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.events import Attacked, GroundChanged

RULE = "board.breakage"


def remains_of(terrain: Terrain) -> Terrain:
    if terrain.movement == "door":
        return remains()[BROKEN_DOOR]
    return remains()[BROKEN_WINDOW if terrain.kind == "window" else BROKEN_WALL]


def after(scene: Scene, cell: Cell, force: float) -> Terrain:
    """What a blow would leave of a cell. Force to spare goes on, from the glass into the sill."""
    terrain = scene.board.terrain(cell)
    whole = terrain_kinds()[terrain.kind] if terrain.altered else scene.setup.board.terrain(cell)
    built = remains().get(terrain.kind) or whole
    while scene.rules.plays("breakage") and terrain.strength:
        if force < min(terrain.strength, BREAKAGE.least_share * built.strength):
            break
        if force < terrain.strength:
            return replace(terrain, strength=terrain.strength - force, cracked=True)
        force -= terrain.strength
        terrain = built = remains_of(terrain)
    return terrain


def would_break(scene: Scene, cell: Cell, force: float) -> bool:
    return after(scene, cell, force).kind != scene.board.terrain(cell).kind


def strike(state: BattleState, cell: Cell, force: float, cause: str = "") -> bool:
    """Whether it broke. `cause` begins the log's sentence, and must name nobody: "The blast".

    `assets/rules/terrain.toml` gives the force that each thing takes. Lesser blows add up.
    """
    was, now = state.board.terrain(cell), after(state, cell, force)
    if now == was:
        return False
    if now.kind == was.kind:
        state.set_terrain(cell, now)
        ground_news.tell(state, GroundChanged("cracked", (cell,)))
        return False
    wreck(
        state, cell, now, f"{cause} breaks the {was.name}." if cause else f"The {was.name} breaks."
    )
    return True


def wreck(state: BattleState, cell: Cell, left: Terrain, text: str, rule: str = RULE) -> None:
    state.set_terrain(cell, left)
    ground_news.tell(state, GroundChanged("broken", (cell,), text=text, rule=rule))


def shoot_through(state: BattleState, event: Attacked, audience: tuple[int, ...]) -> None:
    """A missile strikes whatever it passes through, as far as the first wall or shut door."""
    force = BREAKAGE.missiles.get(event.style)
    if not (force and event.origin and event.cell and state.rules.plays("breakage")):
        return
    board = state.board.clear_air
    for cell in (*sight(board, event.origin, event.cell).cells, event.cell):
        terrain = board.terrain(cell)
        stops = terrain.movement in ("blocked", "door")
        if stops or terrain.kind == "window":
            strike(state, cell, force, f"The {event.style}")
        if stops:
            return


def battered_down(scene: Scene) -> Board:
    """The board as it could become by figures' own efforts."""
    if not scene.rules.plays("breakage"):
        altered = any(now.altered for _, now in scene.get(BATTLE, Ground).changes)
        return scene.board.clear_air if altered else scene.setup.board
    return _without_weak_walls(scene.board.clear_air, scene.rules.ground.blow.mean)


@lru_cache(maxsize=4)
def _without_weak_walls(board: Board, force: float) -> Board:
    def yields(terrain: Terrain) -> bool:
        return (
            terrain.movement == "blocked" and 0 < BREAKAGE.least_share * terrain.strength <= force
        )

    return replace(board, palette=tuple(remains_of(t) if yields(t) else t for t in board.palette))
