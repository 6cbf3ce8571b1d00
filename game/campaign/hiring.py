"""Who is in the company and who goes: recruits, ransoms, names and the squad."""

import random
from collections.abc import Iterator
from itertools import cycle, islice

from game.campaign import people
from game.campaign.camp import Camp
from game.campaign.growth import promoted
from game.campaign.state import Campaigner, CompanyState
from game.campaign.written import MOST_PEOPLE
from game.content.names import CONTROL
from game.content.scenario import LONGEST_NAME
from game.errors import Refused

_VETERANS = 0.25  # The share of recruits who have fought before.


def stranger(camp: Camp, chance: random.Random, kind: str = "") -> Campaigner:
    traits = camp.book.types[kind or chance.choice(camp.written.company.recruits)]
    return camp.new_person(promoted(camp, traits, int(chance.random() < _VETERANS)), chance)


def draw_recruits(camp: Camp) -> None:
    """No two are of one kind, while there are other kinds."""
    kinds = camp.written.company.recruits
    for number, company in enumerate(camp.state.companies):
        chance, company.recruits = camp.chance("recruits", number), []
        order = dict.fromkeys(chance.sample(kinds, len(kinds)))
        for kind in islice(cycle(order), camp.economy.recruits):
            company.recruits.append(stranger(camp, chance, kind))


def fee(camp: Camp, person: Campaigner) -> int:
    """To hire a recruit, or to ransom a captive."""
    rate = camp.economy.ransom if person.status == "captive" else camp.economy.hire
    return round(rate * people.points_of(camp, person))


def hire(camp: Camp, person_id: int) -> None:
    company = camp.company
    if (person := next((each for each in company.recruits if each.id == person_id), None)) is None:
        raise Refused("That is nobody who wants to join.")
    if len(company.those()) >= MOST_PEOPLE:
        raise Refused(f"A company has at most {MOST_PEOPLE} people.")
    camp.spend(fee(camp, person))
    company.recruits.remove(person)
    company.people.append(person)
    _fill_in(camp, person)


def ransom(camp: Camp, person_id: int) -> None:
    person = camp.company.person(person_id, "captive")
    camp.spend(cost := fee(camp, person))
    for rival in camp.state.companies:
        rival.money += cost * (rival is not camp.company)
    person.status = "free"
    person.deeds.append(f"Ransomed on day {camp.state.day}.")
    _fill_in(camp, person)


def dismiss(camp: Camp, person_id: int) -> None:
    company, person = camp.company, camp.company.person(person_id)
    if people.fit_people(camp, company) in ([], [person]):
        raise Refused("That would leave nobody fit to fight.")
    leave(camp, company, person, "Paid off")


def leave(camp: Camp, company: CompanyState, person: Campaigner, how: str) -> None:
    person.status, person.epitaph = "left", f"{how} on day {camp.state.day}."
    company.squad = [each for each in company.squad if each != person.id]


def succession(camp: Camp, company: CompanyState) -> Iterator[str]:
    """When the last leader is dead or gone, whoever has seen most takes over."""
    leaders = [each for each in company.people if each.traits.get("leader")]
    if leaders and all(each.status in ("dead", "left") for each in leaders) and company.those():
        heir = max(company.those(), key=lambda each: (each.battles, each.felled))
        heir.traits["leader"] = True
        heir.deeds.append(f"Took over from {leaders[-1].name} on day {camp.state.day}.")
        yield f"{heir.name} takes over from {leaders[-1].name}."


def rename(camp: Camp, person_id: int, name: str) -> None:
    person, name = camp.company.person(person_id), checked_name(name)
    troops = {figure["name"] for job in camp.state.offers for figure in job.troops}
    if name != person.name and name in camp.names_taken | troops:
        raise Refused(f"Somebody else is called {name}. Pick another name.")
    person.name = name


def checked_name(name: str) -> str:
    name = " ".join(CONTROL.sub(" ", name).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refused(f"A name has from 1 to {LONGEST_NAME} characters.")
    return name


def send(camp: Camp, person_id: int, going: bool) -> None:
    company, person = camp.company, camp.company.person(person_id)
    others = [each for each in company.squad if each != person_id]
    if going and not people.is_fit(camp, person):
        raise Refused(f"{person.name} is too badly hurt to go.")
    if going and len(others) >= (most := camp.written.company.squad):
        raise Refused(f"At most {most} can go. Leave somebody else behind first.")
    company.squad = others + [person_id] * going


def suggest_squad(camp: Camp, company: CompanyState) -> None:
    """The strongest, and a leader. The badly hurt stay behind unless they are needed."""

    def merit(person: Campaigner) -> float:
        health = people.health_of(camp, person)
        return people.strength_of(camp, person) * health * (2 if person.traits.get("leader") else 1)

    fit = sorted(people.fit_people(camp, company), key=merit, reverse=True)
    able = [each for each in fit if not people.is_hindered(each)] or fit
    company.squad = [each.id for each in able[: camp.written.company.squad]]


def _fill_in(camp: Camp, person: Campaigner) -> None:
    if len(camp.company.squad) < camp.written.company.squad and people.is_fit(camp, person):
        camp.company.squad.append(person.id)
