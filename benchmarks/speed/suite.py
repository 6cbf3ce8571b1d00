"""Every part of the benchmark, by the name that `--only` takes."""

import os
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.speed import battles, changing_ground, frames, geometry, launch, memory, step
from benchmarks.speed.measurement import Measurement

Part = Callable[[], Iterator[Measurement]]

PARTS: dict[str, Part] = {
    "step": step.steps,
    "veteran": battles.thinking,
    "elite": battles.elite_thinking,
    "frames": frames.frames,
    "scenarios": frames.scenarios,
    "launch": launch.launch,
    "sight": geometry.field_of_view,
    "paths": geometry.path_costs,
    "ground": changing_ground.changes,
    "large": battles.large_battles,
    "crowd": frames.crowd,
    "orders": frames.crowd_orders,
    "memory": memory.many_battles,
}


def measure(part: Part) -> list[Measurement]:
    """In a process of its own, so that no part finds another's caches or counts its memory."""
    with (
        tempfile.TemporaryDirectory() as home,
        ProcessPoolExecutor(1, get_context("spawn")) as process,
    ):
        return process.submit(_run, part, home).result()


def _run(part: Part, home: str) -> list[Measurement]:
    """With no window, no sound, and the player's own saves and settings left alone."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HALFSECOND_HOME=home)
    return list(part())
