"""The side's plan, on small positions. The second side stands idle."""

from collections import Counter
from itertools import combinations, pairwise

import pytest

import game
from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.engine.components import Health, Position
from game.protocol.events import Attacked, Harmed, Moved
from tests.ai.asking import BLADE, PLACED, SHOT, a, advice, change, idle
from tests.ai.test_drills import EAST, WEST
from tests.support.blasts import fight
from tests.support.sketch import sketch

TWO_DOORS = """
    . . . . . . . . . . . . . .
    . . . . . . . . # # + # # #
    . . . . . . . . # . . . . #
    . . . . . . A . + . . . a #
    . . . . . . . . # . . . . #
    B . . . . . . . # # # # # #
"""
WEST_DOOR, NORTH_DOOR = (8, 3), (10, 1)


def told(battle, until, level="veteran", seed=0, most=60):
    """The first side's orders, as the figure's letter, its cell, the tick and the advice."""
    player, given = game.player(level, seed), []
    while battle.decision and not until() and len(given) < most:
        if battle.decision.side == 0:
            answer = player.advise(battle.asked)
            cell = battle.state.pose(battle.id(battle.actor)).cell
            given.append((battle.actor, cell, battle.tick, answer))
        battle.submit(answer.command if battle.decision.side == 0 else idle(battle))
    return given


def steps(battle, letter):
    return [e for e in battle.events(Moved) if e.figure == battle.id(letter)]


def cells(battle, letter):
    return [move.pose.cell for move in steps(battle, letter)]


def reasons(given):
    return [answer.reason for *_, answer in given]


def house(text=TWO_DOORS, **given):
    """The first side knows only that the enemy began in the house."""
    start = Zone("start", "deployment", ((12, 3),), 1)
    guns = dict.fromkeys(filter(str.isupper, text), EAST) | {"a": WEST} | given
    return sketch("impulses", text, fog=True, zones=[start], on_time=2, **guns)


def stormed(battle, **how):
    return told(battle, lambda: battle.events(Attacked), **how)


def test_it_gathers_and_then_goes_through_two_doors_at_once():
    battle = house()
    given = stormed(battle)
    assert any(reason.endswith("to go in together") for reason in reasons(given))
    going_in = {
        letter: (tick, cell)
        for letter, cell, tick, answer in reversed(given)
        if answer.reason.startswith(("Steps out", "Breaks in"))
    }
    (one, here), (other, there) = going_in["A"], going_in["B"]
    assert abs(one - other) <= 2
    steps_to = battle.state.grid.steps
    doors = {min((WEST_DOOR, NORTH_DOOR), key=lambda d: steps_to(d, c)) for c in (here, there)}
    assert len(doors) == 2


def test_a_lone_man_expects_a_watcher_at_the_obvious_door_and_takes_the_other():
    battle = house(TWO_DOORS.replace("B", "."))
    stormed(battle, level="elite")
    assert NORTH_DOOR in cells(battle, "A")


TWIN_DOORS = """
    . . . . . # # # # # #
    . . . . 1 + . . . . #
    . . . . . # . . . . #
    . . . . . # . . . . #
    A . . . . # . . . a #
    . . . . . # . . . . #
    . . . . . # . . . . #
    . . . . 2 + . . . . #
    B . . . . # # # # # #
"""


@pytest.mark.parametrize(("grave", "door"), [("1", (5, 7)), ("2", (5, 1))])
def test_it_does_not_go_in_over_the_body_of_the_last_man(grave, door):
    start = Zone("start", "deployment", ((9, 4),), 1)
    battle = sketch("impulses", TWIN_DOORS, fog=True, zones=[start], on_time=2, A=EAST, a=WEST)
    change(battle, "B", Position, cell=battle.marks[grave])
    battle.state.tell(Harmed(battle.id("B"), 500, 0.0), battle.id("B"))
    change(battle, "B", Health, state="dead")
    stormed(battle)
    assert door in cells(battle, "A")


CORNER = """
    . . . . . . . . . . . . .
    . # # # # # # # # # # # a
    . # # # # # # # # # # # #
    A # # # # # # # # # # # #
"""


def round_a_corner(**carried):
    start = Zone("start", "deployment", ((11, 0),), 1)
    battle = fight("impulses", CORNER, fog=True, zones=[start], on_time=2, **carried)
    return reasons(told(battle, lambda: (0, 0) in cells(battle, "A"), most=5))


def test_it_leans_out_to_look_before_it_steps_round_a_corner():
    assert "Leans out to look for the enemy" in round_a_corner()


ROOM = """
    . . . # # # # # # # # #
    . . . # . . . . . . a #
    . . . # . . . . . . . #
    . . . # . . . . . . . #
    . . . # . . . . . . . #
    . . . # . . . . . . . #
    A . . ? . . . . . . . #
    . . . # # # # # # # # #
"""


