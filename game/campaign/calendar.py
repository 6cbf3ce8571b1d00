"""Days: how many can be spared, and the wages and healing that they bring."""

from collections.abc import Collection, Iterator

from game.campaign import hiring, wounds
from game.campaign.camp import Camp
from game.campaign.numbers import NUMBERS
from game.campaign.state import CompanyState
from game.campaign.written import CampaignFile, Chapter, WrittenJob
from game.wording import plural


def days_of(written: CampaignFile, battle: WrittenJob) -> int:
    """Of a set battle."""
    shortest: int = written.economy["shortest_job"]
    return battle.days or shortest


def least_days(written: CampaignFile, chapter: Chapter) -> int:
    """For one step of it. One of the jobs on offer is always this short."""
    shortest: int = written.economy["shortest_job"]
    return min((days_of(written, each) for each in chapter.battles), default=shortest)


def days_needed(written: CampaignFile, step: int) -> int:
    return sum(least_days(written, written.chapter_at(n)) for n in range(step, written.steps))


def days_to_spare(camp: Camp) -> int | None:
    """Beyond the quickest way to the end. None if there is no last day."""
    if camp.written.last_day is None:
        return None
    return camp.written.last_day - camp.state.day - days_needed(camp.written, camp.state.step)


def days_for_other_tries(camp: Camp) -> int:
    """At the last battle, if the next one fails."""
    last = camp.written.chapters[-1]
    return max(0, last.tries - 1 - camp.state.failures) * least_days(camp.written, last)


def wages(camp: Camp, company: CompanyState, days: int) -> int:
    return round(camp.economy.wage * len(company.those()) * days)


def pass_days(
    camp: Camp, company: CompanyState, days: int, away: Collection[int] = ()
) -> Iterator[str]:
    """Those who are `away` on a job do not heal. The day itself is for the caller to change."""
    due, was_unpaid = wages(camp, company, days), company.unpaid
    paid, company.unpaid = min(due, company.money), due > company.money
    company.money -= paid
    if due:
        short = f", which is {due - paid:,} short. Wounds heal slowly" if company.unpaid else ""
        yield f"Upkeep for {plural(days, 'day')}: {camp.money(paid)}{short}."
    hired = [each for each in company.those() if not each.founder]
    if company.unpaid and was_unpaid and hired and len(company.those()) > 1:
        hiring.leave(camp, company, hired[-1], "Walked out")
        yield f"{hired[-1].name} has gone short twice running, and walks out."
    pace = NUMBERS.healing.unpaid if company.unpaid else 1
    for person in (*company.those(), *company.those("captive")):
        if person.id not in away:
            lines = [*wounds.heal(camp, person, days * pace)]
            yield from lines if person.status == "free" else ()
