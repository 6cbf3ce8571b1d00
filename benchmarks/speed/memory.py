"""How much memory battles take, and whether they give it back."""

import functools
import gc
import sys
from collections.abc import Iterator

from benchmarks.speed.grounds import decisions, fight_on, strewn
from benchmarks.speed.measurement import Measurement
from game import api

_BATTLES = 1000
_UNMEASURED = "Not measured on Windows."


def peak(name: str) -> Measurement:
    """The most that this process has held."""
    if sys.platform == "win32":
        return Measurement(name, None, "MB", None, _UNMEASURED)
    return Measurement(name, _peaks()[0], "MB")


def peak_with_worker(name: str, target: float) -> Measurement:
    """The sum of the two peaks, once the worker has stopped. Shared libraries count twice."""
    if sys.platform == "win32":
        return Measurement(name, None, "MB", target, _UNMEASURED)
    window, worker = _peaks()
    note = f"Window {window:.0f}, worker {worker:.0f}"
    return Measurement(name, window + worker, "MB", target, note)


def _peaks() -> list[float]:
    import resource

    unit = 1 << (20 if sys.platform == "darwin" else 10)
    processes = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN
    return [resource.getrusage(each).ru_maxrss / unit for each in processes]


def many_battles() -> Iterator[Measurement]:
    """Duels between chargers, under each ruleset in turn."""
    duels = [fight_on(strewn("hex", 8), rules, 1) for rules in api.RULESET_IDS]
    kept = []
    for seed in range(1, _BATTLES + 1):
        for _ in decisions(duels[seed % len(duels)], "charger", seed):
            pass
        if seed in (_BATTLES // 2, _BATTLES):
            yield peak(f"Memory after {seed:,} battles")
            kept.append(_objects_outside_caches())
    name = "Growth in live objects between the two"
    yield Measurement(name, 100 * (kept[1] / kept[0] - 1), "%", 0.5, "Bounded caches emptied")


def _objects_outside_caches() -> int:
    """A bounded cache that is still filling is no leak. One without a bound might be."""
    for each in gc.get_objects():
        if type(each) is functools._lru_cache_wrapper and each.cache_info().maxsize:
            each.cache_clear()
    gc.collect()
    return sys.getallocatedblocks()
