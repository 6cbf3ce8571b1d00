"""A forecast's harm and down, against every way that the real engine's dice can fall."""

import pytest
from msgspec.structs import replace

from game.engine.components import Health
from game.engine.dice import Dice
from tests.rulesets.moments.yard import armed, fight, mage, until
from tests.support.readings import damage

TRIALS = 200
GUARDED = armed(skills={"parry": 45, "shield": 30, "dodge": 25, "air": 50, "influence": 80})
GUARDED |= {"shield": "buckler", "armour": ["hauberk"], "health": 50}


def outcome(battle):
    """Nothing changes a figure's state before the next order is asked for."""
    return min(76, damage(battle, "b")) / 76, battle.get("b", Health).state != "up"


def test_one_swing_agrees_with_every_roll_to_hit_on_armour_and_on_bare_flesh():
    battle = fight("A b c", A=armed(skill=30), b={"armour": ["hauberk"], "health": 60})
    forecast, pause, harm, down = battle.forecast("full", "b"), battle.state.snapshot(), 0, 0
    # The hauberk covers 68 faces of the location die, and Health fails on 40 of its own.
    rests = (([20], 0.68), ([5, 60], 0.32 * 0.6), ([5, 61], 0.32 * 0.4))
    for roll in range(1, 31):
        for dice, share in rests:
            battle.order("full", "b", dice=[roll, *dice])
            lost, fell = outcome(battle)
            harm, down = harm + lost * share / 100, down + fell * share / 100
            battle.state.restore(pause)
            battle.resume()
    assert (forecast.harm, forecast.down) == pytest.approx((harm, down))


@pytest.mark.parametrize(
    ("attacker", "option", "values"),
    [
        (armed("mace", 100), "full", {}),
        (armed(skill=85), "half", {"then": "full"}),
        ({"type": "blade_dancer"}, "style", {"then": "weave"}),
        (mage(), "cast", {"effect": "water_jet", "copies": 3}),
        (mage(), "cast", {"effect": "mind_bolt", "copies": 3}),
    ],
)
def test_a_whole_order_agrees_with_simulated_dice(attacker, option, values):
    battle = fight("A b c", A=attacker, b=GUARDED)
    battle.set_standing(battle.id("b"), "defence", "best")
    forecast = battle.forecast(option, "b", **values)
    pause, results = battle.state.snapshot(), []
    for seed in range(TRIALS):
        battle.state.restore(replace(pause, dice=Dice(seed)))
        battle.resume()
        battle.order(option, "b", **values)
        if forecast.done_at > battle.tick:
            until(battle, "A", forecast.done_at)
        results.append(outcome(battle))
    for expected, seen in zip(
        (forecast.harm, forecast.down), zip(*results, strict=True), strict=True
    ):
        mean = sum(seen) / TRIALS
        error = (sum((each - mean) ** 2 for each in seen) / TRIALS) ** 0.5 / TRIALS**0.5
        assert mean == pytest.approx(expected, abs=3 * error + 1e-9)
