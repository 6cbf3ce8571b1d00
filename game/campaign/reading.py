"""Finding a campaign file, checking it, and filling in whatever it leaves to its ruleset."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from game.campaign import battlefield, calendar, gear
from game.campaign.camp import Camp
from game.campaign.career import career_of
from game.campaign.numbers import NUMBERS, Economy
from game.campaign.state import CampaignState
from game.campaign.written import (
    CampaignFile,
    Chapter,
    Figure,
    Prose,
    Title,
    WrittenCompany,
    WrittenEnemy,
    WrittenJob,
    WrittenVoice,
)
from game.content import library
from game.content.armoury import armoury_for, overlaid
from game.content.assembly import armoury_file, assemble, house_rules_of, ruleset_named
from game.content.catalogue import kind_of
from game.content.house_rules import read_house_rules
from game.content.places import Fault, Place, within
from game.content.scenario import Force, Placing
from game.content.shapes import shaped, tidied
from game.content.spelling import plain, same_as, spelt
from game.content.staging import read_figure
from game.content.text_file import is_file
from game.content.toml_file import Document, read_toml
from game.data import ASSETS
from game.engine.house_rules import HouseRules, as_tables
from game.engine.ruleset import Ruleset
from game.errors import BadInput
from game.generation import mission_ids, setting_ids
from game.generation.missions import why_unplayable
from game.rulesets import DEFAULT_RULESET, KNOWN_IDS

_STOCK = ASSETS / "campaigns" / "company.toml"  # Its jobs serve any campaign that has none.
_RESERVES = 2  # Beyond the squad, in a company that lists no figures.


class CampaignInfo(Struct, frozen=True):
    name: str
    ruleset: str
    path: Path
    title: str
    blurb: str
    any_ruleset: bool  # If so, `ruleset` is only the default.
    battles: int | None  # The fewest. None if it is open-ended.
    rivals: bool


class _Whose(Struct, frozen=True):
    name: Title | None = None
    about: Prose = ""


def campaigns() -> tuple[list[CampaignInfo], list[str]]:
    """Those that can be listed, stories first, and what is wrong with each file that cannot."""
    found, problems = [], []
    for name, path in library.campaign_files().items():
        try:
            source = read_toml(path)
            if kind_of(source) not in ("armoury", "house rules"):
                found.append(_info(name, source))
        except BadInput as error:
            problems.append(str(error))
    return sorted(found, key=lambda each: (each.any_ruleset, each.rivals)), problems


def find_campaign(target: str | Path) -> Path:
    """The campaign of that name, or else a file."""
    path, named = Path(target), library.campaign_files()
    is_name = not (path.suffix or path.parts[1:] or is_file(path))
    if isinstance(target, str) and (target in named or is_name):
        return named[spelt("campaign", target, named)]
    return path


def read_campaign(path: Path, rules: str | None = None) -> CampaignFile:
    """Whole, and with every name spelt as its table spells it."""
    source = read_toml(path)
    if kind_of(source) == "scenario" and same_as("sides", source.data):
        raise BadInput(f"{path}: It is a scenario. Play it with `halfsecond play`.")
    written = _with_rules(source.read(CampaignFile), source, rules)
    with source.blame():
        camp = Camp(written, path, CampaignState(seed=0))
        camp.written = _with_market(camp)
        with within("company"):
            company = _company(camp, written.company)
        camp.written = replace(camp.written, company=company, enemies=_enemies(camp))
        jobs = [_within(camp, each, "jobs", n) for n, each in enumerate(written.jobs)]
        chapters = [_chapter(camp, each, n) for n, each in enumerate(written.chapters)]
        written = replace(camp.written, jobs=_playable(camp, jobs), chapters=chapters)
        _check_whole(written)
        return replace(written, voices=_voices(written))


def _info(name: str, source: Document) -> CampaignInfo:
    written = source.read(CampaignFile)
    with source.blame("ruleset"):
        ruleset = spelt("ruleset", written.ruleset or DEFAULT_RULESET, KNOWN_IDS)
    battles = None if written.endless or written.rivals else written.steps
    about = written.title, written.blurb, not written.ruleset, battles, bool(written.rivals)
    return CampaignInfo(name, ruleset, source.path, *about)


def _with_rules(written: CampaignFile, source: Document, rules: str | None) -> CampaignFile:
    chosen = ruleset_named(rules or DEFAULT_RULESET)
    with source.blame("ruleset"):
        kind = ruleset_named(written.ruleset) if written.ruleset else chosen
        if rules and kind.id != chosen.id:
            raise BadInput(f"It is written for {kind.id}. Drop --rules.")
        if not kind.has_positions:
            raise BadInput(f"A campaign needs a ruleset with positions, and {kind.id} has none.")
    addition = written.armoury
    if isinstance(addition, str):
        with source.blame("armoury"):
            path = library.named_file("armoury", addition, source.path.parent, library.toml_files())
        file = armoury_file(kind, read_toml(path))
        file.over(kind, armoury_for(kind))
        addition = file.data
    with source.blame("armoury"):
        armoury_for(kind, addition)
    with source.blame("options"):
        options = tidied(written.options, kind.options_shape)
    with source.blame("economy"):
        economy = tidied(overlaid(to_builtins(NUMBERS.economy), written.economy), Economy)
        if economy["longest_job"] < economy["shortest_job"]:
            raise BadInput("`longest_job` is less than `shortest_job`. Raise it.")
    house = _house_rules(kind, written.rules, source)
    currency = written.currency or career_of(kind.id).currency
    found = {"armoury": addition, "options": options, "economy": economy, "currency": currency}
    return replace(written, ruleset=kind.id, rules=house, **found)


def _house_rules(kind: type[Ruleset], own: str | dict[str, Any], source: Document) -> HouseRules:
    """Over those of the career table, which a campaign can put back to the book's."""
    changed = house_rules_of(kind, own, source)
    with source.blame("rules"):
        tables = as_tables(changed) if isinstance(own, str) else own
        return read_house_rules(kind, overlaid(career_of(kind.id).rules, tables))


