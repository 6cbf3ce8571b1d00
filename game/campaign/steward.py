"""The computer's housekeeping between battles, for simulating a campaign."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from game.campaign import calendar, gear, hiring, people, planning, wounds
from game.campaign.camp import Camp
from game.campaign.campaign import Campaign
from game.errors import Refused

# steady    takes the suggested job, and rests when the squad would be much weaker for not resting
# resting   the same, but waits for every wound to heal
# hasty     the same, but never rests while anybody can go
# richest   as steady, but takes the job that pays most
# safest    as steady, but takes the job with the best odds
Policy = Literal["steady", "resting", "hasty", "richest", "safest"]

_RESERVES = 2
_BARGAIN = 0.1  # Points for each unit of money.
_WORTH_CARE = 4  # Days to heal.
# The share of the squad's strength that a day's rest must bring back, to be worth taking.
_DAY, _SET_BATTLE_DAY = 0.04, 0.015


def prepare(campaign: Campaign, policy: Policy = "steady") -> None:
    """It leaves the company ready to march, unless the campaign has ended."""
    _try(campaign.hand_out)
    _try(campaign.sell_all)
    _take_on(campaign)
    economy = campaign.camp.economy
    for person in campaign.camp.company.those():
        if wounds.days_to_heal(person) >= _WORTH_CARE and _can_spare(
            campaign, campaign.camp.economy.care
        ):
            _try(campaign.tend, person.id)
        if _can_spare(campaign, 3 * economy.remedy):
            _try(campaign.remedy, person.id)
    _try(campaign.suggest_squad)
    if campaign.camp.chapter.battles and campaign.camp.state.step:
        _buy_armour(campaign)
    while _try(campaign.rest, _days_of_rest(campaign.camp, policy)):
        pass
    camp = campaign.camp
    merits: dict[Policy, Callable[[int], float]] = {
        "richest": lambda number: camp.state.offers[number].pay,
        "safest": lambda number: -planning.danger_of(camp, camp.state.offers[number]),
    }
    if campaign.phase == "camp":
        pick = merits.get(policy, lambda number: number == planning.suggested_job(camp))
        _try(campaign.choose, max(planning.open_jobs(camp), key=pick))


def _try(action: Callable[..., object], *arguments: object) -> bool:
    with suppress(Refused):
        action(*arguments)
        return True
    return False


def _can_spare(campaign: Campaign, amount: int) -> bool:
    camp = campaign.camp
    return camp.company.money >= amount + calendar.wages(camp, camp.company, 2)


def _take_on(campaign: Campaign) -> None:
    camp = campaign.camp
    for captive in camp.company.those("captive"):
        _try(campaign.ransom, captive.id)
    for recruit in sorted(camp.company.recruits, key=lambda each: -hiring.fee(camp, each)):
        company, squad = campaign.camp.company, camp.written.company.squad
        short = len(people.fit_people(camp, company)) < squad
        wanted = len(company.those()) < squad + _RESERVES
        if short or (wanted and _can_spare(campaign, hiring.fee(camp, recruit))):
            _try(campaign.hire, recruit.id)


def _buy_armour(campaign: Campaign) -> None:
    """For those who are going: whatever adds most points for its price, while the money lasts."""
    camp, prices, bargains = campaign.camp, campaign.camp.written.prices, []
    for slot in (each for each in gear.slots(camp) if not each.takes_weapons):
        for item in gear.items_for(camp, slot):
            if gear.is_on_sale(camp, item) and _can_spare(campaign, prices[item]):
                for person in camp.company.going:
                    gain = gear.gain_from(camp, person, slot, item)
                    bargains.append((gain / max(1, prices[item]), person.id, slot.path[0], item))
    served = set()
    for value, person_id, trait, item in sorted(bargains, reverse=True):
        wanted = value >= _BARGAIN and person_id not in served
        if wanted and _can_spare(campaign, prices[item]):
            _try(campaign.equip, person_id, trait, item)
            served.add(person_id)


def _days_of_rest(camp: Camp, policy: Policy) -> int:
    company, spare = camp.company, calendar.days_to_spare(camp)
    longest = max((wounds.days_to_heal(each) for each in company.those()), default=0)
    longest = min(longest, planning.LONGEST_REST, longest if spare is None else spare)
    if policy == "resting":
        return longest
    if not company.squad:
        return min(longest, 1)
    if policy == "hasty":
        return 0
    if spare is not None:  # The days for another try at the last battle are not spent before it.
        longest = min(longest, spare - calendar.days_for_other_tries(camp))
    day = people.full_strength(camp, company) * (_SET_BATTLE_DAY if camp.chapter.battles else _DAY)

    def gain(days: int) -> float:
        trial = camp.copy()
        if days:
            planning.rest(trial, days)
        hiring.suggest_squad(trial, trial.company)
        return planning.squad_strength(trial, trial.company) - days * day

    return max(range(max(0, longest) + 1), key=gain)
