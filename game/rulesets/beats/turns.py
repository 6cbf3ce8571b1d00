"""A figure's part in a beat: it reacts, follows its order or is asked for one, and is done."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.board.adjacency import next_to
from game.engine.components import BATTLE, Advance, Attack, Footing, Move, News, Order, Turn, Turns
from game.engine.orders import AskOrder, action_for, action_of, end_if_lapsed, needs_order
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.setup import SIDES
from game.engine.table import Table
from game.protocol.decision import Command, Decision, FigureId
from game.protocol.view import Result
from game.rulesets.beats import attacks, fighter, movement, reactions
from game.rulesets.beats.actions.base import FOLLOW, go_on
from game.rulesets.beats.actions.handling import Wait
from game.rulesets.beats.clock import is_reaction, round_of
from game.rulesets.beats.components import Blow, Effort, LastAttack
from game.tactics.moving import MoveOrder

_OPEN, _REVIEW, _CLOSE, _SWEEP = "open", "review", "close", "sweep"


def of_beat(table: Table) -> Iterator[Turn]:
    for figure in fighter.acting_order(table, round_of(table.tick)):
        if fighter.tempo(table, figure).is_open(table.tick):
            yield from (Turn(figure, phase) for phase in (_OPEN, _REVIEW, _CLOSE))
    if is_reaction(table.tick):
        yield Turn(None, _SWEEP)


def take(table: Table, turn: Turn) -> None:
    figure = turn.figure
    if figure is None:
        _sweep(table)
    elif turn.phase == _OPEN:
        _open(table, figure)
    elif turn.phase == _REVIEW:
        _review(table, figure)
    elif turn.phase == FOLLOW:
        _follow(table, figure)
    else:
        table.put(figure, Effort(table.tick))


def _open(table: Table, figure: FigureId) -> None:
    tick = table.tick
    if table.find(figure, Move) is None:
        table.drop(figure, Footing)
    table.put(figure, Effort(tick, not is_reaction(tick), movement.allowance(table, figure, tick)))
    if is_reaction(tick):
        reactions.react(table, figure)


def _review(table: Table, figure: FigureId) -> None:
    """After any blows have landed."""
    effort = table.get(figure, Effort)
    if not (effort.action or effort.points) or _is_decided(table):
        return
    end_if_lapsed(table, figure)
    if (order := table.find(figure, Order)) and isinstance(action_of(table, order), MoveOrder):
        _notice_neighbours(table, figure)
    has_business = table.find(figure, Order) or table.find(figure, News)
    if has_business or fighter.tempo(table, figure).wants_order(table.tick):
        _follow(table, figure)


def _notice_neighbours(table: Table, figure: FigureId) -> None:
    """Walking on would waste an action on an enemy who is right there."""
    known = table.known_to(figure)
    for enemy in known.enemies(figure) if fighter.can_act_now(table, figure) else ():
        if next_to(known.board, known.cell(figure), known.cell(enemy)):
            table.alert(figure, f"{table.name(enemy)} is within reach.", enemy)


def _follow(table: Table, figure: FigureId) -> None:
    if needs_order(table, figure):
        table.push(AskNextOrder(figure))
        go_on(table, figure)
    else:
        order = table.get(figure, Order)
        action_of(table, order).act(table, figure, order.command)


def halted(table: Table, figure: FigureId, halt: Halt) -> None:
    movement.settle(table, figure, halt)
    if order := table.find(figure, Order):
        action_of(table, order).halted(table, figure, order.command, halt)


def sighted(table: Table, figure: FigureId, enemy: FigureId, why: str) -> None:
    """A figure that is on the move stops at once, with the rest of its beat in hand."""
    table.alert(figure, why, enemy)
    if advance := table.find(figure, Advance):
        table.drop(figure, Advance)
        movement.settle(table, figure, Halt("blocked", advance.spent, advance.points))
        go_on(table, figure)


def _sweep(table: Table) -> None:
    """Blows whose target had no turn in which to meet them. They still land on the helpless."""
    for entity, blow in table.each(Blow):
        if blow.lands <= table.tick:
            table.put(entity, replace(table.get(entity, Attack), due=table.tick))


def _is_decided(scene: Scene) -> bool:
    forces = (scene.figures(side) for side in SIDES)
    return any(force and not any(map(scene.in_play, force)) for force in forces)


def outcome(scene: Scene, usual: Result | None) -> Result | None:
    """Not while a beaten side has struck blows that there is still time for."""
    if usual is None:
        return None
    out_of_time = scene.tick >= scene.setup.time_limit and not scene.get(BATTLE, Turns).queue
    waiting = any(scene.in_play(blow.target) for _, blow in scene.each(Blow))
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
