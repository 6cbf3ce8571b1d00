"""Locations, armour, damage, knockout and what comes after."""

import statistics
from collections import Counter

import pytest

from game.engine.components import Health, Weapon
from game.protocol.view import Pose
from game.rulesets.impulses import wording, wounds
from game.rulesets.impulses.anatomy import LOCATIONS, table_for
from game.rulesets.impulses.armoury import Armour
from game.rulesets.impulses.components import Bullet, Injuries
from tests.support.firefight import do, fight, lane, rolls, turn_of
from tests.support.readings import terms

PARTS = ("head", "arms", "torso", "pelvis", "legs")


def face(location):
    return table_for("front", "standing").index(LOCATIONS[location])


def shoot(battle, location, *dice, shooter="A", target="a"):
    return do(battle, shooter, "fire", target, shots="1", dice=[0, face(location), *dice])


def bullet(pen, damage_class):
    return Bullet("", pen, damage_class, "front", "standing")


@pytest.mark.parametrize(
    ("aspect", "showing", "shares"),
    [
        ("front", "standing", (6, 11, 25, 15, 43)),
        ("oblique", "kneeling", (7, 13, 20, 12, 48)),
        ("side", "prone", (8, 13, 16, 9, 54)),
        ("front", "firing", (37, 63, 0, 0, 0)),
        ("side", "looking", (100, 0, 0, 0, 0)),
    ],
)
def test_each_part_has_its_share_of_the_table(aspect, showing, shares):
    state = table_for(aspect, showing)
    counts = Counter(location.tissue.part for location in state)
    assert tuple(counts[part] for part in PARTS) == shares
    assert len(set(state)) >= 40 or not shares[-1]


def test_the_aspect_goes_by_the_targets_facing():
    seat = lane(6).asked
    aspects = [seat.prospect(1, 2, None, Pose((6, 0), facing)).aspect for facing in range(5)]
    assert aspects == ["rear", "oblique", "side", "oblique", "front"]


@pytest.mark.parametrize(
    ("damage_class", "pen", "quartiles"),
    [(1, 1, (1, 2, 10)), (3, 2, (9, 42, 67)), (6, 10, (95, 200, 300)), (8, 10, (100, 600, 900))],
)
def test_damage_is_within_a_factor_of_two_of_the_tables(damage_class, pen, quartiles):
    table = table_for("front", "standing")
    damage = [wounds.injury(bullet(pen, damage_class), each, None).damage for each in table]
    for found, wanted in zip(statistics.quantiles(damage, n=4), quartiles, strict=True):
        assert wanted / 2 <= found <= wanted * 2


@pytest.mark.parametrize(
    ("location", "damage"),
    [("left lung", 168), ("liver", 2144), ("left thigh bone", 740), ("left foot", 63)],
)
def test_a_wound_right_through_at_damage_class_six(location, damage):
    assert shoot(lane(10), location, 99).get("a", Health).damage == damage


@pytest.mark.parametrize(
    ("pen", "kind", "damage"),
    [(10, "blunt", 24), (19.9, "slowed", 63), (20, "full", 168), (90, "full", 168)],
)
def test_armour_stops_slows_or_fails(pen, kind, damage):
    """PF 9 counts as 10 on a roll of 0."""
    hurt = wounds.injury(bullet(pen, 6), LOCATIONS["left lung"], Armour("", 0, 9, 2), 0)
    assert (hurt.kind, hurt.damage) == (kind, damage)


@pytest.mark.parametrize(
    ("location", "pen", "blunt", "damage"),
    [
        ("heart", 4, 1, 15),
        ("heart", 7, 1, 54),
        ("forehead", 4, 1, 100),
        ("forehead", 7, 1, 800),
        ("forehead", 20, 4, 1),
        ("heart", 2, 4, 0),
    ],
)
def test_blunt_trauma(location, pen, blunt, damage):
    armour = Armour("", 0, 30, blunt)
    assert wounds.injury(bullet(pen, 6), LOCATIONS[location], armour).damage == damage


def test_a_vest_is_rolled_for_and_shows_on_the_body_with_the_wound():
    battle = shoot(lane(10, a={"vest": "flexible"}), "left lung", 0, 99)
    assert any("that the heavy flexible vest has slowed, for 63 PD" in x for x in battle.lines())
    torso = battle.seat(0).sheet(battle.id("a")).parts[1]
    assert (torso.armour, torso.wounds) == ("PF 9", ("lung 63",))


def test_cover_takes_its_protection_off_the_bullet():
    battle = fight("A . . . . . . . . % a", A={"stance": "prone"}, a={"stance": "prone"})
    assert (
        "penetration 12.9 (PEN)" in battle.forecast("fire", "a").notes[-1]
    )  # 16.9 less rubble's 4.


