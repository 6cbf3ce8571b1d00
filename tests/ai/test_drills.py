import pytest
from msgspec.structs import replace

import game
from game.engine import doors
from game.engine.components import BATTLE, Memories, Position, Weapon
from tests.ai.asking import SHOT, a, advice, change, first_attack, idle, orders, wound
from tests.support.play import decisions
from tests.support.sketch import sketch

RIFLE = a("rifleman")
EAST, WEST = RIFLE | {"facing": "east"}, RIFLE | {"facing": "west"}


def slip_away(battle, letter, mark):
    """Leaves a marker behind."""
    change(battle, letter, Position, cell=battle.marks[mark])
    battle.state.sight_is_stale = True
    battle.resume()


def leave_marker(battle, *marks):
    """Has the first side remember its lost enemies at these marks."""
    ours, theirs = battle.state.get(BATTLE, Memories).sides
    sightings = tuple(
        replace(each, position=replace(each.position, cell=battle.marks[mark]))
        for each, mark in zip(ours.sightings, marks, strict=True)
    )
    battle.state.put(BATTLE, Memories((replace(ours, sightings=sightings), theirs)))
    battle.resume()


def empty_gun_at_a_door():
    text = ". # . . . . . . .\nA + . . . . . . a\n. # . . . . . . ."
    battle = sketch("impulses", text, fog=False, A=EAST, a=WEST)
    doors.set_door(battle.state, battle.id("A"), (1, 1), open_=True)
    change(battle, "A", Weapon, rounds=0)
    return battle


def sentry(rules, **more):
    """It faces east, and last saw its enemy in the west."""
    battle = sketch(
        rules,
        "2 #" + " ." * 20 + " A . . a # 1",
        fog=True,
        on_time=1,
        A=a(SHOT[rules], facing="east"),
        **more,
    )
    slip_away(battle, "a", "1")
    leave_marker(battle, "2")
    return battle


def test_it_covers_a_friend_who_goes_after_a_lost_enemy():
    text = """
        B . . . . . . . . . . . . . . # 1 .
        . . A . . . . . . . . . . . . # # #
        . . . . . . . . . . . . . . a . . .
        . . . . . . . . . . . . # # # . . .
        . . . . . . . . . . . . # 2 . . . .
    """
    battle = sketch("impulses", text, fog=True, A=EAST, B=EAST, a=WEST)
    slip_away(battle, "a", "1")
    leave_marker(battle, "2")
    battle.order("move", cell=(10, 2))
    told = advice(battle, "B")
    assert told.reason == "Covers A's advance"
    assert battle.decision.option(told.command.option).intent == "guard"


def test_it_fires_through_a_door_that_an_enemy_has_just_gone_behind():
    battle = sketch("impulses", "A . . a + 1 # 2", fog=True, A=EAST, a=WEST)
    slip_away(battle, "a", "2")
    leave_marker(battle, "1")
    command = advice(battle).command
    assert (command.option, command.cell) == ("blind", battle.marks["1"])
    assert advice(battle, level="recruit").command.option != "blind"
    assert [command.option for _, command in orders(battle, 6)].count("blind") <= 2


@pytest.mark.parametrize("rules", ["moments", "impulses", "action-points"])
def test_a_sentry_turns_to_where_an_enemy_was(rules):
    battle = sentry(rules)
    list(orders(battle, 5))
    assert battle.state.grid.compass(battle.state.pose(battle.id("A")).facing) == "west"


def beset_sentry():
    text = "3 # # # # # # # # # # 4\n1 # . . A . a b . # # 2"
    battle = sketch("impulses", text, fog=True, on_time=1, A=EAST, a=WEST, b=WEST)
    slip_away(battle, "a", "3")
    slip_away(battle, "b", "4")
    leave_marker(battle, "1", "2")
    return battle


def test_a_sentry_glances_about_only_while_enemies_lurk_on_both_sides():
    battle = beset_sentry()
    command = advice(battle).command
    assert (command.option, command.values.get("view", "360")) == ("glance", "360")
    battle.submit(command)
    assert advice(battle).command.option != "glance"
    change(battle, "a", Position, cell=(6, 1))
    slip_away(battle, "b", "4")
    assert advice(battle).reason == "Looks to the front again"


def test_it_stops_to_think_again_in_a_long_exchange_of_fire():
    battle = sketch("impulses", "A" + " ." * 40 + " a", fog=False, A=EAST, a=WEST)
    assert battle.forecast("fire", "a").repeats
    assert not battle.asked.forecast(first_attack(battle)).repeats


def test_it_ducks_behind_a_wall_to_reload_and_comes_up_to_fire():
    battle = sketch("impulses", "A =" + " ." * 20 + " a", fog=False, A=EAST, a=WEST)
    change(battle, "A", Weapon, rounds=0)
    used = [command.option for _, command in orders(battle, 4)]
    assert used[:3] == ["duck", "reload", "look"]
    assert used[3] in ("fire", "burst")


def test_it_braces_on_a_wall_for_a_long_shot():
    battle = sketch("impulses", "A =" + " ." * 40 + " a", fog=False, A=EAST, a=WEST)
    list(orders(battle, 4))
    assert "A braces the weapon." in battle.lines()


def test_it_shuts_a_door_to_reload():
    battle = empty_gun_at_a_door()
    assert advice(battle).reason == "Shuts the door on a"
    next(command for _, command in orders(battle, 4) if command.option == "reload")
    assert not doors.is_open(battle.state, (1, 1))


def test_a_mage_puts_a_blast_on_the_ground_amid_foes():
    text = ". . . . . a . b\nA . . . . . . .\n. . . . . c . d"
    novice = a("fire_mage", skills={"fire": 60, "influence": 60})
    battle = sketch("moments", text, A=novice, **dict.fromkeys("abcd", a("reaver")))
    while (told := battle.asked.forecast(command := advice(battle).command)).harm == 0:
        battle.submit(command)
    assert command.cell == (6, 1)
    assert len(told.at_risk) == 3


def under_a_spell():
    mage, first = a("fire_mage"), {"initiative": "ambush", "first": 2}
    text = "B C . . . . . .\nA D . . . . . a"
    friends = dict.fromkeys("BCD", a("reaver"))
    battle = sketch("moments", text, A=mage, a=mage, **friends, options=first)
    while battle.actor != "a":
        battle.submit(idle(battle))
    battle.order("shape", cell=(1, 0), radius=1)
    return battle


def test_a_mage_counters_a_blast_at_its_friends():
    assert advice(under_a_spell()).command.option == "counter"


def test_a_druid_mends_a_badly_hurt_friend():
    text = "A B . # . . a"
    battle = sketch("action-points", text, fog=False, A=a("druid"), B=a("fighter"))
    wound(battle, "B", 0.3)
    assert "aid" in {intent for intent, _ in orders(battle, 10)}


@pytest.mark.parametrize(
    ("scenario", "side", "runs"), [("the_chase", 0, True), ("alley_brawl", 1, False)]
)
def test_a_side_runs_or_fights_as_one(scenario, side, runs):
    """The thieves are outmatched, and the debtors outnumber the collectors."""
    battle, first = game.start(scenario, seed=1), {}
    for decision, command in decisions(battle, ("veteran", "veteran")):
        if decision.side == side and decision.option("escape"):
            first.setdefault(decision.actor, command.option == "escape")
    assert len(first) >= 3
    assert set(first.values()) == {runs}
