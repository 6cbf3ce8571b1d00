"""Plain figures, and ways of letting time pass."""

from game.protocol.events import Roll
from tests.support.sketch import sketch

MISS, BEST = 100, 1
HEAD, CHEST = 5, 20
# Stands there and takes it, with DR 4 everywhere.
DUMMY = {"armour": ["leather_cap", "leather_suit"], "pdc": 1000}


def armed(weapon="long_sword", skill=80, skills=None, **traits):
    return {"weapons": [weapon], "skills": {weapon: skill, **(skills or {})}, **traits}


def mage(skills=None, **traits):
    known = {"fire": 80, "air": 80, "ice": 80, "water": 80, "earth": 80, "influence": 100}
    return armed(skills=known | (skills or {}), **{**DUMMY, **traits})


def fight(text="A b", options=None, **given):
    """The capitals act first. Figures that are not described are dummies."""
    figures = {sign: DUMMY for sign in text.split() if sign.isalpha()}
    options = {"initiative": "ambush", **(options or {})}
    return sketch("moments", text, options=options, **(figures | given))


def until(battle, actor, tick=0):
    """Everyone carries on or waits, until this figure is asked in that moment or a later one."""
    while battle.actor != actor or battle.tick < tick or battle.decision.kind != "order":
        if battle.decision.default:
            battle.submit(battle.decision.default)
        elif battle.decision.option("hold"):
            battle.order("hold")
        else:
            battle.order("wait", moments=1)
    return battle


def rolls(battle, title):
    return [roll for roll in battle.events(Roll) if roll.title == title]


def look(battle, letter):
    figure = battle.id(letter)
    return battle.seat(battle.state.side_of(figure)).view.figure(figure).look


def meters(battle, letter):
    return {meter.name: meter.value for meter in look(battle, letter).meters}


def offered(battle):
    return {option.id for option in battle.decision.enabled}