@pytest.mark.parametrize(
    ("damage", "text"),
    [(42, "42"), (300, "3H"), (2144, "2.1K"), (40_000, "4T"), (258_300, "2.6X"), (10**6, "1M")],
)
def test_damage_is_written_with_letters(damage, text):
    assert wording.lettered(damage) == text


@pytest.mark.parametrize(
    ("damage", "odds"), [(2, 0), (3, 10), (20, 10), (21, 25), (41, 75), (61, 98)]
)
def test_knockout_odds_at_kv_twenty(damage, odds):
    assert wounds.knockout_odds(damage, 20) == odds


def test_a_second_wound_is_checked_on_the_sum_without_the_first_ones_shock():
    battle = shoot(shoot(lane(10), "left foot", 99), "chest glance", 99)
    first, second = map(terms, rolls(battle, "knockout_odds"))
    assert first == {"This wound": 63, "Shock": 20}
    assert second == {"This wound": 8, "Earlier wounds": 63}


def test_disabled_limbs_slow_a_soldier_and_spoil_their_aim():
    battle = shoot(shoot(lane(10), "left foot", 99), "left hand", 99)
    battle.recall(battle.id("a"))
    turn_of(battle, "a")
    assert battle.forecast("move", cell=(9, 0)).cost == "18 actions"  # 1, crawling 3, 2 and 12.
    assert terms(battle.forecast("fire", "A").odds)["One hand"] == -7


@pytest.mark.parametrize(("damage_class", "disables"), [(2, ()), (3, ("left leg",))])
def test_a_flesh_wound_disables_from_damage_class_three(damage_class, disables):
    hurt = wounds.injury(bullet(2, damage_class), LOCATIONS["left thigh flesh"], None)
    assert (hurt.disables, hurt.shock) == (disables, 80 * len(disables))


def test_time_down():
    assert [wounds.ticks_down(49, roll) for roll in (0, 9)] == [4, 44]
    assert wounds.ticks_down(100, 4) == 448  # 260 s * exp(-0.15)


def test_a_short_faint_does_not_end_the_battle():
    battle = shoot(lane(10), "chest glance", 0, 0)
    assert (battle.get("a", Health).state, battle.result) == ("down", None)
    assert turn_of(battle, "a").decision.why == "a comes round."


def test_a_mortal_wound_and_who_survives():
    assert shoot(lane(10), "liver", 0).result.story == (
        "a dies within minutes from a mortal wound of 2,144 PD (2.1K).",
    )
    story = shoot(lane(10), "intestines", 0, 9, 34).result.story
    assert story == ("a survives a grave wound of 101 PD (1H): 35 in 100 live, untreated.",)


@pytest.mark.parametrize(
    ("charging", "roll", "hero"), [(1, 98, True), (1, 97, False), (0, 99, False)]
)
def test_a_hero_checks_each_new_wound_on_its_own(charging, roll, hero):
    battle = lane(10)
    battle.order("fire", "a", shots="1", aim=6)
    battle.load_dice(0, face("chest glance"), roll)
    if charging:
        battle.order("move", cell=(1, 0), contact="press")
    assert turn_of(battle, "A").get("a", Injuries).hero == hero
    shoot(battle, "chest glance", 99)
    assert ("Earlier wounds" not in terms(rolls(battle, "knockout_odds")[1])) == hero


def test_a_wrecked_weapon_can_be_replaced_from_the_fallen():
    battle = fight("A . . . . . . . . . a\n. . . . . . . . . . b", b={"weapon": "akm"})
    shoot(shoot(battle, "liver", 0, target="b"), "weapon")
    battle.recall(battle.id("a"))
    assert turn_of(battle, "a").decision.option("fire").disabled == "a has no weapon in hand."
    forecast = battle.forecast("pick_up", "b")
    assert forecast.cost == "4 actions"
    assert forecast.gain > 0
    assert do(battle, "a", "pick_up", "b").get("a", Weapon) == Weapon("akm", 30)


def test_first_aid_shortens_the_time_down_and_betters_the_odds():
    battle = fight("A . . . . . . . . . a\n. . . . . . . . . . b")
    wakes = shoot(battle, "intestines", 0, 9).get("a", Health).wakes
    battle.recall(battle.id("b"))
    forecast = turn_of(battle, "b").forecast("aid", "a")
    assert forecast.notes == ("The chance of living afterwards goes from 35% to 77%.",)
    do(battle, "b", "aid", "a")
    assert battle.get("a", Health).wakes == forecast.done_at + (wakes - forecast.done_at) // 2
