"""Who strikes first, and the attack that is chosen for the range and the threat."""

import pytest
from msgspec.structs import replace

from game.engine.components import Overwatch, Weapon
from game.engine.nerve.components import Composure
from game.protocol.events import Attacked
from game.rulesets.action_points.components import Watch
from game.rulesets.impulses.components import Bearing
from tests.support.firefight import fight, lane, turn_of
from tests.support.sketch import sketch

AIMED = {"aim": 4, "hold": "shoulder"}  # Six actions: impulses 1 to 5, at five actions a phase.


def first(battle, option="fire", **values):
    return battle.forecast(option, "a", **values).first_strike


def put(battle, letter, *components):
    battle.state.put(battle.id(letter), *components)
    battle.resume()


def test_a_snap_shot_beats_an_aimed_one_by_the_impulses_that_it_then_does():
    battle = lane(6)
    told = first(battle, **AIMED)
    assert (told.text, told.enemy) == ("a can strike first, by 4 impulses", battle.id("a"))
    assert told.risk > 0.5
    battle.order("fire", "a", shots="1", **AIMED)
    battle.order("fire", "A", aim=1, hold="hip", shots="1", dice=[99])
    turn_of(battle, "A")
    assert [shot.tick for shot in battle.events(Attacked)][:2] == [1, 5]


def test_shots_in_one_impulse_are_both_fired():
    told = first(lane(6), aim=1, hold="hip")
    assert (told.precedence, told.risk) == ("together", 0)


def test_an_enemy_that_the_side_has_not_seen_is_not_counted():
    alone = fight("A . . . . a", fog=True)
    stalked = fight("b . A . . . . a", fog=True, A={"facing": "east"}, b={"facing": "east"})
    assert not stalked.sees("A", "b")
    assert replace(first(stalked, **AIMED), enemy=0) == replace(first(alone, **AIMED), enemy=0)


def test_an_enemy_who_is_looking_away_must_be_shot_at_and_then_find_the_attacker():
    told = first(lane(6, fog=True, a={"facing": "east"}), **AIMED)
    assert (told.precedence, told.risk) == ("after", 0)
    assert told.how.startswith("Finding the attacker")


def test_a_set_watcher_is_first_at_a_soldier_who_looks_over_cover():
    battle = fight("A = . . . . a", A={"stance": "kneeling"})
    put(battle, "A", Bearing(head_down=True))
    assert first(battle, aim=1, hold="hip").precedence == "after"
    put(battle, "a", Overwatch(battle.state.pose(battle.id("a")), battle.marks["A"], 3))
    assert first(battle, aim=1, hold="hip").text == "a can strike first, in the same impulse"


def test_an_enemy_who_is_pinned_down_cannot_be_first():
    battle = lane(6, options={"nerve": True})
    put(battle, "a", Composure("pinned", until=7))
    assert first(battle, **AIMED).text == "You strike before a, by 2 impulses"


def test_in_moments_the_side_that_starts_later_strikes_later():
    battle = sketch("moments", "A a", options={"initiative": "ambush", "first": 1})
    assert first(battle, "full").text == "You strike before a, by 1 moment"


@pytest.mark.parametrize(("agility", "precedence"), [(25, "before"), (12, "after")])
def test_in_beats_the_one_who_is_said_to_be_first_is_first(agility, precedence):
    battle = sketch("beats", "A . a", A={"agility": 22}, a={"agility": agility})
    while battle.actor != "A":
        battle.order("attack", "A")
    assert first(battle, "attack").precedence == precedence
    while not battle.events(Attacked):
        battle.order("attack", "a" if battle.actor == "A" else "A")
    assert battle.state.name(battle.events(Attacked)[0].attacker) == "aA"[precedence == "after"]


def test_a_set_archer_is_first_at_a_swordsman_who_comes_round_a_corner():
    ground = "A # b\n. # .\n. . .\n. . .\n. . a"
    ambush = {"initiative": "ambush", "first": 1}
    battle = sketch("moments", ground, options=ambush, b={"type": "archer", "facing": "south"})
    put(battle, "a", Composure("pinned", until=50))
    assert first(battle, "full").how.startswith("An attack")
    put(battle, "b", Overwatch(battle.state.pose(battle.id("b"))))
    told = first(battle, "full")
    assert (told.precedence, told.enemy) == ("before", battle.id("b"))
    assert told.how.startswith("A watcher's shot")


def test_in_action_points_a_watcher_shoots_at_a_swordsman_on_the_way_in():
    sides = {"A": {"type": "fighter"}, "a": {"type": "ranger"}}
    battle = sketch("action-points", "A . . a", **sides)
    while battle.actor != "A":
        battle.order("end")
    assert first(battle, "attack").precedence == "after"
    weapon = battle.get("a", Weapon)
    put(battle, "a", Watch(), replace(weapon, rounds=1))
    assert first(battle, "attack").text == "a can strike first, in the same round"


def test_a_machine_gunner_far_off_is_given_a_burst_that_is_quicker_and_better():
    battle = lane(19, A={"weapon": "m60"}, a={"stance": "kneeling"})
    usual = battle.asked.usual_attack(battle.id("a"))
    told, listed = battle.asked.forecast(usual), battle.forecast("fire", "a", aim=4)
    assert usual.option == "burst"
    assert told.done_at < listed.done_at
    assert told.odds.chance > listed.odds.chance


@pytest.mark.parametrize("option", ["fire", "burst"])
def test_at_three_cells_a_script_that_leaves_the_aim_out_is_not_beaten_to_the_shot(option):
    battle = lane(3)
    assert first(battle, option).precedence == "together"
    battle.order(option, "a")
    turn_of(battle, "A")
    assert battle.events(Attacked)[0].tick == 1


def test_with_no_threat_a_distant_shot_is_aimed_for_longer_than_a_close_one():
    near, far = (
        lane(hexes, A={"weapon": "m24"}, fog=True, a={"facing": "east"}) for hexes in (3, 60)
    )
    aims = [each.asked.fitted(each.command("fire", "a")).values["aim"] for each in (near, far)]
    assert aims[0] < aims[1]


def test_an_aim_that_is_given_leaves_the_rest_as_listed():
    battle = lane(3)
    assert battle.forecast("fire", "a", aim=4).cost == "6 actions: shoulder 2 + aim 4"


def test_no_burst_is_chosen_through_a_friend():
    battle = fight("A . . . . . . . . . B . . . . a")
    assert battle.asked.usual_attack(battle.id("a")).option == "fire"


def test_an_enemy_who_could_meet_the_attacker_half_way_is_counted():
    battle = sketch("beats", "A . . . . . . . a", A={"agility": 22}, a={"agility": 25})
    while battle.actor != "A":
        battle.order("attack", "A")
    assert first(battle, "attack").precedence == "before"
    while not battle.events(Attacked):
        battle.order("attack", "a" if battle.actor == "A" else "A")
    assert battle.events(Attacked)[0].attacker == battle.id("a")


@pytest.mark.parametrize("intent", ["suppress", "throw"])
def test_suppressing_and_throwing_say_who_strikes_first_too(intent):
    battle = lane(8, options={"nerve": True, "blasts": True}, A={"explosives": {"frag": 1}})
    option = next(each for each in battle.decision.enabled if each.intent == intent)
    assert battle.forecast(option.id, cell="a").first_strike.enemy == battle.id("a")
