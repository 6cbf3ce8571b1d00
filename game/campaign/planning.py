"""Founding a company, and what it decides in camp: the job, a rest, and when to march."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from game.campaign import ammunition, calendar, endings, enemies, hiring, jobs, people
from game.campaign.camp import Camp
from game.campaign.state import CompanyState, Job
from game.errors import Refused
from game.wording import plural

RIVAL = "The Rivals"
LONGEST_REST = 30
# In choosing a job: the danger that is thought nothing of, and at which nothing is worth it.
_SAFE, _HOPELESS = 0.45, 1.25
_LIVES = 150  # The money that is set against a certain defeat.


def found(camp: Camp, names: Sequence[str]) -> None:
    state, written = camp.state, camp.written.company
    state.nemeses = [*enemies.first_nemeses(camp)]
    usual = [written.name, RIVAL][: 1 + bool(camp.written.rivals)]
    names = [*map(hiring.checked_name, names[: len(usual)]), *usual[len(names) :]]
    if len(set(names)) < len(names):
        raise Refused("The two companies need different names.")
    for number, name in enumerate(names):
        company = CompanyState(name=name, money=written.money, stores=dict(Counter(written.stores)))
        state.companies.append(company)
        chance = camp.chance("founders", number)
        figures = [enemies.nameless(f) if number else f for f in written.figures]
        # Those with names first, so that nobody else is given one of them.
        for figure in sorted(figures, key=lambda each: "name" not in each):
            company.people.append(person := camp.new_person(figure, chance))
            person.founder = True
    open_step(camp)


def open_step(camp: Camp) -> None:
    state = camp.state
    # A rival cannot be asked to fight with nobody.
    while camp.written.rivals and any(_is_laid_up(camp, each) for each in state.companies):
        _wait(camp, 1)
    state.offers = []
    hiring.draw_recruits(camp)
    endings.review(camp)
    if state.ending is None:
        jobs.draw_offers(camp)
        _suggest(camp)


def choose(camp: Camp, number: int) -> None:
    state = camp.state
    if state.turn != state.chooser:
        raise Refused(f"{state.companies[state.chooser].name} picked the job this time.")
    if not 0 <= number < len(state.offers):
        raise Refused("There is no such job.")
    jobs.check_open(camp, state.offers[number])
    state.chosen = number


def keep_choice_open(camp: Camp) -> None:
    if camp.state.chosen not in open_jobs(camp):
        camp.state.chosen = suggested_job(camp)


def rest(camp: Camp, days: int) -> None:
    state, spare = camp.state, calendar.days_to_spare(camp)
    if state.turn != state.chooser:
        raise Refused(f"{state.companies[state.chooser].name} will not wait.")
    if not 1 <= days <= LONGEST_REST:
        raise Refused(f"A rest lasts from 1 to {LONGEST_REST} days.")
    if spare is not None and days > spare:
        raise Refused(f"You have {plural(spare, 'day') if spare else 'no days'} to spare.")
    state.news = _wait(camp, days)


def after_rest(camp: Camp) -> None:
    jobs.refresh_enemies(camp)
    _suggest(camp)


def check_ready(camp: Camp) -> None:
    if not camp.company.squad:
        able = people.fit_people(camp, camp.company)
        cure = "Choose who goes" if able else "Nobody is fit: rest, or hire"
        raise Refused(f"Nobody is going. {cure}.")
    jobs.check_open(camp, camp.state.job)


def is_last_to_prepare(camp: Camp) -> bool:
    return camp.company is camp.state.sides[-1]


def resupply_automatically(camp: Camp, wanted: bool) -> None:
    camp.company.resupplies = wanted
    camp.state.news = [*ammunition.resupply_all(camp, camp.company)] if wanted else []


def retire(camp: Camp) -> None:
    """Of two rivals, the other wins."""
    if camp.written.rivals:
        endings.end(camp, "won", 1 - camp.state.turn)
    else:
        endings.end(camp, "retired")


def squad_strength(camp: Camp, company: CompanyState) -> float:
    return sum(people.strength_of(camp, each) for each in company.going)


def danger_of(camp: Camp, job: Job) -> float:
    """1 is an even fight."""
    first, *rival = (max(1.0, squad_strength(camp, each)) for each in camp.state.sides)
    against = rival[0] / camp.career.peril if rival else job.points
    danger = against / (first * jobs.even_odds(camp, job))
    return danger if camp.state.turn == camp.state.chooser else 1 / danger


def open_jobs(camp: Camp) -> list[int]:
    found = []
    for number, job in enumerate(camp.state.offers):
        with suppress(Refused):
            jobs.check_open(camp, job)
            found.append(number)
    return found


def suggested_job(camp: Camp) -> int:
    """The best return for its risk and its days."""

    def merit(number: int) -> float:
        job = camp.state.offers[number]
        risk = max(0, danger_of(camp, job) - _SAFE) / (_HOPELESS - _SAFE)
        lives = _LIVES * (1 + 10 * bool(camp.chapter.tries))
        return (1 - min(1, risk)) * _worth(camp, job) - risk * lives - _cost_of_days(camp, job)

    return max(open_jobs(camp), key=merit, default=0)


def _cost_of_days(camp: Camp, job: Job) -> int:
    """Those that would have given another try at the last battle are dear."""
    cost = calendar.wages(camp, camp.company, job.days)
    if (spare := calendar.days_to_spare(camp)) is not None:
        extra = job.days - calendar.least_days(camp.written, camp.chapter)
        cost += _LIVES * (extra > max(0, spare - calendar.days_for_other_tries(camp)))
    return cost


def _worth(camp: Camp, job: Job) -> float:
    company, economy = camp.company, camp.economy
    joining = [job.joins] if job.joins else [e for e in company.people if e.id == job.frees]
    worth = job.pay + sum(people.points_of(camp, each) for each in joining)
    worth += sum(camp.written.prices[item] for item in job.gear) // 2
    worth += 2 * economy.weakening * (job.written.reward == "weaken")
    hurt = sum(bool(each.hurt) for each in company.those())
    return worth + 2 * economy.care * hurt * (job.written.reward == "care")


def _suggest(camp: Camp) -> None:
    for company in camp.state.companies:
        hiring.suggest_squad(camp, company)
    camp.state.chosen = suggested_job(camp)


def _is_laid_up(camp: Camp, company: CompanyState) -> bool:
    return bool(company.those()) and not people.fit_people(camp, company)


def _wait(camp: Camp, days: int) -> list[str]:
    """Gives the news of the company whose turn it is."""
    camp.state.day += days
    news = [[*calendar.pass_days(camp, each, days)] for each in camp.state.companies]
    return news[camp.state.turn]
