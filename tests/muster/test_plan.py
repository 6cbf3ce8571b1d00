import pytest
from msgspec.structs import replace

from game import api
from game.errors import BadInput
from game.muster import last_plan
from game.muster.forces import standard_company
from game.muster.opening import custom_opening
from game.muster.plan import MISSIONS, Plan
from tests.content.tiled.studio import WALL, Studio


@pytest.mark.parametrize("ruleset", api.RULESET_IDS)
@pytest.mark.parametrize("mission", MISSIONS)
def test_every_objective_reaches_the_battle_or_is_refused_with_a_reason(ruleset, mission):
    plan = Plan(ruleset, "starter", mission, seed=7)
    if (ruleset, mission) == ("challenges", "hold"):
        with pytest.raises(BadInput, match="no ground can be held"):
            plan.staged()
        return
    battle = custom_opening(plan).battle()
    assert {goal.kind for goal in battle.seat(0).view.goals} == {"defeat", mission, "time"}
    assert (battle.seed, battle.result) == (7, None)


def test_the_choices_are_those_of_the_battle():
    plan = Plan("impulses", "starter").with_options({"light": "dusk"})
    setup = plan.with_terms(fog=False, time_limit=33).staged().setup
    assert (setup.options, setup.fog, setup.time_limit) == ({"light": "dusk"}, False, 33)


def test_one_seed_gives_one_battle():
    digests = [custom_opening(Plan("beats", seed=seed)).battle().digest() for seed in (4, 4, 5)]
    assert digests[0] == digests[1] != digests[2]


def test_a_map_with_no_zones_is_given_two_and_ground_to_hold_between_them(tmp_path):
    setup = Plan("moments", str(Studio(tmp_path).plain()), "hold").staged().setup
    board, homes = setup.board, [set(setup.board.deployment(side)) for side in (0, 1)]
    assert all(each.pose.cell in homes[each.side] for each in setup.recruits)
    prize = board.zone(setup.objectives[0].zone).cells
    first, second = (min(board.grid.steps(a, b) for a in home for b in prize) for home in homes)
    assert not homes[0] & homes[1]
    assert min(first, second) > 0 and abs(first - second) <= 1


def test_a_map_of_walls_is_refused_by_name(tmp_path):
    with pytest.raises(BadInput, match=r"my field\.tmx.*no ground"):
        Plan(map=str(Studio(tmp_path).plain(WALL))).staged()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda plan: replace(plan, budget=300), "Blue are over the budget by"),
        (lambda plan: plan.with_company(1, standard_company("beats", "B", 1, 0)), "B have no fig"),
        (lambda plan: plan.with_company(1, plan.terms.companies[0]), "Both sides are called Blue"),
        (lambda plan: replace(plan, mission="exit").with_count(5), "too few figures to get 5 out"),
        (lambda plan: replace(plan, mission="hold").with_count(500), "Nobody can hold for 500"),
    ],
)
def test_an_impossible_plan_says_what_to_change(change, message):
    with pytest.raises(BadInput, match=message):
        change(Plan("beats")).staged()


def test_an_option_that_names_a_zone_is_dropped_on_a_map_without_it():
    plan = Plan("action-points", "airlock").with_options({"breach": "way_out", "pull": 2})
    fitted, dropped = replace(plan, map="starter").fitted()
    assert (fitted.terms.options, dropped) == ({"pull": 2}, "breach")


@pytest.mark.parametrize("ruleset", api.RULESET_IDS)
def test_a_plan_is_remembered(ruleset):
    plan = Plan(ruleset, "ford", "task", seed=3).with_count(9).with_player(1, "human")
    last_plan.remember(plan)
    assert last_plan.recall() == plan


@pytest.mark.parametrize(
    "text", ["{", '{"ruleset": "chess"}', '{"players": ["a", "b"]}', "[" * 9999]
)
def test_a_damaged_memory_is_set_aside(own_home, text):
    last_plan.plan_path().write_text(text)
    with pytest.raises(BadInput, match="starts afresh"):
        last_plan.recall()
    assert (own_home / "custom_battle.damaged").read_text() == text
    assert last_plan.recall() == Plan()


def test_a_map_that_was_picked_in_another_installation_is_found_in_this_one():
    last_plan.remember(Plan(map="/opt/old/site-packages/game/_data/maps/ford.tmx"))
    assert last_plan.recall().staged().art == Plan(map="ford").staged().art
