import pytest

import game
from game.board.board import OPEN_DOOR, Zone
from game.content.scenario import WrittenObjective
from game.engine.components import Health
from game.protocol.events import Draw
from game.rulesets.action_points.components import Pack
from tests.rulesets.action_points.table import GUNMAN, caught_out, cell, position, refusal, wounds
from tests.support.play import play_out
from tests.support.readings import rows

KILL = (9, 1, 6)
CORRIDOR = "A . . . . . . . . . . . . ."


def test_the_winners_earn_experience_and_loot():
    battle = caught_out("A a", A={"experience": 50}, a={"hp": 1, "loot": ["ring"]})
    battle.order("attack", "a", dice=KILL)
    assert battle.result.story == (
        "Experience for Blue: 100 each, for the difficulty. That makes A 150.",
        "Loot for Blue: ring and sword.",
    )


def test_experience_can_go_by_suffering():
    options = {"experience": "suffering", "surprised": 1}
    battle = position("A a", options=options, rolls=(1, 12), A={"hp": 14}, a={"hp": 1})
    battle.order("attack", "A", dice=KILL)
    battle.order("end")
    battle.order("attack", "a", dice=KILL)
    assert battle.result.story[0].startswith(
        "Experience for Blue: 200 each, for what they suffered."
    )


def test_loot_can_be_used_at_once_and_carried_off():
    battle = caught_out("A a . b", A={"ap": 4}, a=GUNMAN | {"hp": 1, "loot": ["ring"]})
    battle.order("attack", "a", dice=KILL)
    battle.order("search", "a")
    assert battle.decision.option("search") is None
    battle.order("weapon")
    assert (refusal(battle, "fire", "b"), battle.get("A", Pack).speed_loaders) == (None, 1)
    battle.order("retreat")
    assert (battle.result.winner, battle.result.story[-1]) == (1, "A gets away with loot: ring.")


def test_retreat_needs_the_edge_and_room():
    assert refusal(position(". . .\n. A .\n. . a"), "retreat") == "Reach the edge of the map first."
    assert refusal(position("A a"), "retreat") == "An enemy is alongside."


def wiped_out(restarts, **given):
    options = {"surprised": 1, "restarts": restarts}
    battle = position("A . . a", options=options, rolls=(1, 12), A={"hp": 1}, **given)
    battle.order("attack", "A", dice=KILL)
    return battle


def test_with_no_restart_a_total_party_kill_is_permanent():
    assert wiped_out(0).result.story[-1] == "Total party kill. Lost for good: A."


def test_the_party_may_accept_its_end():
    battle = wiped_out(1)
    assert (battle.result, battle.decision.side) == (None, 0)
    battle.order("accept")
    assert battle.result.winner == 1


@pytest.mark.parametrize("fog", [False, True])
def test_a_restart_puts_everything_back_and_is_used_up(fog):
    battle = wiped_out(1, fog=fog)
    battle.order("restart", dice=(1, 12))
    assert (battle.get("A", Health), cell(battle, "a"), battle.tick) == (Health(), (3, 0), 1)
    battle.order("attack", "A", dice=KILL)
    assert battle.result.winner == 1


def test_a_restart_keeps_the_wounds_and_open_doors_that_the_scenario_began_with():
    options, hurt = {"surprised": 1, "restarts": 1}, {"condition": {"health": {"damage": 4}}}
    battle = position(
        "A . . a +", options=options, rolls=(1, 12), A={"hp": 1}, a=hurt, open_doors=[(4, 0)]
    )
    battle.order("attack", "A", dice=KILL)
    battle.order("restart", dice=(1, 12))
    assert battle.get("a", Health).damage == 4
    assert battle.state.board.terrain((4, 0)).kind == OPEN_DOOR


def airlock(row=CORRIDOR, options=None, **given):
    zones = [Zone("panel", "objective", ((0, 0),)), Zone("lock", "objective", ((13, 0),))]
    task = WrittenObjective("task", 1, "panel", 2)
    options = {"breach": "lock", **(options or {})}
    return position(
        row, options=options, zones=zones, objectives=[task], time_limit=4, on_time=2, **given
    )


def test_a_special_encounter_has_no_initiative_and_is_won_by_its_task():
    battle = airlock()
    assert not battle.events(Draw)
    for face in (8, 9, 9):
        assert battle.result is None
        battle.order("work", dice=(face,))
    assert battle.result.winner == 0


def test_mind_sets_up_a_task():
    battle = airlock()
    battle.order("setup")
    assert battle.forecast("work").odds.chance == 7 / 12


@pytest.mark.parametrize(("spent", "column"), [(3, 3), (2, 2)])
def test_held_points_are_a_grip_against_the_pull(spent, column):
    battle = airlock()
    for _ in range(spent):
        battle.order("work", dice=(1,))
    assert len(battle.forecast("end").area) == column
    battle.order("end")
    assert (cell(battle, "A"), wounds(battle)) == ((column, 0), [2])


def test_a_strong_friend_is_a_backstop():
    battle = airlock(CORRIDOR.replace("A .", "A B"), A={"breathes": False}, B={"strength": 2})
    battle.order("end")
    battle.order("end")
    assert (cell(battle, "A"), cell(battle, "B"), wounds(battle)) == ((0, 0), (1, 0), [2])


def test_whoever_reaches_the_breach_is_lost():
    battle = airlock(options={"pull": 15})
    battle.order("end")
    assert "A is swept out into space." in battle.lines()
    assert battle.result.winner == 1


def test_running_out_of_time_is_a_total_party_kill():
    battle = airlock(options={"restarts": 1}, A={"strength": 9})
    for _ in range(4):
        battle.order("end")
    assert (battle.tick, battle.decision.why) == (4, "Total party kill.")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"options": {"breach": "lok"}}, "Did you mean 'lock'"),
        ({"A": {"weapons": ["swrod"]}}, "Did you mean 'sword'"),
        ({"A": {"spells": ["sprak"]}}, "Did you mean 'spark'"),
        ({"A": {"resists": {"cold": 1}}}, "cold"),
        ({"armoury": {"spells": {"club": {"name": "Club"}}}}, "both a weapon and a spell"),
    ],
)
def test_bad_input_is_named(given, message):
    with pytest.raises(game.BadInput, match=message):
        airlock(**given)


@pytest.mark.parametrize("name", ["ambush_trail", "warehouse", "airlock"])
@pytest.mark.parametrize("players", [("charger", "charger"), ("random", "charger")])
def test_each_scenario_plays_to_an_end(name, players):
    battle = play_out(game.start(name, 1), players)
    assert battle.result.tick <= battle.state.setup.time_limit


def test_the_sheet_gives_the_initiative_roll_and_not_its_result():
    battle = position("A . a", A={"reflex": 3, "initiative": 1})
    assert rows(battle, "A")["Initiative"] == "d12+4"


def test_with_breakage_the_draught_tears_out_a_door_and_takes_the_smoke():
    ground = {"smoke": [{"cells": [(5, 0)]}]}
    battle = airlock(CORRIDOR.replace("A .", "A +"), {"breakage": True}, ground=ground)
    for _ in range(3):
        battle.order("work", dice=(1,))
    battle.order("end")
    assert (battle.state.board.terrain((1, 0)).kind, battle.state.board.smoke) == (
        "broken_door",
        {},
    )
