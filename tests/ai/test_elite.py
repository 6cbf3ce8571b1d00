from statistics import median

import pytest

import game
from game.ai.standpoint import heading
from game.rulesets.moments.components import Wind
from tests.ai.asking import a, orders
from tests.ai.test_plan import reasons, told
from tests.rulesets.action_points.table import ap, position
from tests.support.sketch import sketch


@pytest.mark.parametrize(("level", "attacks_left"), [("elite", 3), ("veteran", 2)])
def test_the_elite_steps_out_of_reach_of_an_enemy_who_has_spent_his_move(level, attacks_left):
    battle = position("A . . . . . . a . . .", ask="matters")
    battle.order("attack", "a", dice=(1, 1))
    while battle.actor == "a":
        battle.submit(game.player(level).choose(battle.asked))
    assert ap(battle, "A") == attacks_left
    assert (battle.decision.why == "a has moved out of reach.") == (level == "elite")


def test_a_chase_is_not_run_at_the_cost_of_the_skill_to_finish_it():
    runner = a("swordsman", health=10, facing="east")
    battle = sketch("moments", "A " + ". " * 24 + "a", fog=False, A=runner, a=a("archer"))
    worst = max(battle.get("A", Wind).fatigue for _ in orders(battle, 12))
    assert worst <= 10


@pytest.mark.parametrize(("level", "apart"), [("elite", True), ("veteran", False)])
def test_the_elite_spreads_out_so_that_one_burst_cannot_catch_two(level, apart):
    lane = ". " * 20
    gun, text = a("rifleman", facing="east"), f"A {lane}# .\nB {lane}# a\n. {lane}+ ."
    battle = sketch("impulses", text, fog=True, A=gun, B=gun, a=gun)
    gaps = []
    for _ in orders(battle, 8, level):
        both = [battle.seat(0).view.figure(battle.id(each)) for each in "AB"]
        if all(figure.route for figure in both) or battle.tick > 1:
            gaps.append(battle.state.grid.steps(*map(heading, both)))
    assert (median(gaps) > 4) == apart


def stances_between_shots(text, **figures):
    archer = a("archer", facing="east")
    battle = sketch("moments", text, A=archer, a=a("archer", facing="west", pdc=200), **figures)
    return [battle.state.pose(battle.id("A")).stance for _ in orders(battle, 6, "elite")]


def test_the_elite_lies_flat_to_trade_arrows():
    assert stances_between_shots("A " + ". " * 9 + "a")[-1] == "prone"


def test_the_elite_does_not_lie_flat_with_a_blade_near():
    text = "A " + ". " * 9 + "a\n. . . b " + ". " * 7
    assert "prone" not in stances_between_shots(text, b=a("swordsman"))


def test_the_elite_does_not_lie_flat_where_it_could_not_shoot():
    archers = {"A": a("archer", facing="east"), "a": a("archer", facing="west", pdc=200)}
    text = """
        A = . . . . . . . . a
        . . . . . . . . . . .
        # # # # # # # # # # #
        B # . . . . . . . # b
    """
    given = reasons(told(sketch("moments", text, **archers), lambda: False, "elite", most=12))
    assert any(each.startswith("Shoot") for each in given)
    assert "Lies flat, to trade shots with a" not in given
