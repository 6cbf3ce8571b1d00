"""Jobs, enemies, setbacks and endings."""

import pytest

from game import api
from game.campaign import steward
from game.campaign.campaign import Campaign
from game.campaign.numbers import NUMBERS
from game.errors import Refused
from tests.support.campaign import (
    GROUND,
    decided,
    figure_called,
    fought,
    person,
    send_only,
    shown,
    started,
    text_of,
    written,
)


def choose(campaign, title):
    campaign.choose(next(job.number for job in campaign.view().jobs if job.title == title))


def test_a_step_offers_jobs_that_differ_in_risk_and_reward():
    campaign = started()
    fought(campaign)
    offers = campaign.camp.state.offers
    assert {each.risk for each in offers} == {"low", "fair", "high"}
    assert {each.written.reward for each in offers} == {"pay", "weaken", "recruit"}
    assert min(each.days for each in offers) == 2
    assert all(each.points <= 200 * NUMBERS.risks[each.risk].enemy for each in offers)
    assert sum(each.chosen and each.suggested for each in campaign.view().jobs) == 1


def test_resting_draws_no_new_jobs_but_the_enemy_gathers():
    campaign = started(text_of().replace("enemy_growth = 0", "enemy_growth = 0.1"))
    fought(campaign)
    before = campaign.camp.state.offers
    campaign.rest(10)
    for old, new in zip(before, campaign.camp.state.offers, strict=True):
        assert (old.written, old.seed, old.pay) == (new.written, new.seed, new.pay)
        assert new.points > old.points or new.risk == "low"


def test_a_lost_battle_is_a_setback_and_sabotage_makes_up_for_it():
    campaign = started()
    aftermath = fought(campaign, winner=1)
    assert (aftermath.heading, aftermath.story) == ("Defeat", "It went badly.")
    assert (campaign.phase, campaign.camp.company.money) == ("camp", 200 - 6)
    assert "Set battles are 20 points harder for what has gone before." in campaign.view().notices
    choose(campaign, "Sabotage")
    fought(campaign)
    assert "Set battles are 20 points easier for what has gone before." in campaign.view().notices


def test_the_fallen_of_a_lost_field_are_carried_off_by_those_who_get_away():
    campaign = started()
    fought(campaign, winner=1, wounds=[("Bo", "chest", 30)], down=["Bo"])
    assert shown(campaign, "Ada").deeds == ("Carried Bo off the field: First Blood.",)
    assert person(campaign, "Bo").status == "free"


def test_when_the_leader_dies_whoever_has_seen_most_takes_over():
    campaign = started()
    aftermath = fought(campaign, dead=["Ada"])
    assert "Bo takes over from Ada." in aftermath.companies[0].lines
    assert shown(campaign, "Bo").role.endswith("leader")


def test_a_mauled_company_is_offered_a_job_that_it_could_do():
    campaign = started(text_of().replace("points = 200", "points = 900"))
    fought(campaign, dead=["Ada"])
    troops = {each.risk: len(each.troops) for each in campaign.camp.state.offers}
    assert troops == {"low": 1, "fair": 6, "high": 6}


def test_the_rest_are_prisoners_who_can_be_ransomed_or_rescued():
    campaign = started()
    fought(campaign, winner=1, down=["Ada", "Bo"])
    assert [each.name for each in campaign.view().captives] == ["Ada", "Bo"]
    campaign.ransom(person(campaign, "Bo").id)
    choose(campaign, "Bring Ada Home")
    battle = campaign.march()
    assert next(each for each in battle.state.setup.recruits if each.name == "Ada").held
    campaign.settle(decided(battle))
    assert [each.name for each in campaign.view().people] == ["Ada", "Bo", "Cy"]


def test_withdrawing_in_battle_brings_the_living_home():
    campaign = started()
    battle = campaign.march()
    while (battle.decision.side, battle.decision.kind) != (0, "order"):
        battle.submit(api.player("recruit").choose(battle.seat(battle.decision.side)))
    battle.concede(0)
    campaign.settle(battle)
    assert campaign.aftermath.heading == "Withdrew"
    assert len(campaign.view().people) == 3


