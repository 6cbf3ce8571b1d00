"""The veteran with grenades, and among them."""

import pytest

import game
from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.engine.blasts import bombs
from game.engine.components import BATTLE, Health
from game.engine.explosives import Bomb, Bombs, BombSighting, Tracked
from game.protocol.events import Blasted, Thrown
from tests.ai.asking import PLACED, advice, idle, orders
from tests.support.blasts import fight, pass_until

FUSED = {
    "impulses": "frag",
    "moments": "powder_bomb",
    "beats": "dynamite",
    "action-points": "grenade",
}
ROOM = """
    # # # # # # # # . . .
    # . . . . . . # . . .
    # . a . . . . . . . .
    # . . . . . . # A . .
    # # # # # # # # . . .
"""
WALL = """
    . . . . . . # a . .
    A . . . . . # b . .
    . . . . . . # c . .
"""


def intent(battle):
    command = advice(battle).command
    return battle.decision.option(command.option).intent, command


def play_until_the_blast(battle):
    veteran = game.player("veteran")
    while not battle.events(Blasted):
        battle.submit(veteran.choose(battle.asked) if battle.decision.side == 0 else idle(battle))
    return battle.events(Blasted)[0]


def test_it_throws_round_the_door_at_a_watcher_whom_it_has_seen():
    battle = fight("impulses", ROOM, frag=1, fog=True, a={"facing": "east"}, A={"facing": "west"})
    state, me = battle.state, battle.id("A")
    safe = state.pose(me)
    for cell in ((8, 2), safe.cell):  # A look through the doorway.
        state.place(me, type(safe)(cell, safe.facing))
        battle.resume()
    assert not battle.sees("A", "a")
    assert play_until_the_blast(battle).caught == (battle.id("a"),)


def at_a_group_in_cover(rules):
    kind = {"action-points": "fire_flask"}.get(rules, FUSED[rules])
    wall = WALL.replace("#", ". . . #") if rules == "impulses" else WALL
    return fight(rules, wall, **{kind: 1})


@pytest.mark.parametrize("rules", PLACED)
def test_it_throws_at_a_group_in_cover(rules):
    battle = at_a_group_in_cover(rules)
    if rules == "beats":  # Not until they have spent the actions with which to throw it back.
        assert [kind for kind, _ in orders(battle, 3)] == ["wait"] * 3
    assert intent(battle)[0] == "throw"


def test_it_sends_one_ahead_into_a_room_that_it_must_take():
    inside = tuple((x, y) for x in range(3, 7) for y in (1, 2, 3))
    goal = {"zones": [Zone("room", "objective", inside)], "on_time": 2}
    goal["objectives"] = [WrittenObjective("hold", side=1, zone="room", count=9)]
    battle = fight("impulses", ROOM.replace(". a .", "a . ."), flash=1, fog=True, **goal)
    kind, command = intent(battle)
    assert kind == "throw"
    assert command.cell in inside


def test_it_shoots_a_man_in_the_open_rather_than_fumble_with_a_grenade():
    assert intent(fight("impulses", "A . . . . . . . a", frag=1))[0] != "throw"


def test_it_keeps_friends_out_of_its_blasts():
    near = "A . . . . . . . . # . a . . B"
    assert intent(fight("impulses", near.replace("B", "."), frag=1))[0] == "throw"
    assert intent(fight("impulses", near, frag=1))[0] != "throw"
    fallen = {"condition": {"health": {"state": "down", "damage": 600}}}
    assert intent(fight("impulses", near, frag=1, B=fallen))[0] != "throw"


def with_a_live_one(rules, cell, fuse):
    rows = [[". "] * 16 for _ in range(11)]
    rows[5][6], rows[5][15], rows[5][14] = "A ", "a ", "# "
    battle = fight(rules, "\n".join(map("".join, rows)))
    bomb, state = Bomb(FUSED[rules], battle.id("a"), cell, battle.tick + fuse), battle.state
    state.put(BATTLE, Bombs((Tracked(bomb, (BombSighting(0, bomb),)),)))
    battle.resume()
    return battle


@pytest.mark.parametrize(
    ("rules", "fuse"), [("impulses", 7), ("moments", 4), ("beats", 6), ("action-points", 1)]
)
def test_it_runs_from_a_live_one(rules, fuse):
    battle = with_a_live_one(rules, (8, 5), fuse)
    assert intent(battle)[0] == "move"
    assert battle.id("A") not in play_until_the_blast(battle).caught


def test_it_throws_one_back_when_there_is_no_time_to_run():
    battle = with_a_live_one("impulses", (6, 5), 3)
    assert bombs(battle.state)
    play_until_the_blast(battle)
    assert [event.thrower for event in battle.events(Thrown)] == [battle.id("A")]
    assert battle.get("A", Health).damage == 0


def test_it_sees_its_own_throw_through_once_the_fuse_is_lit():
    battle = fight("impulses", "A . . . . . . . . . . # a", flash=1)
    battle.set_pace(single_step=True)
    battle.order("throw", cell=(9, 0), what="flash", hold=2)
    pass_until(battle, lambda: battle.actor == "A" and any(b.due for b in bombs(battle.state)))
    assert advice(battle).command.option == "continue"


def test_it_does_not_hand_the_enemy_a_long_fuse_to_throw_back():
    battle = fight("beats", "A . . . . . . . a b", dynamite=1)
    assert intent(battle)[0] != "throw"


def test_it_does_not_run_from_the_grenade_that_a_friend_is_about_to_throw():
    battle = fight("impulses", "A B . . . . . . . . . . . . . . # a", frag=1)
    battle.set_pace(single_step=True)
    battle.order("throw", cell=(14, 0), what="frag", hold=8)
    pass_until(battle, lambda: battle.actor == "B" and any(b.due for b in bombs(battle.state)))
    assert all(bomb.held for bomb in bombs(battle.state))
    assert "grenade" not in advice(battle, "B").reason
