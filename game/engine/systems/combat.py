"""Takes attacks whose time has come through to `Health`, one at a time."""

from msgspec.structs import replace

from game.engine.components import Attack, Harm, Health, Wound
from game.engine.systems.base import System
from game.engine.table import Table
from game.protocol.events import Harmed


class CombatSystem(System):
    def work(self, table: Table) -> bool:
        if harms := table.each(Harm):
            entity, harm = harms[0]
            _apply(table, harm)
            table.rules.combat.harmed(table, entity, harm)
            table.delete(entity)
            return True
        due = [
            (attack.due, attack.delay, entity)
            for entity, attack in table.each(Attack)
            if attack.due is not None and attack.due <= table.tick
        ]
        if due:
            *_, entity = min(due)
            table.rules.combat.resolve(table, entity)
            table.delete(entity)
        return bool(due)


def _apply(table: Table, harm: Harm) -> None:
    health = table.get(harm.target, Health)
    if harm.amount:
        wounds = (*health.wounds, Wound(harm.location, harm.amount))
        table.put(harm.target, replace(health, damage=health.damage + harm.amount, wounds=wounds))
    left = table.rules.combat.health(table, harm.target)
    felt = Harmed(harm.target, harm.amount, left, harm.location, text=harm.text, rule=harm.rule)
    saw_all = table.witnesses(harm.target, *(() if harm.source is None else (harm.source,)))
    table.tell_sides(replace(felt, source=harm.source, weapon=harm.weapon), saw_all)
    saw_the_wound = (side for side in table.witnesses(harm.target) if side not in saw_all)
    table.tell_sides(felt, saw_the_wound, echo=True)
