import pytest

from game.protocol.events import Moved
from tests.rulesets.challenges.table import (
    LOSE,
    TIE,
    WIN,
    combat,
    condition,
    count,
    offered,
    pass_until,
    plain,
    state,
    turn,
)
from tests.support.readings import last_roll

GUN = {"ranged_weapon": "handgun", "firearms": 1}
KNIFE = {"melee_weapon": "knife", "melee": 1}


def attacked(option, standing="always", **target):
    battle = combat(A=plain(9.1, **GUN), b=plain(5.1, **target))
    battle.set_standing(battle.id("b"), "defence", standing)
    battle.order(option, "b", dice=LOSE)
    return battle


def test_a_total_is_attribute_ability_willpower_and_a_d6():
    battle = combat(A=plain(9.1, offense=4, brawl=3, willpower=1), b=plain(5.1, dodge=3))
    odds = battle.forecast("brawl", "b").odds
    assert [term.value for term in odds.modifiers] == [4, 3, 1, -7]
    assert odds.chance == 21 / 36
    battle.order("brawl", "b", dice=(2, 2))
    assert "A swings at b and wins, 10 against 9." in battle.lines()


def test_a_tie_goes_to_the_defender():
    battle = combat(A=plain(9.1), b=plain(5.1))
    battle.order("brawl", "b", dice=TIE)
    assert not last_roll(battle).success
    assert condition(battle, "b").share == 1


@pytest.mark.parametrize(
    ("option", "target", "defences"),
    [
        ("brawl", KNIFE, ["melee", "brawl", "dodge", "stamina"]),
        ("brawl", {"melee": 2}, ["brawl", "dodge", "stamina"]),
        ("ranged", {**KNIFE, "shield": True}, ["melee", "dodge", "stamina"]),
        ("ranged", KNIFE, ["dodge", "stamina"]),
    ],
)
def test_the_defences_that_are_offered(option, target, defences):
    assert offered(attacked(option, **target)) == defences


def test_defending_costs_no_action_and_shows_the_defenders_odds():
    battle = attacked("brawl", dodge=2)
    assert battle.forecast("dodge").odds.chance == pytest.approx(26 / 36)
    battle.order("dodge")
    assert (battle.actor, turn(battle), battle.decision.kind) == ("b", 1, "order")


def test_stamina_adds_no_ability_and_is_not_asked_about_when_it_is_all_there_is():
    battle = attacked("ranged", dodge=0, stamina=3, brawl=5)
    assert battle.decision.kind == "order"
    assert last_roll(battle).modifiers[-1].value == -(3 + 2)


@pytest.mark.parametrize("standing", ["best", "matters"])
def test_an_unhurt_figure_uses_its_best_defence_unasked(standing):
    assert last_roll(attacked("brawl", standing, dodge=4)).modifiers[-1].value == -(2 + 4 + 2)


def test_it_matters_when_the_blow_could_put_the_figure_down():
    battle = combat(A=plain(9.1, brawl=9), b=plain(5.1))
    battle.set_standing(battle.id("b"), "defence", "matters")
    battle.order("brawl", "b", dice=TIE)
    battle.order("wait")
    assert battle.decision.kind == "reaction"


@pytest.mark.parametrize(("dice", "levels"), [((4, 3), 2), ((5, 3), 2), ((6, 3), 3)])
def test_every_3_of_margin_adds_a_level(dice, levels):
    battle = combat(A=plain(9.1), b=plain(5.1))
    battle.order("brawl", "b", dice=dice)
    assert (condition(battle, "b").bashing, condition(battle, "b").lethal) == (levels, 0)


@pytest.mark.parametrize(("option", "end"), [("melee", "dead"), ("brawl", "down")])
def test_no_single_blow_finishes_an_unhurt_figure(option, end):
    giant = plain(9.1, offense=10, melee=10, brawl=10, willpower=10, melee_weapon="sword")
    battle = combat(A=giant, b=plain(5.1))
    assert battle.forecast(option, "b").down == 0
    battle.order(option, "b", dice=(6, 1))
    assert (state(battle, "b"), condition(battle, "b").health_left) == ("up", 1)
    battle.order("wait")
    assert state(battle, "b") == end


def test_every_2_lethal_take_1_from_physical_totals_only():
    battle = combat(A=plain(9.1, **KNIFE), b=plain(5.1))
    battle.order("melee", "b", dice=WIN)
    assert battle.forecast("brawl", "A").odds.needs == "d6+4 over d6+5"
    assert battle.forecast("mental", "A").odds.needs == "d6+4 over d6+4"


