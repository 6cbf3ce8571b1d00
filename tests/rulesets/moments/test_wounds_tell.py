"""Under the option, a limb that has taken a quarter of the figure's PDC is ruined."""

import pytest

from game.engine.components import Harm
from game.rulesets.moments import defence, fighter, movement
from tests.rulesets.moments.yard import armed, fight, look, until

ON = {"wounds_tell": True}
QUARTER = 19  # Of a human's 76.


def wounded(wounds, options=ON, **traits):
    battle = fight("A b", options, A=traits or armed())
    for location, amount in wounds:
        battle.state.spawn(Harm(battle.id("A"), amount, "Hurt.", "", location))
        battle.order("wait", moments=1)
        until(battle, "A")
    return battle


def penalties(modifiers):
    return {each.name: each.value for each in modifiers if each.rule == "moments.wounds_tell"}


def to_hit(battle):
    return battle.forecast("full", "b").odds


def test_wounds_add_up_to_ruin_the_weapon_arm_and_the_log_says_so_once():
    assert to_hit(wounded([("right arm", QUARTER - 1)])).chance == 0.8
    battle = wounded([("right arm", QUARTER - 1), ("right arm", 1), ("right arm", 1)])
    assert penalties(to_hit(battle).modifiers) == {"Ruined right arm": -30}
    assert to_hit(battle).chance == 0.5
    assert battle.lines().count("A's right arm is ruined: −30 with the weapon in it.") == 1
    assert any("Ruined right arm" in badge.text for badge in look(battle, "A").badges)


@pytest.mark.parametrize(("weapon", "chance"), [("long_sword", 0.8), ("two_handed_sword", 0.5)])
def test_the_left_arm_matters_only_to_a_weapon_that_needs_both(weapon, chance):
    assert to_hit(wounded([("left arm", QUARTER)], **armed(weapon))).chance == chance


@pytest.mark.parametrize(("arm", "spoilt"), [("right arm", "parry"), ("left arm", "shield")])
def test_each_arm_spoils_its_own_defence(arm, spoilt):
    skills = {"parry": 60, "shield": 60, "dodge": 60}
    battle = wounded([(arm, QUARTER)], **armed(skills=skills, shield="buckler"))
    state, me, foe = battle.state, battle.id("A"), battle.id("b")
    blow = fighter.weapon(state, me), state.pose(me), state.pose(foe)
    chances = {each: defence.defence(state, me, each, *blow).check.chance for each in skills}
    assert chances == dict.fromkeys(skills, 0.6) | {spoilt: 0.3}


@pytest.mark.parametrize(
    ("race", "legs", "stride"),
    [
        ("human", ["left leg"], 5),
        ("human", ["left leg", "right leg"], 3),
        ("wolf", ["left foreleg"], 12),
    ],
)
def test_each_ruined_leg_takes_its_share_of_the_stride(race, legs, stride):
    battle = wounded([(leg, QUARTER) for leg in legs], race=race)
    assert movement.move_base(battle.state, battle.id("A")) == stride


@pytest.mark.parametrize("options", [{}, ON | {"by_the_book": True}])
def test_by_the_book_they_tell_nothing(options):
    battle = wounded([("right arm", QUARTER), ("left leg", QUARTER)], options)
    assert to_hit(battle).chance == 0.8
    assert movement.move_base(battle.state, battle.id("A")) == 10