@pytest.mark.parametrize("way_in", ".+")
def test_it_sends_a_grenade_in_where_a_watcher_may_be_waiting(way_in):
    start, text = Zone("start", "deployment", ((10, 1),), 1), ROOM.replace("?", way_in)
    battle = fight("impulses", text, frag=1, fog=True, zones=[start], on_time=2)
    given = told(battle, lambda: (3, 6) in cells(battle, "A"), most=5)
    assert any("in first, where the enemy may be waiting" in each for each in reasons(given))


BARRICADE = """
    . . . = . . . . . . . . . . . . # . .
    A . . = . . . . . . . . . . . . # a .
    . . . = . . . . . . . . . . . . . . .
"""


@pytest.mark.parametrize("rules", PLACED)
def test_with_time_on_its_side_it_takes_post_behind_its_barricade(rules):
    start = Zone("start", "deployment", ((17, 1),), 1)
    gun = a(SHOT[rules], facing="east")
    battle = sketch(rules, BARRICADE, fog=True, zones=[start], on_time=1, A=gun, a=gun)
    given = told(battle, lambda: False, most=7)
    assert max(x for x, _ in cells(battle, "A")) == cells(battle, "A")[-1][0] == 2
    assert "Holds its ground, as time is on its side" in reasons(given)


def test_a_beaten_side_falls_back_out_of_sight():
    text = """
        . . . . . . . . # . . . . a
        . . . . . . A . # . . . . b
        . . . . . . . . # . . . . c
        . . . . . . . . . . . . . d
    """
    battle = sketch("impulses", text, fog=False, A=EAST, **dict.fromkeys("abcd", WEST))
    answer = advice(battle)
    assert answer.reason == "Falls back, as the side is beaten"
    assert answer.command.cell[0] < 6


def test_whether_it_waits_and_which_way_it_goes_vary_with_the_seed():
    block = ". . . . # # # . . . . . ."
    text = "\n".join(
        [". " * 13, block, block, "A . . . # # # . . . . . a", block, block, ". " * 13]
    )
    start = Zone("start", "deployment", ((12, 3),), 1)
    battle = sketch("impulses", text, fog=True, zones=[start], A=EAST, a=WEST)
    openings = [game.player("veteran", seed).advise(battle.asked) for seed in range(12)]
    advancing = {each.command.cell for each in openings if "forward" in each.reason}
    assert len(advancing) > 1
    assert any("forward" not in each.reason for each in openings)


def test_a_gun_does_not_walk_into_a_group_that_is_waiting_for_it():
    text = """
        . . # # # # # # # # . .
        A . # # # # # # # # . .
        . . . . . . . . . . . a
        # # # # # # # # # # . b
    """
    battle = sketch("impulses", text, fog=False, A=EAST, a=WEST, b=WEST)
    change(battle, "A", Position, cell=(1, 1))
    assert advice(battle, level="elite").reason == "Keeps watch, rather than walk into a's fire"


@pytest.mark.parametrize("rules", BLADE)
def test_blades_come_on_together_and_without_dithering(rules):
    text = "B" + " ." * 7 + " A" + " ." * 13 + " a\n" + ". " * 23
    blade = a(BLADE[rules], facing="east")
    battle = sketch(rules, text, fog=False, A=blade, B=blade, a=blade)
    given = told(battle, lambda: battle.events(Attacked))
    assert abs(cells(battle, "A")[-1][0] - cells(battle, "B")[-1][0]) <= 7
    assert min(cells(battle, each)[-1][0] for each in "AB") >= 14
    moves = Counter((letter, tick) for letter, _, tick, answer in given if answer.command.cell)
    assert max(moves.values()) <= 2
    for letter in "AB":
        assert all(was[0] <= now[0] for was, now in pairwise(cells(battle, letter)))


@pytest.mark.parametrize("rules", BLADE)
def test_a_blade_does_not_hang_back_while_a_friend_is_fighting(rules):
    text = "A . # . . . . . . B a\n. . . . . . . . . . .\n. . . . . . . . . . b"
    blade, gun = a(BLADE[rules], facing="east"), a(SHOT[rules], facing="west")
    battle = sketch(rules, text, fog=False, A=blade, B=blade, a=blade, b=gun)
    told(battle, lambda: any(x > 4 for x, _ in cells(battle, "A")), most=10)
    assert cells(battle, "A")[-1][0] > 4


def test_it_keeps_together_when_the_ground_where_the_enemy_began_is_seen_to_be_empty():
    text = "A . . . . . . . . . . .\nB . . . . . . . # # # .\n. . . . . . . . # a . ."
    start = Zone("start", "deployment", ((11, 0),), 1)
    battle = sketch("impulses", text, fog=True, zones=[start], on_time=2, A=EAST, B=EAST, a=WEST)
    assert "to fix the enemy" in advice(battle).reason


def test_a_gunner_under_fire_does_not_walk_to_and_fro():
    text = """
        . . . . # . . . . . . . . . a
        . A . . . . . = . . . . . . .
        . . # . . . . . . . . # . . b
        . . . . . = . . . . . . . . .
    """
    battle = sketch("beats", text, fog=False, **dict.fromkeys("Aab", a("gunhand")))
    given = told(battle, lambda: battle.tick > 24)
    moves = Counter(tick for *_, tick, answer in given if answer.command.option == "move")
    assert max(moves.values(), default=0) <= 2
    shots = [tick for *_, tick, answer in given if answer.reason.startswith("Shoot")]
    assert len(shots) >= 4  # One in each round.


