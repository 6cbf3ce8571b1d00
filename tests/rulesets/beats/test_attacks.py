import pytest

from game import Refused
from game.engine.components import Weapon
from tests.rulesets.beats.street import BOBBY, JOSEF, MISS, SHOOTER, fight, wait_until, waiting
from tests.support.readings import damage, rows, terms


@pytest.mark.parametrize(
    ("weapon", "roll", "dealt"),
    [
        ("baton", 9, 2),
        ("baton", 10, 4),
        ("baton", 50, 20),
        ("fists", 35, 3),
        ("fists", 1, 1),
        ("knife", 29, 6),
        ("rifle", 47, 40),
        ("rifle", 3, 5),
    ],
)
def test_damage_is_the_tens_digit_times_the_multiplier(weapon, roll, dealt):
    battle = fight(A=JOSEF | {"weapons": [weapon]})
    battle.order("attack", "b", dice=[roll])
    assert waiting(battle) == [(dealt, 5)]


def test_a_roll_one_over_the_target_misses():
    battle = fight()
    battle.order("attack", "b", dice=[51])
    assert waiting(battle) == []


@pytest.mark.parametrize(
    ("cells", "target"), [(1, 80), (2, 80), (3, 60), (12, 60), (13, 40), (25, 40), (26, 20)]
)
def test_range(cells, target):
    battle = fight("A " + ". " * (cells - 1) + "b", A=SHOOTER)
    assert battle.forecast("attack", "b").odds.chance == target / 100


def test_cover_takes_off_the_percentage_hidden():
    # Brush conceals 0.25 of the lowest metre of a figure 1.7 m tall, and woods 0.35 of it all.
    battle = fight("A . ^ . b", A=SHOOTER)
    assert terms(battle.forecast("attack", "b").odds)["Cover"] == -35
    # From 1.7 m up, a 0.9 m wall whose far edge is 9.5 of 10 cells away shades 0.86 m: half.
    battle = fight("A . . . . . . . . = b", A=SHOOTER)
    assert terms(battle.forecast("attack", "b").odds)["Cover"] == -50


@pytest.mark.parametrize(
    ("aim", "chance", "dealt"),
    [("arm", 0.3, 4), ("leg", 0.3, 4), ("head", 0.3, 8), ("hand", 0.1, 4), ("face", 0.1, 12)],
)
def test_aimed_blows(aim, chance, dealt):
    battle = fight()
    assert battle.forecast("attack", "b", aim=aim).odds.chance == chance
    battle.order("attack", "b", aim=aim, dice=[10])
    assert waiting(battle) == [(dealt, 5)]


def test_an_aim_with_no_chance_is_refused():
    battle = fight(A=JOSEF | {"melee": 0})
    with pytest.raises(Refused, match="face leaves no chance"):
        battle.order("attack", "b", aim="face")


def wounded(aim, roll, **given):
    battle = fight(**given)
    battle.order("attack", "b", aim=aim, dice=[roll, MISS])
    wait_until(battle, 10)
    battle.order("wait")
    return battle


@pytest.mark.parametrize(("roll", "chance"), [(10, 0.2), (9, 0.4)])
def test_four_trauma_maims_an_arm(roll, chance):
    assert wounded("arm", roll).forecast("attack", "A").odds.chance == chance


def test_a_maimed_leg_halves_speed_and_spoils_dodges():
    battle = wounded("leg", 10)
    sheet = rows(battle, "b")
    assert (sheet["Speed"], sheet["Dodge"]) == ("7.5 yd a round", "30")
    assert "b's leg is maimed: −20 to dodge, and half Speed." in battle.lines()


def test_a_blow_to_the_hand_loses_the_weapon():
    battle = wounded("hand", 5)
    assert battle.get("b", Weapon).id == "fists"
    assert "b loses the bat." in battle.lines()
    assert battle.decision.option("weapon") is None


def test_armour_subtracts_its_durability_and_wears_by_what_it_absorbs():
    battle = fight(b=BOBBY | {"armour": "vest"})
    battle.order("attack", "b", dice=[24])
    battle.order("attack", "b", dice=[35, MISS])
    wait_until(battle, 7)
    assert damage(battle, "b") == 8 + 12 - 14
    assert battle.lines()[-2:] == [
        "b takes no Trauma, as the armoured vest absorbs 8 and wears down to 6.",
        "b takes 6 Trauma, as the armoured vest absorbs 6 and is worn out.",
    ]


def test_armour_is_no_help_where_it_does_not_cover():
    assert damage(wounded("head", 10, b=BOBBY | {"armour": "vest"}), "b") == 8


@pytest.mark.parametrize(("capacity", "winner"), [(20, 0), (21, None)])
def test_a_figure_is_out_when_trauma_reaches_its_capacity(capacity, winner):
    battle = fight(b=BOBBY | {"capacity": capacity})
    battle.order("attack", "b", dice=[50, MISS])
    wait_until(battle, 7)
    assert (battle.result and battle.result.winner) == winner


def test_a_gun_runs_dry_and_takes_an_action_to_reload():
    battle = fight("A . . b", A=SHOOTER | {"weapons": ["holdout"]}, dice=[MISS] * 2)
    assert battle.decision.option("reload").disabled == "The holdout is full."
    battle.order("attack", "b")
    topping_up = battle.forecast("reload").gain
    battle.order("attack", "b")
    assert battle.decision.option("attack").disabled == "The holdout is empty."
    assert battle.forecast("reload").gain > topping_up > 0
    battle.order("reload")
    assert battle.get("A", Weapon).rounds == 2
    assert battle.forecast("attack", "b").done_at == 7


def test_changing_weapon_takes_an_action():
    battle = fight(A=JOSEF | {"weapons": ["fists", "baton"]})
    assert battle.forecast("weapon").gain > 0
    battle.order("weapon")
    assert battle.get("A", Weapon).id == "baton"
    assert battle.forecast("attack", "b").done_at == 2


def test_the_preview_counts_the_dodge():
    # Rolls of 1-9, each later ten, and 50 do 2, 4, 8, 12, 16 and 20. A dodge stops 50 - damage.
    rolls = {2: 9, 4: 10, 8: 10, 12: 10, 16: 10, 20: 1}
    mean = sum(n / 100 * dealt * (50 + dealt) / 100 for dealt, n in rolls.items())
    forecast = fight(b=BOBBY | {"capacity": 20}).forecast("attack", "b")
    assert forecast.harm == pytest.approx(mean / 20)
    assert forecast.down == pytest.approx(0.01 * 0.7)


def test_a_second_blow_is_worth_more_than_the_first():
    battle = fight(b=BOBBY | {"capacity": 100})
    first = battle.forecast("attack", "b").harm
    battle.order("attack", "b", dice=[35])
    assert battle.forecast("attack", "b").harm > first


def test_a_blow_at_someone_already_doomed_is_worth_nothing():
    battle = fight(b=BOBBY | {"capacity": 12})
    battle.order("attack", "b", dice=[35])
    battle.order("attack", "b", dice=[35])
    forecast = battle.forecast("attack", "b")
    assert (forecast.harm, forecast.down, battle.decision.default) == (0, 0, None)
    assert "What waits already puts b out 100% of the time." in forecast.notes