@pytest.mark.parametrize("options", ["", "options.nerve = false"])
def test_withdrawing_from_outside_the_battle_leaves_behind_whoever_is_cornered(options):
    campaign = started(text_of(top=options))
    battle = campaign.march()
    state, bo = battle.state, figure_called(battle, "Bo")
    vex, ada = figure_called(battle, "Vex"), figure_called(battle, "Ada")
    for figure, cell in ((ada, (0, 0)), (bo, (5, 4)), (vex, (6, 4))):
        state.place(figure, type(state.pose(figure))(cell, 0))
    battle.resume()
    battle.line.autosave(battle.as_save(), battle.summary())
    campaign.withdraw()
    fates = {each.name: each.fate for each in campaign.aftermath.companies[0].people}
    assert fates == {"Ada": "Unhurt", "Bo": "Taken prisoner"}
    assert bool(api.load(campaign.story().annals[0].replay).result) is not bool(options)


def test_an_objective_that_names_a_dead_leader_is_dropped():
    hunt = GROUND.replace("{ ", '{ objectives = [{ kind = "leader", figure = "vex" }], ')
    campaign = started(text_of().replace(GROUND, hunt, 2))
    battle = campaign.march()
    assert [each.figure for each in battle.state.setup.objectives] == ["Vex"]
    campaign.settle(decided(battle, dead=["Vex"]))
    campaign.read_on()
    fought(campaign)
    assert campaign.march().state.setup.objectives == ()


def test_the_longest_name_fits_the_job_that_rescues_its_owner():
    campaign = started()
    campaign.rename(person(campaign, "Ada").id, name := "{Ada} [b]" + "a" * 51)
    fought(campaign, winner=1, down=[name, "Bo"])
    assert campaign.view().jobs[-1].title.startswith("Bring {Ada} [b]")


def test_a_named_enemy_who_gets_away_comes_back_the_better_for_it():
    campaign = started(text_of().replace("jobs = 1", "jobs = 2"))
    first = campaign.camp.state.job.troops[0]
    aftermath = fought(campaign, wounds=[("Bo", "head", 90, "Vex")], dead=["Bo"])
    assert aftermath.named == (("Vex", "Killed Bo, and is still at large."),)
    fought(campaign)
    again = campaign.view().jobs[0]
    assert (again.title, again.leader.text) == ("Vex Again", "Killed Bo. Got away once.")
    skills = campaign.camp.state.offers[0].troops[0]["skills"]
    assert skills["long_sword"] == first["skills"]["long_sword"] + 4


def test_one_who_is_killed_does_not_and_one_who_kills_makes_a_name():
    campaign = started()
    nobody = campaign.camp.state.job.troops[1]["name"]
    wounds = [("Vex", "head", 90, "Ada"), ("Bo", "head", 90, nobody)]
    fought(campaign, wounds=wounds, dead=["Vex", "Bo"])
    assert [(e.name, e.at_large) for e in campaign.story().nemeses] == [
        ("Vex", False),
        (nobody, True),
    ]
    assert shown(campaign, "Ada").deeds == ("Brought down Vex: First Blood.",)
    fought(campaign)
    last = [each["name"] for each in campaign.camp.state.job.troops]
    assert nobody in last and "Vex" not in last


@pytest.mark.parametrize(("results", "kind"), [((1, 0), "won"), ((1, None), "beaten")])
def test_the_last_battle_must_be_won_within_its_tries(results, kind):
    campaign = started()
    for winner in (0, 0, *results):
        assert campaign.phase == "camp"
        fought(campaign, winner)
    assert (campaign.phase, campaign.ending.kind) == ("ended", kind)
    assert "Of the 3 who set out, 3 came through." in campaign.ending.lines
    assert len(campaign.story().annals) == 4
    assert campaign.view().march.refusal == "The campaign is over."


def test_nothing_that_would_make_the_end_too_late_is_allowed():
    campaign = started(text_of(top="last_day = 8"))  # Three steps of two days, from day 1.
    fought(campaign, wounds=[("Ada", "chest", 25)])
    with pytest.raises(Refused, match="You have 1 day to spare"):
        campaign.rest(2)
    campaign.rest(1)
    assert all(bool(job.refusal) == (job.days != "2 days") for job in campaign.view().jobs)
    fought(campaign)
    assert campaign.view().stakes == "It must be won, and there is no other try."
    fought(campaign, winner=1)
    assert campaign.ending.kind == "late"


