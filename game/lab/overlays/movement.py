"""The cost of every cell, and of each step to one."""

from itertools import accumulate, pairwise

from msgspec import Struct

from game.board.tariff import Leg
from game.lab.overlays.base import Band, Mark, Overlay, Query
from game.lab.probe import Probe
from game.lab.slices import LONG, Sliced
from game.protocol.forecast import Forecast
from game.protocol.terms import Distance

NEAR_TICKS = 4  # Each of these has a band to itself.
_FOR_EVER = 1000  # Ticks.


class PathStep(Struct, frozen=True):
    """One step of a path, in words."""

    leg: Leg
    tick: int
    when: str
    reasons: str  # "free turn, forward 1, crawling +3"
    total: str  # What has been paid by the end of it.


class Path(Struct, frozen=True):
    forecast: Forecast
    steps: tuple[PathStep, ...]


def reach(probe: Probe, query: Query) -> Sliced[Overlay]:
    me, seat, distance = probe.me, probe.ready.seat, probe.sandbox.terms.movement
    yield LONG
    probe.ready.prepare_range()
    yield LONG
    found = seat.range_of(me.id, _FOR_EVER)
    yield None
    arrivals = set(found.values())
    ticks = sorted({each.tick for each in arrivals})[:NEAR_TICKS]
    times = [seat.when(tick) for tick in ticks]
    bands = [
        Band(
            f"By {when}",
            "series",
            0.36 - 0.04 * number,
            "dots" if number % 2 else "plain",
            f"By {_briefly(when, before)}",
        )
        for number, (before, when) in enumerate(pairwise(["", *times]))
    ]
    places = {tick: number for number, tick in enumerate(ticks)}
    # Far fewer costs than cells.
    alike = {
        each: Mark(places.get(each.tick, len(ticks)), distance.written(each.cost), each.cost)
        for each in arrivals
    }
    marks = {cell: alike[each] for cell, each in found.items()}
    if any(mark.band == len(ticks) for mark in alike.values()):
        bands.append(Band("Later", "shade", 0.12))
    turning = "with the facing held" if probe.holds_facing else "turning included"
    note = f"The whole cost in {distance.unit}, {turning}."
    hint = "Point at a cell for its steps."
    return Overlay(f"Where {me.name} can get", note, "board.grid", tuple(bands), marks, hint)


def _briefly(when: str, before: str) -> str:
    """Its phase or sequence is named only if it is not that of the time before."""
    tick, _, span = when.partition(" of ")
    return tick if span == before.partition(" of ")[2] else f"{tick}, {span.removeprefix('the ')}"


def path_of(probe: Probe, forecast: Forecast) -> Path:
    when, distance = probe.ready.seat.when, probe.sandbox.terms.movement
    totals = map(distance.written, accumulate(each.leg.cost for each in forecast.route))
    steps = (
        PathStep(each.leg, each.tick, when(each.tick), reasons_for(each.leg, distance), total)
        for each, total in zip(forecast.route, totals, strict=True)
    )
    return Path(forecast, tuple(steps))


def reasons_for(leg: Leg, distance: Distance) -> str:
    """Turning comes first, then the step. Whatever follows is added to the step."""
    words, paid = [], 0.0
    for charge in leg.charges:
        price = f" {'+' * (paid > leg.turning)}{distance.written(charge.cost)}"
        words.append(charge.reason + price * bool(charge.cost))
        paid += charge.cost
    return ", ".join(words)
