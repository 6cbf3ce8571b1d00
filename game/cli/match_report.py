"""A match's report, printed for a person."""

from game.cli.output import print_table, say
from game.simulation.report import FigureScore, Report, WeaponScore, caption, interval
from game.wording import plural

_FATES = ("Casualty", "Fled", "Gave up")
_SCORES = ("Attacks", "Hits", "Damage", "Felled")


def print_report(report: Report) -> None:
    say(report.title, caption(report))
    if not report.battles:
        return
    length = report.length
    say(f"Length: median {plural(length.median, length.unit)}, from {length.min} to {length.max}.")
    if report.players:
        _print_players(report)
    sides = zip(report.sides, report.side_wins, report.side_win_rate, strict=True)
    print_table(
        ("Side", "Wins", "Rate (95% interval)"),
        ((name, f"{wins:,}", interval(rate)) for name, wins, rate in sides),
    )
    fates = 3 if any(f.fled or f.surrendered for f in report.figures) else 1
    print_table(
        ("Figure", "Side", *_FATES[:fates], *_SCORES),
        ((f.name, report.sides[f.side], *_fates(f)[:fates], *_scores(f)) for f in report.figures),
        words=2,
    )
    print_table(("Weapon", *_SCORES), ((each.name, *_scores(each)) for each in report.weapons))


def _print_players(report: Report) -> None:
    before_blow = ("no blow" if n is None else f"{n:g}" for n in report.orders_before_first_blow)
    thinking = (f"{each.mean:.1f}, {each.p95:.1f}, {each.max:.1f}" for each in report.think_ms)
    print_table(
        ("Player", *report.lettered_players),
        (
            ("Wins", *(f"{wins:,}" for wins in report.wins)),
            ("Rate (95% interval)", *map(interval, report.win_rate)),
            ("Share of decided battles", *map(interval, report.decided_share)),
            ("Decisions a battle, median", *(f"{count:g}" for count in report.orders)),
            ("Reaction prompts among them", *(f"{count:g}" for count in report.reactions)),
            ("Orders a figure to first blow", *before_blow),
            ("Thinking, ms: mean, p95, max", *thinking),
        ),
    )


def _fates(score: FigureScore) -> list[str]:
    counts = score.casualties, score.fled, score.surrendered
    return [f"{count / score.fielded:.0%}" for count in counts]


def _scores(score: FigureScore | WeaponScore) -> list[str]:
    return [f"{count:,}" for count in (score.attacks, score.hits, score.damage, score.felled)]
