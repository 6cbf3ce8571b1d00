"""Watching an arc, and holding for contact."""

import pytest

from game.protocol.events import Attacked
from tests.support.firefight import MISS, do, fight, rolls, turn_of

UNREADY = {"readiness": False}
GAP = """
    . . . . # a .
    . . . . # . .
    A . . . . 1 .
    . . . . # . .
    . . . . # 2 .
"""


def test_a_watcher_fires_on_whoever_enters_the_arc():
    battle = fight(GAP, fog=True, A={"facing": "east"}, options=UNREADY)
    battle.order("watch")
    battle.order("move", cell="1", gait="kneeling", contact="press", dice=[MISS])
    turn_of(battle, "a").order("hold")
    assert "A has a in the arc, and takes aim." in battle.lines()
    assert rolls(battle, "shot")[0].figure == battle.id("A")


def test_the_log_says_why_a_watcher_did_not_fire():
    battle = fight(GAP, fog=True, A={"facing": "east"}, options=UNREADY)
    battle.order("watch", aim=8)
    do(battle, "a", "move", cell="2", contact="press")
    do(battle, "a", "hold", seconds=1)
    assert "A loses a before the next shot is ready." in battle.lines()
    assert not rolls(battle, "shot")


def test_a_watcher_holds_a_burst_that_would_catch_a_friend():
    battle = do(fight("A . B . . a"), "A", "watch", mode="burst", seconds=3)
    assert "A holds fire, because B is in the way." in battle.lines()
    assert not battle.events(Attacked)


@pytest.mark.parametrize(("readiness", "fires"), [(True, False), (False, True)])
def test_a_burst_is_held_for_a_friend_who_has_stepped_into_its_arc(readiness, fires):
    ground = "A . . 1 . . . . a\n. . . . . . . . .\n. . . B . . . . ."
    battle = fight(ground, A={"facing": "east"}, options={"readiness": readiness})
    battle.order("burst", figure="a", aim=6, shots="1")
    do(battle, "B", "move", cell="1")
    do(battle, "B", "hold", seconds=5)
    assert bool(battle.events(Attacked)) == fires
    assert ("A holds fire: B is in the way." in battle.lines()) != fires


def test_a_burst_is_fired_past_a_friend_who_was_there_when_it_was_ordered():
    battle = do(fight("A . B . . a", A={"facing": "east"}), "A", "burst", figure="a", aim=6)
    assert battle.events(Attacked)


def test_holding_ends_on_contact():
    battle = fight(GAP, fog=True, A={"facing": "east"})
    battle.order("hold")
    battle.order("move", cell="1", contact="press")
    assert turn_of(battle, "A").decision.why == "a comes into sight."
    assert battle.tick < 8
