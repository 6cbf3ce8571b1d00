import pytest

from game import BadInput, Refused
from game.engine.components import Footing
from game.protocol.events import Moved
from game.rulesets.moments import movement
from game.rulesets.moments.components import Wind
from game.rulesets.moments.ruleset import Moments
from tests.rulesets.moments.yard import CHEST, MISS, armed, fight, offered, rolls, until
from tests.support.readings import damage, rows, terms
from tests.support.sketch import sketch

ROAD = "A" + " ." * 20 + " b"


def arrival(battle, option, cell):
    """The forecast, having checked that the battle bears it out."""
    forecast = battle.forecast(option, cell=cell)
    battle.order(option, cell=cell)
    until(battle, "A", forecast.done_at + 1)
    last = battle.events(Moved)[-1]
    assert (last.tick, last.pose) == (forecast.done_at, forecast.pose)
    return forecast.done_at


@pytest.mark.parametrize(
    ("race", "option", "moments"),
    [
        ("human", "move", 10),
        ("elf", "move", 10),
        ("orc", "move", 10),
        ("dwarf", "move", 11),
        ("gnome", "move", 12),
        ("human", "run", 5),
    ],
)
def test_ten_metres_ends_on_crossing_95_decimetres(race, option, moments):
    assert arrival(fight(ROAD, A={"race": race}), option, (10, 0)) == moments


@pytest.mark.parametrize(("move_base", "tick", "attempts"), [(6, 1, 1), (5, 2, 3)])
def test_walking_five_points_leaves_one_attack_at_move_base_6(move_base, tick, attempts):
    battle = fight("A . b", A=armed(move_base=move_base), dice=[MISS] * 3)
    assert battle.forecast("full", "b").done_at == tick
    battle.order("full", "b")
    until(battle, "A")
    assert [roll.tick for roll in rolls(battle, "To hit")] == [tick] * attempts


def test_move_base_6_runs_ten_points_a_moment_if_it_is_to_attack():
    battle = fight("A . . . . . . . b", A=armed(move_base=6), dice=[MISS])
    assert battle.forecast("run", cell=(7, 0)).done_at == 6
    battle.order("charge", "b")
    until(battle, "A", 8)
    assert [event.tick for event in battle.events(Moved)] == [1, 2, 3, 4, 5, 6, 7]
    assert [roll.tick for roll in rolls(battle, "To hit")] == [7]


def test_running_flat_out_leaves_no_attack():
    battle = fight("A 1 b", A=armed())
    battle.order("run", cell="1")
    assert battle.tick == 2


@pytest.mark.parametrize(
    ("pace", "rest", "falls"), [("charge", 0, 4), ("run", 0, 5), ("run", 1, 5)]
)
def test_a_blow_needs_points_kept_back_in_every_moment_of_the_run(pace, rest, falls):
    """Two moments of running and two of charging, with or without a pause between them."""
    battle = fight("A . . 1 . . . b" if pace == "charge" else "A . . . 1 . . . b", A=armed())
    battle.order("run", cell="1", pace=pace)
    until(battle, "A", 3 + rest)
    forecast = battle.forecast("charge", "b")
    battle.order("charge", "b", dice=[MISS] * 3)
    until(battle, "A", 7)
    blows = [roll.tick for roll in rolls(battle, "To hit")]
    assert blows[0] == forecast.done_at == falls
    assert any("flat out" in note for note in forecast.notes) == (pace == "run" and not rest)


def test_two_moments_beyond_the_limit_cost_24_and_take_12_to_recover():
    battle = fight("A . . . . . . 1 b", A=armed(move_base=6, health=30))
    battle.order("run", cell=(6, 0))
    assert until(battle, "A").tick == 6
    assert battle.get("A", Wind).fatigue == 24
    assert terms(battle.forecast("full", "b").odds)["Fatigue"] == -24
    assert until(battle, "A", 6 + 11).get("A", Wind).fatigue == 2
    assert until(battle, "A", 6 + 12).get("A", Wind).fatigue == 0


def test_a_forecast_counts_the_rest_taken_while_the_weapon_recovers():
    battle = fight(A=armed("two_handed_sword", 30))
    battle.state.put(battle.id("A"), Wind(fatigue=20))
    battle.order("full", "b", dice=[MISS, MISS])
    forecast = until(battle, "A").forecast("full", "b")
    battle.order("full", "b")
    until(battle, "A")
    assert terms(forecast.odds)["Fatigue"] == terms(rolls(battle, "To hit")[1])["Fatigue"] == -12


def test_training_lengthens_a_run():
    assert rows(fight(A={"skills": {"running": 40}}), "A")["Can run"] == "9 of 9 moments"


@pytest.mark.parametrize(
    ("traits", "move_base"),
    [
        ({"armour": ["plate"], "strength": 20, "agility": 19}, "6 dm"),
        ({"armour": ["plate"], "strength": 20, "agility": 20}, "7 dm"),
        ({"armour": ["plate"], "strength": 100, "agility": 100}, "10 dm"),
        ({"physical": 50, "strength": 20, "baggage": 30}, "10 dm"),
        ({"physical": 50, "strength": 20, "baggage": 31}, "9 dm"),
        ({"physical": 50, "strength": 20, "baggage": 40}, "9 dm"),
        ({"physical": 50, "strength": 20, "baggage": 41}, "8 dm"),
        ({"baggage": 1, "bulky": 1}, "9 dm"),
        ({"move_base": 1, "bulky": 1}, "−1: 2 moments a point"),
    ],
)
def test_load(traits, move_base):
    assert rows(fight(A=traits), "A")["Move base"] == move_base


