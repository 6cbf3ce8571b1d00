"""`halfsecond simulate`"""

import signal
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game import api
from game.cli.arguments import (
    AsJson,
    Rules,
    Size,
    Target,
    check_output,
    file_of,
    players_named,
    same_file,
)
from game.cli.output import print_json, progress_bar, warn
from game.cli.png import check_name, write_png
from game.content.map_file import MAP_SUFFIXES
from game.content.text_file import is_file
from game.errors import BadInput
from game.storage.files import writing
from game.storage.saves import is_save

if TYPE_CHECKING:
    from game.simulation import Match, Report

INTERRUPTED = 130


def simulate(
    target: Target,
    players: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="A computer player for each side.  [default: veterans]"),
    ] = None,
    battles: Annotated[int, typer.Option(metavar="N", help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed, the same results.")] = 1,
    swap: Annotated[bool, typer.Option("--swap", help="Change sides every other battle.")] = False,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Processes.  [default: one a core]")
    ] = None,
    as_json: AsJson = False,
    log: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every event as a line of JSON.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE.png", help="Draw the report.")] = None,
    rules: Rules = None,
    size: Size = None,
) -> None:
    """Play battles between computer players, with no window. Ctrl-C reports those so far."""
    from game.cli.match_report import print_report
    from game.generation.targets import stage_target
    from game.simulation import Match

    if (path := file_of(target)) and is_save(path):
        raise BadInput(f"{path}: It is a save. Simulate its scenario or its map instead.")
    staged = stage_target(target, rules, size)
    seated = () if players is None else players_named(players, api.PLAYERS, staged.setup)
    _check_outputs(log, plot)
    match = Match(staged.setup, seated, battles, seed, swap, logged=log is not None)
    warn(staged.warnings)
    report = _play(match, jobs, log)
    (print_json if as_json else print_report)(report)
    if plot:
        from game.simulation.chart import draw_chart

        write_png(plot, draw_chart(report))
    if report.interrupted:
        raise typer.Exit(INTERRUPTED)


def _check_outputs(log: Path | None, plot: Path | None) -> None:
    """Before the battles, which may take hours."""
    for output in filter(None, (log, plot)):
        check_output(output)
    if log and plot and same_file(log, plot):
        raise BadInput(f"{plot}: The plot would overwrite the log. Give them different names.")
    if plot:
        check_name(plot)
        with writing(plot):
            plot.parent.mkdir(parents=True, exist_ok=True)
    if log and is_file(log) and (is_save(log) or log.suffix.lower() in (".toml", *MAP_SUFFIXES)):
        raise BadInput(f"{log}: The log would overwrite this file. Give it another name.")


def _play(match: "Match", jobs: int | None, log: Path | None) -> "Report":
    from game.simulation import Tally, bouts

    tally, bar = Tally(match), progress_bar("Battles", match.battles)
    try:
        with _log_writer(log) as write, bar as advance, closing(bouts(match, jobs)) as played:
            for bout in played:
                with _uninterrupted():
                    write(bout.log)
                    tally.add(bout)
                advance()
    except KeyboardInterrupt:
        pass
    return tally.report()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C waits, so that a battle is counted and logged whole or not at all."""
    caught = []
    before = signal.signal(signal.SIGINT, lambda *_: caught.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if caught:
        raise KeyboardInterrupt


@contextmanager
def _log_writer(path: Path | None) -> Iterator[Callable[[bytes], object]]:
    if path is None:
        yield lambda _: None
        return
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            yield file.write
