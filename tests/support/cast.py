"""A scenario file with an ally, a neutral and a hostage, for any ruleset."""

import game
from game.content.armoury import armoury_for
from game.rulesets import ruleset
from tests.support.sketch import Sketch

HOUSE = """
title = "The House"
ruleset = "{rules}"
sketch = '''
v . . . . . # . . . . .
. A . . . . # . . . H .
. . . . . . + . . . . .
. B . . . . # . . . . .
. . . . N . # . . . . .
# # # # # # # # # # # #
. . . g . . . . . . . h
'''
zones = [{{ name = "van", cells = [[0, 0], [1, 0]] }}]
objectives = [{objectives}]
{more}

[[sides]]
name = "Police"
figures = [{{ name = "A", at = "A", type = "{fighter}", {police} }}, {Police}]

[[sides]]
name = "Gang"
figures = [{{ name = "g", at = {gang}, type = "{fighter}" }}]

[[sides]]
name = "Guards"
allies = ["Police"]
figures = [{{ name = "B", at = "B", type = "{fighter}" }}]

[[sides]]
name = "Neighbours"
neutral = true
player = "veteran"
figures = [{{ name = "N", at = "N", weapon = "none" }}, {Neighbours}]
"""
RESCUE = '{ kind = "exit", zone = "van", figure = "H", side = 1 }'
LEDGER = '{ kind = "carry", thing = "ledger", at = [11, 4], zone = "van", side = 1 }'


def house_file(folder, rules, **given):
    """Unless `gang` says otherwise, the one enemy is walled off."""
    parts = {"objectives": RESCUE, "more": "", "gang": '"g"', "police": "", "Police": ""}
    parts |= {"hostage": "held = true", "hostage_at": '"H"', "Neighbours": ""} | given
    hostage = '{{ name = "H", at = {hostage_at}, {hostage} }}'.format(**parts)
    parts[given.get("hostage_side", "Neighbours")] = hostage
    fighter = armoury_for(ruleset(rules))["standard_force"][0]
    path = folder / "house.toml"
    path.write_text(HOUSE.format(rules=rules, fighter=fighter, **parts), encoding="utf-8")
    return path


def house(folder, rules, seed=1, **given):
    battle = Sketch(game.start(house_file(folder, rules, **given), seed).state)
    battle.marks = {}
    return battle
