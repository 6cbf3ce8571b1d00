"""The window's figures, drawn off screen at 1920x1080."""

import statistics
from collections.abc import Iterator

from benchmarks.speed.grounds import crowded_battle
from benchmarks.speed.handling import at_table, bare_blits
from benchmarks.speed.measurement import Measurement, percentile
from benchmarks.speed.memory import peak
from game import api

_ROUNDS = 3
_SIXTY_A_SECOND = 16.7
_CROWD_TICKS = 2


def frames() -> Iterator[Measurement]:
    slow, ratios = [], []
    for _ in range(_ROUNDS):
        hands = at_table(api.start("farmhouse", seed=1))
        blits = bare_blits()
        slow.append(percentile(hands.panning(), 0.99))
        ratios.append(slow[-1] / statistics.median(blits + bare_blits()))
    yield Measurement("A frame while panning, 99%", statistics.median(slow), "ms")
    yield Measurement("A frame while panning, 99%", statistics.median(ratios), "× a bare blit", 3)
    hands = at_table(api.start("crossroads", seed=1))
    for doing in (hands.pointing, hands.zooming, hands.fighting):
        yield _slow_frames(f"A frame while {doing.__name__}", doing())
    share = at_table(api.start("crossroads", seed=1)).waiting()
    yield Measurement("Waiting for the player", 100 * share, "% of a core", 5)


def crowd() -> Iterator[Measurement]:
    name, hands = "Forty a side on 200x200", at_table(crowded_battle())
    for doing in (hands.panning, hands.pointing, hands.pointing_afar, hands.touring):
        activity = doing.__name__.replace("_", " ")
        yield _slow_frames(f"{name}, a frame while {activity}", doing(), _SIXTY_A_SECOND)
    times = hands.fighting(ticks=_CROWD_TICKS)
    yield _slow_frames(f"{name}, a frame while fighting", times, _SIXTY_A_SECOND)
    times = hands.touring()
    yield _slow_frames(f"{name}, a frame while touring the fight", times, _SIXTY_A_SECOND)
    yield peak(f"{name}, memory in the window", 500)


def crowd_orders() -> Iterator[Measurement]:
    """The person has the second side, whose last order ends the tick."""
    first, second = api.DEFAULT_PLAYERS
    times = at_table(crowded_battle(), players=(second, first)).ordering()
    yield _slow_frames("Forty a side on 200x200, a frame while ordering", times, _SIXTY_A_SECOND)


def _slow_frames(name: str, times: list[float], target: float | None = None) -> Measurement:
    # The window waits out a quick frame, so quick ones do not make up for slow ones.
    rate = 1000 / statistics.mean(max(each, 1000 / 60) for each in times)
    note = f"Median {statistics.median(times):.1f}, most {max(times):.0f}, {rate:.1f} a second"
    return Measurement(f"{name}, 99%", percentile(times, 0.99), "ms", target, note)
