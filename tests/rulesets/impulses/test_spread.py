"""Bursts and shotguns, which can strike more than one soldier."""

import pytest

from game.engine.components import Health
from game.protocol.events import Attacked, Harmed
from tests.support.firefight import MISS, do, fight, lane, odds, rolls
from tests.support.readings import terms


def test_each_further_burst_loses_the_sustained_value():
    battle = do(lane(60), "A", "burst", "a", aim=4, shots="3", dice=[MISS] * 3)
    bursts = rolls(battle, "burst")
    assert [sum(terms(roll).values()) for roll in bursts] == [22, 19, 16]  # 10 - 7 + 4 + 1 + 14
    assert [roll.tick for roll in bursts] == [5, 6, 7]


@pytest.mark.parametrize(
    ("stance", "sweep", "width", "hits"),
    [
        ("standing", 0, 1.9, "one round hits 49% of the time"),  # 0.135 * 7 / (0.04 * 20 * 2.4)
        ("kneeling", 0, 1.4, "one round hits 66% of the time"),
        ("prone", 0, 0.7, "one round hits"),
        ("standing", 5, 5.0, "one round hits 19% of the time"),
        ("standing", 30, 20.9, "one round hits 5% of the time"),  # The field of fire.
    ],
)
def test_hits_go_by_the_width_of_the_arc(stance, sweep, width, hits):
    notes = lane(20, A={"stance": stance}).forecast("burst", "a", sweep=sweep).notes
    assert notes[:2] == (
        f"The arc is {width:g} cells wide there.",
        f"At the right elevation, {hits}.",
    )


def test_a_friend_in_the_arc_is_at_risk_and_one_behind_a_wall_is_not():
    battle = fight("A . . B . . a . # C\n. . . . . . . . # .\n. . D . . . . . # .")
    forecast = battle.forecast("burst", "a")
    assert [figure for figure, _ in forecast.at_risk] == [battle.id("B")]
    do(battle, "A", "burst", "a", shots="1", dice=[0])
    assert {battle.state.name(hit.figure) for hit in battle.events(Harmed)} == {"a", "B"}


def test_a_burst_never_hits_more_often_than_it_fired():
    battle = do(fight("A a b c"), "A", "burst", "a", shots="1", dice=[0])
    assert battle.events(Attacked)[0].text.endswith("hits a 7 times.")


def test_a_shotgun_uses_the_larger_of_its_pattern_and_the_target():
    gun = {"weapon": "m870"}
    assert odds(lane(8, A=gun))["Target standing"] == 7
    assert odds(lane(32, A=gun))["Shot pattern"] == 11  # -14.3 + 25
    assert "11 pellets hit" in lane(4, A=gun).forecast("fire", "a").notes[0]
    assert "one pellet hits 56% of the time" in lane(32, A=gun).forecast("fire", "a").notes[0]


@pytest.mark.parametrize(("grouped", "wounds"), [(False, [1] * 6), (True, [6])])
def test_pellets_land_one_by_one_or_together(grouped, wounds):
    """At 10 hexes six pellets hit. A 17 is a graze, which does 2 PD at damage class 3."""
    tough = {"will": 18, "skill": 20}
    battle = lane(10, A={"weapon": "m870"}, a=tough, options={"group_pellets": grouped})
    do(battle, "A", "fire", "a", shots="1", dice=[0, *[17, 99] * 6])
    assert [wound.amount for wound in battle.get("a", Health).wounds] == [2 * n for n in wounds]


def test_an_automatic_shotgun_has_pellets_for_each_shell():
    notes = lane(3, A={"weapon": "atchisson", "stance": "prone"}).forecast("burst", "a").notes
    assert notes[1:3] == (
        "At the right elevation, 3 rounds hit.",  # 0.135 * 4 / (0.08 * 3 * 0.9) = 2.5
        "From a shell on the mark, 11 pellets hit.",
    )


@pytest.mark.parametrize(("option", "at"), [("burst", {"figure": "a"}), ("blind", {"cell": "a"})])
def test_only_the_field_of_fire_limits_a_sweep(option, at):
    mode = {"mode": "burst"} if option == "blind" else {}
    notes = lane(60).forecast(option, sweep=63, **at, **mode).notes
    assert notes[0] == "The arc is 62.8 cells wide there."  # A sixth of a circle of radius 60.
