"""The order of a moment: blows at enemies in reach, then moves, then catching breath."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.tariff import Leg
from game.engine.asking import AskOrder
from game.engine.components import Attack, Entity, Harm, Order, Recovery, Turn
from game.engine.first_strike import when_ready
from game.engine.orders import action_of, end_if_lapsed, needs_order
from game.engine.rules import Attempt, SoonestAttack
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.forecast import Reach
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
from game.rulesets.moments.actions.moving import cannot_run
from game.rulesets.moments.components import (
    Dressing,
    Effect,
    Effort,
    Flurry,
    Swing,
    Tries,
)
from game.rulesets.moments.effects import elements, mind, resolving
from game.rulesets.moments.movement import Gait

BLOWS = "blows"
ELEMENTS = Turn(None, "elements")
END = Turn(None, "end")


def of_moment(scene: Scene) -> list[Turn]:
    order = fighter.acting_order(scene)
    early = [] if fighter.options(scene).round_robin else [Turn(each, BLOWS) for each in order]
    return [*early, *map(fighter.turn_to_move, order), ELEMENTS, END]


def take(state: BattleState, turn: Turn) -> None:
    figure = turn.figure
    if turn == ELEMENTS:
        elements.work(state)
    elif figure is None:
        _end_moment(state)
    elif turn.phase == flurry.FLURRY:
        choosing.carry_on(state, figure)
    elif turn.phase == BLOWS:
        ready = fighter.ready_at(state, figure) <= state.tick
        if ready and blows.in_reach(state.known_to(figure), figure):
            _follow_order(state, figure, turn)
    elif fighter.acts_at(state, figure) <= state.tick:
        _follow_order(state, figure, turn)


def _follow_order(state: BattleState, figure: FigureId, turn: Turn) -> None:
    end_if_lapsed(state, figure)
    news.look_round(state, figure)
    if needs_order(state, figure):
        state.push(AskOrder(figure))
        state.take_next(turn)
        return
    order = state.get(figure, Order)
    action = action_of(state, order)
    if turn.phase != BLOWS:
        action.act(state, figure, order.command)
    elif isinstance(action, flurry.Striking):
        action.strike(state, figure, order.command)
    if (effort := state.get(figure, Effort)).spare:
        state.put(figure, replace(effort, spare=False))  # The order was one for the next moment.


def stepped(state: BattleState, figure: FigureId, leg: Leg) -> None:
    if leg.cost > leg.turning:
        mind.distract(state, figure, "step")
        elements.entered(state, figure)


def resolve(state: BattleState, attack: Entity) -> None:
    blow = state.get(attack, Attack)
    if effect := state.find(attack, Effect):
        resolving.begin(state, blow, effect)
    else:
        assert blow.target is not None
        state.push(flurry.Strike(blow.attacker, blow.target, state.get(attack, Swing)))


def harmed(state: BattleState, entity: Entity, harm: Harm) -> None:
    if harm.source is not None:
        mind.distract(state, harm.target, "blow")
    resolution.harmed(state, entity, harm)


def _end_moment(state: BattleState) -> None:
    for figure in state.figures():
        movement.settle(state, figure)
        mind.settle(state, figure)
        state.drop(figure, Effort, Tries, Flurry)
        if state.get(figure, Dressing).until <= state.tick + 1:
            state.drop(figure, Dressing)
        for timer in state.get(figure, Recovery).timers:
            if timer.left == 1 and (bar := lanes.timer_bar(state, figure, timer)):
                state.spend(bar)
    elements.settle(state)


def soonest_attack(scene: Scene, enemy: FigureId, attempt: Attempt) -> SoonestAttack | None:
    return when_ready(scene, enemy, attempt, fighter.acting_order(scene), range_of=_charge_range)


def _charge_range(scene: Scene, figure: FigureId, ticks: int) -> Mapping[Cell, Reach]:
    gait: Gait = "walk" if cannot_run(scene, figure) else "charge"
    return movement.reach(scene, figure, gait, moments=ticks)
