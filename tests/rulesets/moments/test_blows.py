import pytest

from game import Refused
from game.engine.components import Health, Weapon
from game.protocol.events import Changed, Harmed
from tests.rulesets.moments.yard import (
    BEST,
    CHEST,
    DUMMY,
    HEAD,
    MISS,
    armed,
    fight,
    meters,
    offered,
    rolls,
    until,
)
from tests.support.readings import damage, terms

INITIATE = armed(skill=30)


def defender(method, skill=50, **traits):
    gear = {"shield": "buckler", "armour": ["helm", "hauberk", "bracers"]}
    return armed(skills={method: skill}, **{**DUMMY, **gear, **traits})


@pytest.mark.parametrize(
    ("skill", "actions"),
    [(10, 1), (39, 1), (40, 2), (79, 2), (80, 3), (100, 4), (120, 5), (139, 5), (140, 6), (300, 6)],
)
def test_mastery_gives_actions(skill, actions):
    battle = fight(A=armed(skill=skill))
    battle.order("full", "b", dice=[MISS] * 7)
    assert len(rolls(battle, "To hit")) == actions


@pytest.mark.parametrize(
    ("skill", "roll", "success"),
    [
        (60, 60, True),
        (60, 61, False),
        (1, 5, True),
        (1, 6, False),
        (140, 95, True),
        (140, 96, False),
    ],
)
def test_checks(skill, roll, success):
    battle = fight(A=armed(skill=skill))
    battle.order("full", "b", dice=[roll])
    assert rolls(battle, "To hit")[0].success is success


def test_an_adept_has_exactly_twelve_runs_of_full_swing_half_swing_and_miss():
    battle, runs = fight(A=armed()), set()

    def explore(run):
        if run and not battle.decision.option("hold"):
            runs.add(run)
            return
        pause = battle.state.snapshot()
        for size in offered(battle) & {"full", "half"}:
            for result, dice in ((size, [50, CHEST]), ("miss", [MISS])):
                battle.order(size, "b", dice=dice, **({} if run else {"then": "ask"}))
                explore((*run, result))
                battle.state.restore(pause)
                battle.resume()

    explore(())
    assert len(runs) == 12
    assert {("full", "half"), ("miss", "full"), ("half", "half", "half")} <= runs
    assert ("miss", "miss", "full") not in runs


def test_an_initiate_has_only_the_full_swing():
    with pytest.raises(Refused, match="initiate"):
        fight(A=INITIATE).order("half", "b")


@pytest.mark.parametrize(
    ("size", "roll", "dealt"), [("full", 1, 40), ("full", 60, 16), ("half", 1, 20)]
)
def test_damage_runs_from_a_graze_to_the_maximum(size, roll, dealt):
    battle = fight(A=armed(skill=60))
    battle.order(size, "b", dice=[roll, CHEST, MISS])
    assert damage(battle, "b") == dealt - 4


@pytest.mark.parametrize(
    ("method", "roll", "taken"),
    [
        ("dodge", 50, 0),
        ("parry", 50, 49 - 22),
        ("shield", 50, 49 - 20),
        ("bracers", 50, 49 - 18),
        ("shield", 51, 49 - 8),
    ],
)
def test_a_defence_that_works_stands_in_for_armour(method, roll, taken):
    battle = fight(A=armed("mace", 30), b=defender(method))
    battle.order("full", "b", dice=[BEST, roll, CHEST])
    assert damage(battle, "b") == taken


def test_unresistible_damage_always_lands():
    battle = fight(A=armed("mace", 30), b=defender("shield", shield="tower_shield"))
    battle.order("full", "b", dice=[30, 1, CHEST])
    assert damage(battle, "b") == 5


@pytest.mark.parametrize(
    ("weapon", "works"),
    [
        ("long_sword", {"dodge", "parry", "shield", "bracers"}),
        ("javelin", {"dodge", "shield"}),
        ("long_bow", {"shield"}),
    ],
)
def test_what_each_defence_works_against(weapon, works):
    skills = dict.fromkeys(("dodge", "parry", "shield", "bracers"), 50)
    battle = fight(A=armed(weapon), b=defender("dodge") | {"skills": skills})
    battle.set_standing(battle.id("b"), "defence", "always")
    battle.order("full", "b", dice=[BEST])
    assert offered(battle) == works | {"take"}


def test_an_adept_defends_three_times_in_a_moment_and_again_in_the_next():
    battle = fight(
        "A b C", {"facing": False}, A=armed(skill=100), C=INITIATE, b=defender("dodge", 80)
    )
    battle.order("half", "b", dice=[1] * 8)
    assert (len(rolls(battle, "To hit")), len(rolls(battle, "Dodge"))) == (4, 3)
    until(battle, "C", 2).order("full", "b", dice=[1, 1])
    assert len(rolls(battle, "Dodge")) == 4


def test_parrying_teeth_does_half_the_parry_to_the_beast():
    battle = fight(A={"type": "wolf"}, b=defender("parry"))
    battle.order("full", "b", dice=[BEST, 1, CHEST])
    assert damage(battle, "A") == 11


