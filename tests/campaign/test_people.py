"""Wounds, scars, skills, gear and ammunition from one battle to the next."""

import pytest
from msgspec.structs import replace

from game.campaign.career import WEAPON, career_of, field_of
from game.engine.components import BATTLE, Harm, Outcome
from game.engine.condition import components_of, whole_condition
from game.errors import Refused
from game.lab.figures import ApplyWound
from game.muster.ruleset_info import info
from game.protocol.view import Result
from game.rulesets.moments.numbers import NUMBERS as MOMENTS
from tests.support.campaign import (
    decided,
    figure_called,
    fought,
    person,
    send_only,
    shown,
    started,
    text_of,
)


def condition(battle, name):
    return whole_condition(battle.state, figure_called(battle, name))


def put(battle, name, **parts):
    battle.state.put(figure_called(battle, name), *components_of(battle.state.rules, parts))


def test_a_wound_goes_into_the_next_battle_as_far_as_it_has_not_healed():
    campaign = started()
    fought(campaign, wounds=[("Ada", "chest", 25)])  # 16 days for each 100.
    assert shown(campaign, "Ada").state == "Wounded: 4 days to heal"
    campaign.rest(2)
    send_only(campaign, "Ada")
    assert condition(campaign.march(), "Ada")["health"] == {
        "damage": 13,
        "wounds": [{"location": "chest", "amount": 13}],
    }


def test_only_those_who_stay_behind_heal_during_a_job():
    campaign = started()
    fought(campaign, wounds=[("Ada", "chest", 10), ("Bo", "chest", 10)])
    send_only(campaign, "Ada", "Cy")
    fought(campaign)
    assert (shown(campaign, "Ada").state, shown(campaign, "Bo").state) == (
        "Wounded: 2 days to heal",
        "Fit",
    )


def test_care_halves_the_days_and_is_paid_for_once():
    campaign = started()
    fought(campaign, wounds=[("Ada", "chest", 25)])
    money, ada = campaign.camp.company.money, person(campaign, "Ada").id
    campaign.tend(ada)
    assert shown(campaign, "Ada").state == "In care: 2 days to heal"
    with pytest.raises(Refused, match="already"):
        campaign.tend(ada)
    assert campaign.camp.company.money == money - 20


def test_the_badly_hurt_cannot_go_and_the_button_says_so():
    campaign = started()
    fought(campaign, wounds=[("Ada", "chest", 70)], down=["Ada"])
    ada = shown(campaign, "Ada")
    assert not ada.going and ada.send.refusal == "Ada is too badly hurt to go."
    campaign.rest(int(ada.state.split()[-2]))
    assert not shown(campaign, "Ada").send.refusal.startswith("Ada is too")


def test_a_disabled_limb_lasts_until_half_healed():
    campaign = started(text_of("impulses"))
    battle = campaign.march()
    put(battle, "Bo", injuries={"disabled": ["left leg"], "treated": True})
    campaign.settle(decided(battle, wounds=[("Bo", "left calf", 20)]))
    campaign.read_on()
    assert shown(campaign, "Bo").state == "Disabled: 7 days to heal"  # A fifth of the book's 35.
    assert not shown(campaign, "Bo").going
    assert [part.region for part in shown(campaign, "Bo").sheet.parts if part.disabled] == [
        "left leg"
    ]
    campaign.rest(4)
    send_only(campaign, "Bo")
    assert "disabled" not in condition(campaign.march(), "Bo")["injuries"]


