"""The computer's housekeeping between battles, for simulating a campaign."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from game.campaign import calendar, hiring, people, planning, wounds
from game.campaign.campaign import Campaign
from game.errors import Refused

# steady    takes the suggested job, and rests when the squad would be much weaker for not resting
# resting   the same, but waits for every wound to heal
# hasty     the same, but never rests while anybody can go
# richest   as steady, but takes the job that pays most
# safest    as steady, but takes the job with the best odds
Policy = Literal["steady", "resting", "hasty", "richest", "safest"]

_RESERVES = 2
_WORTH_CARE = 4  # Days to heal.
_WEAK = 0.85  # Of the squad's strength with nobody hurt.
_WEAK_FOR_SET_BATTLE = 0.95


def prepare(campaign: Campaign, policy: Policy = "steady") -> None:
    """It leaves the company ready to march, unless the campaign has ended."""
    _try(campaign.hand_out)
    for item, count in [*campaign.camp.company.stores.items()]:
        for _ in range(count):
            _try(campaign.sell, item)
    _take_on(campaign)
    for person in campaign.camp.company.those():
        if wounds.days_to_heal(person) >= _WORTH_CARE and _can_spare(campaign, 0):
            _try(campaign.tend, person.id)
        if _can_spare(campaign, 3 * campaign.camp.economy.remedy):
            _try(campaign.remedy, person.id)
    _try(campaign.suggest_squad)
    while _wants_rest(campaign, policy) and _try(campaign.rest, 1):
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
        if short or (len(company.those()) < squad + _RESERVES and _can_spare(campaign, 0)):
            _try(campaign.hire, recruit.id)


def _wants_rest(campaign: Campaign, policy: Policy) -> bool:
    camp, company = campaign.camp, campaign.camp.company
    if not any(each.hurt for each in company.those()):
        return False
    if policy == "resting" or not company.squad:
        return True
    points = sorted((people.points_of(camp, each) for each in company.those()), reverse=True)
    best = sum(points[: camp.written.company.squad])
    wanted = _WEAK_FOR_SET_BATTLE if camp.chapter.battles else _WEAK
    # The days for another try at the last battle are not spent before it.
    spare, last = calendar.days_to_spare(camp), camp.written.chapters[-1]
    kept = (last.tries - 1 - camp.state.failures) * calendar.least_days(camp.written, last)
    has_time = spare is None or spare > kept
    return policy != "hasty" and has_time and planning.squad_strength(camp, company) < wanted * best