def test_it_ends_at_once_if_nobody_can_be_fit_in_time():
    text = text_of(top="last_day = 8", economy="recruits = 0").replace("squad = 2", "squad = 3")
    campaign = started(text, going=("Ada", "Bo", "Cy"))
    fought(campaign, wounds=[(name, "chest", 65) for name in ("Ada", "Cy")], dead=["Bo"])
    assert campaign.ending.kind == "late"


@pytest.mark.parametrize(("money", "phase"), [(0, "ended"), (500, "camp")])
def test_a_company_with_nobody_left_goes_on_only_if_it_can_hire(money, phase):
    text = text_of(company=f"money = {money}").replace("squad = 2", "squad = 3")
    campaign = started(text, going=("Ada", "Bo", "Cy"))
    fought(campaign, winner=1, dead=["Ada", "Bo", "Cy"])
    assert campaign.phase == phase
    if phase == "camp":
        assert campaign.view().march.refusal.endswith("rest, or hire.")
        steward.prepare(campaign)
        assert len(campaign.camp.company.squad) == 2


def test_going_unpaid_slows_healing_and_then_loses_the_newest_hire():
    campaign = started(text_of(economy="hire = 0\nwage = 100", company="money = 0"))
    recruit = campaign.view().recruits[0]
    campaign.hire(recruit.id)
    fought(campaign, wounds=[("Ada", "chest", 25)])
    campaign.rest(2)
    assert shown(campaign, "Ada").state == "Wounded: 3 days to heal"
    assert [each.name for each in campaign.story().departed] == [recruit.name]


def test_difficulty_changes_numbers_and_the_opponent_but_not_the_dice():
    text = text_of().replace("points = 260", "points = 400")
    easy, hard = (started(text, difficulty=each) for each in ("easy", "hard"))
    assert easy.camp.state.job.points < hard.camp.state.job.points
    assert (easy.camp.state.job.pay, hard.camp.state.job.pay) == (125, 85)
    first, second = easy.march(), hard.march()
    assert (first.players[1], second.players[1]) == ("recruit", "elite")
    assert first.seed == second.seed


def test_rivals_take_turns_to_pick_and_both_carry_their_wounds():
    text = 'title = "Two"\nrivals = 2\n[company]\nsquad = 1\n[[chapters]]\ntitle = "All"\n'
    text += f'points = 100\njobs = 1\n[[jobs]]\ntitle = "Meet"\npay = 100\n{GROUND}'
    campaign = Campaign.start(written(text), 1, names=["Reds", "Blues"])
    assert campaign.view().march.label == "Over to Blues"
    assert campaign.march() is None
    with pytest.raises(Refused, match="Reds picked the job"):
        campaign.choose(0)
    blue = campaign.camp.company.going[0].name
    battle = campaign.march()
    assert (battle.players, battle.state.setup.sides) == (("human", "human"), ("Reds", "Blues"))
    campaign.settle(decided(battle, 0, [(blue, "chest", 20)]))
    campaign.read_on()
    assert [each.money for each in campaign.camp.state.companies] == [150 + 100 - 6, 150 + 60 - 6]
    assert (campaign.view().company, bool(shown(campaign, blue).wounds)) == ("Blues", True)
    fought(campaign, winner=1)  # The Reds are the second side now.
    assert (campaign.ending.heading, campaign.ending.winner) == ("Victory for Reds", 0)


@pytest.mark.parametrize("ruleset_id", ["moments", "impulses", "beats", "action-points"])
def test_an_open_ended_company_takes_the_field_under_each_ruleset(ruleset_id):
    text = 'title = "On"\nendless = true\n[company]\nsquad = 2\n[[chapters]]\ntitle = "All"\n'
    text += f'points = 150\njobs = 1\n[[jobs]]\ntitle = "Meet"\n{GROUND}'
    campaign = Campaign.start(written(text), 1, rules=ruleset_id)
    first = campaign.camp.company.going[0].name
    fought(campaign, wounds=[(first, "", 5)])
    send_only(campaign, first)
    assert campaign.view().progress == "Battle 2"
    assert all(slot.carried or slot.offered for slot in campaign.slots(person(campaign, first).id))
    assert campaign.march().state.setup.recruits[0].condition["health"]["damage"] == 5
