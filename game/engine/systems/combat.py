"""Takes attacks whose time has come through to `Health`, one at a time."""

from msgspec.structs import replace

from game.engine.components import Attack, Harm, Health, Wound
from game.engine.state import BattleState
from game.engine.systems.base import System
from game.protocol.events import Harmed


class CombatSystem(System):
    def work(self, state: BattleState) -> bool:
        if harms := state.each(Harm):
            entity, harm = harms[0]
            _apply(state, harm)
            state.rules.combat.harmed(state, entity, harm)
            state.delete(entity)
            return True
        due = [
            (attack.due, attack.delay, entity)
            for entity, attack in state.each(Attack)
            if attack.due is not None and attack.due <= state.tick
        ]
        if due:
            *_, entity = min(due)
            state.rules.combat.resolve(state, entity)
            state.delete(entity)
        return bool(due)


def _apply(state: BattleState, harm: Harm) -> None:
    health, before = state.get(harm.target, Health), state.rules.combat.health(state, harm.target)
    if harm.amount:
        wounds = (*health.wounds, Wound(harm.location, harm.amount))
        state.put(harm.target, replace(health, damage=health.damage + harm.amount, wounds=wounds))
    left = state.rules.combat.health(state, harm.target)
    felt = Harmed(harm.target, harm.amount, left, harm.location, text=harm.text, rule=harm.rule)
    if harm.amount > 0:
        share = max(0.0, before - left) if left else 1.0  # The last blow counts as the worst.
        felt = replace(felt, wound=state.rules.display.wound(state, harm, share))
    saw_all = state.witnesses(harm.target, *(() if harm.source is None else (harm.source,)))
    state.tell_sides(replace(felt, source=harm.source, weapon=harm.weapon), saw_all)
    saw_the_wound = (side for side in state.witnesses(harm.target) if side not in saw_all)
    state.tell_sides(felt, saw_the_wound, echo=True)
