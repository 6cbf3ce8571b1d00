"""Watching an arc, and holding for contact."""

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


def test_holding_ends_on_contact():
    battle = fight(GAP, fog=True, A={"facing": "east"})
    battle.order("hold")
    battle.order("move", cell="1", contact="press")
    assert turn_of(battle, "A").decision.why == "a comes into sight."
    assert battle.tick < 8
