"""The jobs on offer at a step. They follow from the seed, so no rest or reload redraws them."""

import random
from collections.abc import Iterator
from itertools import cycle
from typing import get_args

from msgspec.structs import replace

from game.campaign import calendar, enemies, gear, hiring, people
from game.campaign.camp import Camp
from game.campaign.numbers import NUMBERS
from game.campaign.state import Job, Nemesis
from game.campaign.written import RiskLevel, WrittenJob
from game.content.scenario import LONGEST_NAME
from game.errors import Refused
from game.generation import setting_ids
from game.generation.missions import mission_odds

_RISKS: tuple[RiskLevel, ...] = get_args(RiskLevel)
_OFFERED = 3
_PRIZES = 2  # Items, for a job that pays in gear.
_PAY_STEP = 5
_RETURNING = 2  # Named enemies who come back for the last battle, besides its leader.


def draw_offers(camp: Camp) -> None:
    state = camp.state
    state.offers = []
    battles = camp.chapter.battles
    wanted = ((each, None) for each in battles) if battles else _patterns(camp)
    for number, (written, captive) in enumerate(wanted):
        state.offers.append(_job(camp, written, captive, camp.chance("job", number)))


def refresh_enemies(camp: Camp) -> None:
    """They have had days to gather."""
    for job in camp.state.offers:
        _buy_enemy(camp, job)


def even_odds(camp: Camp, job: Job) -> float:
    """The enemy's strength, as a share of the company's, that makes an even fight of it."""
    return (mission_odds(camp.book.kind, job.mission) if job.mission else 1) / camp.career.peril


def check_open(camp: Camp, job: Job) -> None:
    spare = calendar.days_to_spare(camp)
    if spare is not None and job.days - calendar.least_days(camp.written, camp.chapter) > spare:
        raise Refused("It would take too long: there would be no reaching the end in time.")
    if job.frees is not None and job.frees not in (e.id for e in camp.company.those("captive")):
        raise Refused("There is nobody there to rescue now.")


def _patterns(camp: Camp) -> Iterator[tuple[WrittenJob, int | None]]:
    """Each has a risk and a reward of its own. The first is as short as any job is."""
    chance, economy, state = camp.chance("offers"), camp.economy, camp.state
    done = [each.title for each in state.annals]
    patterns = [each for each in camp.written.jobs if each.during in ("", camp.chapter.title)]
    chance.shuffle(patterns)
    patterns.sort(key=lambda each: (done.count(each.title), not each.during))
    if not camp.has_set_battle_ahead:
        patterns = [each for each in patterns if each.reward != "weaken"] or patterns
    if not any(person.hurt for company in state.companies for person in company.those()):
        patterns = [each for each in patterns if each.reward != "care"] or patterns
    rewards = [each.reward for each in patterns]
    firsts = [each for n, each in enumerate(patterns) if each.reward not in rewards[:n]]
    picked = [*firsts, *(each for each in patterns if each not in firsts)][:_OFFERED]
    wanted: list[tuple[WrittenJob, int | None]] = [(each, None) for each in picked]
    if not camp.written.rivals:
        if nemesis := enemies.avenger(camp):
            wanted[0] = _return_of(nemesis), None
        if (captives := camp.company.those("captive")) and camp.book.rules.can_secure():
            name = captives[0].name
            text = f"{name} is being held, and a guard has talked. There is no pay in it."
            title = f"Bring {name} Home"[:LONGEST_NAME]
            rescue = WrittenJob(title=title, text=text, mission="rescue", risk="low", pay=0)
            wanted = [*wanted[: _OFFERED - 1], (rescue, captives[0].id)]
    given = {written.risk for written, _ in wanted}
    risks = (each for each in chance.sample(_RISKS, len(_RISKS)) if each not in given)
    longer = [*range(economy.shortest_job + 1, economy.longest_job + 1)] or [economy.shortest_job]
    lengths = cycle(chance.sample(longer, len(longer)))
    for number, (written, captive) in enumerate(wanted):
        days = (written.days or next(lengths)) if number else economy.shortest_job
        yield replace(written, risk=written.risk or next(risks), days=days), captive


def _return_of(nemesis: Nemesis) -> WrittenJob:
    return WrittenJob(
        title=f"{nemesis.name} Again"[:LONGEST_NAME],
        text=f"{nemesis.name} has come looking for you. It can be ended here.",
        won=f"{nemesis.name} came looking for you, and found you.",
        lost=f"{nemesis.name} will be telling this one for years.",
        mission="skirmish",
        enemy=nemesis.enemy,
        leader=nemesis.name,
    )


def _job(camp: Camp, written: WrittenJob, captive: int | None, chance: random.Random) -> Job:
    job = Job(
        written=written,
        seed=chance.randrange(1_000_000),
        mission="" if written.scenario else written.mission or "skirmish",
        setting="" if written.scenario else chance.choice(written.settings or setting_ids()),
        risk=written.risk or "fair",
        days=calendar.days_of(camp.written, written),
        enemy=written.enemy or chance.choice(camp.written.enemies).name,
        gear=[*written.gear],
        frees=captive,
    )
    rate = camp.economy.pay * NUMBERS.risks[job.risk].pay * NUMBERS.rewards[written.reward]
    rate *= 1 + NUMBERS.day_pay * (job.days - camp.economy.shortest_job)
    pay = camp.chapter.points * rate if written.pay is None else written.pay
    job.pay = _PAY_STEP * round(pay * camp.difficulty.pay / _PAY_STEP)
    if written.reward == "gear" and not job.gear:
        useful = gear.usable(camp)
        dearest = sorted(useful, key=camp.written.prices.__getitem__)[len(useful) // 2 :]
        job.gear = chance.sample(dearest, min(_PRIZES, len(dearest)))
    if written.joins:
        job.joins = camp.new_person(written.joins, chance)
    elif written.reward == "recruit":
        job.joins = hiring.stranger(camp, chance)
    _buy_enemy(camp, job)
    return job


def _buy_enemy(camp: Camp, job: Job) -> None:
    state = camp.state
    if camp.written.rivals:
        return
    budget = camp.chapter.points * NUMBERS.risks[job.risk].enemy * camp.difficulty.enemy
    budget *= 1 + camp.economy.enemy_growth * (state.day - 1)
    budget += state.edge * bool(camp.chapter.battles)
    if job.risk == "low" and not camp.chapter.battles:  # A mauled company has a way back.
        budget = min(budget, NUMBERS.easiest * people.full_strength(camp, camp.company))
    budget *= even_odds(camp, job)
    leader = enemies.at_large(camp, job.written.leader)
    if job.written.leader and not leader:
        budget -= camp.economy.weakening
    enemy = next(each for each in camp.written.enemies if each.name == job.enemy)
    job.leader = leader.name if leader else ""
    named = [leader] if leader else []
    if camp.state.step == camp.written.steps - 1 and camp.chapter.battles:
        named += [each for each in enemies.old_enemies(camp) if each is not leader][:_RETURNING]
    job.troops = enemies.force(camp, enemy, round(budget), named, random.Random(job.seed))
    job.points = enemies.points_of(camp, job.troops)
