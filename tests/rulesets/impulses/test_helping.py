"""Handing over rounds, and the winners' care of their wounded."""

import pytest

from game.engine.components import Weapon
from game.protocol.view import Result
from game.rulesets.impulses import wounds
from game.rulesets.impulses.components import Kit
from tests.support.firefight import fight, turn_of

DRY = {"magazines": 0, "condition": {"weapon": {"id": "m16a2", "rounds": 0}}}
TENDED = "The winners tend their wounded before anyone rolls to live."


def hurt(state):
    return {"condition": {"health": {"state": state, "damage": 100}}}


def test_a_magazine_changes_hands_for_four_actions_and_can_be_loaded():
    battle = turn_of(fight("A B # c", A={"magazines": 2}, B=DRY), "A")
    assert battle.forecast("hand_over", "B").cost == "4 actions"
    battle.order("hand_over", "B")
    turn_of(turn_of(battle, "A"), "B")
    assert [battle.get(each, Kit).rounds["m16a2"] for each in "AB"] == [30, 30]
    assert "A hands B 30 rounds." in battle.lines()
    battle.order("reload")
    assert turn_of(battle, "B").get("B", Weapon).rounds == 30


def test_nothing_is_handed_to_a_friend_who_has_walked_off():
    battle = turn_of(fight("A B . . . # c", A={"magazines": 2}, B=DRY), "A")
    battle.order("hand_over", "B")
    turn_of(battle, "B").order("move", cell=(4, 0))
    assert turn_of(battle, "A").decision.why == "B is no longer there to take it."
    assert battle.get("A", Kit).rounds["m16a2"] == 60


@pytest.mark.parametrize(
    ("winner", "options", "odds"),
    [
        (0, {}, [77, 36]),
        (1, {}, [36, 77]),
        (None, {}, [36, 36]),
        (0, {"readiness": False}, [36, 36]),
    ],
)
def test_only_the_winners_tend_their_wounded(winner, options, odds):
    """At health 10, 100 PD leaves exp(-100/97) alive, and a quarter of it exp(-25/97)."""
    battle = fight("A B # c d", B=hurt("down"), d=hurt("down"), options=options)
    battle.load_dice(50, 50)
    story = tuple(wounds.story(battle.state, Result(winner, "", 1)))
    assert (story[0] == TENDED) == (77 in odds)
    assert [int(line.split(": ")[1].split()[0]) for line in story[-2:]] == odds
    told = "Blue: Hold the hall (not done).", *story, "Fled: A."
    dead = wounds.died_later(battle.state, Result(winner, "", 1, story=told))
    assert dead == [battle.id(each) for each, n in zip("Bd", odds, strict=True) if n == 36]
