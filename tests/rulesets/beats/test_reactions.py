import pytest

import game
from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.protocol.events import Defended, Roll
from tests.rulesets.beats.street import BOBBY, JOSEF, MISS, SHOOTER, fight, wait_until, waiting
from tests.support.readings import damage, terms

SLOW = {"agility": 10, "strength": 10, "endurance": 10, "dodge": 40}


def two_blows(first=35, second=24, standing=None, **given):
    battle = fight(**given)
    if standing:
        battle.set_standing(battle.id("b"), "defence", standing)
    battle.order("attack", "b", dice=[first])
    battle.order("attack", "b", dice=[second, MISS])
    wait_until(battle, 5)
    return battle


@pytest.mark.parametrize(("roll", "taken"), [(12, 12), (13, 0), (50, 0), (51, 12)])
def test_a_dodge_must_succeed_and_be_greater_than_the_damage(roll, taken):
    battle = fight()
    battle.order("attack", "b", dice=[35, roll])
    wait_until(battle, 7)
    assert damage(battle, "b") == taken


@pytest.mark.parametrize(("option", "taken"), [("blow1", 8), ("blow2", 12)])
def test_one_reaction_answers_one_blow(option, taken):
    battle = two_blows()
    battle.order(option, dice=[30])
    assert damage(battle, "b") == taken


def test_each_answer_shows_what_it_risks():
    battle = two_blows(b=BOBBY | {"capacity": 20})
    heavy, light = battle.forecast("blow1"), battle.forecast("blow2")
    assert (heavy.odds.chance, light.odds.chance) == (0.38, 0.42)
    assert heavy.harm == pytest.approx((20 - 0.38 * 12) / 20)
    assert (heavy.down, light.down) == (0.62, 0.58)
    assert battle.decision.default.option == "blow2"


def test_with_no_life_at_stake_the_default_spares_most_harm():
    assert two_blows().decision.default.option == "blow1"


def test_the_best_standing_order_never_asks():
    battle = two_blows(standing="best")
    assert (battle.tick, damage(battle, "b")) == (7, 20)


@pytest.mark.parametrize(("standing", "asked"), [("matters", False), ("always", True)])
def test_it_does_not_matter_to_a_figure_that_falls_either_way(standing, asked):
    battle = two_blows(standing=standing, b=BOBBY | {"capacity": 8})
    assert (battle.decision is not None) == asked


def test_like_blows_are_no_choice():
    assert two_blows(35, 36, standing="always").tick == 7


def test_nobody_is_asked_to_answer_what_cannot_be_beaten():
    battle = two_blows(50, 45, standing="always", b={"agility": 11, "dodge": 5, "capacity": 99})
    assert (battle.tick, damage(battle, "b"), battle.events(Defended)) == (7, 36, [])
    assert "b has no Target high enough to beat what is coming." in battle.lines()


@pytest.mark.parametrize(
    ("attacker", "skills", "method", "target"),
    [
        (JOSEF, {"parry": 45}, "parry", 60),
        (JOSEF, {"block": 40, "strength": 25}, "block", 65),
        (JOSEF, {"parry": 45, "weapons": []}, "dodge", 50),
        (SHOOTER, {"parry": 45, "block": 45}, "dodge", 50),
    ],
)
def test_the_best_method_that_applies_is_used(attacker, skills, method, target):
    battle = fight(A=attacker, b=BOBBY | skills)
    battle.order("attack", "b", dice=[20, target])
    wait_until(battle, 7)
    roll = battle.events(Roll)[-1]
    assert (roll.rule, sum(terms(roll).values()), roll.success) == (f"beats.{method}", target, True)


def test_a_doomed_figure_acts_unharmed_and_its_blow_outlasts_it():
    battle = fight(A=JOSEF | {"capacity": 10}, b=BOBBY | {"capacity": 15})
    battle.order("attack", "b", dice=[40])
    wait_until(battle, 4)
    battle.order("wait")
    assert damage(battle, "b") == 0
    battle.order("attack", "A", dice=[39, MISS, MISS])
    assert (damage(battle, "A"), damage(battle, "b")) == (15, 16)
    assert (battle.result.winner, battle.result.tick) == (None, 5)


def test_the_time_limit_does_not_wait_for_blows():
    battle = fight(A=JOSEF | {"capacity": 10}, b=BOBBY | {"agility": 30}, time_limit=3)
    battle.order("wait")
    battle.order("wait")
    battle.order("attack", "A", dice=[39, MISS])
    assert (battle.result.winner, battle.result.tick) == (1, 3)


def test_leaving_the_board_escapes_a_blow():
    way_out = {"zones": [Zone("out", "objective", ((2, 0),))]}
    battle = fight(
        "A b . c", c=BOBBY, objectives=[WrittenObjective("exit", 2, "out", 2)], **way_out
    )
    battle.order("attack", "b", dice=[35])
    wait_until(battle, 4)
    battle.order("wait")
    battle.order("move", cell=(2, 0))
    wait_until(battle, 7)
    assert (waiting(battle), damage(battle, "b")) == ([], 0)


@pytest.mark.parametrize(
    ("option", "taken", "next_asked"), [("blow1", 0, 7), ("move_instead", 12, 5)]
)
def test_the_slowest_react_or_move(option, taken, next_asked):
    battle = fight("A b . .", b=SLOW)
    battle.order("attack", "b", dice=[35, 30])
    wait_until(battle, 5)
    battle.order(option)
    assert (damage(battle, "b"), battle.tick) == (taken, next_asked)


def test_the_slowest_cannot_attack():
    battle = fight("A b . .", b=SLOW)
    wait_until(battle, 5)
    assert battle.decision.option("attack").disabled == "b is too slow to have an action beat."
    assert battle.asked.prospect(battle.id("b"), battle.id("A")).chance == 0


def test_a_save_in_the_middle_of_a_reaction(tmp_path):
    battle = two_blows()
    battle.save(tmp_path / "pause.json")
    loaded = game.load(tmp_path / "pause.json")
    assert loaded.decision == battle.decision
    for each in (battle, loaded):
        each.submit(game.Command("blow2"))
    assert loaded.digest() == battle.digest()
