from random import Random

import game
from game.ai.advice import finish
from game.ai.foresight import reconsidered
from game.ai.judgement import judgement
from game.ai.plans import Plan
from game.ai.situation import Situation
from tests.ai.asking import a, advice, wound
from tests.support.sketch import sketch


def standoff():
    """Both are one blow from falling, and it is A's turn."""
    battle = sketch("action-points", "A a", fog=False, A=a("fighter"), a=a("fighter"))
    advice(battle)
    for letter in "Aa":
        wound(battle, letter, 0.1)
    return battle


def first_of(battle, level, *commands):
    seat, plans = battle.asked, [Plan(command, 0, "") for command in commands]
    situation = Situation(seat, seat.view.figure(seat.decision.actor), judgement(level))
    return finish(reconsidered(situation, plans, Random(1)))[0].command


def test_the_elite_drops_a_plan_that_plays_out_badly_and_keeps_one_that_does_not():
    battle = standoff()
    idle, strike = battle.command("end"), battle.command("attack", "a")
    assert first_of(battle, "elite", idle, strike) == strike
    assert first_of(battle, "elite", strike, idle) == strike
    assert first_of(battle, "veteran", idle, strike) == idle


def test_looking_ahead_is_repeatable_and_leaves_the_battle_alone():
    battle = standoff()
    before = battle.digest()
    assert len({repr(game.player("elite", 4).choose(battle.asked)) for _ in range(2)}) == 1
    assert battle.digest() == before
