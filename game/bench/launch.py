"""From starting Python to the title screen's first picture. The map's preview follows later."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from game.bench.figure import Figure

_RUNS = 5
_UNTIL_THE_FIRST_PICTURE = """
import os, pygame
from game.cli import main
pygame.display.flip = lambda: os._exit(0)
main([])
"""


def launch() -> Iterator[Figure]:
    seconds = statistics.median(_seconds() for _ in range(_RUNS))
    yield Figure("Launch to the title screen", seconds, "s", 1)


def _seconds() -> float:
    """By the clock."""
    command = [sys.executable, "-c", _UNTIL_THE_FIRST_PICTURE]
    started = time.perf_counter()
    subprocess.run(command, capture_output=True, check=True)
    return time.perf_counter() - started
