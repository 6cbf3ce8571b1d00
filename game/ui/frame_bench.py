"""How fast the window is. These need no display: SDL's dummy driver will do."""

import math
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from unittest.mock import patch

import pygame
import tomli_w

from game import api
from game.ui.app import App
from game.ui.battle.screen import BattleScreen
from game.ui.kit.window import FRAME_RATE, Window, settle_memory

FULL_HD = (1920, 1080)
_FRAME = 1 / FRAME_RATE
_TITLE = """
from game.ui.app import App
from game.ui.kit.window import open_window
import os
app = App(open_window())
app.show_title()
app.window.frame([], 0)
os._exit(0)
"""
_CROWD = """
import resource, sys
from game.ui import frame_bench
times = frame_bench.panning(frame_bench.crowded_battle())
unit = 1 << (20 if sys.platform == "darwin" else 10)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit
print(times.median, times.p99, times.worst, peak)
"""


@dataclass(frozen=True)
class Times:
    """Milliseconds of processor time, which a busy machine inflates less than the clock's."""

    median: float
    p99: float
    worst: float


def bare_blit(size: tuple[int, int] = FULL_HD, frames: int = 200) -> Times:
    source, target = pygame.Surface(size), pygame.Surface(size)
    source.fill("grey")
    return _timed(lambda _: target.blit(source), frames)


def panning(battle: api.Battle, size: tuple[int, int] = FULL_HD, frames: int = 600) -> Times:
    """A right-drag in wide circles, 12 pixels a frame, with fog, reach and arcs on show."""
    with _at_table(battle, size) as (window, screen):
        at = pygame.Vector2(screen.vantage.camera.port.center) * window.canvas.scale
        window.frame([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_RIGHT)], 0)

        def drag(frame: int) -> None:
            by = pygame.Vector2(-12, 0).rotate(frame * 1.5)
            window.frame([pygame.Event(pygame.MOUSEMOTION, pos=at, rel=by)], _FRAME)

        return _timed(drag, frames)


def zooming(battle: api.Battle, size: tuple[int, int] = FULL_HD, frames: int = 96) -> Times:
    """A notch of the wheel in every frame, six out and six in."""
    with _at_table(battle, size) as (window, screen):
        window.pointer = screen.vantage.camera.port.center

        def notch(frame: int) -> None:
            window.frame([pygame.Event(pygame.MOUSEWHEEL, y=1 if frame // 6 % 2 else -1)], _FRAME)

        return _timed(notch, frames)


def pointing(battle: api.Battle, size: tuple[int, int] = FULL_HD, frames: int = 200) -> Times:
    """The mouse on another cell in every frame, each with its own path and forecast."""
    with _at_table(battle, size) as (window, screen):
        port, scale = screen.vantage.camera.port, window.canvas.scale

        def point(frame: int) -> None:
            x, y = port.w * 0.45 * math.sin(frame * 0.31), port.h * 0.4 * math.sin(frame * 0.23)
            at = (port.centerx + x) * scale, (port.centery + y) * scale
            window.frame([pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0))], _FRAME)

        return _timed(point, frames)


def fighting(battle: api.Battle, size: tuple[int, int] = FULL_HD, frames: int = 900) -> Times:
    """The computer on both sides: thinking, rules, animation and autosaves, frame by frame."""
    with _at_table(battle, size) as (window, screen):
        screen.table.handed_sides.add(screen.table.seat.side)
        return _timed(lambda _: window.frame([], _FRAME), frames)


def idle_share(battle: api.Battle, seconds: float = 5) -> float:
    """The share of one core that the real loop takes while it waits for the player."""
    with _at_table(battle, FULL_HD) as (window, _):
        pygame.display.set_mode((1, 1))
        pygame.time.set_timer(pygame.QUIT, round(seconds * 1000), loops=1)
        clock, used = time.perf_counter(), time.process_time()
        window.run()
        return (time.process_time() - used) / (time.perf_counter() - clock)


def launch_seconds(runs: int = 3) -> float:
    """From starting Python to the title screen's first picture, by the clock: the best of a few.

    The map's preview follows in a later frame.
    """

    def launch() -> float:
        start = time.perf_counter()
        _run_fresh(_TITLE)
        return time.perf_counter() - start

    return min(launch() for _ in range(runs))


def crowd() -> tuple[Times, float]:
    """Panning over `crowded_battle`, and the peak megabytes of its process. Not on Windows."""
    *times, megabytes = map(float, _run_fresh(_CROWD).splitlines()[-1].split())
    return Times(*times), megabytes


def crowded_battle(side: int = 200, figures: int = 40, rules: str = "impulses") -> api.Battle:
    """Two lines that face each other in the middle of a wide field with scattered cover."""
    dice, middle = random.Random(1), side // 2
    rows = [dice.choices(".,^=", (90, 4, 4, 2), k=side) for _ in range(side)]
    lines = [
        [[column + n % 4, middle - 10 + n // 4 * 2] for n in range(figures)]
        for column in (middle - 12, middle + 8)
    ]
    for column, row in (*lines[0], *lines[1]):
        rows[row][column] = "."
    scenario = {
        "title": "A crowd",
        "ruleset": rules,
        "grid": "hex",
        "sketch": "\n".join(map(" ".join, rows)),
        "sides": [{"figures": [{"at": cell} for cell in line]} for line in lines],
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "field.toml")
        path.write_text(tomli_w.dumps(scenario), encoding="utf-8")
        return api.start(path, 1)


def _timed(work: Callable[[int], object], frames: int) -> Times:
    times = []
    for frame in range(frames):
        start = time.thread_time()
        work(frame)
        times.append((time.thread_time() - start) * 1000)
    times.sort()
    return Times(median(times), times[math.ceil(len(times) * 0.99) - 1], times[-1])


@contextmanager
def _own_folder() -> Iterator[None]:
    """So that measuring leaves the player's autosave alone."""
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, SDL_VIDEODRIVER="dummy", HALFSECOND_HOME=home),
    ):
        yield


@contextmanager
def _at_table(battle: api.Battle, size: tuple[int, int]) -> Iterator[tuple[Window, BattleScreen]]:
    with _own_folder():
        pygame.display.init()
        window = Window(pygame.Surface(size))
        App(window).play(battle, api.DEFAULT_PLAYERS)
        screen = window.screen
        assert isinstance(screen, BattleScreen)
        while screen.update(1):
            pass
        while window.frame([], _FRAME):
            pass
        for _ in range(FRAME_RATE):  # The player looks at the board for a second.
            window.frame([], _FRAME)
        settle_memory()
        yield window, screen


def _run_fresh(code: str) -> str:
    with _own_folder():
        return subprocess.run(
            [sys.executable, "-c", code], capture_output=True, text=True, check=True
        ).stdout
