"""What `halfsecond check` says of a campaign or its save: facts for a program, and lines."""

from pathlib import Path
from typing import Any

from game.campaign import calendar
from game.campaign.campaign import Campaign
from game.campaign.describing import progress
from game.campaign.reading import read_campaign
from game.campaign.written import Chapter
from game.wording import plural


def campaign_file(path: Path, rules: str | None) -> tuple[dict[str, Any], list[str]]:
    written = read_campaign(path, rules)
    battles = None if written.endless or written.rivals else written.steps
    company = written.company
    lines = [
        f"{written.title}: {written.ruleset} rules, "
        + (plural(battles, "battle") if battles else "with no last battle"),
        f"{company.name}: {len(company.figures)} strong, {company.squad} to a battle",
        f"Enemies: {', '.join(each.name for each in written.enemies)}",
        *(f"Chapter {n}, {_chapter(each)}" for n, each in enumerate(written.chapters, 1)),
    ]
    if written.last_day:
        spare = written.last_day - 1 - calendar.days_needed(written, 0)
        lines.append(f"Last day: {written.last_day}, with {plural(spare, 'day')} to spare")
    facts = {"title": written.title, "ruleset": written.ruleset, "battles": battles}
    return facts | {"chapters": [each.title for each in written.chapters]}, lines


def campaign_save(path: Path) -> tuple[dict[str, Any], list[str]]:
    campaign = Campaign.open(path)
    camp, state = campaign.camp, campaign.camp.state
    facts = {"title": camp.written.title, "ruleset": camp.written.ruleset, "phase": campaign.phase}
    figures = {"day": state.day, "battles": len(state.annals), "difficulty": state.difficulty}
    companies = [
        {"name": c.name, "money": c.money, "people": len(c.those()), "dead": len(c.those("dead"))}
        for c in state.companies
    ]
    lines = [
        f"{camp.written.title}: {camp.written.ruleset} rules, {state.difficulty}",
        f"Day {state.day}. {progress(camp)}.",
        *(
            f"{c.name}: {len(c.those())} strong, {len(c.those('dead'))} dead, {camp.money(c.money)}"
            for c in state.companies
        ),
    ]
    return facts | figures | {"companies": companies}, lines


def _chapter(chapter: Chapter) -> str:
    what = " or ".join(each.title for each in chapter.battles) or plural(chapter.jobs, "job")
    return f"{chapter.title}: {what}, against {chapter.points} points"
