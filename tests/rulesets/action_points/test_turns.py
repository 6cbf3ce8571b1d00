import pytest

from game.protocol.events import Draw
from game.rulesets.action_points.components import Initiative
from tests.rulesets.action_points.table import ap, caught_out, cell, position, refusal

FIELD = """
    A . . . . . 1 . 2 . . . . . . .
    . . . . . . . . . . . . . . . a
"""


def order_of(battle):
    return "".join(battle.state.name(lane.figure) for lane in battle.asked.timeline.lanes)


def test_initiative_is_a_d12_with_reflex_and_a_modifier():
    battle = position("A . a", rolls=(5, 9), A={"reflex": 4, "initiative": 2})
    assert [battle.get(each, Initiative).score for each in "Aa"] == [11, 10]
    assert battle.actor == "A"


@pytest.mark.parametrize(
    ("way", "expected"), [("direct", "BACDab"), ("alternating", "BaAbCD"), ("pairs", "BAabCD")]
)
def test_the_turn_order(way, expected):
    battle = position("A B C D . a b", options={"order": way}, rolls=(10, 12, 9, 8, 3, 2))
    played = ""
    for _ in expected:
        played += battle.actor
        battle.order("end")
    assert played == order_of(battle) == expected
    assert battle.tick == 2


def test_a_tie_goes_to_the_higher_reflex():
    assert position("A . a", rolls=(6, 5), a={"reflex": 2}).actor == "a"


def test_everyone_starts_with_a_point_unless_surprised():
    assert ap(position(FIELD), "a") == 1
    battle = caught_out(FIELD)
    assert ap(battle, "a") == 0
    battle.order("end")
    assert ap(battle, "a") == 3


@pytest.mark.parametrize(("unspent", "held"), [(0, 1), (1, 2), (3, 2)])
def test_what_is_held_after_a_turn(unspent, held):
    battle = position(FIELD, A={"weapons": ["sword", "club"]})
    for _ in range(3 - unspent):
        battle.order("weapon")
    battle.order("end")
    assert ap(battle, "A") == held
    battle.order("end")
    assert ap(battle, "A") == 3


def test_a_move_can_be_split_and_a_diagonal_is_one_cell():
    battle = position(FIELD)
    battle.order("move", cell=(1, 1))
    battle.order("setup")
    battle.order("move", cell="1")
    assert (cell(battle, "A"), battle.actor, ap(battle, "A")) == ((6, 0), "A", 2)
    assert refusal(battle, "move", cell="2") == "No movement is left."


def test_a_long_move_goes_on_next_turn_and_arrives_when_forecast():
    battle = position(FIELD)
    assert battle.forecast("move", cell="2").done_at == 2
    assert battle.asked.reach(battle.command("move"))[8, 0].tick == 2
    battle.order("move", cell="2")
    battle.order("continue")
    battle.order("end")
    assert cell(battle, "A")[0] == 6
    battle.order("continue")
    assert (cell(battle, "A"), battle.tick, battle.actor) == ((8, 0), 2, "A")


def test_bad_ground_costs_more():
    assert position("A , = 1 a").forecast("move", cell="1").cost == "30 of 30 ft"


def test_a_turn_with_nothing_left_ends_by_itself():
    battle = position(FIELD, A={"ap": 1})
    battle.order("setup")
    battle.order("move", cell="1")
    assert battle.actor == "a"


def test_the_timeline_shows_the_queue_with_held_points_hollow():
    battle = position(FIELD)
    battle.order("end")
    first, second = battle.asked.timeline.lanes
    assert (first.pips, first.hollow) == (((1.25, 2),), True)  # In the second half of round 1.
    assert (second.pips, second.hollow) == (((1.25, 3),), False)
    assert battle.asked.timeline.lead == 0.5
    assert ("holds 2 AP", 1.5, 2) in [(bar.label, bar.start, bar.end) for bar in first.bars]


def test_a_hidden_enemy_leaves_no_gap_in_the_timeline_or_dice_in_the_log():
    seat = position("A . # . a", fog=True).seat(0)
    assert [(bar.start, bar.end) for bar in seat.timeline.lanes[0].bars] == [(1, 2), (2, 3)]
    assert len([event for event in seat.log if isinstance(event, Draw)]) == 1


def test_a_move_stops_on_sighting_an_enemy_and_keeps_the_rest():
    battle = position("A . . . . . 1\n# # # . # # #\n# # # . # # #\n# # # a # # #", fog=True)
    battle.order("move", cell="1")
    assert (cell(battle, "A"), battle.decision.why) == ((3, 0), "a comes into sight.")
    battle.order("continue")
    assert (cell(battle, "A"), battle.tick) == ((6, 0), 1)


def test_stance_and_turning_come_out_of_the_move():
    battle = position(FIELD, options={"facing": True}, A={"facing": "east"})
    battle.order("stance", stance="kneeling")
    battle.order("turn", facing=2)
    assert battle.decision.option("move").cost == "13 ft left"
    assert position(FIELD).decision.option("stance") is None


def test_a_door_is_worked_for_five_feet():
    battle = position("A + . a")
    battle.order("door", cell=(1, 0))
    assert (battle.lines()[-1], ap(battle, "A")) == ("A opens a door.", 3)
    assert battle.decision.option("move").cost == "25 ft left"
