import pytest

from game import Refused
from game.protocol.decision import NumberInput
from game.protocol.events import Attacked, Moved
from tests.rulesets.moments.yard import (
    BEST,
    CHEST,
    DUMMY,
    MISS,
    armed,
    fight,
    look,
    mage,
    meters,
    offered,
    rolls,
    until,
)
from tests.support.readings import damage, rows, terms

APART = "A . . . b"
SHIELDED = armed(skills={"shield": 50, "dodge": 90}, shield="buckler", **DUMMY)


def test_a_twenty_point_mind_bolt_does_16_to_one_who_resists_at_influence_40():
    for roll, taken in ((50, 16), (51, 20)):
        battle = fight(APART, A=mage(), b=mage({"air": 50, "influence": 40}))
        battle.order("cast", "b", effect="mind_bolt", dice=[BEST, roll])
        assert damage(until(battle, "A", 4), "b") == taken


def test_an_intangible_effect_passes_shield_and_armour():
    battle = fight(APART, A=mage(), b=SHIELDED)
    battle.order("cast", "b", effect="mind_bolt", dice=[BEST])
    assert damage(until(battle, "A", 4), "b") == 20


@pytest.mark.parametrize(
    ("target", "dice", "taken"),
    [(SHIELDED, [50], 34 - 20), (SHIELDED, [51], 34 - 4), (mage(), [], 34 - 4)],
)
def test_a_tangible_effect_meets_shield_or_armour_and_is_never_resisted(target, dice, taken):
    battle = fight(APART, A=mage(), b=target)
    battle.order("cast", "b", effect="firebolt", dice=[BEST, *dice, CHEST])
    assert damage(until(battle, "A", 4), "b") == taken


@pytest.mark.parametrize(
    ("values", "cost", "delay", "cells"),
    [
        ({"sphere": "fire", "damage": 20}, 6, 1, 1),  # 4 + 1.2
        ({"sphere": "fire", "damage": 20, "form": "intangible"}, 8, 2, 1),
        ({"sphere": "fire", "damage": 40, "radius": 1}, 18, 3, 3),
        ({"sphere": "fire", "damage": 20, "radius": 1, "hold": 4}, 18, 3, 3),
        ({"sphere": "earth", "damage": 20}, 5, 2, 1),
        ({"sphere": "air", "damage": 20}, 10, 1, 1),
    ],
)
def test_the_shape_sets_cost_chance_delay_and_recovery(values, cost, delay, cells):
    battle = fight("A . . . b .", A=mage())
    forecast = battle.forecast("shape", cell="b", **values)
    ready = 1 + delay + values.get("hold", 0) + delay
    assert (forecast.done_at, forecast.free_at, len(forecast.area)) == (1 + delay, ready, cells)
    assert forecast.odds.chance == (80 - 5 * (delay - 1)) / 100
    battle.order("shape", cell="b", dice=[BEST, CHEST], **values)
    assert meters(battle, "A")["Influence"] == 100 - cost
    until(battle, "A").order("cast", "b", effect="mind_bolt")
    until(battle, "A", ready + 2)
    assert [roll.tick for roll in rolls(battle, "To create")] == [1 + delay, ready + 1]


def test_blade_and_mind_recover_separately():
    battle = fight(A=mage(), dice=[MISS] * 9)
    battle.order("full", "b")
    assert until(battle, "A").tick == 2
    battle.order("cast", "b", effect="boulder")
    until(battle, "A").order("full", "b")
    until(battle, "A")
    blows = {event.tick: event.weapon for event in battle.events(Attacked)}
    assert blows == {1: "long sword", 4: "boulder", 5: "long sword"}


def test_the_timeline_shows_both_recoveries():
    battle = fight(A=mage(), dice=[MISS] * 9)
    battle.order("full", "b")
    ghosts = until(battle, "A").forecast("cast", "b", effect="boulder").bars
    battle.order("cast", "b", effect="boulder")
    lane = battle.seat(1).timeline.lanes[0]
    assert set(ghosts) < set(lane.bars)
    assert {(bar.kind, bar.start, bar.end) for bar in lane.bars} >= {
        ("recovery", 2, 4),
        ("prepare", 2, 4),
        ("attack", 4, 5),
        ("recovery", 5, 6),
    }


