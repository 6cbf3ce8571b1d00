"""An order stops only for what could change it."""

import game
from game.protocol.decision import Command
from tests.rulesets.challenges.table import LOSE, WIN, combat, condition, plain, turn


def test_the_computer_does_not_let_the_debtors_walk_out_of_the_alley():
    battle, collectors = game.start("alley_brawl", seed=1), game.player("veteran")
    while (asked := battle.decision).why.startswith("Declaration"):
        own = collectors.choose(battle.seat(0)) if asked.side == 0 else Command("stay_out")
        battle.submit(own)
    debtors = [each for each in battle.seat(0).view.figures if each.side == 1]
    # Three collectors name one each, which leaves one of the four.
    assert [each.look.circle.stands for each in debtors].count("out") == 1


def test_a_chase_that_goes_on_unchanged_is_not_asked_about():
    battle = combat(A=plain(9.1, running=True), b=plain(5.1))
    battle.order("escape", dice=LOSE)
    battle.order("wait", dice=LOSE)
    assert (turn(battle), battle.actor) == (2, "b")


def test_lost_composure_is_news_once_and_to_the_friends_who_could_rally():
    battle = combat(
        A=plain(1.5, 9.1), b=plain(1.4, 5.1), c=plain(1.3, 4.1), options={"scene": "debate"}
    )
    battle.order("mental", "b", dice=WIN)
    battle.order("mental", "A", dice=LOSE)
    battle.order("mental", "A", dice=(*LOSE, *WIN, *LOSE, *LOSE, *WIN, *LOSE))
    # Two wins, of two levels each, from six.
    assert condition(battle, "b").composure_left == 2
    assert battle.actor == "c"
    assert battle.decision.why == "b is close to giving in."