def _with_market(camp: Camp) -> CampaignFile:
    written, armoury = camp.written, camp.book.armoury
    tables = [armoury[slot.names.table] for slot in gear.slots(camp) if slot.names]
    every = {item: entry for table in tables for item, entry in table.items()}
    prices = {item: entry["price"] for item, entry in every.items() if entry.get("price")}
    prices |= camp.career.prices
    for item, cost in written.prices.items():
        with within("prices", item):
            prices[spelt("item in the armoury", item, every)] = cost
    with within("market"):
        market = written.market and _all_spelt("item with a price", written.market, prices)
    return replace(written, prices=prices, market=market)


def _all_spelt(what: str, names: Sequence[str], known: Collection[str]) -> list[str]:
    found = []
    for number, name in enumerate(names):
        with within(number):
            found.append(spelt(what, name, known))
    return found


def _person(camp: Camp, written: Figure) -> Figure:
    own = {key: value for key, value in written.items() if plain(key) in ("name", "about")}
    rest, whose = {key: written[key] for key in written if key not in own}, shaped(own, _Whose)
    placing, traits = read_figure(camp.book.rules, camp.book.armoury, rest)
    if placing != Placing():
        raise BadInput("In a campaign a figure has only a name, an `about` and traits.")
    return ({"name": whose.name} if whose.name else {}) | {"about": whose.about} | traits


def _people(camp: Camp, key: str, written: Sequence[Figure]) -> list[Figure]:
    found = []
    for number, figure in enumerate(written):
        with within(key, number):
            found.append(_person(camp, figure))
    return found


def _company(camp: Camp, written: WrittenCompany) -> WrittenCompany:
    figures = _people(camp, "figures", written.figures)
    if not figures:
        figures = camp.book.standard_force(written.squad + _RESERVES)
        figures[0] |= {"leader": True} if camp.book.kind.nerve else {}
    with within("stores"):
        stores = _all_spelt("item with a price", written.stores, camp.written.prices)
    with within("recruits"):
        kinds = _all_spelt("type of figure", written.recruits, camp.book.types)
    names = written.names or NUMBERS.names[camp.career.names]
    recruits = kinds or camp.career.recruits
    return replace(written, figures=figures, stores=stores, recruits=recruits, names=names)


def _enemies(camp: Camp) -> list[WrittenEnemy]:
    found = []
    for number, enemy in enumerate(camp.written.enemies or camp.career.enemies):
        with within("enemies", number):
            with within("troops"):
                troops = _all_spelt("type of figure", enemy.troops, camp.book.types)
            leaders = _people(camp, "leaders", enemy.leaders)
            for place, leader in enumerate(leaders):
                if "name" not in leader:
                    raise Fault("A leader needs a `name`. Add one.", ("leaders", place))
        names = enemy.names or NUMBERS.names[f"{camp.career.names}_enemy"]
        found.append(WrittenEnemy(enemy.name, troops, leaders, names))
    return found


def _chapter(camp: Camp, written: Chapter, number: int) -> Chapter:
    if bool(written.battles) == bool(written.jobs):
        problem = "A chapter has either `battles` or a number of `jobs`. Give it one of them."
        raise Fault(problem, ("chapters", number))
    place = "chapters", number, "battles"
    battles = [_within(camp, each, *place, n) for n, each in enumerate(written.battles)]
    for n, battle in enumerate(battles):
        if battle.mission and (why := why_unplayable(camp.book.kind, battle.mission)):
            raise Fault(f"{why} Choose another.", (*place, n, "mission"))
    story_ends = not (camp.written.endless or camp.written.rivals)
    is_last = story_ends and number == len(camp.written.chapters) - 1
    return replace(written, battles=battles, tries=written.tries or int(is_last))


def _within(camp: Camp, job: WrittenJob, *place: str | int) -> WrittenJob:
    with within(*place):
        return _job(camp, job)


