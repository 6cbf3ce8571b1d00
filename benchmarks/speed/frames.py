"""The window's figures, drawn off screen at 1920x1080."""

import statistics
from collections.abc import Iterator

from benchmarks.speed.grounds import crowded_battle
from benchmarks.speed.handling import at_table, bare_blits
from benchmarks.speed.measurement import Measurement, percentile
from benchmarks.speed.memory import peak_with_worker
from game import api

_ROUNDS = 3
_CROWD_TICKS = 2
_LONGEST_FRAME = 100


def frames() -> Iterator[Measurement]:
    slow, ratios = [], []
    for _ in range(_ROUNDS):
        with at_table(api.start("farmhouse", seed=1)) as hands:
            blits = bare_blits()
            slow.append(percentile(hands.panning(), 0.99))
        ratios.append(slow[-1] / statistics.median(blits + bare_blits()))
    yield Measurement("A frame while panning, 99%", statistics.median(slow), "ms")
    yield Measurement("A frame while panning, 99%", statistics.median(ratios), "× a bare blit", 3)
    with at_table(api.start("crossroads", seed=1)) as hands:
        for doing in (hands.pointing, hands.zooming, hands.fighting):
            yield _longest(f"A frame while {doing.__name__}", doing())
    with at_table(api.start("crossroads", seed=1)) as hands:
        yield Measurement("Waiting for the player", 100 * hands.waiting(), "% of a core", 5)


def scenarios() -> Iterator[Measurement]:
    """Each that is shipped: pointing, and then ten seconds of the computer on every side."""
    for scenario in api.scenarios():
        with at_table(api.start(scenario.name, seed=1)) as hands:
            yield _longest(f"A frame in {scenario.name}", hands.pointing() + hands.fighting(600))


def crowd() -> Iterator[Measurement]:
    name = "Forty a side on 200x200"
    with at_table(crowded_battle()) as hands:
        for doing in (hands.pointing, hands.panning, hands.pointing_afar, hands.touring):
            activity = doing.__name__.replace("_", " ")
            yield _longest(f"{name}, a frame while {activity}", doing())
        yield _longest(f"{name}, a frame while fighting", hands.fighting(ticks=_CROWD_TICKS))
        yield _longest(f"{name}, a frame while touring the fight", hands.touring())
    yield peak_with_worker(f"{name}, memory of both processes", 600)


def crowd_orders() -> Iterator[Measurement]:
    """The person has the second side, whose last order ends the tick."""
    with at_table(crowded_battle(), players=api.seated(2, person=1)) as hands:
        yield _longest("Forty a side on 200x200, a frame while ordering", hands.ordering())


def _longest(name: str, times: list[float]) -> Measurement:
    # The window waits out a quick frame, so quick ones do not make up for slow ones.
    rate = 1000 / statistics.mean(max(each, 1000 / 60) for each in times)
    usual = f"Median {statistics.median(times):.1f}, 99% {percentile(times, 0.99):.0f}"
    note = f"{usual}, {rate:.1f} a second"
    return Measurement(f"{name}, the longest", max(times), "ms", _LONGEST_FRAME, note)
