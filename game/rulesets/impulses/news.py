"""What is worth interrupting an order for."""

from game.engine.components import Move, Order
from game.engine.scene import Scene
from game.engine.seeing import sees
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.rulesets.impulses.actions.base import planned_of
from game.rulesets.impulses.components import Contacts, UnderFire
from game.rulesets.impulses.numbers import VIEW


def in_own_sight(known: Scene, figure: FigureId) -> list[FigureId]:
    """The enemies on their feet whom this soldier sees, rather than hears of from a friend."""
    return [
        enemy
        for enemy in known.enemies(figure)
        if known.is_up(enemy) and sees(known, figure, enemy)
    ]


def look_round(state: BattleState, figure: FigureId) -> None:
    known, before = state.known_to(figure), dict(state.get(figure, Contacts).seen)
    seen = in_own_sight(known, figure)
    if not seen:
        return
    state.put(figure, Contacts(tuple(sorted((before | dict.fromkeys(seen, state.tick)).items()))))
    for enemy in seen:
        if enemy not in before or state.tick - before[enemy] > VIEW.forgets:
            _alert(state, figure, enemy, f"{state.name(figure)} sees {state.name(enemy)}.")


def sighted(state: BattleState, figure: FigureId, enemy: FigureId, why: str) -> None:
    """The side's new contact stops whoever sees it, is on the move or is waiting for it."""
    if state.find(figure, Move) or state.get(figure, Order).command.option == "hold":
        _alert(state, figure, enemy, why)
    look_round(state, figure)


def fired_on(state: BattleState, figure: FigureId, shooter: FigureId) -> None:
    state.put(figure, UnderFire())
    _alert(state, figure, shooter, f"{state.name(shooter)} has fired on {state.name(figure)}.")


def fired_on_unseen(state: BattleState, figure: FigureId, why: str) -> None:
    state.put(figure, UnderFire())
    order = state.find(figure, Order)
    pressing = order and planned_of(state, order).presses_on(order.command)
    if state.has_orders(figure) and not pressing:
        state.alert(figure, why)


def _alert(state: BattleState, figure: FigureId, enemy: FigureId, why: str) -> None:
    order, known = state.find(figure, Order), state.known_to(figure)
    expected = order and planned_of(state, order).expects(known, figure, order.command, enemy)
    if state.has_orders(figure) and not expected:
        state.alert(figure, why, enemy)
