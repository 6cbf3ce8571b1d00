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
