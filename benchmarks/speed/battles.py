"""Thinking, whole battles and large battles."""

import statistics
from collections.abc import Iterator
from itertools import islice

from benchmarks.speed.grounds import decisions, fight_on, strewn
from benchmarks.speed.measurement import Measurement, percentile
from benchmarks.speed.memory import peak
from game import api
from game.content.catalogue import prepare
from game.data import MAPS

_MAPS = ("ford", "warehouse")
_LARGE_DECISIONS = 160  # Two for each figure.


def _quick_fights(rules: str, name: str, seeds: int) -> list[list[tuple[float, float]]]:
    settings = [prepare(MAPS / f"{each}.tmx", rules, 4) for each in _MAPS]
    return [list(decisions(each, name, seed)) for each in settings for seed in range(seeds)]


def thinking() -> Iterator[Measurement]:
    for rules in api.RULESET_IDS:
        battles = _quick_fights(rules, "veteran", seeds=3)
        thoughts = [thought for battle in battles for thought, _ in battle]
        yield Measurement(f"Veteran's thinking, mean, {rules}", statistics.mean(thoughts), "ms", 8)
        yield Measurement(f"Veteran's thinking, 95%, {rules}", percentile(thoughts, 0.95), "ms", 50)
        whole = statistics.median(sum(spent for _, spent in battle) for battle in battles)
        yield Measurement(f"A battle between veterans, {rules}", whole / 1000, "s", 3)


def elite_thinking() -> Iterator[Measurement]:
    for rules in api.RULESET_IDS:
        thoughts = [each for battle in _quick_fights(rules, "elite", 1) for each, _ in battle]
        yield Measurement(f"Elite's thinking, 95%, {rules}", percentile(thoughts, 0.95), "ms", 500)
        yield Measurement(f"Elite's thinking, most, {rules}", max(thoughts), "ms", 2000)


def large_battles() -> Iterator[Measurement]:
    """Against four a side on a board of the usual size, with the same kind of ground."""
    small, large = strewn("hex", 24), strewn("hex", 200)
    for rules in api.RULESET_IDS:
        costs = []
        for staged in (fight_on(small, rules, 4), fight_on(large, rules, 40)):
            battles = (decisions(staged, "veteran", seed) for seed in range(_LARGE_DECISIONS))
            spent = (each for battle in battles for _, each in battle)
            costs.append(statistics.mean(islice(spent, _LARGE_DECISIONS)))
        name = f"A decision, forty a side on 200x200, {rules}"
        yield Measurement(name, costs[1] / costs[0], "× four a side", 5, f"{costs[1]:.0f} ms")
    yield peak("Forty a side on 200x200, memory after all five")
