"""Battles under the rule of nerve."""

from game.ai.commands import is_legal
from game.engine.nerve import reading
from game.engine.nerve.changes import NerveRoll
from game.protocol.decision import Command
from tests.support.sketch import sketch

PASS, FAIL = "low", "high"  # The face of a test's die.
SHOOTERS = {
    "impulses": {"type": "rifleman"},
    "moments": {"type": "archer"},
    "beats": {"type": "gunhand"},
    "action-points": {"type": "gunman"},
}


def nervy(rules, text, **given):
    return sketch(rules, text, options={"nerve": True, **given.pop("options", {})}, **given)


def state_of(battle, letter):
    return reading.state_of(battle.state, battle.id(letter))


def idle(battle):
    """Whoever is asked does as little as may be."""
    decision = battle.decision
    waits = (Command(each.id) for each in decision.enabled if each.intent == "wait")
    wait = next((each for each in waits if is_legal(battle.asked, each)), None)
    if wait and wait.option == "hold" and decision.option("hold").inputs and not decision.default:
        wait = Command("hold", values={"seconds": 0})
    battle.submit(decision.default or wait)


def idle_until(battle, letter):
    while (battle.actor, battle.decision.kind) != (letter, "order"):
        idle(battle)
    return battle


def suppress(battle, shooter, mark, face):
    """Until the first test has fallen so. Every other die is as high as can be."""
    idle_until(battle, shooter).set_pace(typed_dice=True)
    battle.order("suppress", cell=mark)
    while True:
        if battle.decision.kind != "dice":
            idle(battle)
            continue
        testing, die = isinstance(battle.state.stack[-1], NerveRoll), _die(battle)
        if testing:
            battle.load_dice(getattr(die, face))
            battle.set_pace(typed_dice=False)
            return battle
        battle.order("dice", die1=die.high)


def _die(battle):
    return battle.decision.options[0].inputs[0]
