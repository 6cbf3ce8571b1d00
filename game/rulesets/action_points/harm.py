"""Falling, dying and leaving."""

from msgspec.structs import replace

from game.engine.components import Advance, Entity, Harm
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.view import FigureState
from game.rulesets.action_points import figures, knockback, restart
from game.rulesets.action_points.components import Knock, Mana, Points, Primed, Watch
from game.rulesets.action_points.numbers import card


def harmed(state: BattleState, entity: Entity, harm: Harm) -> None:
    figure, name = harm.target, state.name(harm.target)
    hp, body = figures.hp(state, figure), figures.traits(state, figure).body
    if not state.in_play(figure):
        return
    if hp < -body:
        put_out(state, figure, "dead", f"{name} dies at {hp} HP, beyond Body {body}.", "death")
    elif hp <= 0:
        put_out(state, figure, "down", f"{name} is incapacitated at {hp} HP.", "incapacitated")
    else:
        if harm.amount and state.get(figure, Points).acting and state.find(figure, Advance):
            state.drop(figure, Advance)
            state.alert(figure, f"{name} is hit on the way.", harm.source)
        if (knock := state.find(entity, Knock)) and knock.cells:
            knockback.drive(state, figure, knock, harm)


def put_out(
    state: BattleState, figure: FigureId, status: FigureState, text: str, rule: str
) -> None:
    state.set_state(figure, status, text, card(rule))
    state.drop(figure, Watch, Primed, Mana)
    state.put(figure, replace(state.get(figure, Points), ap=0, feet=0, acting=False))
    restart.offer(state, figure)
