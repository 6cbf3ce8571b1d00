"""The camp, its jobs and its story, in words."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.campaign import calendar, enemies, people, planning, saves, wounds
from game.campaign.camp import Camp
from game.campaign.describing_people import deal, person_view, refusal, store_views
from game.campaign.numbers import NUMBERS
from game.campaign.settling import HEADINGS, items_in_words
from game.campaign.state import Annal, Job, Nemesis
from game.campaign.views import AnnalView, CampView, Deal, JobView, NemesisView, StoryView
from game.muster.forms import spoken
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
        money=camp.money(company.money),
        progress=progress(camp),
        chapter=camp.chapter.title,
        story=camp.chapter.story,
        notices=tuple(_notices(camp)),
        squad=f"{len(company.squad)} of {written.company.squad} going, {points} points",
        people=tuple(person_view(camp, each) for each in company.those()),
        captives=tuple(person_view(camp, each) for each in company.those("captive")),
        recruits=tuple(person_view(camp, each) for each in company.recruits),
        jobs=tuple(_job(camp, n, each, n == suggested) for n, each in enumerate(state.offers)),
        stores=store_views(camp),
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
    if short := [each.name for each in company.those() if each.fired]:
        yield f"Short of ammunition: {listed(short)}."
    if (due := calendar.wages(camp, company, state.job.days)) > company.money:
        yield f"Unless the job is won, its upkeep of {camp.money(due)} cannot be met."
    if state.edge and (camp.chapter.battles or camp.has_set_battle_ahead):
        change = "more" if state.edge > 0 else "less"
        yield f"The enemy has {abs(state.edge)} points {change} in set battles."


def _rests(camp: Camp) -> Iterator[tuple[int, Deal]]:
    """A day, a few, and as long as the next and the last of the wounded need."""
    hurt = [each for each in camp.company.those() if each.hurt]
    needs = [min(planning.LONGEST_REST, wounds.days_to_heal(each)) for each in hurt]
    if not needs or camp.state.ending:
        return
    for days in sorted({1, min(_SHORT_REST, max(needs)), min(needs), max(needs)}):
        healed = listed(each.name for each in hurt if wounds.days_to_heal(each) <= days)
        cost = camp.money(calendar.wages(camp, camp.company, days))
        about = f"It costs {cost}" + (f", and heals {healed}." if healed else ".")
        about += " The enemy gathers meanwhile." * bool(camp.economy.enemy_growth)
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
        odds=next(words for most, words in NUMBERS.odds if danger <= most),
        danger=danger,
        rewards=tuple(_rewards(camp, job)),
        stakes=_stakes(camp),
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
    roles = Counter(str(f.get("role", "")).lower() for f in job.troops if f["name"] not in named)
    kinds = [role + f" ×{count}" * (count > 1) for role, count in roles.items() if role]
    who = ", ".join(named + kinds)
    return f"{job.enemy}, {job.points} points" + f": {who}" * bool(who)


def _rewards(camp: Camp, job: Job) -> Iterator[str]:
    yield from [camp.money(job.pay)] * bool(job.pay)
    yield from [items_in_words(camp, job.gear)] * bool(job.gear)
    if job.joins:
        role = str(job.joins.traits.get("role", "")).lower()
        yield f"{job.joins.name}{f', {role},' * bool(role)} joins"
    yield from (f"{each.name} comes home" for each in camp.company.people if each.id == job.frees)
    if job.written.reward == "weaken":
        yield f"The enemy has {camp.economy.weakening} points less in set battles"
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
        bolder = f"the enemy has {camp.economy.setback} points more in set battles"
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
    lines = annal.text or f"{HEADINGS[annal.outcome]}.", f"Dead: {listed(annal.dead)}."
    text = " ".join(lines if annal.dead else lines[:1])
    replay = saves.battle_path(annal.battle)
    return AnnalView(f"Day {annal.day}: {annal.title}", annal.outcome, text, replay)
