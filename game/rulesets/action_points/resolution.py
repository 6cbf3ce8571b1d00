"""From the ToHit roll to the damage, and what that does: falling, dying and leaving."""

from typing import Literal

from msgspec.structs import replace

from game.engine.components import Advance, Entity, Harm
from game.engine.dice import Die, Faces
from game.engine.state import BattleState
from game.engine.steps import LookupStep
from game.protocol.decision import FigureId
from game.protocol.events import Attacked, element_named
from game.protocol.view import FigureState
from game.rulesets.action_points import figures, knockback, restart
from game.rulesets.action_points.aiming import AttackMade
from game.rulesets.action_points.components import Knock, Mana, Points, Primed, Watch
from game.rulesets.action_points.numbers import card
from game.rulesets.action_points.odds import BlowNumbers, Contact

_STYLES: dict[str, tuple[Literal["swing", "arrow", "shot"], str]] = {
    "melee": ("swing", "strikes at"),
    "bow": ("arrow", "looses an arrow at"),
    "gun": ("shot", "fires at"),
    "spell": ("shot", "casts {} at"),
}


def land(state: BattleState, strike: AttackMade, to_hit: int, blow: BlowNumbers) -> None:
    """Say how a finished ToHit fares, and go on to the damage."""
    attacker, target, contact = strike.attacker, strike.target, blow.contact(to_hit)
    means = figures.armoury(state).means(strike.means)
    style, phrase = _STYLES[means.kind]
    outcome, rule = {
        "evaded": (f"misses, {to_hit} against Evasion {blow.evasion}", "evasion"),
        "deflected": (f"is deflected, {to_hit} against Deflection {blow.deflection}", "deflection"),
        "full": (f"hits with {to_hit}", "to_hit"),
    }[contact]
    text = f"{state.name(attacker)} {phrase.format(means.name)} {state.name(target)} and {outcome}."
    places = attacker, state.cell(attacker), target, state.cell(target)
    event = Attacked(style, *places, contact != "evaded", means.name, text=text, rule=card(rule))
    if means.kind == "spell":
        event = replace(event, element=element_named(means.damage_type))
    state.tell(event, attacker, target)
    if contact != "evaded":
        state.push(RollDamage(strike, blow, contact))


class RollDamage(LookupStep, frozen=True, tag="action-points.roll_damage"):
    strike: AttackMade
    blow: BlowNumbers
    contact: Contact

    decides = "how much damage {1} takes"
    reads = "The dice are added up"

    def figures(self) -> tuple[FigureId, ...]:
        return self.strike.attacker, self.strike.target

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]]:
        return "Damage", card("damage"), ((1, self.blow.sides),) * self.blow.dice

    def reading(self, state: BattleState, faces: Faces) -> str:
        blow, steps = self.blow, [f"{sum(faces)} + {self.blow.damage}"]
        steps += ["halved"] * (self.contact == "deflected")
        steps += [f"less resistance {blow.resistance}"] * bool(blow.resistance)
        return f"{', '.join(steps)} = {blow.dealt(self.contact, sum(faces))}"

    def resolve(self, state: BattleState, faces: Faces) -> None:
        strike, blow = self.strike, self.blow
        means, amount = (
            figures.armoury(state).means(strike.means),
            blow.dealt(self.contact, sum(faces)),
        )
        resisted = f", after resisting {blow.resistance}" if blow.resistance else ""
        text = f"{state.name(strike.target)} takes {amount} {means.damage_type} damage{resisted}."
        rule = card("resistance" if blow.resistance else "damage")
        harm = Harm(strike.target, amount, text, rule, "", strike.attacker, means.name)
        state.spawn(harm, Knock(state.cell(strike.attacker), blow.knockback))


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
