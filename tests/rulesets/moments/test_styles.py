import pytest

from game import BadInput
from game.protocol.events import Attacked
from tests.rulesets.moments.yard import (
    BEST,
    CHEST,
    DUMMY,
    MISS,
    armed,
    fight,
    meters,
    offered,
    rolls,
    until,
)
from tests.support.readings import damage

DANCER = {"type": "blade_dancer"}


def counts(battle):
    left = meters(battle, "A")
    return [left[name] for name in ("Long sword", "Short sword", "Kick", "Flame")]


def strokes(battle):
    return [event.weapon for event in battle.events(Attacked)]


def test_the_actions_of_a_style_fall_together():
    battle = fight(A=DANCER, dice=[MISS] * 9)
    battle.order("style", "b", then="ask")
    assert counts(battle) == [4, 3, 2, 2]
    battle.order("blades", "b")
    assert counts(battle) == [3, 2, 1, 1]
    assert {"go:kick", "go:flame"} < offered(battle)
    battle.order("blades", "b")
    assert counts(battle) == [2, 1, 0, 0]
    assert offered(battle) == {"blades", "full", "half", "hold"}


def test_a_weave_is_a_kick_a_flame_and_two_blades_in_one_moment():
    battle = fight(A=DANCER, dice=[MISS] * 9)
    battle.order("style", "b", then="weave")
    assert strokes(battle) == ["kick", "flame", "long sword", "short sword", "long sword"]
    assert [roll.chance for roll in rolls(battle, "To hit")] == [0.4, 0.6, 0.95, 0.8, 0.95]
    assert {event.tick for event in battle.events(Attacked)} == {1}


def test_a_flame_costs_influence_and_cannot_be_parried_or_dodged():
    battle = fight(A=DANCER, b=armed(skills={"parry": 90, "dodge": 90}, **DUMMY))
    battle.order("style", "b", then="ask")
    battle.order("go:flame", "b", dice=[BEST, CHEST])
    assert (damage(battle, "b"), meters(battle, "A")["Influence"]) == (14 - 4 + 4, 25)


def test_a_style_at_the_end_of_a_move_is_one_attempt():
    battle = fight("A . b", A=DANCER, dice=[MISS] * 9)
    battle.order("style", "b")
    assert strokes(battle) == ["long sword"]


def test_a_skill_with_more_actions_than_the_weapon_in_hand_outlasts_it():
    battle = fight(A=armed(skill=10, skills={"kick": 80}, style=["long_sword", "kick"]))
    battle.order("style", "b", dice=[MISS] * 9)
    assert strokes(battle) == ["long sword", "kick", "kick"]


@pytest.mark.parametrize(
    ("traits", "why"),
    [
        ({"shield": "buckler"}, "no shield"),
        ({"weapons": ["long_sword"]}, "Add it to"),
        ({"style": ["spear"]}, "arm's length"),
        ({"weapons": ["kick"]}, "cannot be carried"),
    ],
)
def test_an_impossible_style_is_refused(traits, why):
    with pytest.raises(BadInput, match=why):
        fight(A=DANCER | traits)


def two_blades(*weapons, **skills):
    skills = dict.fromkeys(weapons, 40) | skills
    return {"weapons": list(weapons), "style": list(weapons), "skills": skills}


def moments_of(battle, weapon):
    return sorted({event.tick for event in battle.events(Attacked) if event.weapon == weapon})


@pytest.mark.parametrize("weapons", [("dagger", "mace"), ("mace", "dagger")])
@pytest.mark.parametrize("then", ["blades", "weave", "ask"])
def test_each_blade_of_a_style_recovers_at_its_own_speed(weapons, then):
    battle = fight(A=two_blades(*weapons), dice=[MISS] * 40)
    while battle.tick < 10:
        if battle.actor != "A":
            battle.order("wait", moments=10)
        elif battle.decision.option("blades"):
            battle.order("blades", "b")
        else:
            battle.order("style", "b", then=then)
    assert moments_of(battle, "dagger")[:5] == [1, 3, 5, 7, 9]
    assert moments_of(battle, "mace") == [1, 5, 9]


def test_the_preview_and_the_timeline_show_which_blade_is_recovering():
    battle = fight(A=two_blades("dagger", "mace"), dice=[MISS] * 9)
    battle.order("style", "b")
    until(battle, "A", 2)
    assert battle.forecast("style", "b").summary == "Dagger at b in moment 3"
    (lane,) = (each for each in battle.asked.timeline.lanes if each.figure == battle.id("A"))
    recovering = {bar.label: bar.end for bar in lane.bars if bar.kind == "recovery"}
    assert recovering == {"dagger": 3, "mace": 5}


def test_a_weapon_in_hand_that_is_recovering_cannot_swing_alone_between_goes():
    battle = fight(A=two_blades("mace", "dagger"), dice=[MISS] * 9)
    battle.order("style", "b")
    until(battle, "A", 3).order("style", "b", then="ask")
    assert offered(battle) == {"blades", "hold"}


def test_changing_hands_does_not_hurry_a_blade():
    battle = fight(A=two_blades("mace", "dagger"), dice=[MISS] * 9)
    battle.order("style", "b")
    until(battle, "A", 2).order("weapon", weapon="dagger")
    until(battle, "A", 4).order("style", "b")
    assert (moments_of(battle, "dagger"), moments_of(battle, "mace")) == ([1, 4], [1])


@pytest.mark.parametrize(("skill", "dealt"), [(39, 40 - 4), (40, 20 - 4)])
def test_an_initiate_makes_full_swings_even_in_a_style(skill, dealt):
    battle = fight(A=armed(skill=skill, style=["long_sword"]))
    battle.order("style", "b", dice=[BEST, CHEST, MISS])
    assert damage(battle, "b") == dealt


def test_the_preview_of_an_initiates_style_is_that_of_the_full_swing():
    battle = fight(A=armed(skill=39, style=["long_sword"]))
    assert battle.forecast("style", "b").harm == battle.forecast("full", "b").harm
