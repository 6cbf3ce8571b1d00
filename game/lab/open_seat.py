"""A game master's seat: it gives one side's orders, and sees through the fog."""

from collections.abc import Mapping
from functools import cached_property

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.knowledge import Knowledge
from game.engine.referee import Referee, seat_of
from game.engine.seat import SideSeat
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import Lost, Sighted
from game.protocol.forecast import Reach
from game.protocol.sheet import Sheet
from game.protocol.timeline import Timeline
from game.protocol.view import View


def unfogged(state: BattleState) -> BattleState:
    """Only for reading, since it shares its world with the state."""
    if not state.setup.fog:
        return state
    twin = BattleState(replace(state.setup, fog=False), state.rules, state.world, state.dice)
    twin.stack, twin.history = state.stack, state.history
    return twin


class OpenSeat(SideSeat):
    """Orders are still judged by what the side knows, so nobody shoots at the unseen."""

    def __init__(self, battle: Referee, truth: Knowledge) -> None:
        state, pause = battle.state, battle.pause_for(truth.side)
        told = (each.event for each in state.history.records if not each.echo)
        log = [event for event in told if not isinstance(event, Sighted | Lost)]
        asking = pause.decision, pause.question, battle.seat(truth.side).imagine, pause.turns
        super().__init__(state.known(truth.side), log, *asking)
        self._truth = seat_of(truth, log, pause)
        self.visible = None

    @cached_property
    def view(self) -> View:
        return self._truth.view

    @cached_property
    def timeline(self) -> Timeline:
        return self._truth.timeline

    def sheet(self, figure: FigureId) -> Sheet:
        return self._truth.sheet(figure)

    def range_of(self, figure: FigureId, ticks: int | None = None) -> Mapping[Cell, Reach]:
        return self._truth.range_of(figure, ticks)