def test_guns_that_wait_do_not_lie_in_a_heap():
    text = "\n".join([". . . . . # . . . . . ."] * 3 + ["A B C . . # . . . . . a"])
    text += "\n. . . . . # . . . . . ." * 3
    start = Zone("start", "deployment", ((11, 3),), 1)
    guns = dict.fromkeys("ABC", EAST)
    battle = sketch("impulses", text, fog=True, zones=[start], on_time=1, a=WEST, **guns)
    told(battle, lambda: battle.tick > 12, level="elite")
    places = [battle.state.cell(battle.id(letter)) for letter in "ABC"]
    grid = battle.state.setup.board.grid
    assert min(grid.steps(one, other) for one, other in combinations(places, 2)) >= 3


def race(far, **men):
    """Both sides want the room. The enemy began so many cells east of it."""
    rows = [row.strip() + " ." * far for row in TWO_DOORS.replace("a", ".").strip().splitlines()]
    rows[0] = rows[0][:-1] + "a"
    room = Zone("room", "objective", tuple((x, y) for x in range(9, 13) for y in (2, 3, 4)))
    start = Zone("start", "deployment", ((13 + far, 0),), 1)
    hold = WrittenObjective("hold", None, "room", 60)
    given = {"A": EAST, "B": EAST, "a": WEST, "fog": True, "zones": [room, start]} | men
    return sketch("impulses", "\n".join(rows), objectives=[hold], **given)


@pytest.mark.parametrize(("far", "waits"), [(12, True), (60, False)])
def test_it_does_not_run_alone_onto_ground_that_the_enemy_may_have_reached(far, waits):
    battle = race(far)
    while battle.tick < 20:
        battle.submit(idle(battle))
    given = told(battle, lambda: WEST_DOOR in cells(battle, "A"))
    assert ("Makes for the objective" not in reasons(given)[:2]) == waits


def test_a_slow_man_expects_the_enemy_on_the_objective_as_soon_as_the_rest_do():
    battle = race(12, B=EAST | {"type": "gunner", "agility": 5, "strength": 8})
    battle.order("move", cell=(0, 0))
    while battle.tick < 20:
        battle.submit(battle.decision.default or idle(battle))
    assert advice(battle, "A").reason != "Makes for the objective"
    assert advice(battle, "B").reason != "Makes for the objective"


def test_the_first_onto_an_objective_leaves_the_door_clear():
    battle = race(60)
    told(battle, lambda: battle.tick > 12)
    assert battle.state.cell(battle.id("A"))[0] > WEST_DOOR[0] + 1


PASSAGE = """
    . . . . . . . . . . . . . . . . . .
    . # # # # # # # # # # # # # + # # #
    . # # # # # # # # # # . . . . . . #
    . . . . . . . . B A + . . . . . a #
    . # # # # # # # # # # # # # # # # #
    . . . . . . . . . . . . . . C D . .
"""


def test_a_man_stacks_up_behind_a_friend_who_waits_at_a_door():
    battle = house(PASSAGE)
    given = [each for each in stormed(battle) if each[0] == "B"]
    assert "Stacks up behind A" in reasons(given)
    assert all(x >= battle.marks["B"][0] for x, _ in cells(battle, "B"))


def test_guns_that_wait_do_not_stroll_where_any_of_the_enemys_ground_overlooks():
    """They cannot know which cell he has chosen. Only the northmost sees through the gap."""
    rows = [". . . # . . . . . . . . . . . ."] * 9
    rows[0] = ". . . . . . . . . . . . . . . a"
    rows[1:4] = [f"# # {each} # # # # # # # # # # # # ." for each in "ABC"]
    start = Zone("start", "deployment", tuple((15, y) for y in range(9)), 1)
    guns = dict.fromkeys("ABC", EAST)
    battle = sketch("impulses", "\n".join(rows), fog=True, zones=[start], on_time=1, a=WEST, **guns)
    given = told(battle, lambda: battle.tick > 12, level="elite")
    assert all(answer.command.cell[1] for *_, answer in given if answer.command.option == "move")
    assert not battle.seat(1).view.enemies


def test_it_climbs_through_a_window_and_does_not_stop_at_it():
    """The sill is the last cell that the enemy cannot see, but it is no place to wait."""
    text = """
        . A . # # # # # # #
        B . . # # # # # # #
        # | # # # # # # # #
        # . . . . . . . . a
    """
    start = Zone("start", "deployment", ((9, 3),), 1)
    battle = sketch("impulses", text, fog=True, zones=[start], on_time=2, A=EAST, B=EAST, a=WEST)
    assert "Waits for the way to clear" not in reasons(stormed(battle))
    assert battle.events(Attacked)
