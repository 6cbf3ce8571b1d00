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
from game.engine.systems.base import System
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.events import Lost, Sighted


class VisionSystem(System):
    def work(self, table: Table) -> bool:
        if not table.sight_is_stale:
            return False
        before = table.get(BATTLE, Memories).sides
        contacts: list[tuple[int, FigureId]] = []
        table.put(BATTLE, Memories(tuple(_look(table, s, before[s], contacts) for s in SIDES)))
        table.sight_is_stale = False
        for side, enemy in contacts:
            for figure in table.figures(side):
                if table.find(figure, Order):
                    table.rules.vision.sighted(table, figure, enemy, _news_of(table, enemy))
        return True


def _look(table: Table, side: int, memory: Memory, contacts: list[tuple[int, FigureId]]) -> Memory:
    """Each enemy who is news is added to `contacts`."""
    watch, board, sightings = lookouts(table, side), table.board, []
    for enemy in table.figures(1 - side):
        last = memory.latest.get(enemy)
        if any_sees(watch, board, table.cell(enemy), table.rules.vision.posture(table, enemy)):
            if (last is None or last.lost is not None) and _report(table, side, enemy, last):
                contacts.append((side, enemy))
            sightings.append(_sighting(table, enemy))
        elif last is not None:
            if last.lost is None:
                table.tell_sides(Lost(enemy, rule="board.fog"), [side])
                last = replace(last, lost=table.tick)
            sightings.append(last)
    return Memory(tuple(sightings), _ground(table, side, memory.ground))


def _sighting(table: Table, enemy: FigureId) -> Sighting:
    position, stance = table.get(enemy, Position), table.get(enemy, Stance)
    return Sighting(enemy, position, stance, table.get(enemy, Weapon), table.get(enemy, Health))


def _report(table: Table, side: int, enemy: FigureId, last: Sighting | None) -> bool:
    """Says whether it is news, which an enemy who was out of sight for only an instant is not."""
    away = None if last is None or last.lost is None else table.tick - last.lost
    news = table.is_up(enemy) and (away is None or away > table.rules.vision.short_absence)
    text = _news_of(table, enemy) if news else ""
    table.tell_sides(Sighted(enemy, table.pose(enemy), text=text, rule="board.fog"), [side])
    return news


def _news_of(table: Table, enemy: FigureId) -> str:
    return f"{table.name(enemy)} comes into sight."


def _ground(table: Table, side: int, believed: Ground) -> Ground:
    actual = table.get(BATTLE, Ground)
    if actual == believed:
        return believed
    truth, belief = dict(actual.changes), dict(believed.changes)
    for cell in {cell for cell, _ in truth.items() ^ belief.items()}:
        if side_sees_ground(table, side, cell):
            belief.pop(cell, None)
            belief |= {cell: truth[cell]} if cell in truth else {}
    return Ground(tuple(sorted(belief.items())))
