"""The veteran pins the way in, and leans round corners."""

import pytest

import game
from game.protocol.events import Attacked
from tests.ai.asking import PLACED, SHOT, a, orders
from tests.support.sketch import sketch

HOUSE = """
    # # # # # # # . . .
    # . . . . . # . . .
    # A . . . . # . a .
    # . . . . . # . . .
    # . . . . . + . . .
    # # # # # # # . . .
"""
CORNER = """
    . . . . . . . . . . .
    . . . . . . . . . . a
    A # # # # # # # # # .
    . # . . . . . . . . .
    . # . . . . . . . . .
"""


def shooters(rules, text, fog=False, **given):
    options = {} if rules == "impulses" else {"facing": True}
    figures = {"A": a(SHOT[rules], facing="east"), "a": a(SHOT[rules], facing="west")}
    return sketch(rules, text, fog=fog, options=options, **figures, **given)


def at_a_corner(rules):
    return shooters(rules, CORNER)


@pytest.mark.parametrize("rules", PLACED)
def test_a_defender_pins_the_door_and_not_the_wall_that_the_enemy_is_behind(rules):
    """Where walking is quick, it would go out after an enemy whom it knew of."""
    battle = shooters(rules, HOUSE, fog=rules in ("moments", "beats"), on_time=1)
    pins = (battle.asked.forecast(c).pin for intent, c in orders(battle, 4) if intent == "guard")
    assert next(pins) == (6, 4)


@pytest.mark.parametrize("rules", PLACED)
def test_it_leans_out_to_shoot_rather_than_step_into_the_open(rules):
    battle = at_a_corner(rules)
    next(command for intent, command in orders(battle, 6) if intent == "attack")
    assert battle.state.pose(battle.id("A")).lean == (0, 1)


def test_it_does_not_shoot_through_a_shut_door_at_a_man_whom_only_the_board_shows():
    battle = shooters("impulses", ". # . .\nA + . a\n. # . .")
    assert "blind" not in [command.option for _, command in orders(battle, 2)]


def test_it_goes_round_by_the_back_rather_than_through_a_pinned_door():
    house = """
        # # # # # # # # . . .
        # . . . . . . # . . .
        # . a . . . . + . . .
        # . . . . . . # . . .
        # . . . . . . # . A .
        # # # . # # # # . . .
        . . . . . . . . . . .
    """
    battle = sketch("impulses", house, fog=False, A=a("rifleman"), a=a("rifleman", facing="east"))
    player = game.player("veteran")
    battle.order("hold", seconds=1)  # Until the pin is there to be seen.
    while not battle.events(Attacked):
        watching = battle.command("watch")
        battle.submit(player.choose(battle.asked) if battle.actor == "A" else watching)
    assert "a did not see where that came from." in battle.lines()