def test_mastery_allows_several_at_once_if_there_is_influence():
    battle = fight("A . b c", A=mage({"water": 40}))
    assert "allows 2" in battle.forecast("cast", "b", effect="wave", copies=3).refusal
    battle.order("shape", cell="c", sphere="air", damage=10, then="another", dice=[BEST] * 3)
    assert (battle.tick, battle.actor) == (1, "A")
    assert battle.forecast("cast", "b", effect="mind_bolt", copies=3).refusal
    battle.order("cast", "b", effect="mind_bolt", copies=2)
    until(battle, "A", 3)
    assert (damage(battle, "b"), damage(battle, "c")) == (40, 10)
    poor = fight(APART, A=mage({"influence": 19}))
    with pytest.raises(Refused, match="costs 20 Influence"):
        poor.order("cast", "b", effect="mind_bolt", copies=2)


def test_the_shape_on_offer_is_bounded_by_the_influence_in_hand():
    inputs = fight(APART, A=mage({"influence": 4})).decision.option("shape").inputs
    highs = {each.name: each.high for each in inputs if isinstance(each, NumberInput)}
    assert highs == {"damage": 25, "radius": 3, "hold": 3}  # Earth: 25 × 0.16 = 4.


def test_influence_returns_while_the_mind_is_idle():
    battle = fight(APART, A=mage())
    battle.order("cast", "b", effect="mind_bolt")
    assert meters(until(battle, "A", 7), "A")["Influence"] == 100 - 10 + 4


@pytest.mark.parametrize(
    ("skills", "dice", "penalty"), [({}, [], -20), ({"concentration": 50}, [50, 51], -10)]
)
def test_each_step_is_minus_ten_unless_concentration_cancels_it(skills, dice, penalty):
    battle = fight("A . 1 . . . . b", A=mage(skills))
    battle.order("shape", cell="b", sphere="fire", damage=40, radius=1)
    until(battle, "A").order("move", cell="1", dice=dice)
    until(battle, "A", 5)
    assert terms(rolls(battle, "To create")[0])["Steps taken"] == penalty


def test_each_blow_received_is_minus_ten():
    battle = fight(A=mage(), b=armed(skill=60))
    battle.order("cast", "b", effect="boulder")
    until(battle, "b").order("half", "A", dice=[50, CHEST, 50, CHEST, MISS])
    until(battle, "A", 4)
    assert terms(rolls(battle, "To create")[0])["Blows received"] == -20


def test_an_effect_is_lost_with_its_caster():
    battle = fight("B A b", A=mage(pdc=5), b=armed(skill=30))
    battle.order("cast", "b", effect="boulder")
    until(battle, "b").order("full", "A", dice=[BEST, CHEST])
    until(battle, "B", 5)
    assert "A's boulder is lost with its caster." in battle.lines()
    assert not rolls(battle, "To create")


def test_a_blast_catches_friends_and_spares_those_behind_a_wall():
    battle = until(fight("A . . . B b # c", A=mage()), "A")
    shape = {"cell": "b", "sphere": "air", "damage": 10, "radius": 2}
    assert battle.forecast("shape", **shape).at_risk == ((battle.id("B"), 0.8),)
    battle.order("shape", dice=[BEST], **shape)
    until(battle, "A", 3)
    assert [damage(battle, name) for name in "Bbc"] == [10, 10, 0]


@pytest.mark.parametrize(("effect", "taken"), [("firebolt", 30), ("fireball", 0)])
def test_a_bolt_follows_its_target_and_a_blast_does_not(effect, taken):
    battle = fight("A . . . b . 1", A=mage(), b=DUMMY | {"facing": "east"})
    battle.order("cast", "b", effect=effect, dice=[BEST, CHEST])
    until(battle, "b").order("run", cell="1")
    assert damage(until(battle, "A", 5), "b") == taken


def test_a_held_fire_burns_for_a_quarter_each_moment():
    battle = fight(APART, A=mage())
    battle.order("cast", "b", effect="wall_of_fire", dice=[BEST])
    assert damage(until(battle, "A", 15), "b") == 16 + 5 * 4


def test_held_ice_gives_move_base_0_until_it_ends():
    battle = fight(APART, A=mage())
    battle.order("cast", "b", effect="frost_grip", dice=[BEST])
    assert not offered(until(battle, "b", 3)) & {"move", "run", "charge", "turn", "full"}
    assert rows(battle, "b")["Move base"] == "0: held"
    assert "move" not in offered(until(battle, "b", 8))
    assert "move" in offered(until(battle, "b", 9))


def test_walking_into_a_quagmire_stops_a_figure():
    battle = fight("A . . . 1 . . . . b", A=mage())
    battle.order("shape", cell="1", sphere="earth", damage=1, hold=6, dice=[BEST])
    until(battle, "b").order("move", cell=(1, 0))
    assert "held fast" in until(battle, "b").decision.why
    assert battle.events(Moved)[-1].pose.cell == battle.marks["1"]


