"""Falling, dying and leaving."""

from msgspec.structs import replace

from game.engine.components import Advance, Entity, Harm
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.view import State
from game.rulesets.action_points import figures, knockback, restart
from game.rulesets.action_points.components import Knock, Mana, Points, Primed, Watch
from game.rulesets.action_points.numbers import card


def harmed(table: Table, entity: Entity, harm: Harm) -> None:
    figure, name = harm.target, table.name(harm.target)
    hp, body = figures.hp(table, figure), figures.traits(table, figure).body
    if not table.in_play(figure):
        return
    if hp < -body:
        put_out(table, figure, "dead", f"{name} dies at {hp} HP, beyond Body {body}.", "death")
    elif hp <= 0:
        put_out(table, figure, "down", f"{name} is incapacitated at {hp} HP.", "incapacitated")
    else:
        if harm.amount and table.get(figure, Points).acting and table.find(figure, Advance):
            table.drop(figure, Advance)
            table.alert(figure, f"{name} is hit on the way.", harm.source)
        if (knock := table.find(entity, Knock)) and knock.cells:
            knockback.drive(table, figure, knock, harm)


def put_out(table: Table, figure: FigureId, state: State, text: str, rule: str) -> None:
    table.set_state(figure, state, text, card(rule))
    table.drop(figure, Watch, Primed, Mana)
    table.put(figure, replace(table.get(figure, Points), ap=0, feet=0, acting=False))
    restart.offer(table, figure)
