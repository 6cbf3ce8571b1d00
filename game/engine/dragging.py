"""A fallen friend who is dragged along. The order is in `tactics/dragging.py`."""

from msgspec import Struct
from msgspec.structs import replace

from game.board.adjacency import at_hand
from game.board.grid import Cell
from game.board.tariff import CostItem, Tariff
from game.data import read_asset
from game.engine.components import Dragging, Health
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import Changed
from game.protocol.timeline import Bar

RULE = "board.dragging"


class _Prices(Struct, frozen=True):
    extra_steps: int


_EXTRA_STEPS = read_asset("rules/board/dragging.toml", _Prices).extra_steps


def laden(tariff: Tariff) -> Tariff:
    extra = CostItem("dragging", _EXTRA_STEPS * tariff.step[0].cost)
    return replace(tariff, extras=(*tariff.extras, extra))


def tariff_now(scene: Scene, figure: FigureId) -> Tariff:
    """For the move that the figure is making."""
    tariff = scene.rules.movement.tariff(scene, figure, scene.pose(figure).stance)
    return laden(tariff) if scene.find(figure, Dragging) else tariff


def can_reach(scene: Scene, figure: FigureId, friend: FigureId) -> bool:
    down = scene.get(friend, Health).state == "down"
    return down and at_hand(scene.board, scene.cell(figure), scene.cell(friend))


def loses_hold(state: BattleState, figure: FigureId) -> bool:
    """Ends the order of a figure whose friend can no longer be dragged."""
    held = state.find(figure, Dragging)
    if held is None or can_reach(state, figure, held.friend):
        return False
    name, friend = state.name(figure), state.name(held.friend)
    why = {"up": f"{friend} has come round.", "dead": f"{friend} is past help."}
    state.end_order(
        figure, why.get(state.get(held.friend, Health).state, f"{name} loses hold of {friend}.")
    )
    return True


def let_go(state: BattleState, event: Changed, audience: tuple[int, ...]) -> None:
    for figure, held in state.each(Dragging):
        if held.friend == event.figure:
            loses_hold(state, figure)


def pull(state: BattleState, figure: FigureId, left: Cell) -> None:
    """Into the cell that the figure has just left."""
    if (held := state.find(figure, Dragging)) and left != state.cell(figure):
        facing = state.grid.facing_towards(left, state.cell(figure))
        pose = replace(state.pose(held.friend), cell=left, facing=facing)
        state.place(held.friend, pose, rule=RULE)


def as_drag(bar: Bar) -> Bar:
    """A move's mark on the timeline, as a drag's."""
    return replace(bar, label="drag", rule=RULE) if bar.kind == "move" else bar


def marked(scene: Scene, bar: Bar) -> Bar:
    return as_drag(bar) if scene.find(bar.figure, Dragging) else bar
