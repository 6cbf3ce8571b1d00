"""The camp, its jobs and its story, in words."""

import random
from collections.abc import Iterator
from functools import partial

from game.campaign import calendar, enemies, gear, people, planning, saves, wounds
from game.campaign.camp import Camp
from game.campaign.describing_people import deal, person_view, refusal, store_views
from game.campaign.numbers import NUMBERS
from game.campaign.settling import HEADINGS, items_in_words
from game.campaign.state import Annal, Job, Nemesis
from game.campaign.views import (
    AnnalView,
    CampView,
    Deal,
    JobView,
    NemesisView,
    PersonView,
    RouteStop,
    StoryView,
)
from game.errors import Refused
from game.muster.forms import spoken
from game.protocol.view import FigureView
from game.storage.campaign_labels import CampaignLabel
from game.wording import listed, plural

_SHORT_REST = 3


def camp_view(camp: Camp) -> CampView:
    state, company, written = camp.state, camp.company, camp.written
    suggested = planning.suggested_job(camp)
    points = round(planning.squad_strength(camp, company)) if state.ending is None else 0
    return CampView(
        title=written.title,
        company=company.name,
        mode=spoken(state.difficulty) + ", single save" * state.single_save,
        day=_day(camp),
        calendar=_calendar(camp),
        money=camp.money(company.money),
        progress=progress(camp),
        chapter=camp.chapter.title,
        story=_story(camp),
        speech=_speech(camp),
        stakes=_stakes(camp),
        route=route(camp),
        notices=tuple(_notices(camp)),
        squad=f"{len(company.squad)} of {written.company.squad} going, {points} points",
        people=tuple(person_view(camp, each) for each in company.those()),
        captives=tuple(person_view(camp, each) for each in company.those("captive")),
        recruits=tuple(person_view(camp, each) for each in company.recruits),
        jobs=tuple(_job(camp, n, each, n == suggested) for n, each in enumerate(state.offers)),
        stores=store_views(camp),
        hand_out=_hand_out(camp),
        sell_all=_sell_all(camp),
        resupplies=company.resupplies,
        rests=tuple(_rests(camp)),
        march=_march(camp),
    )


def story_view(camp: Camp) -> StoryView:
    everyone = [each for company in camp.state.companies for each in company.people]
    met = (each for each in camp.state.nemeses if each.last_met is not None)
    return StoryView(
        tuple(map(_annal, camp.state.annals)),
        tuple(person_view(camp, each) for each in everyone if each.status == "dead"),
        tuple(person_view(camp, each) for each in everyone if each.status == "left"),
        tuple(_nemesis(camp, each) for each in met),
    )


def progress(camp: Camp) -> str:
    state, written = camp.state, camp.written
    if state.ending:
        return state.ending.heading
    if written.rivals:
        score = ", ".join(f"{each.name} {each.victories}" for each in state.companies)
        return f"First to {written.rivals}: {score}"
    again = f", try {state.failures + 1} of {camp.chapter.tries}" * bool(state.failures)
    return f"Battle {state.step + 1}{f' of {written.steps}' * (not written.endless)}{again}"


def label(camp: Camp) -> CampaignLabel:
    if camp.state.ending and not camp.state.aftermath:
        return CampaignLabel()
    return CampaignLabel(f"{camp.written.title} · {progress(camp)}")


def route(camp: Camp) -> tuple[RouteStop, ...]:
    """Rivals have only a score."""
    state, written = camp.state, camp.written
    stops = [RouteStop("\n".join(_told(each)), each.outcome) for each in state.annals]
    last = state.step if state.ending else max(written.steps, state.step + 1)
    for step in range(state.step, last):
        chapter = written.chapter_at(step)
        about = f"{chapter.title}\n{'A set battle' if chapter.battles else 'A choice of jobs'}"
        stops.append(RouteStop(about, None, bool(chapter.battles), step == state.step))
    return () if written.rivals else tuple(stops)


def _story(camp: Camp) -> str:
    chapter, step = camp.written.place_of(camp.state.step)
    stories = chapter.story, *chapter.later
    return stories[min(step, len(stories) - 1)]


