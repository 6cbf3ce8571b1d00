"""Battles with a script, in which nobody does anything unless told to."""

from game.board.board import Zone
from game.content.armoury import armoury_for
from game.lab.stepping import idle_answer
from game.protocol.events import Said
from game.rulesets import ruleset

# Two rooms that cannot see into each other.
ROOMS = """
    . . . . . # . . .
    . A . 1 . # . a .
    . B . . . + . b .
    . . . . . # 2 . .
"""
ZONES = (
    Zone("mat", "objective", ((3, 1),)),
    Zone("porch", "objective", ((0, 3), (1, 3))),
    Zone("back", "objective", ((8, 0), (8, 1))),
)


def newcomer(rules, side, name="Vic", **more):
    kind = ruleset(rules)
    (traits,) = kind(armoury_for(kind), {}).standard_force(1)
    return {"side": side, "name": name, **traits, **more}


def idle(battle):
    decision = battle.decision
    battle.submit(idle_answer(decision) or battle.command(decision.enabled[0].id))


def idle_until(battle, tick):
    while battle.decision and battle.state.tick < tick:
        idle(battle)
    return battle


def said(battle, side):
    return [event.text for event in battle.seat(side).log if isinstance(event, Said)]
