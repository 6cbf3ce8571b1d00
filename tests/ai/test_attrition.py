"""Choosing targets in `challenges`, where there are no places."""

import pytest

from game.engine.components import Health, Wound
from tests.ai.asking import a, advice, change
from tests.support.sketch import sketch


def hurt(battle, letter, track, levels):
    change(battle, letter, Health, damage=levels, wounds=(Wound(track, levels),))


@pytest.mark.parametrize("level", ["veteran", "elite"])
def test_a_rote_is_kept_for_a_foe_who_will_be_up_when_it_lands(level):
    """Lightning takes a turn, in which two guns will very likely finish the enemy's mage."""
    guns = {"B": a("gunhand"), "C": a("gunhand")}
    battle = sketch("challenges", "A B C . a b", A=a("mage"), a=a("mage"), b=a("bruiser"), **guns)
    hurt(battle, "a", "bashing", 3)
    command = advice(battle, level=level).command
    assert (command.option, command.figure) == ("rote.lightning", battle.id("b"))


def test_the_elite_begins_with_whoever_does_most_harm_for_the_time_that_he_takes():
    """The two are equally easy to hurt, and a rifle does 3 levels where a handgun does 2."""
    rifle = a("gunhand", ranged_weapon="rifle")
    battle = sketch("challenges", "A . a b", A=a("knife_fighter"), a=a("gunhand"), b=rifle)
    assert advice(battle, level="elite").command.figure == battle.id("b")