def _speech(camp: Camp) -> tuple[PersonView, str] | None:
    """Those who have a line in this chapter speak in turn. The dead miss theirs."""
    chapter, step = camp.written.place_of(camp.state.step)
    speakers = [each for each in camp.company.those() if chapter.title in camp.voice_of(each).says]
    speakers.sort(key=lambda e: random.Random(f"{camp.state.seed}/{chapter.title}/{e.id}").random())
    if (turn := step + camp.state.failures) >= len(speakers):
        return None
    return person_view(camp, speakers[turn]), camp.voice_of(speakers[turn]).says[chapter.title]


def _calendar(camp: Camp) -> str:
    upkeep = f"Each day costs {camp.money(calendar.wages(camp, camp.company, 1))}."
    if camp.written.last_day is None:
        return upkeep
    spare = "Those to spare can go on rest, on longer jobs or on another try."
    return f"The last battle must be over by day {camp.written.last_day}. {spare} {upkeep}"


def _sell_all(camp: Camp) -> Deal:
    worth = gear.stores_worth(camp, camp.company)
    return deal(camp, f"Sell all for {worth:,}" if worth else "Sell all", "", gear.sell_all)


def _hand_out(camp: Camp) -> Deal:
    trial = camp.copy()
    try:
        gear.hand_out(trial)
    except Refused as error:
        return Deal("Hand out the stores", refusal=str(error))
    return Deal("Hand out the stores", " ".join(trial.state.news))


def _troops(camp: Camp, job: Job) -> Iterator[FigureView]:
    for each in job.troops:
        yield people.seen(camp, each["name"], enemies.nameless(each), {}, 1)[0]


def _day(camp: Camp) -> str:
    spare = calendar.days_to_spare(camp)
    if spare is None or camp.state.ending:
        return f"Day {camp.state.day}"
    return f"Day {camp.state.day} of {camp.written.last_day}, with {spare or 'none'} to spare"


def _notices(camp: Camp) -> Iterator[str]:
    state, company = camp.state, camp.company
    if state.ending:
        return
    yield from state.news
    if state.turn != state.chooser:
        yield f"{state.sides[0].name} has picked the job, and it is for you to stop them."
    if not people.fit_people(camp, company):
        yield "Nobody is fit to go. Rest, or hire."
    if hurt := [each.name for each in company.going if each.hurt]:
        yield f"Going wounded: {listed(hurt)}. Only those who stay behind heal."
    if captives := [each.name for each in company.those("captive")]:
        yield f"Held prisoner: {listed(captives)}. Recruit has the ransom."
    if short := [each.name for each in company.those() if each.fired]:
        yield f"Short of ammunition: {listed(short)}."
    if (due := calendar.wages(camp, company, state.job.days)) > company.money:
        yield f"Unless the job is won, its upkeep of {camp.money(due)} cannot be met."
    if state.edge and (camp.chapter.battles or camp.has_set_battle_ahead):
        change = "harder" if state.edge > 0 else "easier"
        yield f"Set battles are {abs(state.edge)} points {change} for what has gone before."


def _rests(camp: Camp) -> Iterator[tuple[int, Deal]]:
    """A day, a few, and as long as the next and the last of the wounded need."""
    hurt = [each for each in camp.company.those() if each.hurt]
    needs = [min(planning.LONGEST_REST, wounds.days_to_heal(each)) for each in hurt]
    if not needs or camp.state.ending:
        return
    waits = {each.name: wounds.days_to_fitness(camp, each) for each in hurt}
    for days in sorted({1, min(_SHORT_REST, max(needs)), min(needs), max(needs)}):
        healed = [each.name for each in hurt if wounds.days_to_heal(each) <= days]
        able = [name for name, wait in waits.items() if 0 < wait <= days and name not in healed]
        about = f"Costs {camp.money(calendar.wages(camp, camp.company, days))}."
        about += f" Heals {listed(healed)}." * bool(healed) + f" {listed(able)} can go." * bool(
            able
        )
        rest = partial(planning.rest, days=days)
        yield days, deal(camp, f"Rest {plural(days, 'day')}", about, rest)


def _march(camp: Camp) -> Deal:
    state = camp.state
    if state.ending:
        return Deal("To battle", refusal="The campaign is over.")
    label = "To battle" if planning.is_last_to_prepare(camp) else f"Over to {state.sides[1].name}"
    return deal(camp, label, state.job.written.title, planning.check_ready)


