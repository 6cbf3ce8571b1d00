"""Asking a computer player about a position."""

from msgspec.structs import replace

import game
from game.engine.components import Health
from game.protocol.decision import Command

PLACED = ("moments", "impulses", "action-points", "beats")
# Someone who fights hand to hand, and someone who shoots.
BLADE = {"moments": "swordsman", "action-points": "fighter", "beats": "enforcer"}
SHOT = {
    "moments": "archer",
    "impulses": "rifleman",
    "action-points": "gunman",
    "beats": "gunhand",
    "challenges": "gunhand",
}

ROOMS = """
    A . . . # . . . . # . . . .
    . . . . + . . . . # . . . .
    . . . . # . . . . # # + # #
    # # + # # . . . . . . . . .
    . . . . # . . . . # # # + #
    . . . . # . . . . # . . . .
    . . . . # . . . . # a . . .
"""


def a(kind, **more):
    return {"type": kind, **more}


def advice(battle, letter="A", level="veteran"):
    """What the figure is told at its next order. Until then everyone else stands idle."""
    for _ in range(200):
        if battle.actor == letter and battle.decision.kind == "order" and _is_a_fight(battle):
            return game.player(level).advise(battle.asked)
        battle.submit(idle(battle))
    raise AssertionError(f"{letter} is never asked")


def idle(battle):
    decision = battle.decision
    if decision.kind != "order" or not _is_a_fight(battle):
        return decision.default
    return next(Command(o.id) for o in decision.enabled if o.intent == "wait")


def _is_a_fight(battle):
    return any(o.intent in ("attack", "move", "work") for o in battle.decision.options)


def orders(battle, most, level="veteran"):
    """The first side's orders, each with its intent, while the second stands idle."""
    player = game.player(level)
    while battle.decision and most:
        if battle.decision.side == 0:
            command, most = player.choose(battle.asked), most - 1
            yield battle.decision.option(command.option).intent, command
        else:
            command = idle(battle)
        battle.submit(command)


def first_attack(battle, most=12, level="veteran"):
    """With the battle stopped just before it."""
    return next(command for intent, command in orders(battle, most, level) if intent == "attack")


def play_against_idlers(battle, most=300):
    for _ in orders(battle, most):
        pass
    return battle.result


def change(battle, letter, component, **values):
    battle.state.put(battle.id(letter), replace(battle.get(letter, component), **values))
    battle.resume()


def wound(battle, letter, down_to):
    """Until its health is no more than a share."""
    while battle.seat(0).view.figure(battle.id(letter)).look.health > down_to:
        change(battle, letter, Health, damage=battle.get(letter, Health).damage + 1)