def test_a_serious_wound_can_leave_a_mark_that_tells_until_it_is_remedied():
    campaign = started()
    fought(campaign, wounds=[("Ada", "left leg", 30), ("Bo", "left leg", 5)])
    assert not person(campaign, "Bo").hurt.scarring
    person(campaign, "Ada").hurt.scarring = [("left leg", 0.49)]
    campaign.rest(5)
    assert shown(campaign, "Ada").scars == ("A limp (dodge −10)",)
    assert "Ada has healed, but for a limp (dodge −10)." in campaign.view().notices
    rows = [row for part in shown(campaign, "Ada").sheet.sections for row in part.rows]
    assert next(row.value for row in rows if row.name == "Dodge").startswith("20 ")
    campaign.remedy(person(campaign, "Ada").id)
    assert shown(campaign, "Ada").scars == ("A limp",)


def test_the_dead_stay_dead_on_the_roll_of_honour():
    campaign = started()
    fought(campaign, wounds=[("Bo", "head", 90, "Vex")], dead=["Bo"])
    assert [each.name for each in campaign.view().people] == ["Ada", "Cy"]
    (bo,) = campaign.story().honours
    assert (bo.name, bo.epitaph) == ("Bo", "Killed by Vex. First Blood, day 3.")
    with pytest.raises(Refused):
        campaign.send(bo.id, True)


def test_whoever_the_story_says_later_dies_is_dead():
    campaign = started(text_of("impulses"))
    battle = decided(campaign.march(), wounds=[("Bo", "left lung", 300)], down=["Bo"])
    story = ("Bo later dies of a grave wound of 300 PD: 4 in 100 live, untreated.",)
    battle.state.put(BATTLE, Outcome(replace(battle.result, story=story)))
    campaign.settle(battle)
    assert campaign.story().honours[0].epitaph.startswith("Died of wounds")


def test_a_firefights_wounded_are_nursed_unless_the_campaign_says_otherwise():
    usual = started(text_of("impulses")).march().state.setup.house_rules
    own = started(text_of("impulses", top="rules.wounds.survival = 97")).march().state.setup
    assert usual == {"wounds.fatal": 2000, "wounds.survival": 500}
    assert own.house_rules == {"wounds.fatal": 2000}


@pytest.mark.parametrize(("hit_again", "rolls"), [(False, 0), (True, 1)])
def test_nobody_rolls_to_live_a_second_time_for_an_old_wound(hit_again, rolls):
    campaign = started(text_of("impulses"))
    fought(campaign, wounds=[("Ada", "left thigh", 10)])
    send_only(campaign, "Ada")
    battle = campaign.march()
    state = battle.state
    if hit_again:
        harm = Harm(figure_called(battle, "Ada"), 1, "Ada is hit.", "", "left thigh")
        state.spawn(harm, *state.rules.editing.wounding(harm))
        state.push(ApplyWound())
        battle.resume()
    story = state.rules.combat.story(state, Result(None, "", 1))
    assert sum(line.startswith("Ada ") for line in story) == rolls


def test_a_skill_grows_by_use_up_to_the_next_mastery():
    campaign = started(text_of().replace("leader = true", "skills = { long_sword = 76 }"))
    skills = {each.name: each for each in shown(campaign, "Ada").skills}
    assert skills["Long sword"].next == "At 80: adept, with three swings"
    aftermath = fought(campaign, attacks=[("Ada", "long sword")] * 3)
    assert aftermath.companies[0].people[0].gains == (
        "Long sword rises from 76 to 80: adept, with three swings.",
    )
    assert person(campaign, "Ada").traits["skills"]["dagger"] == 50


def test_the_milestones_of_moments_are_its_levels_of_mastery():
    rule = next(each for each in career_of("moments").growth if WEAPON in each.trait)
    named = {words.partition(",")[0]: level for level, words in rule.milestones}
    assert named | {"initiate": rule.least} == MOMENTS.mastery


def test_a_soldier_is_shown_the_way_to_another_action_a_phase():
    agility = next(s for s in shown(started(text_of("impulses")), "Bo").skills if s.level == 10)
    assert agility.next.startswith("At 13: actions a phase 6")  # A top speed of 4.56 rounds to 5.


