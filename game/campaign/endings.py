"""When a campaign is over, and the last word on it."""

from collections.abc import Iterator

from game.campaign import calendar, enemies, gear, hiring, people, wounds
from game.campaign.camp import Camp
from game.campaign.state import CampaignEnding, Campaigner, CompanyState, EndingKind
from game.wording import listed, plural

_HEADINGS: dict[EndingKind, str] = {
    "won": "The campaign is won",
    "beaten": "Beaten",
    "late": "Too late",
    "destroyed": "The company is no more",
    "retired": "The company disbands",
}


def review(camp: Camp) -> None:
    """Ends it as soon as it is won, or can no longer be."""
    state, written = camp.state, camp.written
    if state.ending:
        return
    alive = [n for n, company in enumerate(state.companies) if _within_reach(camp, company)]
    if written.rivals:
        ahead = [n for n in alive if state.companies[n].victories >= written.rivals]
        if winners := ahead or (alive if len(alive) == 1 else []):
            end(camp, "won", winners[0])
        elif not alive:
            end(camp, "destroyed")
    elif state.step >= written.steps and not written.endless:
        end(camp, "won")
    elif not alive:
        end(camp, "destroyed")
    elif 0 < camp.chapter.tries <= state.failures:
        end(camp, "beaten")
    elif (spare := calendar.days_to_spare(camp)) is not None and spare < _days_idle(camp):
        end(camp, "late")


def end(camp: Camp, kind: EndingKind, winner: int | None = None) -> None:
    state = camp.state
    heading = _HEADINGS[kind] if winner is None else f"Victory for {state.companies[winner].name}"
    lines = tuple(line for company in state.companies for line in _last_words(camp, company))
    at_large = [each.name for each in enemies.old_enemies(camp)]
    lines += (f"Still at large: {listed(at_large)}.",) * bool(at_large)
    story = getattr(camp.written.endings, kind)
    state.ending, state.offers = CampaignEnding(kind, heading, story, lines, winner), []


def _within_reach(camp: Camp, company: CompanyState) -> list[Campaigner]:
    """Those who are with it, and those whom it could pay for by selling all its stores."""
    sales = gear.stores_worth(camp, company)
    others = (*company.recruits, *company.those("captive"))
    return company.those() + [e for e in others if hiring.fee(camp, e) <= company.money + sales]


def _days_idle(camp: Camp) -> int:
    """Until somebody could go, with care if there is money for it."""
    if people.fit_people(camp, camp.company):
        return 0
    trial = camp.copy()
    able = _within_reach(trial, trial.company)
    for person in able:
        if person.hurt and trial.company.money >= camp.economy.care:
            person.hurt.tended = True
    return min(wounds.days_to_fitness(trial, each) for each in able)


def _last_words(camp: Camp, company: CompanyState) -> Iterator[str]:
    state, founders = camp.state, [each for each in company.people if each.founder]
    fought = f"{plural(len(state.annals), 'battle')} in {plural(state.day, 'day')}"
    yield f"{company.name} fought {fought}, and won {company.victories}."
    living = sum(each.status == "free" for each in founders)
    yield f"Of the {len(founders)} who set out, {living or 'none'} came through."
    for person in sorted(company.those(), key=lambda each: -each.battles):
        scars = listed(each.name for each in person.scars)
        tally = people.tally_of(person)
        yield f"{person.name}: {tally}" + (f", and {scars}." if scars else ".")
    yield from (f"{each.name} is still a prisoner." for each in company.those("captive"))
    yield from (f"{each.name}: {each.epitaph}" for each in company.those("dead"))
