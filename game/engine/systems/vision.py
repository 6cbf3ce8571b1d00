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
from game.engine.setup import SIDES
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
        state.put(BATTLE, Memories(tuple(_look(state, s, before[s], contacts) for s in SIDES)))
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
    for enemy in state.figures(1 - side):
        last = memory.latest.get(enemy)
        if any_sees(watch, board, state.cell(enemy), state.rules.vision.posture(state, enemy)):
            if (last is None or last.lost is not None) and _report(state, side, enemy, last):
                contacts.append((side, enemy))
            sightings.append(_sighting(state, enemy))
        elif last is not None:
            if last.lost is None:
                state.tell_sides(Lost(enemy, rule="board.fog"), [side])
                last = replace(last, lost=state.tick)
            sightings.append(last)
    return Memory(tuple(sightings), _ground(state, side, memory.ground))


def _sighting(state: BattleState, enemy: FigureId) -> Sighting:
    position, stance = state.get(enemy, Position), state.get(enemy, Stance)
    return Sighting(enemy, position, stance, state.get(enemy, Weapon), state.get(enemy, Health))


def _report(state: BattleState, side: int, enemy: FigureId, last: Sighting | None) -> bool:
    """Says whether it is news, which an enemy who was out of sight for only an instant is not."""
    away = None if last is None or last.lost is None else state.tick - last.lost
    news = state.is_up(enemy) and (away is None or away > state.rules.vision.short_absence)
    text = _news_of(state, enemy) if news else ""
    state.tell_sides(Sighted(enemy, state.pose(enemy), text=text, rule="board.fog"), [side])
    return news


def _news_of(state: BattleState, enemy: FigureId) -> str:
    return f"{state.name(enemy)} comes into sight."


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
