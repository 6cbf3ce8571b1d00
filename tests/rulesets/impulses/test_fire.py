"""Aim, accuracy, and the orders that fire a weapon."""

import pytest

from game.engine.components import Recovery, Weapon
from game.protocol.events import Draw, Harmed
from game.rulesets.impulses.accuracy import odds_for
from game.rulesets.impulses.soldier import read
from tests.support.firefight import MISS, do, fight, lane, odds, rolls, turn_of
from tests.support.readings import terms

FAST = {"gear": 1, "agility": 18, "intelligence": 18, "skill": 12}  # 14 actions a phase.


@pytest.mark.parametrize(("level", "single", "burst"), [(10, 12, 34), (17, 46, 68), (22, 80, 90)])
def test_the_odds_of_an_accuracy_level(level, single, burst):
    assert odds_for(level, burst=False) == pytest.approx(single, abs=2)
    assert odds_for(level, burst=True) == pytest.approx(burst, abs=2)


def test_skill_four_at_fifteen_hexes():
    forecast = lane(15).forecast("fire", "a", aim=4)
    assert terms(forecast.odds) == {
        "Skill": 10,
        "Aim, 4 actions": -7,
        "Range": 14,
        "Target standing": 7,
    }
    assert (dict(forecast.curve)[1], dict(forecast.curve)[4]) == (0.11, 0.92)


def test_six_actions_of_aim_cost_six_with_the_shot():
    battle = do(lane(15), "A", "shoulder")
    forecast = battle.forecast("fire", "a", aim=6, shots="1")
    assert (forecast.cost, forecast.done_at) == ("6 actions", 6)  # 1, 1, 1, 2 and 1.
    do(battle, "A", "fire", "a", aim=6, shots="1", dice=[MISS])
    (roll,) = rolls(battle, "shot")
    assert (roll.tick, roll.modifiers) == (6, forecast.odds.modifiers)
    assert sum(terms(roll).values()) == 26


def test_aim_is_kept_when_the_order_is_given_again():
    battle = do(lane(15), "A", "shoulder")
    battle.set_pace(single_step=True)
    do(battle, "A", "fire", "a", aim=6)
    assert battle.forecast("fire", "a", aim=4).cost == "3 actions"


@pytest.mark.parametrize(
    ("stance", "hold", "expected"),
    [
        ("standing", "hip", {"From the hip": -6}),
        ("kneeling", "shoulder", {"Kneeling": 3}),
        ("prone", "shoulder", {"Prone": 6}),
        ("prone", "braced", {"Braced, prone": 7}),
    ],
)
def test_stance_steadies_a_shot(stance, hold, expected):
    assert odds(lane(8, A={"stance": stance}), hold=hold).items() >= expected.items()


@pytest.mark.parametrize(("stance", "value"), [("standing", 4), ("kneeling", 5)])
def test_bracing_needs_a_rest(stance, value):
    assert lane(8, A={"stance": stance}).decision.option("brace") is None
    battle = fight("A = . . . . a", A={"stance": stance})
    assert battle.forecast("brace").cost == "3 actions: shoulder 2 + brace 1"
    assert odds(battle, aim=4)[f"Braced, {stance}"] == value


@pytest.mark.parametrize(
    ("ground", "stance", "name", "size", "elevation"),
    [
        (".", "standing", "standing", 7, 14),
        (".", "kneeling", "kneeling", 6, 11),
        (".", "prone", "prone", 2, 2),
        ("=", "standing", "firing over cover", 0, 2),
        ("|", "kneeling", "looking over cover", -4, -3),
    ],
)
def test_target_size(ground, stance, name, size, elevation):
    battle = fight(f"A . . . . . . . . {ground} a", a={"stance": stance})
    assert odds(battle)[f"Target {name}"] == size
    assert odds(battle, "burst")[f"Target {name}"] == elevation


def test_a_soldier_who_raises_a_weapon_over_cover_shows_more():
    battle = do(fight("A . . . . . . . . = a", a={"stance": "kneeling"}), "a", "shoulder")
    battle.recall(battle.id("A"))
    assert "Target firing over cover" in odds(turn_of(battle, "A"))
    assert battle.forecast("fire", "a", part="legs").refusal == "Cover hides a's legs."


@pytest.mark.parametrize(
    ("part", "size", "last_face"),
    [("head", -3, "neck"), ("body", 5, "pelvis"), ("legs", 4, "right foot")],
)
def test_a_called_shot_lands_in_its_part(part, size, last_face):
    battle = lane(4)
    assert odds(battle, part=part)[f"Called shot, {part}"] == size
    do(battle, "A", "fire", "a", part=part, shots="1", dice=[0, 99])
    assert battle.events(Draw)[0].outcome == last_face


@pytest.mark.parametrize(("light", "value"), [("dusk", -2), ("full_moon", -4), ("no_moon", -12)])
def test_light(light, value):
    name = light.replace("_", " ").capitalize()
    assert odds(lane(8, options={"light": light}))[name] == value


def test_smoke_spoils_a_shot_and_enough_of_it_hides():
    assert odds(lane(8, fog=True, options={"smoke": [[3, 0]]}))["Smoke"] == -6
    assert not lane(8, fog=True, options={"smoke": [[3, 0], [4, 0], [5, 0]]}).sees("A", "a")


