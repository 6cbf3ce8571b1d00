"""The two fighters of the book's example, and short ways to set them fighting."""

from game.rulesets.beats.components import LaunchedBlow
from tests.support.sketch import sketch

# Beat 1, Target 50 to attack and to dodge, a ×4 weapon.
JOSEF = {"agility": 40, "melee": 10, "dodge": 10, "weapons": ["baton"]}
# Beat 4, Target 40 to attack and 50 to dodge, a ×5 bat.
BOBBY = {"agility": 15, "melee": 25, "dodge": 35, "weapons": ["bat"]}
# Beat 1, Target 60, a ×5 pistol.
SHOOTER = {"agility": 40, "firearms": 20, "weapons": ["pistol"]}
MISS = 99


def fight(text="A b", **given):
    usual = {"A": JOSEF, "b": BOBBY}
    return sketch("beats", text, **(usual | given))


def wait_until(battle, tick):
    """Everyone waits, and answers blows in the usual way, until someone is asked in that tick."""
    while battle.decision and battle.tick < tick:
        if battle.decision.kind == "reaction":
            battle.submit(battle.decision.default)
        else:
            battle.order("wait")


def waiting(battle):
    return [(blow.damage, blow.lands) for _, blow in battle.state.each(LaunchedBlow)]
