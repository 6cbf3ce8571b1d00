"""Answering an attack."""

from game.ai.commands import variants
from game.ai.plans import Plan
from game.ai.situation import Situation
from game.protocol.decision import Command


def reactions(situation: Situation) -> list[Plan]:
    """Each defence by what it risks, and each attack by what it does less the risk of standing."""
    decision, seat = situation.decision, situation.seat
    defences, strikes = list[Plan](), list[Plan]()
    enemy = situation.view.figure(decision.about)
    for option in decision.enabled:
        if option.intent not in ("defend", "attack"):
            continue
        for command in variants(option, Command(option.id)):
            told = seat.forecast(command, brief=True)
            summary = told.summary or option.label
            if told.refusal:
                continue
            if option.intent == "attack" and enemy:
                toll = situation.toll(enemy, told.harm, told.down)
                strikes.append(Plan(command, toll, f"{summary}, while there is the chance"))
            elif told.odds or told.harm or command == decision.default:
                risk = situation.toll(situation.actor, told.harm, told.down)
                defences.append(Plan(command, -risk, f"{summary}, which risks least"))
    exposed = min((plan.worth for plan in defences), default=0.0)
    plans = defences + [Plan(plan.command, plan.worth + exposed, plan.reason) for plan in strikes]
    # The rules' own choice goes first, and so wins any tie.
    return sorted(plans, key=lambda plan: plan.command != decision.default)
