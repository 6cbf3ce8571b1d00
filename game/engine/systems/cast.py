"""Keeps followers, prisoners and things up to date with what happens."""

from typing import ClassVar

from game.engine.cast import prisoners, rescue, things
from game.engine.cast.numbers import CIVILIANS
from game.engine.cast_components import Civilian
from game.engine.state import BattleState
from game.engine.systems.base import System
from game.protocol.events import Changed, Lost, Moved, Sighted, Ticked


def _review(state: BattleState, *_: object) -> None:
    things.review(state)
    rescue.review(state)


def _changed(state: BattleState, event: Changed, audience: tuple[int, ...]) -> None:
    if event.state == "gone" and any(each.kind == "capture" for each in state.objectives):
        prisoners.credit(state, event.figure)
    _review(state)


def _moved(state: BattleState, event: Moved, audience: tuple[int, ...]) -> None:
    figure, grid = event.figure, state.grid
    flees = state.get(figure, Civilian).conduct == "flee" and state.is_up(figure)
    stepped = event.before is not None and event.before.cell != event.pose.cell
    if flees and stepped and state.rules.has_positions:
        needed = any(each.figure == state.name(figure) for each in state.objectives)
        if not needed and len(grid.neighbours(state.cell(figure))) < grid.facings:
            state.set_state(figure, "gone", f"{state.name(figure)} gets clear.", CIVILIANS)
    _review(state)


class CastSystem(System):
    listeners: ClassVar = {
        Changed: _changed,
        Moved: _moved,
        Sighted: _review,
        Lost: _review,
        Ticked: _review,
    }
