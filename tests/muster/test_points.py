import pytest

from game import api
from game.errors import BadInput
from game.muster.forces import Company, standard_company
from game.muster.points import price, worth
from game.muster.ruleset_info import info


def cost(ruleset, kind, **changes):
    book = info(ruleset)
    return price(book, book.types[kind] | changes)


@pytest.mark.parametrize("ruleset", api.RULESET_IDS)
def test_a_standard_four_costs_four_hundred_but_for_rounding(ruleset):
    assert standard_company(ruleset, "Blue", 0, 4).points == pytest.approx(400, abs=2)


@pytest.mark.parametrize(
    ("ruleset", "kind", "better"),
    [
        ("moments", "wolf", {"skills": {"teeth": 95, "dodge": 45, "running": 100}}),
        ("moments", "wolf", {"pdc": 200}),
        ("impulses", "irregular", {"skill": 9}),
        ("action-points", "bandit", {"ap": 4}),
        ("action-points", "bandit", {"hp": 40}),
        ("action-points", "bandit", {"move": 9}),
        ("beats", "thug", {"melee": 60}),
        ("beats", "thug", {"armour": "vest"}),
        ("challenges", "courier", {"melee_weapon": "sword", "melee": 4}),
        ("challenges", "bruiser", {"willpower": 5}),
    ],
)
def test_a_better_figure_costs_more(ruleset, kind, better):
    assert cost(ruleset, kind, **better) > cost(ruleset, kind)


def test_heavy_armour_buys_staying_power_with_actions_and_pace():
    book = info("impulses")
    bare = book.types["irregular"]
    light, heavy = (
        worth(book, each) for each in (bare, bare | {"vest": "rigid", "helmet": "steel"})
    )
    assert heavy.staying > light.staying
    assert heavy.attack < light.attack and heavy.pace < light.pace


def test_a_submachine_gun_costs_less_than_a_rifle_that_outranges_it():
    assert cost("impulses", "rifleman", weapon="mp5") < cost("impulses", "rifleman")


def test_three_of_the_worst_shots_cost_more_than_one_trooper():
    assert 3 * cost("impulses", "trooper", skill=0) > cost("impulses", "trooper")


def test_keeping_the_best_weapon_in_the_pack_saves_nothing():
    assert cost("beats", "marksman", weapons=["knife", "rifle"]) == cost("beats", "marksman")
    assert cost("impulses", "gunner", weapon="m92f", sidearm="m60") == cost("impulses", "gunner")


def test_starting_out_of_reach_costs_a_surcharge_and_not_the_price_of_being_invulnerable():
    near = cost("challenges", "marksman", at_maximum_range=False)
    assert cost("challenges", "marksman") == pytest.approx(1.6 * near, abs=1)


@pytest.mark.parametrize(
    ("ruleset", "kind", "changes"),
    [
        ("moments", "fire_mage", {}),
        ("action-points", "detective", {"hp": 34, "skills": {"gun": 3}}),
        ("action-points", "ranger", {}),
        ("challenges", "marksman", {}),
    ],
)
def test_four_strong_shooters_cost_more_than_the_standard_force(ruleset, kind, changes):
    assert 4 * cost(ruleset, kind, **changes) > 400


def test_a_caster_pays_for_the_influence_that_widens_its_effects():
    assert 3 * cost("moments", "fire_mage") > 400


def test_the_harmless_and_the_invulnerable_have_a_price():
    assert 0 < cost("beats", "bystander") < cost("beats", "thug")
    assert cost("action-points", "fighter", evasion=1000, deflection=1000) < 10_000


@pytest.mark.parametrize("ruleset", ["impulses", "action-points", "beats", "challenges"])
def test_a_random_force_nearly_fills_its_budget(ruleset):
    forces = [Company(ruleset, "Blue").drawn(700, 0, seed) for seed in range(4)]
    assert all(630 <= force.points <= 700 for force in forces)
    assert len({str(force.figures) for force in forces}) > 1


def test_a_budget_that_buys_nobody_says_so():
    with pytest.raises(BadInput, match="cheapest figure costs"):
        Company("impulses", "Blue").drawn(5, 0, 1)
