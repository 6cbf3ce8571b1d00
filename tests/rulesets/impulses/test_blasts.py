"""Grenades. Soldiers here have 8 actions a phase, which is 2 in every impulse."""

import pytest

from game.engine.blasts import bombs
from game.engine.components import Health
from game.engine.explosives import Pouch
from game.engine.readiness import overwatch_of
from game.protocol.events import Blasted, Draw, Harmed, Roll, Thrown
from game.rulesets.impulses.soldier import read
from tests.support.blasts import fight, pass_until, throw

OPEN = """
    . . . . . . . . . . . . . . . .
    A . . . . . . . . 1 a . b . c .
    . . . . . . . . . . . . . . . .
"""
HOUSE = """
    . . . . . . . . . . . .
    . . . . . . # # # # # .
    A . . . . . | . 1 a # .
    . . . . . . # . . . # .
    . . . . . . # # # # # .
    . . . . . . . . . . 2 b
"""


def concussion(battle):
    felt = (e for e in battle.events(Harmed) if e.rule == "impulses.blast_concussion")
    return {battle.state.name(event.figure): event.amount for event in felt}


def test_arming_aiming_and_throwing_take_actions_and_the_fuse_is_two_phases():
    battle = fight("impulses", OPEN, frag=2, A={"gear": 3})
    assert read(battle.state, battle.id("A")).body.actions == 8
    told = battle.forecast("throw", cell="1", what="frag")
    assert told.cost == "8 actions: arm 3 + aim 3 + throw 2"
    assert (told.done_at, told.blast.goes_off) == (4, 12)
    throw(battle, "1", "frag")
    pass_until(battle, Thrown, seconds=0)
    assert [each.tick for each in battle.seat(1).timeline.milestones] == [13]
    assert pass_until(battle, Blasted).tick == 12
    assert battle.get("A", Pouch).counts == {"frag": 1}


def test_holding_it_lit_leaves_less_of_the_fuse():
    battle = fight("impulses", OPEN, frag=1)
    told = battle.forecast("throw", cell="1", what="frag", hold=6)
    assert (told.done_at, told.blast.goes_off) == (7, 11)
    throw(battle, "1", "frag", hold=6)
    assert pass_until(battle, Blasted).tick == 11


def test_nobody_is_let_hold_one_until_it_goes_off():
    battle = fight("impulses", OPEN, flash=1)
    assert "in the hand" in battle.forecast("throw", cell="1", what="flash", hold=8).refusal


def test_concussion_falls_off_with_range():
    battle = fight("impulses", OPEN, blast=1)
    throw(battle, "1", "blast")
    pass_until(battle, Blasted)
    assert concussion(battle) == {"a": 218, "b": round(218 / 3**1.7)}


@pytest.mark.parametrize(
    ("ground", "stance", "share"),
    [(".", "prone", 0.75), ("=", "kneeling", 0.5), ("#", "standing", 0)],
)
def test_stance_and_cover_soften_concussion(ground, stance, share):
    battle = fight("impulses", f"A . . . . . . 1 {ground} a . b", blast=1, a={"stance": stance})
    throw(battle, "1", "blast")
    pass_until(battle, Blasted)
    assert concussion(battle).get("a", 0) == round(218 / 2**1.7 * share)


def test_a_grenade_goes_through_a_window_and_the_room_makes_it_worse():
    battle = fight("impulses", HOUSE, blast=1)
    told = battle.forecast("throw", cell="1", what="blast")
    assert ("Through a window", 9) in [(m.name, m.value) for m in told.odds.modifiers]
    throw(battle, "1", "blast")
    pass_until(battle, Blasted)
    assert concussion(battle) == {"a": round(218 * 3.4)}  # 5 * (2.25 / 6) ^ 0.4


def test_fragments_roll_locations():
    battle = fight("impulses", OPEN, frag=1)
    throw(battle, (10, 1), "frag")
    pass_until(battle, Blasted)
    located = [e for e in battle.events(Draw) if e.title == "Hit location"]
    assert [event.figure for event in located].count(battle.id("a")) == 3  # 0.85 / 0.5 ^ 2
    chances = [e.chance for e in battle.events(Roll) if e.rule == "impulses.blast_fragments"]
    assert chances == [0.21, 0.05]  # At 2 and 4 hexes.


def test_a_worse_roll_misses_by_more():
    lands = []
    for roll in (60, 99):
        battle = fight("impulses", OPEN, frag=1)
        told = battle.forecast("throw", cell="1", what="frag", aim=1)
        throw(battle, "1", "frag", aim=1, dice=(roll, 1))
        lands.append(pass_until(battle, Blasted).cell)
        assert lands[-1] in dict(told.blast.landings)
    assert lands[0] == (10, 1)
    assert lands[1][0] > 10