def _job(camp: Camp, job: WrittenJob) -> WrittenJob:
    enemies = {each.name: each for each in camp.written.enemies}
    with within("mission"):
        mission = job.mission and spelt("mission", job.mission, mission_ids())
    with within("settings"):
        settings = _all_spelt("setting", job.settings, setting_ids())
    with within("enemy"):
        enemy = job.enemy and spelt("enemy", job.enemy, enemies)
    leaders = {who["name"]: e.name for e in enemies.values() for who in e.leaders}
    with within("leader"):
        leader = job.leader and spelt("leader of an enemy", job.leader, leaders)
    with within("gear"):
        prizes = _all_spelt("item with a price", job.gear, camp.written.prices)
    with within("joins"):
        joins = job.joins and _person(camp, job.joins)
    with within("during"):
        with_jobs = [each.title for each in camp.written.chapters if each.jobs]
        during = job.during and spelt("chapter of jobs", job.during, with_jobs)
    names = {"mission": mission, "enemy": enemy or leaders.get(leader, ""), "leader": leader}
    job = replace(job, settings=settings, gear=prizes, joins=joins, during=during, **names)
    if job.scenario:
        _check_scenario(camp, job)
    return job


def _check_scenario(camp: Camp, job: WrittenJob) -> None:
    """It is staged with as many as could come, and both with its leader and without."""
    if job.mission or job.settings:
        raise BadInput("It has a `scenario`, so it has no `mission` or `settings`. Remove them.")
    with within("scenario"):
        for key in job.scenario:
            if plain(key) in battlefield.GIVEN:
                raise Fault("The campaign gives this. Remove it.", (key,))
        sizes = camp.written.company.squad, camp.economy.most_enemies
        forces = [Force("", camp.book.standard_force(size)) for size in sizes]
        first, *rest = forces[1].figures
        led = [forces[0], Force("", [first | {"name": job.leader}, *rest])]
        scenarios = [battlefield.own_scenario(camp, job, each) for each in (led, forces)]
        is_named = any(each.figure for each in scenarios[0].objectives) or scenarios[0].events
        try:
            for scenario in scenarios[: 2 if job.leader and is_named else 1]:
                assemble(scenario, Document(camp.source))
        except BadInput as error:
            raise BadInput(str(error).removeprefix(str(camp.source)).lstrip(",: ")) from None


def _playable(camp: Camp, own: list[WrittenJob]) -> list[WrittenJob]:
    """Some missions need an order that a plug-in's rules may lack."""
    jobs = own or read_toml(_STOCK).read(CampaignFile).jobs
    able = [job for job in jobs if not why_unplayable(camp.book.kind, job.mission or "skirmish")]
    if not able:
        raise Fault(f"{why_unplayable(camp.book.kind, jobs[0].mission)} Add other jobs.", ("jobs",))
    return able


def _check_whole(written: CampaignFile) -> None:
    needed = 1 + calendar.days_needed(written, 0)
    if written.last_day is not None and (written.endless or written.rivals):
        raise Fault("A campaign with no last battle has no last day. Remove it.", ("last_day",))
    if written.last_day is not None and written.last_day < needed:
        problem = f"The quickest way through ends on day {needed}. Make it that or later."
        raise Fault(problem, ("last_day",))
    if (written.endless or written.rivals) and written.chapters[-1].battles:
        problem = "The last chapter goes on for ever, so it needs `jobs` and no `battles`."
        raise Fault(problem, ("chapters", len(written.chapters) - 1))
    for number, chapter in enumerate(written.chapters):
        if chapter.jobs and all(job.during not in ("", chapter.title) for job in written.jobs):
            problem = "Every job is `during` another chapter. Add one for this."
            raise Fault(problem, ("chapters", number, "jobs"))
    seen = set[str]()
    for place, figure in _named(written):
        if (name := figure.get("name")) in seen:
            raise Fault(f"Somebody else is called {name}. Rename one of them.", (*place, "name"))
        seen |= {name} if name else set()


def _voices(written: CampaignFile) -> dict[str, WrittenVoice]:
    ours = (figure for place, figure in _named(written) if place[0] != "enemies")
    names = [figure["name"] for figure in ours if "name" in figure]
    titles, found = [each.title for each in written.chapters], {}
    for name, voice in written.voices.items():
        with within("voices", name):
            says = {}
            for title, line in voice.says.items():
                with within("says", title):
                    says[spelt("chapter", title, titles)] = line
            found[spelt("person in the company", name, names)] = replace(voice, says=says)
    return found


def _named(written: CampaignFile) -> Iterator[tuple[Place, Figure]]:
    """One person may join by any of a chapter's battles."""
    yield from ((("company", "figures", n), each) for n, each in enumerate(written.company.figures))
    for number, enemy in enumerate(written.enemies):
        for place, leader in enumerate(enemy.leaders):
            yield ("enemies", number, "leaders", place), leader
    for number, chapter in enumerate(written.chapters):
        joining = {job.joins.get("name"): (n, job.joins) for n, job in enumerate(chapter.battles)}
        for place, figure in joining.values():
            yield ("chapters", number, "battles", place, "joins"), figure
    for number, job in enumerate(written.jobs):
        if "name" in job.joins:
            problem = "A job can come up twice, so whoever joins by it has no name. Remove it."
            raise Fault(problem, ("jobs", number, "joins", "name"))