def test_from_straight_behind_there_is_only_a_dodge_at_minus_twenty():
    skills = {"skills": {"dodge": 50, "parry": 90, "shield": 90}, "facing": "east"}
    battle = fight(A=INITIATE, b=defender("dodge") | skills)
    battle.order("full", "b", dice=[BEST])
    assert rolls(battle, "Dodge")[0].chance == 0.3


@pytest.mark.parametrize(
    ("race", "roll", "place"),
    [
        ("human", 10, "head"),
        ("human", 11, "chest"),
        ("human", 100, "right leg"),
        ("bear", 21, "flank"),
        ("fire_slug", 86, "tail"),
    ],
)
def test_hit_location_depends_on_the_body(race, roll, place):
    battle = fight(A=INITIATE, b={"race": race})
    battle.order("full", "b", dice=[30, roll])
    assert battle.events(Harmed)[0].location == place


def test_bare_flesh_takes_double_and_shock_lasts_a_tenth_of_it_rounded_up():
    battle = fight(A=INITIATE, b={"armour": ["hauberk"], "health": 70})
    battle.order("full", "b", dice=[30, HEAD, 71])
    assert (damage(battle, "b"), battle.get("b", Health).wakes) == (32, 1 + 4)
    assert terms(battle.forecast("full", "b").odds)["Helpless target"] == 40
    assert until(battle, "b").tick == 5


def test_a_health_check_that_is_made_keeps_the_figure_up():
    battle = fight(A=INITIATE, b={"health": 70})
    battle.order("full", "b", dice=[30, HEAD, 70])
    assert (meters(battle, "b")["Hit points"], battle.events(Changed)) == (76 - 32, [])


def test_a_figure_is_out_at_no_pdc():
    battle = fight(A=INITIATE, b=DUMMY | {"pdc": 36})
    battle.order("full", "b", dice=[BEST, CHEST])
    assert battle.result.winner == 0


def test_missiles_lose_accuracy_with_distance_and_run_out():
    battle = fight("A . . . . . . b", A=armed("javelin"))
    assert battle.forecast("full", "b").odds.chance == 0.64
    for _ in range(3):
        until(battle, "A").order("full", "b")
    assert "full" not in offered(until(battle, "A"))
    assert battle.forecast("weapon").gain > 0


def test_a_senseless_figure_can_be_shot_by_an_archer_its_side_has_never_seen():
    battle = fight(
        "A b . . .\n. # # # .\n. # B 1 .", fog=True, A=INITIATE, B=armed("long_bow"), b={"pdc": 900}
    )
    battle.order("full", "b", dice=[BEST, HEAD, MISS])
    battle.order("run", cell=(4, 0))
    until(battle, "B").order("full", "b", dice=[BEST, CHEST, 1])
    until(battle, "B")
    assert damage(battle, "b") == 160


def test_the_gain_of_a_change_of_weapon_is_the_difference_in_harm():
    def holding(*weapons, text="A b"):
        return fight(text, A={"weapons": weapons, "skills": dict.fromkeys(weapons, 80)})

    dagger, sword = holding("dagger", "long_sword"), holding("long_sword", "dagger")
    better = sword.forecast("full", "b").harm - dagger.forecast("full", "b").harm
    assert dagger.forecast("weapon").gain == pytest.approx(better)
    assert sword.forecast("weapon").gain == pytest.approx(-better)
    assert holding("long_bow", "long_sword", text="A . . . . b").forecast("weapon").gain < 0


def test_lying_down_gains_under_fire_and_loses_in_melee():
    shot_at = fight("A . . . . b", A=armed(), b=armed("long_bow", pdc=1000))
    assert shot_at.forecast("stance", stance="prone").gain > 0
    assert fight(A=armed(), b=armed()).forecast("stance", stance="prone").gain < 0
    assert fight("A . . . b", A=armed(stance="prone")).forecast("stance").gain > 0


def test_a_thrower_who_runs_out_is_told_to_change_weapon():
    battle = fight("A . . b", A=armed("javelin", weapons=["javelin", "mace"]))
    battle.state.put(battle.id("A"), Weapon("javelin", rounds=1))
    battle.order("full", "b", dice=[MISS])
    until(battle, "A")
    assert battle.decision.why == "A has no missiles left. Change weapon to fight on."
    assert "Change weapon" in battle.decision.option("full").disabled


def test_one_key_takes_the_defence_likeliest_to_keep_the_figure_up():
    # A blow of 49 against 30 left: a parry takes off 22 nine times in ten, and a dodge avoids it
    # six times in ten. The dodge loses less on average, but the parry is the likelier to live.
    skills = {"dodge": 60, "parry": 90}
    battle = fight(A=armed("mace"), b=armed(skills=skills, facing="west", **DUMMY | {"pdc": 30}))
    battle.order("full", "b", dice=[BEST])
    assert battle.decision.default.option == "parry"
