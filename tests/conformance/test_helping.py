"""Dragging the fallen and handing things over, under every ruleset that offers them."""

import pytest

import game
from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.engine.components import Health, Order, Weapon
from game.protocol.decision import Command
from game.protocol.events import Moved, Spent
from game.rulesets import INSTALLED
from tests.support.sketch import sketch

# Somebody with a weapon to spare, and somebody who has none of that kind.
PAIRS = {
    "impulses": ("rifleman", "irregular"),
    "moments": ("archer", "swordsman"),
    "action-points": ("gunman", "fighter"),
    "beats": ("gunhand", "enforcer"),
}
pytestmark = pytest.mark.parametrize("rules", [name for name in INSTALLED if name in PAIRS])

LANE = "B A . . . 2 1 . # z"


def lane(rules, wakes=900, **more):
    fallen = {"type": PAIRS[rules][1], "condition": {"health": {"state": "down", "wakes": wakes}}}
    more = {"A": {"type": PAIRS[rules][0]}, "B": fallen} | more
    return asked(sketch(rules, LANE, fog=True, time_limit=999, **more), "A")


def idle(battle):
    waits = [option.id for option in battle.decision.enabled if option.intent == "wait"]
    return Command(waits[0]) if waits else battle.decision.default


def asked(battle, letter):
    while battle.decision and battle.actor != letter:
        battle.submit(idle(battle))
    return battle


def arrival(battle, cell):
    return next(e.tick for e in battle.events(Moved) if e.pose.cell == battle.marks[cell])


def test_a_dragged_friend_trails_one_cell_behind_and_arrives_as_previewed(rules, grid):
    battle = lane(rules, grid=grid)
    told, walked = battle.forecast("drag", cell="1"), battle.forecast("move", cell="1")
    battle.order("drag", cell="1")
    asked(battle, "A")
    assert [battle.state.cell(battle.id(each)) for each in "AB"] == [battle.marks[m] for m in "12"]
    assert told.done_at == arrival(battle, "1")
    assert told.route[-1].leg.cost == 2 * walked.route[-1].leg.cost
    assert "A takes hold of B." in battle.lines()
    assert not any("hold of" in event.text for event in battle.seat(1).log)
    whole_turns = battle.state.rules.manifest.traits.whole_turns
    assert whole_turns or "drag" in {event.bar.label for event in battle.events(Spent)}


def test_the_next_move_leaves_him_lying(rules):
    battle = lane(rules)
    battle.order("drag", cell="2")
    left = asked(battle, "A").state.cell(battle.id("B"))
    while battle.forecast("move", cell="1").refusal:
        battle.submit(idle(battle))
        asked(battle, "A")
    battle.order("move", cell="1")
    assert asked(battle, "A").state.cell(battle.id("B")) == left


def test_one_who_is_dragged_to_an_exit_gets_away_too(rules):
    out = {"zones": [Zone("out", "objective", ((6, 0),))]}
    battle = lane(rules, objectives=[WrittenObjective("exit", 1, "out", 2)], **out)
    battle.order("drag", cell="1")
    asked(battle, "nobody")
    assert battle.get("B", Health).state == "gone"
    assert battle.result.winner == 0


def test_he_is_let_go_when_he_comes_round(rules):
    battle = lane(rules)
    battle.state.put(battle.id("B"), Health(state="down", wakes=battle.tick + 1))
    battle.resume()
    battle.order("drag", cell=(7, 0))
    assert asked(battle, "A").decision.why == "B has come round."
    assert battle.state.find(battle.id("A"), Order) is None


def test_a_drag_goes_on_after_a_save(rules, tmp_path):
    battle = lane(rules)
    battle.order("drag", cell=(7, 0))
    battle.save(tmp_path / "drag.json")
    reloaded = game.load(tmp_path / "drag.json")
    while battle.actor != "A":
        reloaded.submit(command := idle(battle))
        battle.submit(command)
    assert reloaded.digest() == battle.digest()


def test_a_weapon_changes_hands_unseen_by_the_enemy(rules):
    battle = lane(rules, B={"type": PAIRS[rules][1]})
    given = battle.get("A", Weapon)
    battle.order("hand_over", "B", what=f"weapon:{given.id}")
    asked(asked(battle, "A"), "B")
    assert battle.get("A", Weapon).id != given.id
    assert any(line.startswith("A hands B the ") for line in battle.lines())
    assert not any("hands" in event.text for event in battle.seat(1).log)
    assert given in battle.state.rules.actions_by_id["hand_over"].weapons(
        battle.state, battle.id("B")
    )


@pytest.mark.parametrize("options", [{"readiness": False}, {"by_the_book": True}])
def test_neither_is_offered_with_the_rule_off(rules, options):
    assert lane(rules, options=options).decision.option("drag") is None
    standing = lane(rules, options=options, B={"type": PAIRS[rules][1]})
    assert standing.decision.option("hand_over") is None