def test_it_can_be_thrown_back():
    battle = fight("impulses", OPEN, frag=1)
    throw(battle, "1", "frag")
    pass_until(battle, lambda: battle.actor == "a" and battle.decision.option("throw"), seconds=0)
    assert battle.decision.option("throw").label == "Throw back"
    battle.order("throw", cell=(1, 1), what="live", dice=(0,))
    blast = pass_until(battle, Blasted)
    assert (blast.tick, blast.cell, blast.caught) == (12, (1, 1), (battle.id("A"),))


def test_a_soldier_who_falls_drops_an_armed_grenade_live():
    battle = fight("impulses", OPEN, frag=1)
    battle.set_pace(single_step=True)
    battle.order("throw", cell="1", what="frag")
    pass_until(battle, lambda: bombs(battle.state))
    battle.state.set_state(battle.id("A"), "down", "", "", 99)
    battle.resume()
    assert pass_until(battle, Blasted).cell == (0, 1)


def test_one_who_thinks_better_of_it_keeps_the_grenade():
    battle = fight("impulses", OPEN, frag=1)
    battle.set_pace(single_step=True)
    battle.order("throw", cell="1", what="frag")
    pass_until(battle, lambda: bombs(battle.state) and battle.actor == "A")
    battle.order("hold")
    assert (bombs(battle.state), battle.get("A", Pouch).counts) == ([], {"frag": 1})


def test_a_flash_breaks_a_watchers_pin_and_does_no_harm():
    battle = fight("impulses", HOUSE, flash=1, A={"at": (5, 1)}, a={"facing": "west"})
    throw(battle, "1", "flash")
    battle.order("watch")
    pass_until(battle, Thrown, carry_on=True)
    assert overwatch_of(battle.state, battle.id("a"))
    blast = pass_until(battle, Blasted, carry_on=True)
    assert overwatch_of(battle.state, battle.id("a")) is None
    assert battle.get("a", Health).damage == 0
    pass_until(battle, lambda: battle.actor == "a")
    assert battle.tick == blast.tick + 13 + 1  # 14 * (1 - 0.4 * 1 / 4)


def test_a_launcher_needs_a_straight_line_and_goes_off_as_it_lands():
    battle = fight("impulses", HOUSE, launcher=1)
    assert "in the way" in battle.forecast("throw", cell=(9, 3), what="launcher").refusal
    told = battle.forecast("throw", cell="1", what="launcher")
    assert told.cost == "13 actions: load 10 + aim 3"
    throw(battle, "1", "launcher")
    assert pass_until(battle, Blasted).tick == told.done_at == told.blast.goes_off


def test_grenades_weigh_something():
    light, laden = (fight("impulses", OPEN, frag=n) for n in (0, 6))
    loads = [read(each.state, each.id("A")).body.load for each in (light, laden)]
    assert loads[1] == loads[0] + 6


def test_a_charge_breaches_the_wall_and_its_blast_goes_through():
    battle = fight("impulses", "A # . a . . . . b", charge=1)
    assert "beside" in battle.forecast("throw", cell=(2, 0), what="charge").refusal
    told = battle.forecast("throw", cell=(1, 0), what="charge")
    assert dict(told.at_risk).keys() == {battle.id("A"), battle.id("a")}
    throw(battle, (1, 0), "charge")
    assert pass_until(battle, Blasted).tick == told.blast.goes_off == told.done_at + 16
    assert battle.state.board.passable((1, 0))
    assert concussion(battle)["a"] > 0


def test_a_smoke_grenade_makes_smoke_and_harms_nobody():
    battle = fight("impulses", OPEN, smoke=1)
    assert battle.forecast("throw", cell="1", what="smoke").at_risk == ()
    throw(battle, "1", "smoke")
    assert pass_until(battle, Blasted).caught == ()
    assert battle.marks["1"] in battle.state.board.smoke


def test_a_throw_breaks_the_glass():
    battle = fight("impulses", HOUSE, smoke=1, options={"breakage": True})
    throw(battle, "1", "smoke")
    pass_until(battle, Thrown)
    assert "The smoke grenade breaks the window." in battle.lines()


def test_whoever_is_waiting_is_asked_again_when_it_goes_off():
    battle = fight("impulses", OPEN, smoke=1)
    throw(battle, "1", "smoke")
    blast = pass_until(battle, Blasted)
    assert (battle.tick, battle.decision.why) == (blast.tick + 1, blast.text)


def test_a_crest_in_the_way_is_called_a_crest():
    battle = fight(
        "impulses", "A . . . . . 1 . . . a", levels="0 0 0 2 0 0 0 0 0 0 0", frag=1, launcher=1
    )
    assert "over the crest" in battle.forecast("throw", cell="1", what="frag").summary
    assert battle.forecast("throw", cell="1", what="launcher").refusal == "The crest is in the way."
    assert battle.forecast("blind", cell="1").refusal.endswith("cannot shoot through the crest.")