def test_a_moving_target_is_hard_to_hit_and_cannot_be_aimed_at_for_long():
    battle = lane(42)
    battle.order("shoulder")
    battle.order("move", cell=(5, 0), contact="press")
    found = odds(turn_of(battle, "A"), aim=3)  # In impulse 4, with one action in each of two.
    assert found["Moving target"] == -9  # 4 + 40 * 5 / 41
    assert found["Aim, cut by movement to 2 actions"] == -12


def test_a_longer_aim_at_a_moving_target_is_never_worse_for_a_soldier_with_an_empty_impulse():
    battle = lane(42, A={"skill": 1, "agility": 6, "intelligence": 6})
    battle.order("shoulder")
    battle.order("move", cell=(5, 0), contact="press")
    me = read(turn_of(battle, "A").state, battle.id("A"))
    assert 0 in map(me.actions_in, range(1, 5))
    chances = [chance for _, chance in battle.forecast("fire", "a").curve]
    assert chances == sorted(chances)


def test_firing_on_the_move_is_from_the_hip():
    battle = lane(20)
    do(battle, "A", "move", cell=(4, 0), contact="fire", dice=[MISS] * 4)
    expected = {"Snap shot": -22, "From the hip": -6, "Firing on the move": -10}
    assert terms(rolls(battle, "shot")[0]).items() >= expected.items()


def test_ducking_is_free_and_spoils_fire_both_ways():
    battle = lane(8)
    battle.order("fire", "a", aim=1, hold="hip", shots="1")
    battle.order("duck", dice=[MISS])
    assert terms(rolls(battle, "shot")[0]).items() >= {"Target ducking": -5}.items()
    assert (battle.actor, battle.state.pose(battle.id("a")).stance) == ("a", "prone")
    assert terms(battle.forecast("fire", "A", aim=1, hold="hip").odds)["Ducking"] == -10


def test_a_shot_at_someone_who_ducks_out_of_sight_is_still_in_the_log():
    battle = fight("A . . . = a", fog=True)
    battle.order("fire", "a", aim=1, hold="hip", shots="1")
    battle.order("duck", dice=[MISS])
    assert not battle.sees("A", "a")
    assert rolls(battle, "shot")[0] in battle.seat(0).log


@pytest.mark.parametrize(("habit", "stance"), [("idle", "prone"), ("never", "standing")])
def test_a_standing_order_says_whether_to_duck(habit, stance):
    battle = lane(30)
    battle.set_standing(battle.id("a"), "duck", habit)
    do(battle, "A", "fire", "a", shots="1", dice=[MISS])
    assert battle.state.pose(battle.id("a")).stance == stance


@pytest.mark.parametrize(("option", "rule", "most"), [("fire", "shot", 2), ("burst", "burst", 1)])
def test_two_shots_or_one_burst_an_impulse(option, rule, most):
    battle = lane(90, A=FAST, options={"light": "no_moon"})
    battle.order(option, "a", aim=1, hold="hip")
    battle.order("hold", dice=[MISS] * 2)
    assert [roll.tick for roll in rolls(battle, rule)].count(1) == most


def test_the_m24_takes_three_actions_to_bolt_and_the_timeline_shows_it():
    battle = do(lane(30, A={"weapon": "m24"}), "A", "fire", "a", shots="1", dice=[MISS])
    assert battle.get("A", Recovery).left("cycle") == 3
    assert battle.asked.timeline.lanes[0].bars[-1].kind == "recovery"
    assert battle.forecast("fire", "a", aim=4).cost == "7 actions: bolt 3 + aim 4"
    assert do(battle, "A", "cycle").get("A", Recovery).timers == ()


def test_an_m16_burst_is_seven_rounds_and_a_reload_eight_actions():
    battle = do(lane(60), "A", "burst", "a", shots="1", dice=[MISS])
    assert battle.get("A", Weapon).rounds == 23
    assert battle.forecast("reload").cost == "8 actions"
    assert do(battle, "A", "reload").get("A", Weapon).rounds == 30
    assert battle.decision.option("reload").disabled


def test_an_empty_weapon_gives_way_to_the_pistol():
    traits = {"weapon": "m24", "sidearm": "m92f", "magazines": 0}
    battle = do(lane(60, A=traits), "A", "fire", "a", aim=1, dice=[MISS] * 5)
    assert battle.decision.why == "The M24 is out of ammunition."
    assert battle.forecast("draw").cost == "3 actions"
    assert do(battle, "A", "draw").get("A", Weapon) == Weapon("m92f", 15)


def test_blind_fire_goes_through_a_door_and_tells_the_shooter_nothing():
    logs = []
    for room in ("a . .", ". . a"):
        battle = fight(f"A . + {room}\n# # # # # #\n. . . . . b", fog=True)
        assert terms(battle.forecast("blind", cell=(3, 0)).odds)["Target not seen"] == -14
        do(battle, "A", "blind", cell=(3, 0), dice=[0])
        assert bool(battle.events(Harmed)) == room.startswith("a")
        logs.append(battle.seat(0).log)
    assert logs[0] == logs[1]
    assert "cannot shoot through" in battle.forecast("blind", cell=(5, 2)).refusal


def test_two_soldiers_can_shoot_each_other_and_the_faster_bullet_lands_first():
    battle = lane(9, A={"weapon": "m92f"})
    battle.order("fire", "a", aim=2, hold="hip")
    battle.order("fire", "A", aim=2, hold="hip", dice=[0, 0])
    assert "A and a shoot each other, and A is hit first, by 25 ms." in battle.lines()
    assert [hit.figure for hit in battle.events(Harmed)] == [battle.id("A"), battle.id("a")]
