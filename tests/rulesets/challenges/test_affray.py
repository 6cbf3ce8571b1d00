"""The tables that a computer player looks ahead with, against the rules that they stand for."""

from random import Random

import numpy as np
import pytest

import game
from game.engine.components import Health, Wound
from game.protocol.affray import OUT, ROUND
from game.rulesets.challenges.components import Paradox
from tests.ai.asking import a, change
from tests.rulesets.challenges.table import combat, pass_until, plain

TRACKS = ("bashing", "lethal", "composure")


def fighter(battle, letter, affray=None):
    affray = affray or battle.seat(0).affray()
    return next(each for each in affray.fighters if each.figure == battle.id(letter))


def ploy(battle, letter, option, target):
    wanted = option, battle.id(target)
    ploys = fighter(battle, letter).ploys
    return next(each for each in ploys if (each.command.option, each.command.figure) == wanted)


def wound(battle, letter, *levels):
    change(battle, letter, Health, wounds=tuple(map(Wound, TRACKS, levels)))


def test_a_shot_has_the_results_of_the_36_throws():
    """d6+8 against a Dodge of d6+5. Margins of 1-2 do 2 levels, 3-5 do 3, and 6-8 do 4."""
    battle = combat(A=a("gunhand"), a=plain(5.2))
    target, throws = fighter(battle, "a"), battle.seat(0).affray().throws
    stages = ploy(battle, "A", "ranged", "a").results[0, target.stage, throws]
    levels = np.rint(7 * (1 - target.healths[stages])).astype(int)
    assert np.bincount(levels).tolist() == [6, 0, 9, 15, 6]


@pytest.mark.parametrize("kind", ["mage", "gunhand", "shield_officer", "hustler"])
def test_tables_made_before_any_wound_give_the_forecasts_made_after(kind):
    battle, dice = combat(A=a(kind, initiative={"social": 15.5}), a=a("bruiser")), Random(kind)
    for _ in range(15):
        early = battle.seat(0).affray()
        for letter in "Aa":
            lethal = dice.randrange(6)
            wound(battle, letter, dice.randrange(6 - lethal), lethal, dice.randrange(6))
        doer, target = fighter(battle, "A"), fighter(battle, "a")
        for each in fighter(battle, "A", early).ploys:
            if each.command.figure == target.figure:
                after = each.results[doer.form, target.stage, early.throws]
                told = battle.asked.forecast(each.command)
                lost = target.healths[target.stage] - target.healths[after].mean()
                assert (lost, (after == OUT).mean()) == pytest.approx((told.harm, told.down))


def test_lightning_lands_next_turn_and_costs_what_paradox_there_is_beyond_three():
    battle = combat(A=a("mage"), a=plain(5.2))
    mage, lightning = fighter(battle, "A"), ploy(battle, "A", "rote.lightning", "a")
    assert lightning.falls == mage.chooses + ROUND
    stages = [mage.stage]
    for _ in range(5):
        stages.append(lightning.price[stages[-1]])
    assert 7 * mage.healths[stages] == pytest.approx([7, 7, 6, 4, 2, 0])
    change(battle, "A", Paradox, points=9)
    assert 7 * mage.healths[lightning.price[fighter(battle, "A").stage]] == pytest.approx(5)


def test_a_rote_in_the_casting_has_been_begun():
    battle = combat(A=a("mage"), a=plain(5.2))
    battle.order("rote.hex", figure="a")
    mage = fighter(battle, "A")
    assert (mage.has_acted, mage.begun.command.option) == (True, "rote.hex")
    assert not fighter(battle, "a").has_acted


def test_mending_and_rallying_give_back_three_levels():
    """The mage rallies at d6+4 against d6+6, which 6 of the 36 throws win."""
    battle = combat(A=a("mage"), B=plain(4.2), a=plain(5.2))
    wound(battle, "B", 0, 4, 4)
    friend, throws = fighter(battle, "B"), battle.seat(0).affray().throws

    def helped(option):
        return friend.healths[ploy(battle, "A", option, "B").results[0, friend.stage, throws]]

    assert helped("rote.mend") == pytest.approx([6 / 7 * 2 / 6] * 36)
    assert sorted(helped("rally")) == pytest.approx([3 / 7 * 2 / 6] * 30 + [3 / 7 * 5 / 6] * 6)


def test_a_debate_has_only_words():
    battle = game.start("the_debate", 1)
    while battle.decision.why.startswith("Declaration"):
        battle.submit(battle.decision.default)
    ploys = (ploy for each in battle.seat(0).affray().fighters for ploy in each.ploys)
    assert {each.command.option for each in ploys} == {"mental", "social"}


@pytest.mark.parametrize("away", [{"running": True}, a("marksman")])
def test_there_are_no_tables_while_somebody_is_running_or_far_off(away):
    assert combat(A=plain(15.2), a=plain(5.2, **away)).seat(0).affray() is None


@pytest.mark.parametrize(("turns", "asked"), [({}, "a"), ({"turns": "1"}, "A")])
def test_an_attack_goes_on_unasked_unless_it_is_for_one_turn(turns, asked):
    battle = combat(A=a("gunhand"), a=plain(5.2, stamina=10, willpower=10))
    assert battle.forecast("ranged", figure="a", **turns).repeats == (not turns)
    battle.order("ranged", figure="a", **turns)
    pass_until(battle, "a")
    battle.order("wait")
    assert battle.actor == asked
