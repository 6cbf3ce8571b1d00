"""An order stops only for what could change it."""

from tests.rulesets.challenges.table import LOSE, WIN, combat, condition, plain, turn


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
    assert battle.decision.why == "b is close to giving in, with 2 composure left."