def _job(camp: Camp, number: int, job: Job, suggested: bool) -> JobView:
    danger, leader = planning.danger_of(camp, job), enemies.at_large(camp, job.leader)
    threat = next(n for n, (most, _) in enumerate(NUMBERS.odds) if danger <= most)
    chosen = number == camp.state.chosen
    is_fixed = chosen and camp.state.turn != camp.state.chooser
    kind = f"{spoken(job.mission)}, {job.setting}" if job.mission else "Set battle"
    return JobView(
        number=number,
        title=job.written.title,
        text=job.written.text,
        kind=kind,
        days=plural(job.days, "day"),
        enemy=_enemy(camp, job),
        troops=tuple(_troops(camp, job)),
        threat=threat + 1,
        odds=NUMBERS.odds[threat][1],
        danger=danger,
        rewards=tuple(_rewards(camp, job)),
        leader=_nemesis(camp, leader) if leader else None,
        is_set_battle=bool(camp.chapter.battles),
        chosen=chosen,
        suggested=suggested and camp.state.turn == camp.state.chooser,
        refusal="" if is_fixed else refusal(camp, partial(planning.choose, number=number)),
    )


def _enemy(camp: Camp, job: Job) -> str:
    if camp.written.rivals:
        return next(each.name for each in camp.state.companies if each is not camp.company)
    named = [each["name"] for each in job.troops if enemies.at_large(camp, each["name"])]
    roles = (str(f.get("role", "")).lower() for f in job.troops if f["name"] not in named)
    others = (name for name in named if name != job.leader)
    who = ", ".join(dict.fromkeys([*others, *filter(None, roles)]))
    return f"{job.enemy}, {job.points} points" + f": {who}" * bool(who)


def _rewards(camp: Camp, job: Job) -> Iterator[str]:
    yield from [camp.money(job.pay)] * bool(job.pay)
    yield from [items_in_words(camp, job.gear)] * bool(job.gear)
    if job.joins:
        role = str(job.joins.traits.get("role", "")).lower()
        yield f"{job.joins.name}{f', {role},' * bool(role)} joins"
    yield from (f"{each.name} comes home" for each in camp.company.people if each.id == job.frees)
    if job.written.reward == "weaken":
        yield f"Set battles are {camp.economy.weakening} points easier"
    elif job.written.reward == "care":
        yield f"Care for all the wounded, and {NUMBERS.healing.refuge_days} days of it at once"
    if camp.state.step == camp.written.steps - 1 and camp.chapter.tries:
        yield "The campaign"


def _stakes(camp: Camp) -> str:
    if camp.written.rivals:
        return f"The loser has {NUMBERS.losers_pay:.0%} of the pay."
    if tries := camp.chapter.tries:
        left = tries - camp.state.failures - 1
        spare = calendar.days_to_spare(camp)
        if left and (spare is None or spare >= calendar.least_days(camp.written, camp.chapter)):
            return "It must be won. If you lose or withdraw, you can try again if days remain."
        return "It must be won, and there is no other try."
    if camp.has_set_battle_ahead:
        bolder = f"set battles are {camp.economy.setback} points harder"
        return f"If you lose or withdraw, there is no reward and {bolder}."
    return "If you lose or withdraw, there is no reward."


def _nemesis(camp: Camp, nemesis: Nemesis) -> NemesisView:
    figure = people.seen(camp, nemesis.name, enemies.traits_now(camp, nemesis), {}, 1)[0]
    times = {1: "once", 2: "twice"}.get(nemesis.escapes, f"{nemesis.escapes} times")
    lines = (
        nemesis.about,
        f"Killed {listed(nemesis.killed)}." * bool(nemesis.killed),
        f"Got away {times}." * bool(nemesis.escapes),
        nemesis.fate,
    )
    return NemesisView(nemesis.name, figure, " ".join(filter(None, lines)), not nemesis.fate)


def _annal(annal: Annal) -> AnnalView:
    heading, text = _told(annal)
    return AnnalView(heading, annal.outcome, text, saves.battle_path(annal.battle))


def _told(annal: Annal) -> tuple[str, str]:
    dead = f" Dead: {listed(annal.dead)}." * bool(annal.dead)
    return f"Day {annal.day}: {annal.title}", (annal.text or f"{HEADINGS[annal.outcome]}.") + dead
