"""The phrases that the printed report and the chart share."""

from game.protocol.forecast import percent
from game.simulation.report import Rate, Report
from game.wording import plural


def interval(rate: Rate) -> str:
    return f"{percent(rate.rate)} ({percent(rate.low)} to {percent(rate.high)})"


def caption(report: Report) -> str:
    parts = (
        plural(report.battles, "battle") + " before it was stopped" * report.interrupted,
        f"{report.ruleset} rules",
        f"seed {report.seed}" + ", sides swapped" * report.swap,
    )
    endings = (
        plural(report.draws, "draw"),
        f"{report.timed_out:,} at the time limit",
        f"{report.unfinished:,} unfinished",
    )
    return f"{', '.join(parts)}: {', '.join(endings)}."
