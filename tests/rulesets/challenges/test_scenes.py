import re

import pytest

import game
from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.protocol.events import Changed, Note
from tests.rulesets.challenges.table import (
    LOSE,
    WIN,
    combat,
    condition,
    offered,
    pass_until,
    plain,
    state,
)
from tests.support.play import play_out
from tests.support.readings import rows

DEBATE = {"scene": "debate"}
DEVICE = [Zone("device", "objective", ((3, 0),))]


@pytest.mark.parametrize(("scene", "took"), [("brawl", "a minute"), ("match", "half an hour")])
def test_the_time_that_five_turns_take_depends_on_the_scene(scene, took):
    battle = combat(A=plain(9.1), b=plain(5.1), options={"scene": scene}, time_limit=75)
    while battle.decision:
        battle.order("wait")
    assert battle.result.story[0] == f"The {scene} lasted 5 turns: about {took}."


def test_the_story_tells_what_the_lethal_was_who_ran_and_what_was_seen():
    battle = combat(A=plain(9.1, ranged_weapon="handgun", firearms=1), b=plain(5.1, brawl=2))
    battle.order("ranged", "b", dice=WIN)
    battle.order("escape", dice=WIN)
    battle.order("wait", dice=(6, 1))
    assert battle.result.story == (
        "The brawl lasted 2 turns: about 24 seconds.",
        "b took 2 lethal: a bullet through the arm, thanks to A's handgun.",
        "b ran, and got away.",
        "Onlookers saw a scuffle and heard 1 shot.",
    )
    assert battle.events(Note)[-1].rule == "challenges.resolution"


def test_a_debate_is_won_with_words_alone():
    battle = combat(A=plain(2.1, 9.1, 8.1, logic=3), b=plain(2.2, 5.1, 4.1), options=DEBATE)
    assert offered(battle) == ["mental", "social", "wait"]
    battle.order("mental", "b", dice=(3, 3))
    assert condition(battle, "b").composure == 3
    battle.order("wait", dice=(6, 1))
    assert condition(battle, "b").composure == 6
    assert (state(battle, "b"), battle.result.reason) == ("down", "Orange concede.")


def test_words_take_one_level_in_a_fight():
    battle = combat(A=plain(2.1, 9.1, logic=5), b=plain(5.1))
    battle.order("mental", "b", dice=(6, 1))
    assert condition(battle, "b").composure == 1


@pytest.mark.parametrize(("dice", "lost"), [((6, 3), 1), ((5, 3), 4)])
def test_a_rally_must_beat_6_to_give_back_3(dice, lost):
    battle = combat(
        A=plain(2.1, social=5.1), B=plain(2.2), c=plain(2.3, 9.1, logic=1), options=DEBATE
    )
    battle.order("mental", "B", dice=(6, 1))
    battle.order("rally", "B", dice=dice)
    assert condition(battle, "B").composure == lost


def bomb():
    return combat(
        A=plain(9.1, 8.1, 7.1, technology=4, dexterity=4, empathy=4),
        B=plain(2.1),
        zones=DEVICE,
        objectives=[WrittenObjective("task", 1, "device", 4)],
        options={"scene": "crisis", "approaches": ["trace", "cut", "question"], "most_insight": 1},
        time_limit=45,
        on_time=2,
    )


def done(battle):
    return next(goal.progress.value for goal in battle.seat(0).view.goals if goal.progress)


def test_a_wrong_wire_undoes_good_work_and_the_clock_runs_out():
    battle = bomb()
    battle.order("work.cut", dice=WIN)
    assert done(battle) == 3
    battle.order("wait", dice=LOSE)
    assert done(battle) == 1
    while battle.decision:
        battle.order("wait")
    assert battle.result.winner == 1
    assert "Blue still had 3 of 4 to do." in battle.result.story


def test_finishing_the_task_wins():
    battle = bomb()
    battle.order("work.cut", dice=WIN)
    battle.order("wait", dice=WIN)
    assert (battle.result.winner, done(battle)) == (0, 4)


def test_insight_helps_the_whole_side_up_to_its_limit():
    battle = bomb()
    battle.order("work.question", dice=WIN)
    pass_until(battle, "B")
    assert battle.forecast("work.trace").odds.needs == "d6+5 over d6+6"
    assert battle.forecast("work.question").refusal == "There is nothing more to learn."


def test_there_is_no_ground_to_hold():
    with pytest.raises(game.BadInput, match="no positions to hold"):
        combat(A={}, b={}, zones=DEVICE, objectives=[WrittenObjective("hold", 1, "device")])


@pytest.mark.parametrize("name", ["alley_brawl", "the_chase", "the_debate", "the_bomb"])
@pytest.mark.parametrize("player", ["charger", "random"])
def test_each_scenario_ends_with_its_story_and_every_line_has_a_card(name, player):
    battle = play_out(game.start(name, seed=1), (player, player))
    seat = battle.seat(0)
    assert re.fullmatch(r"The \w+ lasted \d+ turns?: about .+\.", battle.result.story[0])
    assert {event.rule for event in seat.log if event.text} <= set(seat.cards)


def test_the_story_credits_a_fall_to_the_last_blow_and_the_line_reaches_the_resolution():
    talkers = {"A": plain(2.1, 9.1, 8.1, logic=3), "B": plain(2.3, 7.1, 6.1, logic=3)}
    battle = combat(**talkers, c=plain(2.2, 1.2, 1.1), options=DEBATE)
    battle.order("mental", "c", dice=(6, 1))
    most = condition(battle, "c").composure
    battle.order("mental", "c", dice=(6, 1))
    assert most > condition(battle, "c").composure - most
    assert "thanks to B's" in battle.result.story[1]
    assert battle.events(Changed)[-1].word == "Beaten"
    timeline = battle.seat(0).timeline
    lit = next(each for each in timeline.columns if each.tick == timeline.now + timeline.lead)
    assert lit.group == "Resolution"


def mage_in(scene, **traits):
    rotes = ["lightning", "hex", "mend", "sidestep"]
    mage = plain(2.1, 9.1, 8.1, rotes=rotes, occult=5, **traits)
    return combat(A=mage, b=plain(2.2, 5.1, 4.1), options={"scene": scene})


@pytest.mark.parametrize("scene", ["debate", "crisis"])
def test_any_rote_has_its_normal_effect_where_nobody_comes_to_blows(scene):
    battle = mage_in(scene)
    options = {option.id for option in battle.decision.options}
    assert options >= {"rote.lightning", "rote.hex", "rote.mend", "rote.sidestep"}
    assert "brawl" not in options
    battle.order("rote.lightning", "b")
    battle.order("wait", dice=(6, 1))
    assert condition(battle, "b").health_left < 7
    look = battle.seat(1).view.figure(battle.id("b")).look
    assert "Health" in [meter.name for meter in look.meters]
    assert "Dodge" in rows(battle, "b")


def test_a_side_that_rotes_strike_down_in_a_debate_is_not_said_to_concede():
    battle = mage_in("debate")
    battle.load_dice(6, 1, 6, 1, 6, 1)
    while battle.decision:
        battle.order(*(("rote.lightning", "b") if battle.actor == "A" else ("wait",)))
    assert battle.result.winner == 0
    assert "concede" not in battle.result.reason