def test_a_figure_can_lift_twice_its_free_load():
    assert (
        rows(fight(A={"physical": 50, "strength": 20, "baggage": 60}), "A")["Move base"] == "7 dm"
    )
    with pytest.raises(BadInput, match="carries 61 kg and can lift 60"):
        fight(A={"physical": 50, "strength": 20, "baggage": 61})


@pytest.mark.parametrize(("move_base", "each"), [(3, 2), (2, 2), (1, 3)])
def test_brush_takes_three_off_move_base_and_never_leaves_zero(move_base, each):
    assert arrival(fight("A , . b", A={"move_base": move_base}), "move", (1, 0)) == 5 * each


def test_move_base_1_on_ground_of_minus_1_takes_two_moments_a_point(monkeypatch):
    monkeypatch.setitem(movement.MOVE.terrain, "rough", 1)
    battle = fight("A , . b", A={"move_base": 1, "strength": 26})
    assert arrival(battle, "move", (1, 0)) == 5 * 2


def test_move_base_minus_2_makes_a_point_in_three_moments():
    battle = fight("A . . b", A={"move_base": 1, "bulky": 3})
    assert "run" not in offered(battle)
    battle.order("move", cell=(1, 0))
    assert until(battle, "b", 3).get("A", Footing).credit == pytest.approx(1, abs=1e-4)
    assert until(battle, "A").tick == 5 * 3 + 1


def test_baggage_can_be_dropped_and_lifted_by_a_friend_who_is_strong_enough():
    battle = fight("B A C . . b", A={"baggage": 60}, B={"strength": 10}, C={"strength": 50})
    battle.order("baggage")
    assert rows(battle, "A")["Move base"] == "10 dm"
    assert [area.name for area in battle.asked.view.areas] == ["Baggage, 60 kg"]
    assert "44 is the most" in until(battle, "B").decision.option("baggage").disabled
    until(battle, "C").order("baggage")
    assert "Load 60 of 62 kg" in rows(battle, "C")


@pytest.mark.parametrize(
    ("traits", "moments"),
    [
        ({"stowed": ["hauberk"]}, 40),
        ({"armour": ["hauberk"], "strength": 5, "agility": 5}, 16),
        ({"stowed": ["elven_mail"]}, 6),
    ],
)
def test_armour_takes_five_times_its_dr_to_don_and_twice_to_remove(traits, moments):
    battle = fight("A . . b", A=traits)
    assert battle.forecast("armour").free_at == 1 + moments
    battle.order("armour")
    assert until(battle, "A").tick == 1 + moments
    chest = battle.asked.sheet(battle.id("A")).parts[1]
    assert chest.armour == ("DR 8" if "stowed" in traits else "")


def test_a_figure_half_into_its_armour_has_neither_armour_nor_defence():
    dresser = {"stowed": ["hauberk"], "skills": {"dodge": 90}}
    battle = fight(A=dresser, b=armed(skill=30))
    assert battle.forecast("armour").gain > 0
    battle.order("armour")
    until(battle, "b").order("full", "A", dice=[30, CHEST, 1])
    assert (damage(battle, "A"), rolls(battle, "Dodge")) == (32, [])
    until(battle, "A").order("wait")
    assert until(battle, "b").forecast("full", "A").answer.title == "Dodge"


def test_a_breastplate_needs_a_helper_throughout():
    with pytest.raises(Refused, match="friend alongside"):
        fight(A={"stowed": ["breastplate"]}).order("armour")
    battle = fight("A B . 1 . b", A={"stowed": ["breastplate"]})
    battle.order("armour")
    battle.order("move", cell="1")
    assert "friend alongside" in until(battle, "A").decision.why


def calculate(title, **values):
    calculator = next(each for each in Moments.editing.calculators if each.title == title)
    return {row.name: row.value for row in calculator.rows(values)}


def test_the_calculators():
    assert list(calculate("Travel", move_base=10).values()) == ["3.6 km/h", "6 km/h", "48 km"]
    assert calculate("Travel", move_base=-1)["On the road"] == "0.3 km/h"
    assert calculate("Time outside combat")["Effect outside combat"] == "60 moments, 6 sequences"
    assert list(calculate("Load", physical=50, strength=20, kg=31).values()) == [
        "30 kg",
        "60 kg",
        "−1",
    ]
    slowed = calculate("Move base", stride=1, kg=0, armour=0, ground=1)
    assert slowed["Move base"] == "−1: 2 moments a point"


@pytest.mark.parametrize(("values", "why"), [({"hour": 1}, "'hours'"), ({"hours": 0}, "1 to 24")])
def test_a_calculator_names_what_is_wrong(values, why):
    with pytest.raises(BadInput, match=why):
        calculate("Travel", **values)


def test_a_charge_stops_to_ask_once_it_begins_to_tire():
    # Health 30 allows three moments of running, so the fourth is the first to cost anything.
    battle = fight("A . . . . . . . . . . . . b", A=armed(move_base=6, health=30))
    assert battle.forecast("charge", "b").strain > 0
    battle.order("charge", "b")
    assert (until(battle, "A").tick, battle.decision.why) == (5, "A is tiring.")


@pytest.mark.parametrize(("stance", "gets_up"), [("prone", True), ("kneeling", False)])
def test_the_stance_order_is_called_getting_up_only_when_it_cannot_mean_lying_down(stance, gets_up):
    battle = sketch("moments", "A . . a", A={"stance": stance}, a={"stance": stance})
    assert (battle.decision.option("stance").label == "Get up") == gets_up
