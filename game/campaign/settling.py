"""What a battle's result brings: wounds, deaths, skills, pay and salvage, and the next step."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.campaign import ammunition, calendar, enemies, gear, growth, hiring, people, wounds
from game.campaign.camp import Camp
from game.campaign.debrief import Debrief, FieldReturn
from game.campaign.numbers import NUMBERS
from game.campaign.state import (
    Aftermath,
    Annal,
    BattleOutcome,
    Campaigner,
    CompanyNews,
    CompanyState,
    PersonNews,
    tallied,
)
from game.engine.explosives import TRAIT
from game.muster.forms import spoken
from game.wording import listed, plural

HEADINGS: dict[BattleOutcome, str] = {
    "won": "Victory",
    "drawn": "Drawn",
    "withdrew": "Withdrew",
    "lost": "Defeat",
}
_NOTABLE = 3  # Enemies felled in one battle.


def settle(camp: Camp, report: Debrief, folder: str) -> None:
    state, job = camp.state, camp.state.job
    state.day += job.days
    outcome, title = report.outcomes[0], job.written.title
    news = tuple(_company(camp, company, side, report) for side, company in enumerate(state.sides))
    ours = {person.name for each in news for person in each.people}
    dead = [e for side in report.figures for e in side if e.fate == "dead" and e.name in ours]
    named, mood = tuple(enemies.remember(camp, report.figures[1], dead)), tuple[str, ...]()
    story = job.written.won if outcome == "won" else job.written.lost
    heading = HEADINGS[outcome]
    if camp.written.rivals:
        winners = [each.name for each in news if each.outcome == "won"]
        story = heading = f"Victory for {winners[0]}" if winners else heading
    elif outcome != "won" and camp.has_set_battle_ahead:
        state.edge += camp.economy.setback
        mood = (f"They grow bolder: set battles are {camp.economy.setback} points harder.",)
    state.aftermath = Aftermath(title, heading, story * (story != heading), news, mood, named)
    state.annals.append(
        Annal(state.day, title, outcome, story, tuple(e.name for e in dead), folder)
    )
    if outcome != "won" and camp.chapter.tries:
        state.failures += 1
    else:
        state.step, state.failures = state.step + 1, 0
    state.battle, state.turn, state.news = None, state.chooser, []


def _company(camp: Camp, company: CompanyState, side: int, report: Debrief) -> CompanyNews:
    job, outcome = camp.state.job, report.outcomes[side]
    returns = {each.name: each for each in report.figures[side]}
    # An event may have taken somebody over to the other side.
    squad = [each for each in company.going if each.name in returns]
    news = [_person(camp, each, returns[each.name], outcome, [*returns.values()]) for each in squad]
    if job.frees is not None:
        news += _rescued(camp, company, returns, outcome)
    lines = []
    if outcome == "won":
        company.victories += 1
        lines += [*_rewards(camp, company), *_salvage(camp, company, report)]
    elif camp.written.rivals:
        company.money += (pay := round(job.pay * NUMBERS.losers_pay))
        lines.append(f"Retainer: {camp.money(pay)}.")
    lines += hiring.succession(camp, company)
    lines += calendar.pass_days(camp, company, job.days, [each.id for each in squad])
    if company.resupplies:
        lines += ammunition.resupply_all(camp, company)
    lines.append(f"In hand: {camp.money(company.money)}.")
    return CompanyNews(company.name, outcome, tuple(news), tuple(lines))


def _person(
    camp: Camp,
    person: Campaigner,
    back: FieldReturn,
    outcome: BattleOutcome,
    friends: Sequence[FieldReturn],
) -> PersonNews:
    title, day = camp.state.job.written.title, camp.state.day
    person.battles += 1
    person.felled += len(back.felled)
    lines = [f"Felled {listed(back.felled)}."] * bool(back.felled)
    deeds = [*_deeds(camp, back, outcome, friends)]
    person.deeds += (f"{deed}: {title}." for deed in deeds)
    lines += (f"{deed}." for deed in deeds if not deed.startswith(("Felled", "Brought")))
    gains: list[str] = []
    if back.fate == "dead":
        fate = _bury(camp, person, back)
        lines.insert(0, person.epitaph)
    else:
        new = wounds.take_home(camp, person, back.health, back.condition)
        _count_ammunition(camp, person, back)
        fate = "Wounded" if new else "No worse" if person.hurt else "Unhurt"
        fate = "Taken prisoner" if back.fate == "taken" else fate
        person.status = "captive" if back.fate == "taken" else "free"
        if new and back.fate == "home":
            worst = wounds.wound_in_words(camp, person, max(new, key=lambda each: each.amount))
            more = f" and {len(new) - 1} more" if new[1:] else ""
            days = plural(wounds.days_to_heal(person), "day")
            lines.append(f"{spoken(worst)}{more}: {days} to heal.")
            fate = fate if people.is_fit(camp, person) else "Laid up"
        gains += growth.practise(camp, person, back.uses)
    felled = f", felled {len(back.felled)}" if back.felled else ""
    person.record.append(f"Day {day}, {title}: {HEADINGS[outcome].lower()}{felled}. {fate}.")
    return PersonNews(person.id, person.name, fate, tuple(lines), tuple(gains))


def _bury(camp: Camp, person: Campaigner, back: FieldReturn) -> str:
    how = "Died of wounds" if back.died_later else "Killed"
    cause = "'s ".join(filter(None, (back.felled_by, back.weapon)))
    cause = f" {'from' if back.died_later else 'by'} {cause}" if cause else ""
    where = f"{camp.state.job.written.title}, day {camp.state.day}"
    person.status, person.epitaph = "dead", f"{how}{cause}. {where}."
    return how


def _deeds(
    camp: Camp, back: FieldReturn, outcome: BattleOutcome, friends: Sequence[FieldReturn]
) -> Iterator[str]:
    yield from (f"Brought down {name}" for name in back.felled if enemies.at_large(camp, name))
    if len(back.felled) >= _NOTABLE:
        yield f"Felled {len(back.felled)} in one fight"
    yield from (f"Carried {f.name} off the field" for f in friends if f.carried_by == back.name)
    standing = [each for each in friends if each.health.state == "up"]
    others_fell = all(e.health.state in ("down", "dead") for e in friends if e is not back)
    if outcome == "won" and standing == [back] and others_fell and len(friends) > 2:
        yield "Won the day as the last one standing"


def _count_ammunition(camp: Camp, person: Campaigner, back: FieldReturn) -> None:
    issued = ammunition.rounds_in(ammunition.full_issue(camp, person))
    person.fired = dict(issued - ammunition.rounds_in(back.condition))
    left = Counter[str](back.condition.get("pouch", {}).get("counts", {}))
    if had := Counter[str](person.traits.get(TRAIT, {})):
        person.thrown = dict(Counter(person.thrown) + (had - left))
    if had or left:
        person.traits[TRAIT] = dict(+left)


def _rescued(
    camp: Camp, company: CompanyState, returns: dict[str, FieldReturn], outcome: BattleOutcome
) -> Iterator[PersonNews]:
    person = next(each for each in company.people if each.id == camp.state.job.frees)
    if (back := returns.get(person.name)) and back.fate == "dead":
        yield PersonNews(person.id, person.name, _bury(camp, person, back), (person.epitaph,))
    elif outcome == "won":
        person.status = "free"
        person.deeds.append(f"Rescued on day {camp.state.day}.")
        yield PersonNews(person.id, person.name, "Rescued")


def _rewards(camp: Camp, company: CompanyState) -> Iterator[str]:
    job = camp.state.job
    company.money += job.pay
    yield from [f"Gained: {camp.money(job.pay)}."] * bool(job.pay)
    for item in job.gear:
        tallied(company.stores, item, 1)
    yield from [f"Found: {items_in_words(camp, job.gear)}."] * bool(job.gear)
    if job.joins:
        company.people.append(job.joins)
        yield f"{job.joins.name} joins the company."
    if job.written.reward == "weaken":
        camp.state.edge -= camp.economy.weakening
        yield f"Set battles are {camp.economy.weakening} points easier."
    elif job.written.reward == "care":
        yield "The wounded are cared for."
        for person in company.those():
            if person.hurt:
                person.hurt.tended = True
                yield from wounds.heal(camp, person, NUMBERS.healing.refuge_days)


def _salvage(camp: Camp, company: CompanyState, report: Debrief) -> Iterator[str]:
    """Some of what the dead and the enemy's prisoners had is still fit for use."""
    fates = {each.name: each.fate for side in report.figures for each in side}
    owners = [each for each in camp.state.job.troops if fates.get(each["name"]) != "home"]
    everyone = (person for each in camp.state.companies for person in each.people)
    owners += (each.traits for each in everyone if fates.get(each.name) == "dead")
    chance = camp.chance("salvage")
    items = [item for traits in owners for item in gear.carried(camp, traits)]
    sound = [item for item in items if chance.random() < camp.economy.salvage]
    found = chance.sample(sound, min(len(sound), NUMBERS.most_salvage))
    for item in found:
        tallied(company.stores, item, 1)
    yield from [f"Salvage: {items_in_words(camp, found)}."] * bool(found)


def items_in_words(camp: Camp, items: Sequence[str]) -> str:
    counts = Counter(items).items()
    return ", ".join(gear.label(camp, item) + f" ×{count}" * (count > 1) for item, count in counts)
