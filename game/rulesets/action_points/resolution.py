"""From the ToHit roll to the damage."""

from typing import Literal

from game.engine.components import Harm
from game.engine.dice import Die, Faces
from game.engine.state import BattleState
from game.engine.steps import LookupStep
from game.protocol.decision import FigureId
from game.protocol.events import Attacked
from game.rulesets.action_points import figures
from game.rulesets.action_points.aiming import AttackMade
from game.rulesets.action_points.components import Knock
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
