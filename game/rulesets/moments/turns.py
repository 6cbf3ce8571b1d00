"""The order of a moment: blows at enemies in reach, then moves, then catching breath."""

from msgspec.structs import replace

from game.board.tariff import Leg
from game.engine.components import Attack, Entity, Harm, Order, Recovery, Turn
from game.engine.orders import AskOrder, action_of, end_if_lapsed, needs_order
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.rulesets.moments import (
    blows,
    choosing,
    fighter,
    flurry,
    lanes,
    movement,
    news,
    resolution,
)
from game.rulesets.moments.components import (
    Dressing,
    Effect,
    Effort,
    Flurry,
    Swing,
    Tries,
)
from game.rulesets.moments.effects import elements, happening, mind

BLOWS = "blows"
ELEMENTS = Turn(None, "elements")
END = Turn(None, "end")


def of_moment(scene: Scene) -> list[Turn]:
    order = fighter.acting_order(scene)
    early = [] if fighter.options(scene).round_robin else [Turn(each, BLOWS) for each in order]
    return [*early, *map(fighter.turn_to_move, order), ELEMENTS, END]


def take(table: Table, turn: Turn) -> None:
    figure = turn.figure
    if turn == ELEMENTS:
        elements.work(table)
    elif figure is None:
        _end_moment(table)
    elif turn.phase == flurry.FLURRY:
        choosing.carry_on(table, figure)
    elif turn.phase == BLOWS:
        ready = fighter.ready_at(table, figure) <= table.tick
        if ready and blows.in_reach(table.known_to(figure), figure):
            _follow_order(table, figure, turn)
    elif fighter.acts_at(table, figure) <= table.tick:
        _follow_order(table, figure, turn)


def _follow_order(table: Table, figure: FigureId, turn: Turn) -> None:
    end_if_lapsed(table, figure)
    news.look_round(table, figure)
    if needs_order(table, figure):
        table.push(AskOrder(figure))
        table.take_next(turn)
        return
    order = table.get(figure, Order)
    action = action_of(table, order)
    if turn.phase != BLOWS:
        action.act(table, figure, order.command)
    elif isinstance(action, flurry.Striking):
        action.strike(table, figure, order.command)
    if (effort := table.get(figure, Effort)).spare:
        table.put(figure, replace(effort, spare=False))  # The order was one for the next moment.


def stepped(table: Table, figure: FigureId, leg: Leg) -> None:
    if leg.cost > leg.turning:
        mind.distract(table, figure, "step")
        elements.entered(table, figure)


def halted(table: Table, figure: FigureId, halt: Halt) -> None:
    if order := table.find(figure, Order):
        action_of(table, order).halted(table, figure, order.command, halt)


def resolve(table: Table, attack: Entity) -> None:
    blow = table.get(attack, Attack)
    if effect := table.find(attack, Effect):
        happening.begin(table, blow, effect)
    else:
        assert blow.target is not None
        table.push(flurry.Strike(blow.attacker, blow.target, table.get(attack, Swing)))


def harmed(table: Table, entity: Entity, harm: Harm) -> None:
    if harm.source is not None:
        mind.distract(table, harm.target, "blow")
    resolution.harmed(table, entity, harm)


def _end_moment(table: Table) -> None:
    for figure in table.figures():
        movement.settle(table, figure)
        mind.settle(table, figure)
        table.drop(figure, Effort, Tries, Flurry)
        if table.get(figure, Dressing).until <= table.tick + 1:
            table.drop(figure, Dressing)
        for timer in table.get(figure, Recovery).timers:
            if timer.left == 1 and (bar := lanes.timer_bar(table, figure, timer)):
                table.spend(bar)
    elements.settle(table)
