"""Fire from outside the view, lying down, and leaning round corners."""

import pytest

from game.engine.components import Surprised
from game.protocol.events import Attacked
from tests.support.firefight import MISS, do, fight, lane, odds, rolls, turn_of
from tests.support.readings import terms

CORNER = """
    . . . . . . . . .
    . . . . . . . . a
    A # # # # # # # .
    . # . . . . . . .
"""


@pytest.mark.parametrize(
    ("facing", "edge"),
    [
        ("west", {}),
        ("north", {}),
        ("north-east", {"From the flank, out of view": 4}),
        ("east", {"From the rear, out of view": 6}),
    ],
)
def test_a_shot_from_outside_the_view_is_easier_and_the_card_says_why(facing, edge):
    battle = lane(10, a={"facing": facing})
    assert {name: value for name, value in odds(battle).items() if "view" in name} == edge
    notes = " ".join(battle.forecast("fire", "a").notes)
    assert ("3 actions finding A" in notes) == bool(edge)


def test_the_aiming_stance_leaves_a_wider_flank():
    battle = turn_of(do(lane(10, a={"facing": "north-west"}), "a", "shoulder"), "a")
    battle.recall(battle.id("A"))
    assert odds(turn_of(battle, "A"))["From the flank, out of view"] == 4


def shot_at_from_behind(**given):
    battle = lane(10, a={"facing": "east"}, **given)
    battle.order("fire", "a", aim=1, hold="hip", shots="1", dice=[MISS])
    turn_of(battle, "a").order("hold", seconds=0)
    return turn_of(battle, "a")


def test_he_must_turn_and_find_the_attacker_once():
    battle = shot_at_from_behind()
    assert (
        battle.forecast("fire", "A", aim=1, hold="hip").cost == "6 actions: turn 2 + find 3 + aim 1"
    )
    do(battle, "a", "fire", "A", aim=1, hold="hip", shots="1", dice=[MISS])
    assert "a finds the attacker." in battle.lines()
    assert battle.forecast("fire", "A", aim=1, hold="hip").cost == "1 action"


def test_by_the_book_he_only_turns():
    battle = shot_at_from_behind(options={"by_the_book": True})
    assert battle.forecast("fire", "A", aim=1, hold="hip").cost == "3 actions: turn 2 + aim 1"


def test_the_surprise_wears_off_in_two_phases():
    battle = do(shot_at_from_behind(), "a", "hold", seconds=4)
    assert battle.state.find(battle.id("a"), Surprised) is None


def test_glancing_all_round_spares_the_finding():
    battle = lane(10, a={"facing": "east"})
    battle.order("fire", "a", aim=3, hold="hip", shots="1", dice=[MISS])
    battle.order("glance", view="360")
    do(battle, "a", "hold", seconds=2)
    assert battle.events(Attacked)
    assert "find" not in battle.forecast("fire", "A").cost


def test_lying_down_does_nothing_for_hip_fire_and_slows_a_turn():
    standing, prone = (lane(10, A={"stance": stance}) for stance in ("standing", "prone"))
    assert sum(odds(prone, hold="hip").values()) == sum(odds(standing, hold="hip").values())
    assert prone.forecast("turn", facing=2).cost == "2 actions"


def leaning():
    return do(fight(CORNER, A={"facing": "east"}, a={"facing": "west"}), "A", "lean")


def test_a_leaner_shows_only_his_head():
    battle = leaning()
    seat, own = battle.seat(1), battle.id("A")
    assert battle.tick == 2
    battle.order("hold", seconds=0)
    assert (
        terms(turn_of(battle, "a").forecast("fire", "A").odds)["Target looking round a corner"]
        == -4
    )
    assert seat.view.figure(own).pose.lean == (0, 1)


@pytest.mark.parametrize("option", ["fire", "burst"])
def test_he_fires_round_the_corner_and_the_wall_does_not_stop_the_bullet(option):
    battle = leaning()
    assert battle.forecast(option, "a").harm > 0
    do(battle, "A", option, "a", shots="1", dice=[0, 0, 0])
    assert battle.events(Attacked)[0].hit


@pytest.mark.parametrize(
    "order",
    [
        {"option": "duck"},
        {"option": "stance", "stance": "prone"},
        {"option": "move", "cell": (0, 3)},
    ],
)
def test_ducking_lying_down_and_moving_end_the_lean(order):
    battle = leaning()
    told = battle.forecast(**order)
    battle.order(**order)
    assert turn_of(battle, "A").state.pose(battle.id("A")).lean is told.pose.lean is None


def test_a_watcher_is_ahead_of_a_man_who_leans_out():
    battle = fight(CORNER, A={"facing": "east"}, a={"facing": "west"})
    battle.order("hold", seconds=3)
    battle.order("watch", cell=(0, 1))
    turn_of(battle, "A").order("lean", dice=[MISS])
    assert "Target looking round a corner" in terms(rolls(turn_of(battle, "A"), "shot")[0])


def test_a_man_who_is_missed_as_he_leans_out_stays_out_for_his_own_shot():
    battle = fight(CORNER, A={"facing": "east"}, a={"facing": "west"})
    battle.order("hold", seconds=3)
    battle.order("watch", cell=(0, 1))
    leaned_in = turn_of(battle, "A").tick
    battle.order("lean", dice=[MISS])
    while battle.tick == leaned_in:
        turn_of(battle, "A").order("hold", seconds=0)
    assert battle.state.pose(battle.id("A")).lean == (0, 1)
