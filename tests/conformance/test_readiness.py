"""Pinning and leaning work alike under every ruleset that offers them."""

import pytest

import game
from game.engine.components import Overwatch
from game.protocol.decision import CellInput
from game.protocol.events import Attacked, Roll
from game.protocol.view import Pose
from tests.support.sketch import sketch

SHOOTERS = {
    "moments": "archer",
    "impulses": "rifleman",
    "action-points": "gunman",
    "beats": "gunhand",
}
pytestmark = pytest.mark.parametrize("rules", SHOOTERS)

ROOM = """
    . . . . . # . .
    . . . . . # a .
    . . . . . # . .
    A . . 1 . + 2 .
    . . . . . # . .
"""
CORNER = """
    . . . . . . .
    . . . . . . a
    A # # # # # .
    . # . . . . .
"""


def shooters(rules, text, options=(), **given):
    """They face each other, and facing counts."""
    options = dict(options, **{} if rules == "impulses" else {"facing": True})
    own, other = ({"type": SHOOTERS[rules], "facing": way} for way in ("east", "west"))
    return sketch(rules, text, options=options, A=own, a=other, **given)


def usual(battle, intent):
    decision = battle.decision
    found = (option.id for option in decision.enabled if option.intent == intent)
    return battle.command(next(found)) if decision.kind == "order" else decision.default


def turn_of(battle, letter):
    while battle.actor != letter or battle.decision.kind != "order":
        battle.submit(usual(battle, "wait"))
    return battle


def guard(battle):
    """A keeps watch with the order's defaults, loading first if need be."""
    intents = {option.intent for option in battle.decision.enabled}
    battle.submit(usual(battle, "guard" if "guard" in intents else "prepare"))


def set_watcher(battle):
    while battle.actor != "a" or not battle.state.find(battle.id("A"), Overwatch):
        if battle.actor == "A":
            guard(battle)
        else:
            brief = {"seconds": 0} if battle.state.rules.id == "impulses" else {}
            battle.order(usual(battle, "wait").option, **brief)
    return battle


def walk_in(battle):
    while not battle.events(Attacked):
        if battle.decision.kind != "order":
            battle.submit(battle.decision.default)
        elif battle.actor == "A":
            guard(battle)
        else:
            battle.order("move", cell="1")
    return battle


@pytest.mark.parametrize("fog", [True, False])
def test_a_watcher_shoots_on_the_pin_as_the_enemy_steps_into_the_door(rules, grid, fog):
    battle = set_watcher(shooters(rules, ROOM, grid=grid, fog=fog))
    assert battle.seat(0).view.figure(battle.id("A")).pin == (5, 3)
    shot = walk_in(battle).events(Attacked)[0]
    assert (shot.attacker, shot.cell) == (battle.id("A"), (5, 3))
    assert "A is first as a appears, with the aim already held." in battle.lines()
    roll = next(each for each in battle.events(Roll) if each.figure == battle.id("A"))
    assert "Advantage" in roll.title or any("on the pin" in m.name for m in roll.modifiers)


def test_a_pin_is_saved_and_is_hidden_by_the_fog(rules, tmp_path):
    battle = set_watcher(shooters(rules, ROOM, fog=True))
    assert battle.state.known(1).each(Overwatch) == []
    assert not any("pins" in event.text for event in battle.seat(1).log)
    battle.save(tmp_path / "set.json")
    assert game.load(tmp_path / "set.json").digest() == battle.digest()


def test_the_preview_says_what_a_pin_and_a_wide_watch_will_give(rules):
    battle = turn_of(shooters(rules, ROOM, fog=False), "A")
    while "guard" not in {option.intent for option in battle.decision.enabled}:
        guard(battle)
    option = usual(battle, "guard").option
    pinned, wide = (battle.forecast(option, focus=focus) for focus in ("pin", "wide"))
    assert (pinned.pin, wide.pin) == ((5, 3), None)
    assert pinned.odds.chance > wide.odds.chance


def lean(battle):
    before = battle.state.pose(battle.id("A"))
    turn_of(battle, "A").order("lean")
    while battle.state.pose(battle.id("A")) == before:
        battle.submit(usual(battle, "wait"))
    return battle


def test_a_figure_that_leans_sees_and_is_seen_but_is_harder_to_hit(rules, grid):
    battle = shooters(rules, CORNER, grid=grid, fog=True)
    own, other = battle.id("A"), battle.id("a")
    assert (battle.sees("A", "a"), battle.sees("a", "A")) == (False, False)
    lean(battle)
    assert (battle.sees("A", "a"), battle.sees("a", "A")) == (True, True)
    seat = battle.seat(1)
    pose = seat.view.figure(own).pose
    assert (pose.cell, pose.lean) == ((0, 2), (0, 1))
    in_the_open = seat.prospect(other, own, target_at=Pose(pose.lean, pose.facing)).chance
    assert seat.prospect(other, own).chance < in_the_open
    assert battle.seat(0).prospect(own, other).chance > 0
    lean(battle)
    assert (battle.sees("A", "a"), battle.sees("a", "A")) == (False, False)


def test_with_readiness_off_there_is_no_lean_and_nothing_to_pin(rules):
    battle = turn_of(shooters(rules, CORNER, options={"readiness": False}), "A")
    assert battle.decision.option("lean") is None
    guards = [option for option in battle.decision.options if option.intent == "guard"]
    assert not any(isinstance(each, CellInput) for option in guards for each in option.inputs)
