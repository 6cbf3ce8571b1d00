"""From starting Python to the title screen's first picture. The map's preview follows later."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from benchmarks.speed.measurement import Measurement

_RUNS = 5
_UNTIL_THE_FIRST_PICTURE = """
import os, time
from game.cli import main
from game.ui.kit.display import Display
Display.flip = lambda _: (print(time.time(), time.process_time(), flush=True), os._exit(0))
main([])
"""


def launch() -> Iterator[Measurement]:
    """By the clock, which other work on the machine lengthens."""
    clock, used = map(statistics.median, zip(*(_seconds() for _ in range(_RUNS)), strict=True))
    yield Measurement(
        "Launch to the title screen", clock, "s", 1, f"{used:.2f} s of processor time"
    )


def _seconds() -> tuple[float, float]:
    command = [sys.executable, "-c", _UNTIL_THE_FIRST_PICTURE]
    started = time.time()
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    shown, used = map(float, printed.split()[-2:])
    return shown - started, used
