"""Under fog, keeps each side's memory up to date and raises the alarm on contact."""

from msgspec.structs import replace

from game.engine.components import (
    BATTLE,
    Ground,
    Health,
    Memories,
    Memory,
    Order,
    Position,
    Sighting,
    Stance,
    Weapon,
)
from game.engine.seeing import any_sees, lookouts, side_sees_ground
from game.engine.state import BattleState
from game.engine.systems.base import System
from game.protocol.decision import FigureId
from game.protocol.events import Lost, Sighted


class VisionSystem(System):
    def work(self, state: BattleState) -> bool:
        if not state.sight_is_stale:
            return False
        before = state.get(BATTLE, Memories).sides
        contacts: list[tuple[int, FigureId]] = []
        after = (_look(state, side, memory, contacts) for side, memory in enumerate(before))
        state.put(BATTLE, Memories(tuple(after)))
        state.sight_is_stale = False
        for side, enemy in contacts:
            for figure in state.figures(side):
                if state.find(figure, Order):
                    state.rules.vision.sighted(state, figure, enemy, _news_of(state, enemy))
        return True


def _look(
    state: BattleState, side: int, memory: Memory, contacts: list[tuple[int, FigureId]]
) -> Memory:
    """Each enemy who is news is added to `contacts`."""
    watch, board, sightings = lookouts(state, side), state.board, []
    friends = set(state.allied_figures(side))
    for other in state.figures():
        if other in friends:
            continue
        last = memory.latest.get(other)
        if any_sees(watch, board, state.cell(other), state.rules.vision.posture(state, other)):
            news = (last is None or last.lost is not None) and _report(state, side, other, last)
            if news and state.hostile(side, state.side_of(other)):
                contacts.append((side, other))
            sightings.append(_sighting(state, other))
        elif last is not None:
            if last.lost is None:
                state.tell_sides(Lost(other, rule="board.fog"), [side])
                last = replace(last, lost=state.tick)
            sightings.append(last)
    return Memory(tuple(sightings), _ground(state, side, memory.ground))


def _sighting(state: BattleState, figure: FigureId) -> Sighting:
    position, stance = state.get(figure, Position), state.get(figure, Stance)
    return Sighting(figure, position, stance, state.get(figure, Weapon), state.get(figure, Health))


def _report(state: BattleState, side: int, figure: FigureId, last: Sighting | None) -> bool:
    """Says whether it is news, which someone who was out of sight for only an instant is not."""
    away = None if last is None or last.lost is None else state.tick - last.lost
    news = state.is_up(figure) and (away is None or away > state.rules.vision.short_absence)
    text = _news_of(state, figure) if news else ""
    state.tell_sides(Sighted(figure, state.pose(figure), text=text, rule="board.fog"), [side])
    return news


def _news_of(state: BattleState, figure: FigureId) -> str:
    return f"{state.name(figure)} comes into sight."


def _ground(state: BattleState, side: int, believed: Ground) -> Ground:
    actual = state.get(BATTLE, Ground)
    if actual == believed:
        return believed
    truth, belief = dict(actual.changes), dict(believed.changes)
    for cell in {cell for cell, _ in truth.items() ^ belief.items()}:
        if side_sees_ground(state, side, cell):
            belief.pop(cell, None)
            belief |= {cell: truth[cell]} if cell in truth else {}
    return Ground(tuple(sorted(belief.items())))
