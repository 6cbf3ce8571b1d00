"""Answering an attack."""

from game.ai.plans import Plan, variants
from game.ai.situation import Situation
from game.protocol.decision import Command


def defences(situation: Situation) -> list[Plan]:
    """Each way to defend, by what it risks. The rules' own choice is first, to win any tie."""
    decision, plans = situation.decision, []
    commands = [decision.default] if decision.default else []
    for option in decision.enabled:
        if option.intent == "defend":
            commands += variants(option, Command(option.id))
    for command in commands:
        told = situation.seat.forecast(command)
        if told.refusal is None:
            risk = situation.toll(situation.actor, told.harm, told.down)
            plans.append(Plan(command, -risk, f"{told.summary or 'Defends'}, which risks least"))
    return plans
