"""The order of an impulse: sealed orders, then everyone fires, the bullets land, everyone moves."""

from msgspec.structs import replace

from game.board.tariff import Leg
from game.engine import smoke
from game.engine.asking import AskOrder
from game.engine.components import BATTLE, Attack, Order, Overwatch, Surprised, Turn, Turns
from game.engine.orders import needs_order
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.errors import BadInput
from game.protocol.decision import FigureId
from game.protocol.view import Result
from game.rulesets.impulses import (
    blasts,
    clock,
    cover,
    ducking,
    execution,
    firing,
    landing,
    movement,
    news,
)
from game.rulesets.impulses.actions import waiting
from game.rulesets.impulses.actions.base import planned_of
from game.rulesets.impulses.components import (
    Bearing,
    Dazzled,
    Gaze,
    OrderProgress,
    Purse,
    UnderFire,
)
from game.rulesets.impulses.numbers import VIEW
from game.rulesets.impulses.soldier import options, present, read

ORDERS = "orders"


def begin(state: BattleState) -> None:
    for cell in options(state).smoke:
        if not state.board.passable(cell) or state.board.terrain(cell).protection:
            raise BadInput(f"options: Smoke needs open ground on the map, not {list(cell)}.")
    smoke.hang(state, options(state).smoke, cover.COVER.smoke_concealment)


def asking_order(scene: Scene) -> list[FigureId]:
    sides = scene.setup.in_rotation(scene.tick - 1)
    return sorted(scene.figures(), key=lambda figure: sides.index(scene.side_of(figure)))


def turns(scene: Scene) -> list[Turn]:
    orders = [Turn(figure, ORDERS) for figure in asking_order(scene)]
    return [*orders, *(Turn(None, stage) for stage in _STAGES)]


def outcome(scene: Scene, usual: Result | None) -> Result | None:
    """Bullets in the air land first, and a race for objectives is judged as an impulse ends."""
    queue = scene.get(BATTLE, Turns).queue
    racing = scene.objectives and queue and Turn(None, "act") not in queue
    return None if racing or scene.each(Attack) else usual


def stepped(state: BattleState, figure: FigureId, leg: Leg) -> None:
    state.put(figure, replace(state.get(figure, OrderProgress), stepped=True))
    waiting.passed_by(state, figure)


def take(state: BattleState, turn: Turn) -> None:
    if turn.figure is None:
        _STAGES[turn.phase](state)
    elif turn.phase == execution.RESUME:
        shots = execution.carry_out(state, state.known_to(turn.figure), turn.figure)
        state.push(*(firing.pull_trigger(state, shot, present(state)) for shot in shots))
    else:
        _ask(state, turn.figure)


def _ask(state: BattleState, figure: FigureId) -> None:
    """Nothing here changes what the other side can know, which is what seals the orders."""
    news.look_round(state, figure)
    if state.find(figure, Dazzled) or not read(state, figure).in_hand:
        return
    if order := state.find(figure, Order):
        action, known = planned_of(state, order), state.known_to(figure)
        plan = action.plan(known, read(known, figure), order.command)
        if isinstance(plan, str):
            action.lapse(state, figure, plan)
        elif not plan.tasks:
            state.end_order(figure)
    if needs_order(state, figure):
        state.push(AskOrder(figure))


def _act(state: BattleState) -> None:
    acting = [figure for figure in asking_order(state) if state.is_up(figure)]
    for figure in acting:
        _keep_glancing(state, figure)
        if order := state.find(figure, Order):
            planned_of(state, order).stir(state, figure, order.command)
        if order is None or order.command.option != waiting.KeepWatch.id:
            state.drop(figure, Overwatch)
    known, soldiers = [state.known(side) for side in state.setup.side_numbers], present(state)
    shots = [
        shot
        for figure in acting
        for shot in execution.carry_out(state, known[state.side_of(figure)], figure)
    ]
    state.push(*(firing.pull_trigger(state, shot, soldiers) for shot in shots))


def _keep_glancing(state: BattleState, figure: FigureId) -> None:
    me = read(state, figure)
    gaze = me.gaze
    if me.glances:
        state.put(figure, replace(me.purse, granted=me.actions_in(me.now)))
    if gaze.wanted > gaze.kept:
        state.put(figure, Gaze(gaze.wanted, gaze.wanted, state.tick + clock.PHASE - 1))
    elif gaze.wanted < gaze.kept and state.tick > gaze.until:
        state.put(figure, replace(gaze, kept=gaze.wanted))


def _take_cover(state: BattleState) -> None:
    for figure, _ in state.each(UnderFire):
        state.drop(figure, UnderFire)
        ducking.react(state, figure)


def _move(state: BattleState) -> None:
    _take_cover(state)
    movement.set_off(state, asking_order(state))


def _end(state: BattleState) -> None:
    _take_cover(state)  # From the watchers who fired as people moved.
    for figure, surprise in state.each(Surprised):
        if state.tick - surprise.tick >= VIEW.forgets:
            state.drop(figure, Surprised)
    blasts.recover(state)
    for figure, purse in state.each(Purse):
        me = read(state, figure)
        spare = int(min(me.in_hand, me.actions_in(me.now))) if purse.finished else 0
        state.put(figure, Purse(spare))
        if me.bearing.fired not in (None, state.tick) and not me.bearing.aiming:
            # A weapon fired from the hip comes down, and less of the soldier shows over cover.
            state.put(figure, replace(state.get(figure, Bearing), fired=None))
            if me.pose.stance == "kneeling":
                state.place(figure, me.pose)


_STAGES = {"act": _act, "land": landing.release, "move": _move, "end": _end}
