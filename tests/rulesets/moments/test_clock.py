import pytest

from game.protocol.events import Attacked
from tests.rulesets.moments.yard import MISS, armed, fight, look, offered, rolls, until


def first_moments(battle):
    return {name: look(battle, name).ready_at for name in battle.marks}


def test_an_adept_with_a_long_sword_gets_twelve_attempts_in_moments_1_4_7_and_10():
    battle = fight(A=armed(), dice=[MISS] * 20)
    while until(battle, "A").tick <= 10:
        battle.order("half", "b")
    ticks = [roll.tick for roll in rolls(battle, "To hit") if roll.tick <= 10]
    assert ticks == [1] * 3 + [4] * 3 + [7] * 3 + [10] * 3


def test_a_mace_used_in_moment_8_is_ready_in_moment_2_of_the_next_sequence():
    battle = until(fight(A=armed("mace")), "A", 8)
    assert "ready again in moment 2 of the next sequence" in battle.forecast("full", "b").cost
    battle.order("full", "b")
    until(battle, "A").order("full", "b")
    until(battle, "A")
    assert {event.tick for event in battle.events(Attacked)} == {8, 12}


def test_a_two_handed_sword_takes_five_moments():
    assert fight(A=armed("two_handed_sword")).forecast("full", "b").free_at == 6


@pytest.mark.parametrize(
    ("options", "dice", "starts"),
    [
        ({"initiative": "ambush", "first": 2}, [], [2, 2, 1, 1]),
        ({"initiative": "sides"}, [3, 7], [1, 1, 2, 2]),
        ({"initiative": "sides"}, [4, 4, 9, 2], [2, 2, 1, 1]),
        ({"initiative": "majority"}, [5, 5, 1, 6], [1, 1, 2, 2]),
        ({"initiative": "majority"}, [1, 6, 5, 10, 6, 6, 5, 6], [2, 2, 1, 1]),
        ({"initiative": "figures"}, [7, 1, 10, 3], [7, 1, 10, 3]),
    ],
)
def test_initiative(options, dice, starts):
    battle = fight("A B . . c d", options, dice=dice)
    assert list(first_moments(battle).values()) == starts


def test_round_robin_turns_alternate_from_the_start_with_no_recovery():
    battle = fight("A b", {"round_robin": True}, A=armed(skill=10), b=armed(skill=10))
    turns = []
    for _ in range(4):
        turns.append((battle.tick, battle.actor))
        battle.order("full", "b" if battle.actor == "A" else "A", dice=[MISS])
    assert turns == [(1, "A"), (1, "b"), (2, "A"), (2, "b")]


def test_a_ready_blade_falls_before_an_earlier_figure_can_back_away():
    battle = fight("1 . A b", b=armed())
    battle.order("wait", moments=1)
    battle.order("move", cell="1")
    battle.order("full", "A")
    assert battle.events(Attacked)[0].cell == battle.marks["A"]


@pytest.mark.parametrize(
    ("weapon", "moments"), [("dagger", 2), ("long_sword", 3), ("mace", 3), ("two_handed_sword", 4)]
)
def test_changing_weapon_takes_one_and_half_its_speed_rounded_up(weapon, moments):
    battle = fight(A={"weapons": ["staff", weapon]})
    assert battle.forecast("weapon").free_at == 1 + moments
    battle.order("weapon")
    assert until(battle, "A").tick == 1 + moments
    assert "full" in offered(battle)


def test_there_is_no_defence_while_changing_weapon():
    battle = fight(A={"weapons": ["staff", "mace"], "skills": {"dodge": 90}}, b=armed(skill=10))
    battle.order("weapon")
    assert battle.forecast("full", "A").answer is None
    battle.order("full", "A", dice=[5])
    assert not rolls(battle, "Dodge")
