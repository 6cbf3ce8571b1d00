"""Defaults for the jobs of a ruleset, on a plain clock: in each tick, each figure has one turn.

A turn carries the figure's order on by a tick. A ruleset takes whichever of these suit it, and
changes parts of them with `msgspec.structs.replace`.
"""

from collections.abc import Callable, Iterator

from game.board.tariff import Leg
from game.engine.asking import AskOrder
from game.engine.components import Component, Footing, Health, Move, News, Turn
from game.engine.orders import (
    Action,
    act_on_order,
    end_if_lapsed,
    needs_order,
    order_halted,
    planned_bars,
)
from game.engine.rules import ClockRules, DisplayRules, MovementRules
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.sheet import Row, Section, Sheet
from game.protocol.terms import Distance, Terms
from game.protocol.timeline import Bar, Column, Lane
from game.protocol.view import Look
from game.tactics.plain_orders import (
    CELL,
    LastTurn,
    PlainDoor,
    PlainMove,
    PlainStance,
    PlainTurn,
    PlainWait,
    PlainWork,
    StepTime,
    tariff,
)
from game.tactics.plain_orders import acting_order as acting_order

TERMS = Terms(Distance("cells", "cell", CELL))

_BEGIN, _ACT = "begin", "act"
_PAST, _COLUMNS = 3, 14


def clock(unit: str, *order_components: type[Component]) -> ClockRules[Scene, BattleState]:
    return ClockRules(
        heading=lambda tick: f"{unit.title()} {max(1, tick)}",
        when=lambda tick, now: f"{unit} {max(1, tick)}",
        turns=lambda state: [Turn(figure, _BEGIN) for figure in acting_order(state)],
        take_turn=_take_turn,
        order_components=order_components,
    )


def movement(step_time: StepTime) -> MovementRules[Scene, BattleState]:
    """By the house rules for facing and stance."""
    range_of = PlainMove(step_time).range_of
    return MovementRules(tariff=tariff, range_of=range_of, halted=order_halted, stepped=_stepped)


def display(look: Callable[[Scene, FigureId], Look]) -> DisplayRules[Scene]:
    return DisplayRules(look=look, sheet=sheet, columns=columns, lanes=lanes)


def actions(step_time: StepTime, *own: Action) -> tuple[Action, ...]:
    """Move, then the ruleset's own, then Wait, Turn, Stance, Door and Work."""
    rest = PlainWait(), PlainTurn(step_time), PlainStance(step_time), PlainDoor(), PlainWork()
    return PlainMove(step_time), *own, *rest


def _take_turn(state: BattleState, turn: Turn) -> None:
    assert turn.figure is not None
    if turn.phase == _ACT:
        if state.find(turn.figure, Move) is None:
            state.drop(turn.figure, Footing)  # Half a step carries over only into another move.
        state.put(turn.figure, LastTurn(state.tick))
        act_on_order(state, turn.figure)
        return
    end_if_lapsed(state, turn.figure)
    if needs_order(state, turn.figure):
        state.push(AskOrder(turn.figure))
    else:
        state.drop(turn.figure, News)  # It would be stale by the end of a binding order.
    state.take_next(Turn(turn.figure, _ACT))


def _stepped(state: BattleState, figure: FigureId, leg: Leg) -> None:
    """Two who are on the move would otherwise walk past each other unasked."""
    for other in state.hostile_figures(state.side_of(figure)):
        for mover, enemy in ((figure, other), (other, figure)):
            if (move := state.find(mover, Move)) and move.route and _has_met(state, mover, enemy):
                state.alert(mover, f"{state.name(enemy)} is within reach.", enemy)


def _has_met(state: BattleState, mover: FigureId, enemy: FigureId) -> bool:
    at, on = state.pose(mover), state.pose(enemy)
    if state.grid.steps(at.cell, on.cell) > state.rules.manifest.traits.melee_reach:
        return False
    known = state.known_to(mover)
    in_sight = enemy in known.enemies(mover)
    return in_sight and known.rules.combat.prospect(known, mover, enemy, at, on).chance > 0


def sheet(scene: Scene, figure: FigureId, *more: Row) -> Sheet:
    """What can be told from the figure's `Look`, and any more rows."""
    look = scene.rules.display.look(scene, figure)
    rows = [
        Row(each.name, f"{each.value:g} of {each.maximum:g}", each.rule) for each in look.meters
    ]
    rows += [Row(arc.name, f"{arc.radius} within {arc.width:g}°", arc.rule) for arc in look.arcs]
    return Sheet((Section(look.role, (Row("Weapon", look.weapon), *rows, *more)),))


def columns(scene: Scene) -> list[Column]:
    first, group = max(1, scene.tick - _PAST), "Turns go from top to bottom"
    return [Column(tick, str(tick), group) for tick in range(first, first + _COLUMNS)]


def lanes(scene: Scene) -> list[Lane]:
    return [Lane(figure, tuple(_bars(scene, figure))) for figure in acting_order(scene)]


def _bars(scene: Scene, figure: FigureId) -> Iterator[Bar]:
    if not scene.is_up(figure):
        health = scene.get(figure, Health)
        end = health.wakes or scene.tick + _COLUMNS
        yield Bar(figure, "down", scene.tick, end, health.state, "board.ending")
    else:
        yield from (bar for bar in planned_bars(scene, figure) if bar.start < bar.end)
