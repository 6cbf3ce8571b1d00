"""A figure's part in a beat: it reacts, follows its order or is asked for one, and is done."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.board.adjacency import next_to
from game.engine.asking import AskOrder
from game.engine.components import BATTLE, Advance, Attack, Footing, Move, News, Order, Turn, Turns
from game.engine.first_strike import when_ready
from game.engine.orders import (
    act_on_order,
    action_for,
    action_of,
    end_if_lapsed,
    needs_order,
    order_halted,
)
from game.engine.rules import Attempt, Halt, SoonestAttack
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.systems.victory import beaten_sides, last_standing
from game.protocol.decision import Command, Decision, FigureId
from game.protocol.view import Result
from game.rulesets.beats import attacks, fighter, movement, reactions
from game.rulesets.beats.actions.base import FOLLOW, go_on
from game.rulesets.beats.actions.handling import Wait
from game.rulesets.beats.clock import is_reaction, round_of
from game.rulesets.beats.components import Effort, LastAttack, LaunchedBlow
from game.tactics.moving import MoveOrder

_OPEN, _REVIEW, _CLOSE, _SWEEP = "open", "review", "close", "sweep"


def of_beat(state: BattleState) -> Iterator[Turn]:
    for figure in fighter.acting_order(state, round_of(state.tick)):
        if fighter.tempo(state, figure).is_open(state.tick):
            yield from (Turn(figure, phase) for phase in (_OPEN, _REVIEW, _CLOSE))
    if is_reaction(state.tick):
        yield Turn(None, _SWEEP)


def take(state: BattleState, turn: Turn) -> None:
    figure = turn.figure
    if figure is None:
        _sweep(state)
    elif turn.phase == _OPEN:
        _open(state, figure)
    elif turn.phase == _REVIEW:
        _review(state, figure)
    elif turn.phase == FOLLOW:
        _follow(state, figure)
    else:
        state.put(figure, Effort(state.tick))


def _open(state: BattleState, figure: FigureId) -> None:
    tick = state.tick
    if state.find(figure, Move) is None:
        state.drop(figure, Footing)
    state.put(figure, Effort(tick, not is_reaction(tick), movement.allowance(state, figure, tick)))
    if is_reaction(tick):
        reactions.react(state, figure)


def _review(state: BattleState, figure: FigureId) -> None:
    """After any blows have landed."""
    effort = state.get(figure, Effort)
    if not (effort.action or effort.points) or _is_decided(state):
        return
    end_if_lapsed(state, figure)
    if (order := state.find(figure, Order)) and isinstance(action_of(state, order), MoveOrder):
        _notice_neighbours(state, figure)
    has_business = state.has_orders(figure) or state.find(figure, News)
    if has_business or fighter.tempo(state, figure).wants_order(state.tick):
        _follow(state, figure)


def _notice_neighbours(state: BattleState, figure: FigureId) -> None:
    """Walking on would waste an action on an enemy who is right there."""
    known = state.known_to(figure)
    for enemy in known.enemies(figure) if fighter.can_act_now(state, figure) else ():
        if next_to(known.board, known.cell(figure), known.cell(enemy)):
            state.alert(figure, f"{state.name(enemy)} is within reach.", enemy)


def _follow(state: BattleState, figure: FigureId) -> None:
    if needs_order(state, figure):
        state.push(AskNextOrder(figure))
        go_on(state, figure)
    else:
        act_on_order(state, figure)


def halted(state: BattleState, figure: FigureId, halt: Halt) -> None:
    movement.settle(state, figure, halt)
    order_halted(state, figure, halt)


def sighted(state: BattleState, figure: FigureId, enemy: FigureId, why: str) -> None:
    """A figure that is on the move stops at once, with the rest of its beat in hand."""
    state.alert(figure, why, enemy)
    if advance := state.find(figure, Advance):
        state.drop(figure, Advance)
        movement.settle(state, figure, Halt("blocked", advance.spent, advance.points))
        go_on(state, figure)


def _sweep(state: BattleState) -> None:
    """Blows whose target had no turn in which to meet them. They still land on the helpless."""
    for entity, blow in state.each(LaunchedBlow):
        if blow.lands <= state.tick:
            state.put(entity, replace(state.get(entity, Attack), due=state.tick))


def _is_decided(scene: Scene) -> bool:
    beaten = beaten_sides(scene)
    return bool(beaten and last_standing(scene, beaten))


def outcome(scene: Scene, usual: Result | None) -> Result | None:
    """Not while a beaten side has struck blows that there is still time for."""
    if usual is None:
        return None
    out_of_time = scene.tick >= scene.setup.time_limit and not scene.get(BATTLE, Turns).queue
    waiting = any(scene.in_play(blow.target) for _, blow in scene.each(LaunchedBlow))
    return None if waiting and not out_of_time and _is_decided(scene) else usual


class AskNextOrder(AskOrder, frozen=True, tag="beats.ask_intention"):
    """Where there is no order to carry on with, one key repeats an attack or stays put."""

    def ask(self, scene: Scene) -> Decision | None:
        decision = super().ask(scene)
        if decision is None or decision.default:
            return decision
        if decision.why:
            acted = not is_reaction(scene.tick) and not fighter.can_act_now(scene, self.figure)
            return replace(decision, default=Command(Wait.id) if acted else None)
        again = self._worth_repeating(scene)
        if again is None or again.figure is None:
            return decision
        why = f"{scene.name(again.figure)} is still in reach."
        return replace(decision, why=why, about=again.figure, default=again)

    def _worth_repeating(self, scene: Scene) -> Command | None:
        figure, last = self.figure, scene.find(self.figure, LastAttack)
        if last is None or fighter.is_empty(scene, figure):
            return None
        if last.command.figure not in attacks.targets(scene, figure):
            return None
        forecast = action_for(scene, last.command).forecast(scene, figure, last.command)
        return last.command if forecast.harm else None


def soonest_attack(scene: Scene, enemy: FigureId, attempt: Attempt) -> SoonestAttack | None:
    order = fighter.acting_order(scene, round_of(attempt.tick))
    return when_ready(scene, enemy, attempt, order, fighter.next_action)