def test_the_expected_harm_is_the_mean_over_the_dice():
    # Of 36 throws, 9 win by 1 or 2 for 2 levels, and 6 win by 3 to 5 for 3.
    forecast = combat(A=plain(9.1), b=plain(5.1)).forecast("brawl", "b")
    assert forecast.harm == pytest.approx((9 * 2 + 6 * 3) / 36 / 7)


def test_a_gunman_is_attacked_at_once_and_nobody_walks():
    battle = combat(A=plain(9.1), c=plain(3.1), b=plain(5.1, ranged_weapon="rifle"))
    battle.order("brawl", "b", dice=WIN)
    assert not any(isinstance(event, Moved) for event in battle.seat(0).log)
    assert condition(battle, "b").bashing == 2


@pytest.mark.parametrize(("gun", "turns"), [("handgun", 1), ("rifle", 2)])
def test_nobody_reaches_maximum_range_until_the_turns_have_passed(gun, turns):
    sniper = plain(5.1, ranged_weapon=gun, firearms=1, at_maximum_range=True)
    battle = combat(A=plain(9.1), b=sniper)
    battle.order("ranged", "A", dice=LOSE)
    assert last_roll(battle).tick == 0
    for number in range(1, turns + 1):
        assert turn(battle) == number
        assert "out of reach" in battle.forecast("brawl", "b").refusal
        battle.order("wait")
        assert offered(battle) == ["ranged", "escape", "wait"]
        battle.order("wait")
    assert (turn(battle), battle.forecast("brawl", "b").refusal) == (turns + 1, None)


def test_a_handgun_answers_a_rifle_only_in_the_second_turn():
    battle = combat(A=plain(9.1, **GUN), b=plain(5.1, ranged_weapon="rifle", at_maximum_range=True))
    battle.order("wait")
    assert "ranged" not in offered(battle)
    battle.order("wait")
    battle.order("wait")
    assert "ranged" in offered(battle)


def mage(*rotes, **traits):
    return plain(2.1, mental=11.1, occult=1, rotes=list(rotes), **traits)


def test_a_rote_takes_the_action_and_one_full_turn():
    battle = combat(A=mage("lightning"), b=plain(5.1))
    assert battle.forecast("rote.lightning", "b").done_at == battle.tick + 15
    battle.order("rote.lightning", "b")
    assert (battle.actor, condition(battle, "b").lethal) == ("b", 0)
    battle.order("wait", dice=WIN)
    assert (battle.actor, turn(battle), count(battle)) == ("A", 2, 11)
    assert condition(battle, "b").lethal == 3


def test_a_spell_can_be_prepared_at_maximum_range():
    battle = combat(A=mage("hex", **GUN, at_maximum_range=True), b=plain(5.1))
    battle.order("wait")
    battle.order("rote.hex", "b")
    battle.order("wait", dice=WIN)
    assert condition(battle, "b").bashing == 1


def test_paradox_beyond_3_is_bashing():
    battle, taken = combat(A=mage("lightning"), b=plain(5.1)), []
    for _ in range(3):
        battle.order("rote.lightning", "b")
        taken.append(condition(battle, "A").bashing)
        battle.order("wait", dice=LOSE)
    assert taken == [0, 1, 3]


def test_mend_heals_lethal_levels_and_is_disabled_with_nobody_hurt():
    battle = combat(A=mage("mend"), b=plain(5.1, **KNIFE))
    assert "rote.mend" not in offered(battle)
    battle.order("wait")
    battle.order("melee", "A", dice=WIN)
    assert battle.forecast("rote.mend", "A").gain == pytest.approx(2 / 7)
    battle.order("rote.mend", "A", dice=LOSE)
    pass_until(battle, "A")
    assert condition(battle, "A").lethal == 0


def test_a_rote_is_lost_with_its_caster():
    battle = combat(
        A=mage("lightning"), b=plain(5.1, brawl=10), c=plain(4.1, brawl=10), D=plain(3.1)
    )
    battle.order("rote.lightning", "b")
    battle.order("brawl", "A", dice=(6, 1))
    battle.order("brawl", "A", dice=(6, 1))
    battle.order("wait")
    assert (state(battle, "A"), turn(battle), count(battle)) == ("down", 2, 5)
    assert condition(battle, "b").share == 1
