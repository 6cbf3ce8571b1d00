"""Positions for these tests: plain figures, who act in the order of their letters."""

from game.protocol.events import Harmed
from game.rulesets.action_points.components import Points
from tests.support.readings import terms
from tests.support.sketch import sketch

# ToHit is d12 + 2, so a 6 makes contact and a 9 beats Deflection. The sword does 1d8+1.
PLAIN = {"hp": 30, "evasion": 8, "deflection": 10, "weapons": ["sword"]}
ARCHER, GUNMAN = {"weapons": ["longbow"]}, {"weapons": ["revolver"], "speed_loaders": 1}
CASTER = {"spells": ["spark", "lightning_bolt", "thunderclap", "mend"]}


def position(text, ask="always", options=None, rolls=None, **given):
    letters = sorted(sign for sign in text.split() if sign.isalpha())
    for letter in letters:
        given[letter] = PLAIN | given.get(letter, {})
    if any(map(str.islower, letters)):
        given["dice"] = rolls or range(11, 11 - len(letters), -1)
    battle = sketch("action-points", text, options={"order": "direct", **(options or {})}, **given)
    for letter in letters * any(map(str.islower, letters)):
        battle.set_standing(battle.id(letter), "reactions", ask)
    return battle


def caught_out(text, options=None, **given):
    """The second side is surprised, so it cannot react."""
    return position(text, options={"surprised": 2, **(options or {})}, **given)


def ap(battle, letter):
    return battle.get(letter, Points).ap


def cell(battle, letter):
    return battle.state.cell(battle.id(letter))


def refusal(battle, *arguments, **values):
    return battle.forecast(*arguments, **values).refusal


def wounds(battle):
    return [event.amount for event in battle.events(Harmed)]


def modifiers(battle, *arguments):
    return terms(battle.forecast(*arguments).odds)
