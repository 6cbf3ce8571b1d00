"""Positions in which A carries explosives, and nobody else does anything."""

from game.protocol.decision import Command
from game.rulesets import ruleset
from tests.support.sketch import sketch

NIMBLE = {"type": "scout", "skill": 4, "agility": 12, "vest": "", "gear": 4}
# The faces with which a throw lands in its cell.
LUCKY = {"impulses": (0,), "moments": (1,), "beats": (1,), "action-points": (12,)}


def fight(rules, text, **given):
    """A keyword that names an explosive says how many of them A has."""
    kinds = ruleset(rules).stock_armoury()["explosives"]
    carried = {name: given.pop(name) for name in kinds if name in given}
    for letter in (each for each in "ABCabc" if each in text.split()):
        usual = NIMBLE if rules == "impulses" else {"type": standard(rules)}
        given[letter] = usual | given.get(letter, {})
    given["A"] = {"explosives": carried} | given["A"]
    battle = sketch(rules, text, **{"fog": False} | given)
    pass_until(battle, lambda: battle.actor == "A" and battle.decision.kind == "order")
    return battle


def standard(rules):
    return ruleset(rules).stock_armoury()["standard_force"][0]


def throw(battle, cell, what, dice=None, **values):
    lucky = LUCKY[battle.state.rules.id]
    battle.order("throw", cell=cell, what=what, dice=dice or lucky, **values)


def pass_until(battle, wanted, seconds=None, carry_on=False):
    """Everyone waits until something holds, or until there is an event of a kind: that is given."""
    done = (lambda: battle.events(wanted)) if isinstance(wanted, type) else wanted
    while not (found := done()):
        decision = battle.decision
        order = decision.option("continue")
        if decision.kind != "order" or (order and (carry_on or order.hint.startswith("Throw"))):
            battle.submit(decision.default)
        else:
            wait = next(option for option in decision.enabled if option.intent == "wait")
            battle.submit(Command(wait.id, values={} if seconds is None else {"seconds": seconds}))
    return found[0] if isinstance(wanted, type) else None