@pytest.mark.parametrize(("roll", "taken"), [(80, 0), (81, 36)])
def test_a_counter_undoes_an_effect_in_flight(roll, taken):
    battle = fight(APART, A=mage(), b=armed(skills={"air": 80, "influence": 30}, **DUMMY))
    battle.order("cast", "b", effect="boulder")
    assert until(battle, "b").forecast("counter", "A").gain == pytest.approx(0.8 * 0.7 * 0.036)
    battle.order("counter", "A", dice=[roll, BEST, CHEST])
    assert meters(battle, "b")["Influence"] == 30 - 4
    assert damage(until(battle, "A", 6), "b") == taken


def test_only_the_same_or_the_opposite_sphere_counters():
    battle = fight(APART, A=mage(), b=armed(skills={"fire": 80, "influence": 30}))
    battle.order("cast", "b", effect="boulder")
    assert until(battle, "b").decision.option("counter") is None


def test_a_held_effect_can_be_countered():
    battle = fight(APART, A=mage(), b=mage())
    battle.order("cast", "b", effect="frost_grip", dice=[BEST, MISS])
    until(battle, "b", 4).order("counter", "A", dice=[BEST])
    assert "move" in offered(until(battle, "b"))


def ground(battle):
    view = battle.seat(0).view
    alight = {c for area in view.areas if area.name == "Fire" for c in area.cells}
    return ["fire" if c in alight else view.board.terrain(c).kind for c in view.board.grid.cells()]


def test_fire_spreads_through_brush_and_burns_out():
    battle = fight("A , , . , b", A=mage())
    battle.order("shape", cell=(1, 0), sphere="fire", damage=1, dice=[BEST])
    assert ground(until(battle, "A", 3))[1:5] == ["fire", "brush", "open", "brush"]
    assert ground(until(battle, "A", 5))[1:5] == ["fire", "fire", "open", "brush"]
    assert ground(until(battle, "A", 10))[1:5] == ["ash", "ash", "open", "brush"]


def test_burning_brush_hurts_and_water_puts_it_out():
    battle = fight("A . , b", A=mage())
    battle.order("shape", cell=(2, 0), sphere="fire", damage=1, dice=[BEST])
    until(battle, "b").order("move", cell=(2, 0))
    until(battle, "A", 4).order("shape", cell=(2, 0), sphere="water", damage=1, dice=[BEST, CHEST])
    assert ground(until(battle, "A", 7))[2] == "brush"
    assert damage(battle, "b") == 2 * 8
    assert battle.state.pose(battle.id("b")).stance == "kneeling"


def test_ice_makes_a_road_of_water_and_fire_melts_it():
    battle = fight("A * 1 . b", A=mage())
    assert battle.forecast("move", cell="1").done_at == 4
    battle.order("shape", cell=(1, 0), sphere="ice", damage=1, dice=[BEST])
    assert until(battle, "A", 3).forecast("move", cell="1").done_at == 3 + 1
    battle.order("shape", cell=(1, 0), sphere="fire", damage=1, dice=[BEST])
    assert ground(until(battle, "A", 5))[1] == "deep_water"


@pytest.mark.parametrize(
    ("values", "why"),
    [
        ({"cell": "b"}, "wall is in the way"),
        ({"cell": (2, 0)}, "in the wall"),
        ({"cell": (1, 0), "sphere": "ice", "damage": 21}, "most damage is 20"),
    ],
)
def test_an_effect_that_cannot_be_made_says_why(values, why):
    assert why in fight("A . # . b", A=mage({"ice": 40})).forecast("shape", **values).refusal


def test_only_what_applies_to_a_figure_is_offered():
    extras = {"cast", "shape", "counter", "style", "armour", "baggage"}
    for kind, wanted in (
        ("swordsman", set()),
        ("fire_mage", {"cast", "shape"}),
        ("knight", {"armour"}),
    ):
        battle = fight(APART, A={"type": kind})
        assert {option.id for option in battle.decision.options} & extras == wanted
        assert not look(battle, "A").badges


def test_under_fog_a_side_knows_only_of_the_fires_that_it_sees():
    battle = fight("A , # . b", A=mage(), fog=True)
    battle.order("shape", cell=(1, 0), sphere="fire", damage=1, dice=[BEST])
    assert ground(until(battle, "A", 3))[1] == "fire"
    assert battle.seat(1).view.areas == battle.seat(1).imagine(1).seat(1).view.areas == ()
