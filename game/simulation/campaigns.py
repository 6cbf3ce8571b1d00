"""Whole campaigns played by the computer, with nothing kept."""

from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from statistics import median
from typing import Literal

from msgspec import Struct

from game import api
from game.campaign import steward
from game.campaign.campaign import Campaign
from game.campaign.numbers import Difficulty
from game.campaign.state import CampaignState
from game.campaign.written import CampaignFile
from game.errors import Refused
from game.simulation.bout import MOST_BATTLES, play_out
from game.simulation.runner import shared_out

OPEN_ENDED = (
    10  # Battles, after which a company with no last one retires, and counts as having won.
)
_MOST_BATTLES = 1000  # In one run. Rivals could draw for ever.


class Expedition(Struct, frozen=True):
    """Each run follows from this and its own number alone, whichever process plays it."""

    written: CampaignFile
    source: Path
    players: tuple[str, str]
    runs: int
    seed: int = 1
    difficulty: Difficulty = "normal"
    policy: steward.Policy = "steady"


class CampaignRun(Struct, frozen=True):
    outcome: Literal["won", "lost", "unfinished"]
    ending: str  # Its kind or, if it was unfinished, where it stuck.
    battles: int
    victories: int
    deaths: int
    founders: int  # Those of the first company who are with it at the end.
    days: int


class CampaignReport(Struct, frozen=True):
    """From `battles` on, each is the median for a run."""

    runs: int
    won: int
    lost: int
    unfinished: int
    battles: float
    deaths: float
    victories: float
    founders: float
    days: float
    endings: dict[str, int]


def campaign_runs(expedition: Expedition, jobs: int | None = None) -> Generator[CampaignRun]:
    return shared_out(run_campaign, expedition, expedition.runs, jobs)


def run_campaign(
    expedition: Expedition, number: int, stopped: Callable[[], bool] = lambda: False
) -> CampaignRun:
    seed = expedition.seed * MOST_BATTLES + number
    state = CampaignState(seed=seed, difficulty=expedition.difficulty, single_save=True)
    campaign, stuck = Campaign.founded(expedition.written, expedition.source, state), ""
    while not (campaign.ending or stuck):
        stuck = _step(campaign, expedition, stopped)
    state, company = campaign.camp.state, campaign.camp.state.companies[0]
    ending = campaign.ending
    won = ending and ending.kind in ("won", "retired") and not ending.winner
    return CampaignRun(
        "won" if won else "lost" if ending else "unfinished",
        ending.kind if ending else stuck,
        len(state.annals),
        company.victories,
        len(company.those("dead")),
        sum(each.founder for each in company.those()),
        state.day,
    )


def campaign_report(runs: Sequence[CampaignRun]) -> CampaignReport:
    outcomes, endings = [each.outcome for each in runs], [each.ending for each in runs]
    measures = "battles", "deaths", "victories", "founders", "days"
    medians = [median([getattr(each, name) for each in runs] or [0]) for name in measures]
    return CampaignReport(
        len(runs),
        **{each: outcomes.count(each) for each in ("won", "lost", "unfinished")},
        **dict(zip(measures, medians, strict=True)),
        endings={each: endings.count(each) for each in sorted({*endings})},
    )


def _step(campaign: Campaign, expedition: Expedition, stopped: Callable[[], bool]) -> str:
    """Says why it can go no further, if it cannot."""
    fought = len(campaign.camp.state.annals)
    if expedition.written.endless and fought >= OPEN_ENDED:
        campaign.retire()
        return ""
    if fought >= _MOST_BATTLES:
        return "too many battles"
    steward.prepare(campaign, expedition.policy)
    if campaign.ending:
        return ""
    try:
        battle = campaign.march()
    except Refused:
        return "stuck in camp"
    if battle:
        names = expedition.players[:: -1 if campaign.camp.state.chooser else 1]
        play_out(battle, [api.player(name, battle.seed) for name in names], stopped)
        if battle.result is None:
            return "stuck in battle"
        campaign.settle(battle)
        campaign.read_on()
    return ""
