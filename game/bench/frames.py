"""The window's figures, drawn off screen at 1920x1080."""

import os
import sys
from collections.abc import Iterator

from game import api
from game.bench.figure import Figure


def frames() -> Iterator[Figure]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from game.ui import frame_bench

    blit = frame_bench.bare_blit().median
    panning = frame_bench.panning(api.start("farmhouse", seed=1)).p99
    yield Figure("A frame while panning, 99%", panning, "ms")
    yield Figure("A frame while panning, 99%", panning / blit, "× a bare blit", 3)
    for doing in (frame_bench.pointing, frame_bench.zooming, frame_bench.fighting):
        slow = doing(api.start("crossroads", seed=1)).p99
        yield Figure(f"A frame while {doing.__name__}, 99%", slow, "ms")
    idle = frame_bench.idle_share(api.start("crossroads", seed=1))
    yield Figure("Waiting for the player", 100 * idle, "% of a core", 5)
    yield Figure("Launch to the title screen", frame_bench.launch_seconds(), "s", 1)
    if sys.platform != "win32":
        times, megabytes = frame_bench.crowd()
        yield Figure("A frame, forty a side on 200x200, 99%", times.p99, "ms", 16.7)
        yield Figure("Memory, forty a side on 200x200", megabytes, "MB", 500)
