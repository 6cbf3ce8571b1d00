import pytest
from msgspec.structs import replace

from game import api
from game.errors import BadInput
from game.muster.bounds import out_of_bounds
from game.muster.forces import Company
from game.muster.plan import Plan
from game.muster.points import price
from game.muster.ruleset_info import info


def plan_with(ruleset, kind, changes):
    company = Company(ruleset, "Blue").joined_by(info(ruleset).types[kind] | changes, 0)
    return Plan(ruleset, "starter", budget=400).with_company(0, company)


@pytest.mark.parametrize("ruleset", api.RULESET_IDS)
def test_each_bound_names_a_trait_and_lets_the_armoury_in(ruleset):
    book = info(ruleset)
    assert {*book.kind.manifest.points.bounds} <= {".".join(f.path) for f in book.trait_fields}
    assert not [fault for each in book.types.values() for fault in out_of_bounds(book, each)]


@pytest.mark.parametrize(
    ("ruleset", "kind", "changes", "why"),
    [
        (
            "action-points",
            "ranger",
            {"move": 1, "ap": 6, "ability": 10},
            "AP is 6, .* only 3",
        ),
        ("beats", "enforcer", {"capacity": 1000}, "Capacity is 1000, .* allows 20 to 40"),
        ("moments", "archer", {"skills": {"long_bow": 140}}, "Long bow is 140, .* 0 to 100"),
        ("moments", "archer", {"move_base": 1}, "Move base is 1,"),
        ("impulses", "rifleman", {"explosives": {"frag": 2, "blast": 9}}, "11 explosives"),
    ],
)
def test_a_game_for_points_refuses_a_build_and_says_why(ruleset, kind, changes, why):
    with pytest.raises(BadInput, match=f"Ash: .*{why}.*clear the budget"):
        plan_with(ruleset, kind, changes).staged()


def test_with_no_budget_anything_goes():
    plan = replace(plan_with("beats", "enforcer", {"capacity": 1000}), budget=None)
    assert plan.staged().setup.recruits[0].traits["capacity"] == 1000


def test_under_fog_the_other_player_is_not_told_what_is_barred():
    plan = replace(plan_with("impulses", "scout", {"skill": 20}), players=("human", "human"))
    with pytest.raises(BadInput, match=r"^Blue have a barred figure\. Change"):
        plan.staged()


def test_four_hundred_points_buy_no_mob_of_bad_shots():
    assert 400 // price(info("impulses"), {"weapon": "mp5", "skill": 2}) <= 5