@pytest.mark.parametrize("ruleset_id", ["moments", "impulses", "beats", "action-points"])
def test_each_career_table_names_only_what_its_ruleset_has(ruleset_id):
    career, book = career_of(ruleset_id), info(ruleset_id)
    traits = [each.trait for each in career.growth] + [t for s in career.scars for t in s.changes]
    assert all(field_of(book, trait).kind in ("number", "scores") for trait in traits)
    items = {item for t in career.gear for item in book.armoury[field_of(book, t).names.table]}
    assert {*career.prices} <= items
    assert {w for each in career.growth if each.by == "attacks" for w in each.using} <= items
    assert {*career.recruits, *(t for each in career.enemies for t in each.troops)} <= {*book.types}


NEARLY_DRY = {"weapon": {"id": "m16a2", "rounds": 15}, "kit": {"rounds": {"m16a2": 0}}}


def shooting(campaign):
    battle = campaign.march()
    put(battle, "Bo", **NEARLY_DRY, pouch={"counts": {"frag": 0}})
    campaign.settle(decided(battle))
    campaign.read_on()


def test_rounds_are_made_good_at_a_price_and_grenades_from_the_stores():
    text = text_of("impulses", company='money = 0\nstores = ["frag", "frag"]')
    campaign = started(text)
    campaign.equip(person(campaign, "Bo").id, "explosives", "frag")
    shooting(campaign)
    assert campaign.camp.company.money == 100 - 6 - 28  # Two days for three, and 3.5 magazines.
    assert person(campaign, "Bo").traits["explosives"] == {"frag": 1}
    assert "frag" not in campaign.camp.company.stores


def test_whoever_is_not_resupplied_goes_short_even_after_passing_the_weapon_round():
    campaign = started(text_of("impulses", economy="salvage = 0"))
    campaign.resupply_automatically(False)
    shooting(campaign)
    bo = person(campaign, "Bo").id
    campaign.unequip(bo, "weapon", "m16a2")
    campaign.equip(bo, "weapon", "m16a2")
    assert "Short of ammunition: Bo." in campaign.view().notices
    send_only(campaign, "Bo")
    assert NEARLY_DRY.items() <= condition(campaign.march(), "Bo").items()


def test_gear_comes_from_the_stores_or_the_market_and_what_it_replaces_goes_back():
    campaign = started(text_of(top='market = ["helm"]', company='money = 40\nstores = ["plate"]'))
    bo = person(campaign, "Bo").id
    armour = next(each for each in campaign.slots(bo) if each.id == "armour")
    assert [(each.id, each.deal.label) for each in armour.offered] == [
        ("plate", "Take"),
        ("helm", "Buy: 30"),
    ]
    campaign.equip(bo, "armour", "plate")
    campaign.equip(bo, "armour", "helm")
    assert person(campaign, "Bo").traits["armour"] == ["helm", "plate"]
    assert (campaign.camp.company.stores, campaign.camp.company.money) == ({"leather_suit": 1}, 10)
    with pytest.raises(Refused, match="none to be bought"):
        campaign.equip(bo, "weapons", "mace")
    campaign.sell("leather_suit")
    assert campaign.camp.company.money == 16


def test_the_stores_are_handed_to_whoever_gains_most():
    campaign = started(text_of(company='stores = ["helm", "dagger"]'))
    campaign.hand_out()
    assert campaign.view().notices == ("Bo takes the helm.",)  # The others have one.


def test_a_refused_action_changes_nothing():
    campaign = started(text_of(company="money = 5"))
    before = campaign.path.read_bytes()
    with pytest.raises(Refused, match="That costs 24 crowns, and you have 5"):
        campaign.equip(person(campaign, "Ada").id, "shield", "round_shield")
    with pytest.raises(Refused, match="Somebody else is called Vex"):
        campaign.rename(person(campaign, "Ada").id, " Vex ")
    assert campaign.path.read_bytes() == before
    assert person(campaign, "Ada").traits["shield"] == "buckler"
