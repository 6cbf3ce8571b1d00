"""Positions for these tests. A plain figure has 2 in each attribute, 1 in Brawl and in Dodge."""

from game.rulesets.challenges import character, clock
from tests.support.sketch import sketch

WIN, LOSE, TIE = (4, 3), (1, 6), (3, 3)


def plain(physical, mental=1.2, social=1.1, **traits):
    return {"initiative": {"physical": physical, "mental": mental, "social": social}, **traits}


def undeclared(options=(), **given):
    return opened(options={"always_declare": True, **dict(options)}, **given)


def opened(**given):
    letters = [name for name in given if len(name) == 1]
    rows = (" . . ".join(letters), " . . ".join("." * len(letters)))
    return sketch("challenges", "\n".join(f". {row} . ." for row in rows), **given)


def combat(**given):
    """With everybody in it."""
    battle = undeclared(**given)
    while battle.decision.why.startswith("Declaration"):
        battle.submit(battle.decision.default)
    return battle


def turn(battle):
    return clock.turn_of(battle.tick)


def count(battle):
    return clock.count_of(battle.tick)


def pass_until(battle, letter):
    while battle.actor != letter:
        battle.order("wait")


def condition(battle, letter):
    return character.condition(battle.state, battle.id(letter))


def state(battle, letter):
    return battle.seat(0).view.figure(battle.id(letter)).state


def offered(battle):
    return [option.id for option in battle.decision.enabled]
