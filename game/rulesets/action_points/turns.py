"""A figure's turn, from the refill of its points to what it holds afterwards."""

from msgspec.structs import replace

from game.board.tariff import Leg
from game.engine import fire
from game.engine.asking import AskOrder
from game.engine.components import Advance, Footing, Move, Overwatch, Turn
from game.engine.orders import act_on_order, needs_order
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.rulesets.action_points import breach, figures, initiative
from game.rulesets.action_points.components import Dash, Noticed, Points, Watch
from game.rulesets.action_points.triggers import Notice
from game.tactics.detours import why_blocked

START, ACT, BREACH = "start", "act", "breach"


def begin(state: BattleState) -> None:
    breach.check(state)
    initiative.begin(state)


def of_round(state: BattleState) -> list[Turn]:
    turns = [Turn(figure, START) for figure in initiative.turn_order(state)]
    return [*turns, Turn(None, BREACH)] if breach.cells(state) else turns


def take(state: BattleState, turn: Turn) -> None:
    figure = turn.figure
    if figure is None:
        breach.blow(state)
        return
    if turn.phase == START:
        _start(state, figure)
    if not state.get(figure, Points).acting:
        return
    state.take_next(Turn(figure, ACT))
    if needs_order(state, figure):
        state.push(AskOrder(figure))
    else:
        act_on_order(state, figure)


def refilled(scene: Scene, figure: FigureId) -> list[Points]:
    ap, feet = figures.traits(scene, figure).ap, figures.full_move(scene, figure)
    return [Points(ap, feet, scene.tick, acting=True)]


def _start(state: BattleState, figure: FigureId) -> None:
    state.drop(figure, Watch, Overwatch, Noticed)
    state.put(figure, *refilled(state, figure))
    if state.has_orders(figure) and state.known_to(figure).enemies(figure):
        state.alert(figure, "A new turn begins, with the enemy in sight.")


def stepped(state: BattleState, figure: FigureId, leg: Leg) -> None:
    points = state.get(figure, Points)
    if points.acting:
        state.put(figure, replace(points, feet=state.get(figure, Advance).points))
        if leg.cost > leg.turning:
            state.push(Notice(figure))
            fire.stepped(state, figure)


def halted(state: BattleState, figure: FigureId, halt: Halt) -> None:
    points, name = state.get(figure, Points), state.name(figure)
    if not points.acting:
        state.drop(figure, Dash, Move, Footing)
    elif halt.why == "blocked":
        state.end_order(figure, why_blocked(state, figure, halt.friend))
    elif halt.friend is not None:
        state.put(figure, replace(points, feet=halt.left))
        if points.ap and state.known_to(figure).enemies(figure):
            waits = f"{name} waits for {state.name(halt.friend)}"
            state.alert(figure, f"{waits}. Carrying on ends the turn.")
    elif halt.why == "spent":
        state.put(figure, replace(points, feet=0))
        if points.ap and state.known_to(figure).enemies(figure):
            ending = f"ends the turn, holding {figures.held_after(points.ap)} AP"
            state.prompt(figure, f"{name} has no move left. Carrying on {ending}.")


def sighted(state: BattleState, figure: FigureId, enemy: FigureId, why: str) -> None:
    state.drop(figure, Advance)
    state.alert(figure, why, enemy)
