"""What is worth interrupting an order for."""

from game.engine.components import Move, Order
from game.engine.scene import Scene
from game.engine.seeing import sees_cell
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.rulesets.impulses.actions.base import planned_of
from game.rulesets.impulses.components import Contacts, UnderFire
from game.rulesets.impulses.numbers import VIEW


def in_own_sight(known: Scene, figure: FigureId) -> list[FigureId]:
    """The enemies on their feet whom this soldier sees, rather than hears of from a friend."""
    return [
        enemy
        for enemy in known.enemies(figure)
        if known.is_up(enemy)
        and sees_cell(known, figure, known.cell(enemy), known.rules.vision.posture(known, enemy))
    ]


def look_round(table: Table, figure: FigureId) -> None:
    known, before = table.known_to(figure), dict(table.get(figure, Contacts).seen)
    seen = in_own_sight(known, figure)
    if not seen:
        return
    table.put(figure, Contacts(tuple(sorted((before | dict.fromkeys(seen, table.tick)).items()))))
    for enemy in seen:
        if enemy not in before or table.tick - before[enemy] > VIEW.forgets:
            _alert(table, figure, enemy, f"{table.name(figure)} sees {table.name(enemy)}.")


def sighted(table: Table, figure: FigureId, enemy: FigureId, why: str) -> None:
    """The side's new contact stops whoever sees it, is on the move or is waiting for it."""
    if table.find(figure, Move) or table.get(figure, Order).command.option == "hold":
        _alert(table, figure, enemy, why)
    look_round(table, figure)


def fired_on(table: Table, figure: FigureId, shooter: FigureId) -> None:
    table.put(figure, UnderFire())
    _alert(table, figure, shooter, f"{table.name(shooter)} has fired on {table.name(figure)}.")


def fired_on_unseen(table: Table, figure: FigureId, why: str) -> None:
    table.put(figure, UnderFire())
    order = table.find(figure, Order)
    if order and not planned_of(table, order).presses_on(order.command):
        table.alert(figure, why)


def _alert(table: Table, figure: FigureId, enemy: FigureId, why: str) -> None:
    order, known = table.find(figure, Order), table.known_to(figure)
    if order and not planned_of(table, order).expects(known, figure, order.command, enemy):
        table.alert(figure, why, enemy)
