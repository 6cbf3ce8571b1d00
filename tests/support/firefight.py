"""Positions for the impulses ruleset."""

from game.protocol.events import Roll
from tests.support.readings import terms
from tests.support.sketch import sketch

MISS = 99


def soldier(**traits):
    """Skill 4, so +10 accuracy and KV 20, with an M16A2, no armour, and 5 actions a phase."""
    return {"skill": 4, "gear": 15, **traits}


def fight(text, grid="square", **given):
    letters = [sign for sign in text.split() if sign.isalpha()]
    for letter in letters:
        given[letter] = soldier(**given.get(letter, {}))
    battle = sketch("impulses", text, grid=grid, **{"fog": False, "time_limit": 400, **given})
    for letter in letters:
        battle.set_standing(battle.id(letter), "duck", "never")
    return battle


def lane(hexes, **given):
    """A faces a, so many hexes to the east."""
    return fight("A " + ". " * (hexes - 1) + "a", **given)


def turn_of(battle, letter):
    """Everyone else holds until this soldier is asked."""
    while battle.decision and battle.actor != letter:
        battle.order("hold", seconds=120)
    return battle


def do(battle, letter, *order, **values):
    """Gives the order, and plays on until the same soldier is asked again."""
    turn_of(battle, letter).order(*order, **values)
    return turn_of(battle, letter)


def rolls(battle, rule):
    return [roll for roll in battle.events(Roll) if roll.rule == f"impulses.{rule}"]


def odds(battle, option="fire", **values):
    """The modifiers of an attack on a."""
    return terms(battle.forecast(option, "a", **values).odds)
