"""`halfsecond campaign`"""

from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast, get_args

import typer

from game import api
from game.cli.arguments import AsJson, Seed
from game.cli.output import print_json, progress_bar, say
from game.cli.simulate import INTERRUPTED
from game.content.places import at
from game.content.spelling import spelt
from game.content.text_file import is_file
from game.errors import BadInput
from game.rulesets import DEFAULT_RULESET
from game.wording import plural

if TYPE_CHECKING:
    from game.campaign.numbers import Difficulty
    from game.simulation.campaigns import CampaignReport, Expedition

MOST_RUNS = 100_000


def campaign(
    target: Annotated[
        str,
        typer.Argument(metavar="NAME|FILE|SAVE", help="A campaign, its file, or a save of one."),
    ],
    seed: Seed = None,
    rules: Annotated[
        str | None,
        typer.Option(metavar="ID", help=f"For one that names none.  [default: {DEFAULT_RULESET}]"),
    ] = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="NAME", help="easy, normal or hard.  [default: normal]")
    ] = None,
    single_save: Annotated[
        bool, typer.Option("--single-save", help="There is no going back.")
    ] = False,
    new: Annotated[
        bool, typer.Option("--new", help="Start afresh, though one is under way.")
    ] = False,
    simulate: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MOST_RUNS, help="Play it N times, with no window."),
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="With --simulate: for the company, and for its enemies."),
    ] = None,
    policy: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="With --simulate: steady, resting, hasty, richest or safest."
        ),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Processes.  [default: one a core]")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Start or continue a campaign, or have the computer play it many times."""
    from game.campaign.campaign import Campaign, campaign_under_way
    from game.campaign.numbers import NUMBERS
    from game.campaign.reading import find_campaign
    from game.campaign.saves import is_campaign_save

    path = find_campaign(target)
    with at("--difficulty"):
        level = cast(
            "Difficulty", spelt("difficulty", difficulty or "normal", NUMBERS.difficulties)
        )
    if simulate is None:
        given = {"--players": players, "--policy": policy, "--jobs": jobs, "--json": as_json}
        _refuse(given, "{} is only for a simulation. Add --simulate N, or drop it.")
    afresh = {"--seed": seed, "--rules": rules, "--difficulty": difficulty, "--new": new}
    afresh |= {"--single-save": single_save, "--simulate": simulate}
    if is_campaign_save(path):
        with at(path):
            _refuse(afresh, "It is a save, which goes on as it was begun. Drop {}.")
        playing = Campaign.open(path)
    elif not _given(afresh) and is_file(path) and (under_way := campaign_under_way(path)):
        playing = under_way
    elif simulate is None:
        playing = Campaign.start(path, seed, rules=rules, difficulty=level, single_save=single_save)
    else:
        expedition = _expedition(path, rules, level, players, policy, simulate, seed)
        _simulate(expedition, jobs, as_json)
        return
    from game.ui.launch import run_campaign

    run_campaign(playing)


def _given(options: dict[str, Any]) -> list[str]:
    return [option for option, value in options.items() if value is not None and value is not False]


def _refuse(options: dict[str, Any], message: str) -> None:
    if given := _given(options):
        raise BadInput(message.format(given[0]))


def _expedition(
    path: Path,
    rules: str | None,
    difficulty: "Difficulty",
    players: str | None,
    policy: str | None,
    runs: int,
    seed: int | None,
) -> "Expedition":
    from game.campaign.numbers import NUMBERS
    from game.campaign.reading import read_campaign
    from game.campaign.steward import Policy
    from game.simulation.campaigns import Expedition

    usual = f"veteran,{NUMBERS.difficulties[difficulty].opponent}"
    if len(names := (usual if players is None else players).split(",")) != 2:
        raise BadInput(f"--players takes two names and a comma, such as {usual}.")
    with at("--players"):
        ours, theirs = (spelt("computer player", name, api.PLAYERS) for name in names)
    with at("--policy"):
        plan = cast("Policy", spelt("policy", policy or "steady", get_args(Policy)))
    seed = 1 if seed is None else seed
    return Expedition(
        read_campaign(path, rules), path, (ours, theirs), runs, seed, difficulty, plan
    )


def _simulate(expedition: "Expedition", jobs: int | None, as_json: bool) -> None:
    """Ctrl-C reports the runs so far."""
    from game.simulation.campaigns import campaign_report, campaign_runs

    runs = []
    with (
        suppress(KeyboardInterrupt),
        progress_bar("Runs", expedition.runs) as advance,
        closing(campaign_runs(expedition, jobs)) as played,
    ):
        for run in played:
            runs.append(run)
            advance()
    report = campaign_report(runs)
    if as_json:
        print_json(report)
    else:
        _print(expedition, report)
    if report.runs < expedition.runs:
        raise typer.Exit(INTERRUPTED)


def _print(expedition: "Expedition", report: "CampaignReport") -> None:
    how = f"{' against '.join(expedition.players)}, {expedition.difficulty}, {expedition.policy}"
    say(
        f"{expedition.written.title}: {plural(report.runs, 'run')} ({how})",
        f"Won {report.won}, lost {report.lost}, unfinished {report.unfinished}",
        f"Endings: {', '.join(f'{kind} {count}' for kind, count in report.endings.items())}",
        f"Medians: {plural(report.battles, 'battle')} in {plural(report.days, 'day')}, "
        f"{report.victories:g} of them won, {plural(report.deaths, 'death')}, "
        f"and {report.founders:g} of the first company left",
    )
