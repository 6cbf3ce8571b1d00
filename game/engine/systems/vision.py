"""Under fog, keeps each side's memory up to date and raises the alarm on contact."""

from typing import ClassVar

from msgspec.structs import replace

from game.engine import ground_news
from game.engine.components import (
    BATTLE,
    Memories,
    Memory,
    Order,
    Sighting,
)
from game.engine.orders import is_at_go_code
from game.engine.seeing import lookouts, sees, side_sees_with, sighting_of
from game.engine.state import BattleState
from game.engine.systems.base import System
from game.protocol.decision import FigureId
from game.protocol.events import Lost, Sighted


def _raise_alarm(state: BattleState, event: Sighted, audience: tuple[int, ...]) -> None:
    """A sighting has words only if it is news."""
    for side in audience:
        if event.text and event.figure in state.hostile_figures(side):
            for figure in state.figures(side):
                if is_at_go_code(state, figure) and not sees(state, figure, event.figure):
                    continue  # Whoever saw him will stop the clock.
                if state.find(figure, Order):
                    state.rules.vision.sighted(state, figure, event.figure, event.text)
                elif state.queued(figure):
                    state.alert(figure, event.text, event.figure)


class VisionSystem(System):
    listeners: ClassVar = {Sighted: _raise_alarm}

    def work(self, state: BattleState) -> bool:
        if not state.sight_is_stale:
            return False
        before = state.get(BATTLE, Memories).sides
        state.put(BATTLE, Memories(tuple(_look(state, *each) for each in enumerate(before))))
        state.sight_is_stale = False
        return True


def _look(state: BattleState, side: int, memory: Memory) -> Memory:
    watch, sightings = lookouts(state, side), []
    friends = set(state.allied_figures(side))
    for other in state.figures():
        if other in friends:
            continue
        last = memory.latest.get(other)
        if side_sees_with(watch, state, side, other):
            if last is None or last.lost is not None:
                _report(state, side, other, last)
            sightings.append(sighting_of(state, other))
        elif last is not None:
            if last.lost is None:
                state.tell_sides(Lost(other, rule="board.fog"), [side])
                last = replace(last, lost=state.tick)
            sightings.append(last)
    return Memory(tuple(sightings), ground_news.as_seen(state, side, memory.ground))


def _report(state: BattleState, side: int, figure: FigureId, last: Sighting | None) -> None:
    """Someone who was out of sight for only an instant is no news."""
    away = None if last is None or last.lost is None else state.tick - last.lost
    news = state.is_up(figure) and (away is None or away > state.rules.vision.short_absence)
    text = f"{state.name(figure)} comes into sight." if news else ""
    state.tell_sides(Sighted(figure, state.pose(figure), text=text, rule="board.fog"), [side])
